import { NO_SEAT } from "@matchblade/protocol";
import { fetchOpenRaids } from "@matchblade/protocol/link";
import { Control, ROLES } from "@matchblade/sim";
import { RAID_SEED, waitFor } from "@matchblade/testing";
import { expect, test, vi } from "vitest";
import { begin, type Player, useServer } from "../../testing/test-server.ts";

const site = useServer();

const heard = (player: Player, type: string): any[] =>
  player.messages.filter((message) => message.type === type).map(({ payload }) => payload);
const seats = ({ link }: Player, field: "name" | "occupant") => link.state.seats.map((seat) => seat[field]);

test("the leader's choices and each player's role make the fight, once all are ready and the count is over", async () => {
  site.set({ server: { countdownSeconds: 1 } });
  const [leader, friend] = await site.lobby(2);
  leader.link.send("choose", { bossId: "brood", difficulty: "hard", bots: true });
  friend.link.send("role", { role: "mender" });
  leader.link.send("ready", { ready: true });
  await waitFor("one to be ready", () => friend.link.state.seats[0].ready);
  expect(friend.link.state.stage).toBe("lobby");
  expect(seats(friend, "occupant")).toEqual(["player", "player", "bot", "bot"]);

  friend.link.send("ready", { ready: true });
  await waitFor("the countdown", () => friend.link.state.stage === "countdown" && friend.link.state.secondsLeft === 1);
  await waitFor("the fight", () => friend.link.state.tick > 0);
  const view = friend.link.reader.snapshot(friend.link.state)!;
  expect(view).toMatchObject({ bossId: "brood", difficulty: "hard" });
  expect(view.fighters.map(({ control }) => control)).toEqual([Control.Human, Control.Human, Control.Bot, Control.Bot]);
  expect(view.fighters.slice(0, 2).map(({ role }) => ROLES[role])).toEqual(["bulwark", "mender"]);
});

test("a host's seed deals every fight the same board, and with none each is new", async () => {
  const twoBoards = async (seed: number) => {
    site.set({ server: { seed } });
    const fights = [await site.fight(1), await site.fight(1)];
    return fights.map(([{ link }]) => link.reader.snapshot(link.state)!.board.gems.join());
  };
  expect(new Set(await twoBoards(7)).size).toBe(1);
  expect(new Set([...(await twoBoards(7)), ...(await twoBoards(8)), ...(await twoBoards(0))]).size).toBe(4);
});

test("a refused message and a refused request each come with a code and its values", async () => {
  const [player] = await site.lobby(1);
  player.link.send("kick", { seat: 99 });
  const notice = await waitFor("the notice", () => player.messages.find(({ type }) => type === "notice"));
  expect(notice.payload).toMatchObject({ kind: "refused", textCode: "badMessage", values: { type: "kick" } });
  await expect(site.join({ create: "private" }, { bossId: "nobody" })).rejects.toMatchObject({
    reason: "badRequest",
    textCode: "noSuchBossAmong",
    values: { bossIds: expect.stringContaining("gardener") },
  });
  expect(await site.reserve("joinById/AAAAAAAA")).toMatchObject({ reason: "gone", textCode: "gone" });
  expect(await (await fetch(`${site.url}api/me`)).json()).toMatchObject({ textCode: "unknownGuest" });
  expect((await fetch(`${site.url}nowhere`)).headers.get("x-text-code")).toBe("notFound");
});

test("the records are told of a fixed seed, and of a load bot that joins mid-raid", async () => {
  const begun = vi.spyOn(site.server.recovery, "begin");
  await site.fight(1);
  site.set({ server: { seed: 0 } });
  const [{ link }] = await site.fight(1, { bots: true });
  await site.join({ raidId: link.raidId }, { loadTest: "mixed" });
  const [[, seeded], [, random, holder]] = begun.mock.calls;
  begun.mockRestore();
  expect([seeded.fixedSeed, random.fixedSeed]).toEqual([RAID_SEED !== 0, false]);
  expect(holder.party().seats.map(({ automated }) => Boolean(automated))).toEqual([false, true, false, false]);
});

test("only the leader chooses and kicks, and a kicked guest cannot come back", async () => {
  const [leader, friend] = await site.lobby(2);
  friend.link.send("choose", { difficulty: "hard" });
  friend.link.send("kick", { seat: 0 });
  leader.link.send("choose", { bossId: "constructor" });
  await waitFor("the refusals", () => heard(friend, "notice").length === 2 && heard(leader, "notice").length === 1);
  expect(leader.link.state).toMatchObject({ difficulty: "normal", bossId: "practice" });

  leader.link.send("kick", { seat: 1 });
  await waitFor("the kick", () => friend.ended);
  expect(friend).toMatchObject({ ended: "kicked", drops: [] });
  const { raidId, token } = friend.link;
  await expect(site.join({ raidId }, { token })).rejects.toMatchObject({ reason: "kicked" });
  await expect(site.join({ raidId }, { token, spectate: true })).rejects.toMatchObject({ reason: "kicked" });
});

