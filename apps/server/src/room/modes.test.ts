import { pactsOf } from "@matchblade/protocol";
import { fetchOpenRaids, fetchServerInfo } from "@matchblade/protocol/link";
import { dailyRaid, defaultRules, heatOf, Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { afterEach, expect, test, vi } from "vitest";
import { fastForward } from "../../testing/fast-forward.ts";
import { begin, type Player, useServer } from "../../testing/test-server.ts";

const site = useServer({ server: { seed: 5 } });
afterEach(() => void vi.restoreAllMocks());

const realNow = Date.now;
function setClock(time: string) {
  const offset = Date.parse(time) - realNow();
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + offset);
}

const open = (options = {}) => site.join({ create: "private" }, options);
const refusals = ({ messages }: Player) =>
  messages.flatMap(({ type, payload }: any) =>
    type === "notice" && payload.kind === "refused" ? payload.textCode : [],
  );

async function choose(player: Player, choices: object, shown: object = choices) {
  player.link.send("choose", choices);
  await expect.poll(() => ({ ...player.link.state.toJSON(), pacts: pactsOf(player.link.state) })).toMatchObject(shown);
}

async function lose(player: Player) {
  site.raidOf(player).outcome = Outcome.Wiped;
  await waitFor("the results", () => player.link.state.stage === "results");
}

async function restart(player: Player) {
  const socket = player.link.room;
  await site.server.close();
  await site.start();
  await waitFor("the return", () => player.link.room !== socket && player.link.status === "connected");
}

function shownOf(date: string) {
  const { bossId, difficulty, pacts } = dailyRaid(date, defaultRules);
  return { mode: "daily", daily: date, bossId, difficulty, pacts: pacts.join(), heat: heatOf(defaultRules, pacts) };
}

test("the leader's pacts add up to a heat, change the raid's rules, and stay for a rematch and a restart", async () => {
  const [leader, friend] = await site.lobby(2, { bossId: "gardener" });
  friend.link.send("choose", { pacts: ["fury"] });
  leader.link.send("choose", { pacts: ["fury", "constructor"] });
  await waitFor("both refusals", () => refusals(leader).length > 0 && refusals(friend).length > 0);
  expect([refusals(leader), refusals(friend), leader.link.state.heat]).toEqual([["noSuchPact"], ["leaderOnly"], 0]);

  const pacts = ["one-pocket", "six-colours"];
  const heat = heatOf(defaultRules, pacts);
  await choose(leader, { mode: "gauntlet", pacts: ["six-colours", "one-pocket", "six-colours"] }, { pacts, heat });
  await restart(leader);
  await waitFor("the friend", () => friend.link.status === "connected");
  for (let raids = 0; raids < 2; raids++) {
    expect(friend.link.state.toJSON()).toMatchObject({ mode: "gauntlet", pacts: pacts.join(), heat });
    await begin([leader, friend]);
    expect(site.raidOf(leader).setup).toMatchObject({ gauntlet: true, pacts });
    expect(friend.link.rules.bombs.satchelSize).toBe(1);
    await lose(leader);
  }
  await waitFor("the friend's results", () => friend.link.state.stage === "results");
  await choose(leader, { mode: "raid", pacts: [] });
  await begin([leader, friend]);
  expect(site.raidOf(leader).rules).toEqual({ ...site.settings.rules, journey: {} });
  expect(site.logs).toEqual([]);
});

test("the daily is the day's whatever the seed, takes no choices, and gives back the party's own", async () => {
  setClock("2031-03-04T12:00:00Z");
  const own = { bossId: "brood", difficulty: "hard", pacts: ["maze"] };
  const player = await open(own);
  await choose(player, { mode: "daily" });
  for (const choices of [{ bossId: "brood" }, { difficulty: "easy" }, { pacts: ["fury"] }]) {
    player.link.send("choose", choices);
    expect(await site.reserve("create/raid", { mode: "daily", ...choices })).toMatchObject({
      textCode: "dailyIsFixed",
    });
  }
  await choose(player, { bots: false });
  expect(refusals(player)).toEqual(new Array(3).fill("dailyIsFixed"));
  expect(player.link.state.toJSON()).toMatchObject(shownOf("2031-03-04"));

  await begin([player]);
  const { seed: publicSeed, ...today } = dailyRaid("2031-03-04", defaultRules);
  expect(site.raidOf(player).setup).toMatchObject(today);
  expect([5, publicSeed]).not.toContain(site.raidOf(player).setup.seed);
  await restart(player);
  await waitFor("the fight", () => player.link.state.stage === "fighting");
  await lose(player);
  await choose(player, { mode: "raid" }, own);
});

