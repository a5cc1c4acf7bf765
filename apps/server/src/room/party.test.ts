import { guestIdOf, NO_SEAT } from "@matchblade/protocol";
import { fetchServerInfo } from "@matchblade/protocol/link";
import { Control, Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { describe, expect, test } from "vitest";
import { begin, type Player, useServer } from "../../testing/test-server.ts";
import { addressesOf } from "../http/addresses.ts";
import { memberOf, playerCount, removeMember } from "../party/seats.ts";

const site = useServer();

const idOf = ({ link }: Player) => guestIdOf(link.token);
const heard = (player: Player, type: string): any[] =>
  player.messages.filter((message) => message.type === type).map(({ payload }) => payload);
const told = (player: Player, code: string) =>
  waitFor(code, () => heard(player, "notice").find(({ textCode }) => textCode === code));
const comeBack = ({ link }: Player, options = {}) =>
  site.join({ raidId: link.raidId }, { token: link.token, ...options });
const rejoined = (player: Player) =>
  waitFor("the rejoin", () => player.drops.length > 0 && player.link.status === "connected");

async function drop(player: Player) {
  const member = memberOf(site.roomOf(player).party, idOf(player));
  player.link.abandon();
  await waitFor("the drop", () => !member.session);
}

async function leave(player: Player) {
  const { party } = site.roomOf(player);
  await player.link.leave();
  await waitFor("the seat to be free", () => !memberOf(party, idOf(player)));
}

async function strangers(count: number) {
  const players: Player[] = [];
  while (players.length < count) players.push(await site.join("quick", { name: `P${players.length}` }));
  return players;
}

describe("a kick", () => {
  test("can be undone, by the leader alone", async () => {
    const [leader, friend, other] = await site.lobby(3);
    const guestId = idOf(friend);
    leader.link.send("kick", { guestId });
    await waitFor("the kick", () => friend.ended && heard(leader, "party").length > 0);
    expect(heard(leader, "party").at(-1).removed).toEqual([{ guestId, name: "P1" }]);
    other.link.send("unkick", { guestId });
    await told(other, "leaderOnly");
    await expect(comeBack(friend)).rejects.toMatchObject({ reason: "kicked" });
    leader.link.send("unkick", { guestId });
    await waitFor("the undoing", () => heard(leader, "party").at(-1).removed.length === 0);
    expect((await comeBack(friend)).link.seat).toBe(1);
  });
});

test("two votes remove a public room's leader, and everyone is shown the vote", async () => {
  const [leader, first, second] = await strangers(3);
  first.link.send("vote", { guestId: idOf(leader) });
  await expect.poll(() => heard(second, "party").at(-1)?.vote?.voters).toEqual([idOf(first)]);
  second.link.send("vote", { guestId: idOf(leader) });
  await told(first, "votePassed");
  expect(await waitFor("the removal", () => leader.ended)).toBe("kicked");
});

describe("what is a guest's", () => {
  test("their name and role outlast the seat, and any role can be chosen again", async () => {
    const [friend, player] = await site.lobby(2, { role: "mender" });
    player.link.send("rename", { name: "Zoë" });
    player.link.send("role", { role: "any" });
    const seat = () => site.roomOf(friend).state.seats[1];
    await waitFor("the choices", () => player.link.state.seats[1].anyRole);
    const { party } = site.roomOf(friend);
    const before = party.players[1];
    removeMember(party, site.server.services, before);
    player.link.cut();
    await rejoined(player);
    expect(party.players[1]).not.toBe(before);
    expect(seat()).toMatchObject({ name: "Zoë", anyRole: true });
    expect(seat().role).not.toBe("mender");
  });

  test("chat and choices arrive once across a drop, and a press does not", async () => {
    const [friend, player] = await site.lobby(2);
    const client = site.roomOf(friend).clients[1];
    client.raw = () => {};
    player.link.send("chat", { text: "arrived, unconfirmed" });
    await waitFor("the first line", () => heard(friend, "chat").length === 1);
    player.link.room.sendBytes = () => {};
    player.link.send("chat", { text: "into a dead socket" });
    player.link.cut();
    player.link.send("ready", { ready: true });
    player.link.send("role", { role: "mender" });
    player.link.send("chat", { text: "while reconnecting" });
    await waitFor("all to be confirmed", () => player.link.outbox.messages.length === 0);
    await waitFor("the last line", () => heard(friend, "chat").at(-1).text === "while reconnecting");
    expect(heard(friend, "chat").map(({ text }) => text)).toEqual([
      ...["arrived, unconfirmed", "into a dead socket", "while reconnecting"],
    ]);
    expect(site.roomOf(friend).party.players[1]).toMatchObject({ role: "mender", ready: false });
  });

  test("a muted guest learns until when, and cannot rename themselves by coming back", async () => {
    const [friend, pest] = await site.lobby(2);
    const { store, services } = site.server;
    const mute = { kind: "mute", guestId: idOf(pest), name: "P1", text: "spam", atMs: 0, untilMs: Date.UTC(2100, 0) };
    await services.moderation.change(store.ask("addSanction", mute as any));
    const reloaded = await comeBack(pest, { name: "Rude" });
    await leave(reloaded);
    const again = await comeBack(pest, { name: "Ruder" });
    expect(site.roomOf(friend).state.seats[1].name).toBe("P1");
    again.link.send("chat", { text: "hello" });
    expect((await told(again, "mutedUntilBecause")).text).toContain("spam (until 2100-01-01 00:00 UTC)");
  });

  test("a seat in another room takes the place of the first, and the old tab cannot take it back", async () => {
    const [friend, player] = await site.lobby(2);
    const { token } = player.link;
    const moved = await site.join({ create: "private" }, { token });
    await waitFor("the old tab to end", () => player.ended);
    expect([player.ended, playerCount(site.roomOf(friend).party)]).toEqual(["replaced", 1]);
    expect((await site.reserve(`joinById/${friend.link.raidId}`, { token, resume: true })).reason).toBe("replaced");
    expect(moved.link.status).toBe("connected");
  });
});

describe("quick play", () => {
  test("returns a guest to their held seat, even in a full or a private raid", async () => {
    for (const party of [await strangers(4), await site.fight(1)]) {
      const player = party.at(-1);
      await drop(player);
      const { link } = await site.join("quick", { token: player.link.token });
      expect([link.raidId, link.seat]).toEqual([player.link.raidId, party.length - 1]);
    }
  });

  test("does not return them to an empty private lobby, which closes", async () => {
    const [host] = await site.lobby(1);
    await drop(host);
    expect((await site.join("quick", { token: host.link.token })).link.state.kind).toBe("public");
    expect(site.server.load().raids).toBe(1);
  });

  test("does not send them back to a raid that they left, though its link does", async () => {
    const [stays, leaver] = await strangers(2);
    await leave(leaver);
    const { link } = await site.join("quick", { token: leaver.link.token });
    expect(link.raidId).not.toBe(stays.link.raidId);
    expect((await comeBack(leaver)).link.seat).toBe(1);
  });
});

describe("a late friend, with bots off", () => {
  test("watches, keeps their place through a reload, and is seated for the next raid", async () => {
    const [host] = await site.fight(1);
    const late = await site.join({ raidId: host.link.raidId }, { queue: true, name: "Late", role: "mender" });
    expect(late.link.seat).toBe(NO_SEAT);
    await told(host, "waitsForSeat");
    await drop(late);
    const { link, ...back } = await comeBack(late, { queue: true, name: "Late" });
    await waitFor("their place", () => heard({ link, ...back }, "party").at(-1)?.waiting.length === 1);
    site.raidOf(host).outcome = Outcome.Wiped;
    await waitFor("a seat", () => link.seat === 1);
    expect(link.state.results).toHaveLength(1);
    await begin([host, { link, ...back }]);
    expect(site.raidOf(host).fighters.map(({ control }) => control)).toEqual([Control.Human, Control.Human]);
    expect(link.state.seats[1].role).toBe("mender");
  });
});

test("a banned guest learns why and until when, by the ban that ends last", async () => {
  const [player] = await site.lobby(1);
  const guestId = idOf(player);
  const { bans } = site.server.store;
  await bans.add({ guestId, reason: "", untilMs: Date.UTC(2099, 0) });
  await bans.add({ guestId, reason: "slurs", untilMs: Date.UTC(2100, 0) });
  const textCode = "bannedUntilBecause";
  const values = { reason: "slurs", until: "2100-01-01 00:00 UTC" };
  await expect(comeBack(player)).rejects.toMatchObject({ reason: "banned", textCode, values });
  await bans.add({ guestId, reason: "worse" });
  await expect(comeBack(player)).rejects.toThrow("worse (no end date)");
});

test("the invite's address is the public one, or for this machine alone its address on the LAN", async () => {
  const inviteUrl = async (headers = {}) => (await (await fetch(`${site.url}api/info`, { headers })).json()).inviteUrl;
  expect(await inviteUrl()).toBeUndefined();
  site.set({ server: { host: "0.0.0.0" } });
  expect(await inviteUrl()).toBe(addressesOf("0.0.0.0", site.server.port).lan[0]);
  expect(await inviteUrl({ "x-forwarded-for": "192.0.2.1" })).toBeUndefined();
  site.set({ server: { publicUrl: "https://raid.example/play/" } });
  expect((await fetchServerInfo(site)).inviteUrl).toBe("https://raid.example/play/");
});