test("when the leader leaves another leads, and with no bots the players close ranks", async () => {
  const [leader, second, third] = await site.lobby(3);
  await leader.link.leave();
  await waitFor("a new leader", () => third.link.state.leaderSeat === 1);
  await begin([second, third]);
  expect([second.link.seat, third.link.seat, third.link.state.leaderSeat]).toEqual([0, 1, 0]);
  expect(seats(third, "name")).toEqual(["P1", "P2", "", ""]);
  expect(site.raidOf(third).fighters).toHaveLength(2);
});

test("quick play fills one raid before it opens the next, even when all ask at once", async () => {
  const players = await Promise.all(Array.from({ length: 6 }, () => site.join("quick")));
  const parties = Object.values(Object.groupBy(players, ({ link }) => link.raidId));
  expect(parties.map((party) => party!.length).sort()).toEqual([2, 4]);
});

test("only public raids of people are listed, and load bots keep apart unless told to mix", async () => {
  await site.lobby(1);
  await site.join({ create: "private" }, { journey: "bomb" });
  const loadBot = await site.join("quick", { loadTest: "apart" });
  const person = await site.join("quick", { name: "Ana", bossId: "charger" });
  expect(person.link.raidId).not.toBe(loadBot.link.raidId);
  expect((await site.join("quick", { loadTest: "apart" })).link.raidId).toBe(loadBot.link.raidId);
  expect((await site.join("quick", { loadTest: "mixed" })).link.raidId).toBe(person.link.raidId);
  const { raidId } = person.link;
  expect(await fetchOpenRaids(site)).toEqual([
    {
      raidId,
      leaderName: "Ana",
      bossId: "charger",
      difficulty: "easy",
      mode: "raid",
      pacts: [],
      heat: 0,
      stage: "lobby",
      players: 2,
      freeSeats: 2,
      late: false,
      spectators: 0,
    },
  ]);
});

test("a code works however it is typed, and a wrong one says so", async () => {
  const [{ link }] = await site.lobby(1);
  const typed = ` ${link.raidId.slice(0, 4)}-${link.raidId.slice(4)}\n`
    .toLowerCase()
    .replaceAll("0", "o")
    .replaceAll("1", "l");
  expect((await site.join({ raidId: typed })).link.raidId).toBe(link.raidId);
  await expect(site.join({ raidId: "ABC" })).rejects.toMatchObject({ reason: "badCode" });
  await expect(site.join({ raidId: "00000000" })).rejects.toMatchObject({ reason: "gone" });
});

test("a spectator sees a full raid from its state alone, takes no seat and has no say", async () => {
  site.set({ server: { maxSpectatorsPerRaid: 1 } });
  const [player] = await site.fight(4);
  const { raidId } = player.link;
  await expect(site.join({ raidId })).rejects.toMatchObject({ reason: "raidFull" });
  const watcher = await site.join({ raidId }, { spectate: true });
  expect(watcher.link.seat).toBe(NO_SEAT);
  expect(site.raidOf(player).board).toMatchObject(watcher.link.reader.snapshot(watcher.link.state)!.board);
  await expect(site.join({ raidId }, { spectate: true })).rejects.toMatchObject({ reason: "spectatorsFull" });
  watcher.link.send("chat", { text: "boo" });
  await waitFor("the refusal", () => heard(watcher, "notice").length > 0);
  expect(heard(player, "chat")).toEqual([]);
  await waitFor("the count", () => player.link.state.spectators === 1);
  watcher.link.abandon();
  await waitFor("the place to be free", () => player.link.state.spectators === 0);
});

test("chat is cleaned and limited, and pings and calls are passed on", async () => {
  site.set({ server: { motd: "Be kind." } });
  const [talker, listener] = await site.fight(2);
  expect(heard(talker, "notice")).toEqual([{ kind: "motd", text: "Be kind." }]);
  talker.link.send("ping", { x: 3.5, z: 2 });
  talker.link.send("call", { call: "help" });
  for (let line = 0; line < 20; line++) talker.link.send("chat", { text: `\u202e<b>hi</b>\n${line}` });
  await waitFor("every answer", () => heard(listener, "chat").length + heard(talker, "notice").length === 21);
  expect(heard(listener, "ping")).toMatchObject([{ seat: 0, x: 3.5, z: 2 }]);
  expect(heard(listener, "call")).toMatchObject([{ seat: 0, call: "help" }]);
  expect(heard(listener, "chat")[0]).toMatchObject({ seat: 0, name: "P0", text: "<b>hi</b> 0" });
  expect(heard(listener, "chat").length).toBeLessThan(8);
  expect(talker.link.status).toBe("connected");
});

test("names are normalised, and a guest with none gets one", async () => {
  const [named, blank] = [
    await site.join("quick", { name: "  Zoe\u0308\u202e 🐉 " }),
    await site.join("quick", { name: "\u200b" }),
  ];
  expect(seats(blank, "name").slice(0, 2)).toEqual(["Zoë 🐉", expect.stringMatching(/^Guest \w+$/)]);
  blank.link.send("rename", { name: "李".repeat(99) });
  await waitFor("the new name", () => named.link.state.seats[1].name === "李".repeat(20));
});