test("a daily belongs to the day on which it begins, across midnight in a lobby, a fight, a restart and a rematch", async () => {
  setClock("2031-03-04T23:00:00Z");
  const player = await open({ mode: "daily" });
  expect(player.link.state.daily).toBe("2031-03-04");
  setClock("2031-03-05T00:00:00Z");
  await expect.poll(() => player.link.state.toJSON()).toMatchObject(shownOf("2031-03-05"));
  await begin([player]);

  setClock("2031-03-06T00:00:00Z");
  await restart(player);
  await waitFor("the fight", () => player.link.state.stage === "fighting");
  expect(player.link.state.toJSON()).toMatchObject(shownOf("2031-03-05"));
  expect(site.raidOf(player).setup.daily).toBe("2031-03-05");
  await lose(player);

  // The room has had no second in which to notice this midnight.
  const room = site.roomOf(player);
  setClock("2031-03-07T00:00:00Z");
  Object.assign(room.party.players[0]!, { ready: true });
  room.party.isChanged = true;
  await site.server.services.schedule.settled();
  room.loop.tick(0, 0);
  expect(room.state.toJSON()).toMatchObject({ stage: "results", ...shownOf("2031-03-07") });
  await begin([player]);
  expect(site.raidOf(player).setup.daily).toBe("2031-03-07");
});

test("a daily is played as it was announced, whatever the host has since changed or hidden", async () => {
  setClock("2031-04-01T12:00:00Z");
  const before = await open({ mode: "daily" });
  await begin([before]);
  const { setup, boss } = site.raidOf(before);
  const rules = { daily: { difficulty: "hard", rota: [{ boss: "practice" }] }, handicaps: { heart: 2 } };
  site.set({ server: { hiddenBosses: [setup.bossId] }, rules });
  await restart(before);

  const after = await open();
  await choose(after, { mode: "daily" });
  await expect.poll(() => after.link.state.toJSON()).toMatchObject(shownOf("2031-04-01"));
  await begin([after]);
  expect(site.raidOf(after)).toMatchObject({ setup, boss: { maxHeart: boss.maxHeart } });
  await lose(after);
  await choose(after, { mode: "raid" });
  expect(after.link.state.bossId).not.toBe(setup.bossId);
});

test("quick play brings together only those who asked for the same mode and pacts, and the list says which", async () => {
  const wishes = [
    { mode: "gauntlet" },
    { mode: "daily" },
    { pacts: ["fury", "maze"] },
    { mode: "gauntlet", pacts: ["fury"] },
    {},
  ];
  const first = await Promise.all(wishes.map((wish) => site.join("quick", wish)));
  const ids = first.map(({ link }) => link.raidId);
  expect(new Set(ids).size).toBe(wishes.length);
  for (const [index, wish] of wishes.entries()) {
    const { link } = await site.join("quick", { ...wish, pacts: wish.pacts?.toReversed() });
    expect(link.raidId).toBe(ids[index]);
  }
  await choose(first[4], { pacts: ["zeal"] });
  await expect
    .poll(async () => (await fetchOpenRaids(site)).find(({ raidId }) => raidId === ids[4]))
    .toMatchObject({ mode: "raid", pacts: ["zeal"], heat: defaultRules.pacts.zeal.heat });
  const listed = (await fetchOpenRaids(site)).find(({ raidId }) => raidId === ids[0]);
  expect(listed).toMatchObject({ mode: "gauntlet", heat: 0 });
  const newcomer = await site.join("quick");
  expect(ids).not.toContain(newcomer.link.raidId);
  expect(newcomer.link.state.toJSON()).toMatchObject({ mode: "raid", heat: 0 });
});

test.each([
  ["gauntlet", { mode: "gauntlet" }],
  ["daily", { mode: "daily" }],
  ["pacts", { pacts: ["fury"] }],
])(
  "with %s turned off it is reported and refused, lobbies drop it, and a raid under way goes on",
  async (name, wish) => {
    const [waiting, fighting] = await Promise.all([open(wish), open(wish)]);
    await begin([fighting]);
    const { mode, heat } = fighting.link.state;
    site.set({ server: { modes: { [name]: false } } });
    // A reload that leaves the rules as they were.
    site.settings.rules = site.roomOf(waiting).party.rules;
    expect((await fetchServerInfo(site)).modes).toEqual({ gauntlet: true, pacts: true, daily: true, [name]: false });
    for (const path of ["create/raid", "joinOrCreate/raid"]) {
      expect(await site.reserve(path, wish)).toMatchObject({ reason: "badRequest", textCode: `${name}Off` });
    }
    const { state } = waiting.link;
    await fastForward(site.roomOf(waiting), "a plain raid", () => state.mode === "raid" && state.heat === 0);
    expect(state.daily).toBe("");
    waiting.link.send("choose", wish);
    await expect.poll(() => refusals(waiting)).toEqual([`${name}Off`]);

    await restart(fighting);
    expect(fighting.link.state.toJSON()).toMatchObject({ mode, heat });
    await waitFor("the fight", () => fighting.link.state.stage === "fighting");
    await lose(fighting);
    await expect.poll(() => fighting.link.state.toJSON()).toMatchObject({ mode: "raid", heat: 0 });
  },
);

test("asking quick play for a mode does not lead back to a held seat in a plain raid", async () => {
  const [player] = await site.fight(1);
  player.link.abandon();
  const { link } = await site.join("quick", { token: player.link.token, mode: "daily" });
  expect(link.state.mode).toBe("daily");
});
