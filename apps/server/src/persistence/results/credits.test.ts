import { participantsOf, playedEnough } from "@matchblade/protocol/records";
import { blankInput, Control, isDrafting, Outcome, type Raid, raidResult, step } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { botsOf } from "../../../testing/recovery/played.ts";
import { type Player, ticksPass, useServer } from "../../../testing/test-server.ts";
import { creditTick, MAX_GUESTS_CREDITED, noteHolders, openCredits, sharesInRowOrder } from "./credits.ts";
import { countBotTicks, rankingOf } from "./ranking.ts";
import { describeResult } from "./summary.ts";

const holder = (guestId: string | null) => ({ guestId, name: guestId ?? "Bot" });
const NOTHING = { heartDamage: 0, guardDamage: 0, bestMatch: 0, bestCombo: 0, tumorLayers: 0, revives: 0 };

/** Seat 0 is Ada's throughout. Each call plays on with seat 1 in someone's hands. */
function relay(raid: Raid) {
  const credits = openCredits(raid, []);
  const ranking = rankingOf(raid);
  const think = botsOf(raid);
  function play(guestId: string | null, control: Control, until: () => boolean, isIdle = false) {
    noteHolders(credits, [holder("ada"), holder(guestId)]);
    do {
      const { fighters } = think();
      const inputs = isIdle ? [[blankInput()], [blankInput()]] : fighters;
      step(raid, { commands: [{ kind: "control", seat: 1, control }], fighters: inputs });
      creditTick(credits, raid);
      countBotTicks(ranking, raid);
    } while (!until() && raid.outcome === Outcome.Running);
  }
  const summarise = () => describeResult("id", { raidId: "RAID", loadTest: false }, raid, ranking, credits).summary;
  return {
    credits,
    play,
    summarise,
    shareOf: (id: string | null) => sharesInRowOrder(credits).find(({ guestId }) => guestId === id)!,
  };
}

test("a seat's figures are split among a leaver, a stand-in and a latecomer, and add up", () => {
  const raid = newRaid();
  const { credits, play, shareOf } = relay(raid);
  play("bo", Control.Human, () => raid.tick >= 500 && raid.bombs.length + raid.items.length === 0);
  const { weapon: _weapon, ...bosOwn } = raidResult(raid).fighters[1];
  const leftAt = raid.tick;
  play("bo", Control.StandIn, () => raid.tick >= leftAt + 200);
  play(null, Control.Bot, () => raid.tick >= leftAt + 300);
  play("cy", Control.Human, () => raid.tick >= leftAt + 600);

  expect(shareOf("bo")).toMatchObject({ ...bosOwn, ticks: leftAt });
  expect(sharesInRowOrder(credits).map(({ guestId, seat, ticks }) => [guestId, seat, ticks])).toEqual([
    ["ada", 0, raid.tick],
    ["bo", 1, leftAt],
    ["cy", 1, 300],
    [null, 1, 300],
  ]);
  const inSeat = sharesInRowOrder(credits).slice(1);
  for (const feat of ["heartDamage", "guardDamage", "tumorLayers", "revives"] as const) {
    expect(inSeat.reduce((sum, share) => sum + share[feat], 0)).toBe(raidResult(raid).fighters[1][feat]);
  }
  for (const share of inSeat) expect(share.bestMatch).toBeGreaterThanOrEqual(3);
});

test("a latecomer who does nothing gains nothing, not even from the bomb that a stand-in had lobbed", () => {
  const raid = newRaid();
  const { play, shareOf } = relay(raid);
  const { stats } = raid.fighters[1];
  let gained = 0;
  while (gained === 0 && raid.outcome === Outcome.Running) {
    play(null, Control.StandIn, () => raid.bombs.some(({ lobbed, owner }) => lobbed && owner === 2));
    const before = stats.heartDamage;
    play("late", Control.Human, () => !raid.bombs.some(({ owner }) => owner === 2), true);
    gained = stats.heartDamage - before;
  }
  expect(gained).toBeGreaterThan(0);
  expect(shareOf("late")).toMatchObject(NOTHING);
  expect(shareOf(null).heartDamage).toBe(stats.heartDamage);
});

test("however many guests pass through a seat, the rows are bounded and no time is lost", () => {
  const raid = newRaid();
  const { credits, play, shareOf } = relay(raid);
  play("bo", Control.Human, () => raid.tick >= 20);
  for (let guest = 0; guest < 100; guest++) play(`guest${guest}`, Control.Human, () => true);
  expect(sharesInRowOrder(credits)).toHaveLength(MAX_GUESTS_CREDITED + 1);
  expect(sharesInRowOrder(credits).reduce((sum, { ticks }) => sum + ticks, 0)).toBe(2 * raid.tick);
  expect(shareOf("bo").ticks).toBe(20);
});

test("a gauntlet's drafts count in nobody's time, in the quarter rule, or against the players' league", () => {
  const raid = newRaid({ gauntlet: true });
  const { play, summarise } = relay(raid);
  const fight = (guestId: string, ticks: number) => {
    const lastTick = raid.tick + ticks;
    play(guestId, Control.Human, () => raid.tick === lastTick - 1, true);
    raid.boss.heart = 0;
    play(guestId, Control.Human, () => true, true);
  };
  play("reader", Control.Human, () => !isDrafting(raid), true);
  fight("reader", 10);
  for (let fights = 0; fights < 2; fights++) {
    play("reader", Control.StandIn, () => !isDrafting(raid), true);
    fight("fighter", 20);
  }
  const summary = summarise();
  expect(summary).toMatchObject({ ending: "victory", fightTicks: 50, league: "standard" });
  expect(participantsOf(summary).map((each) => [each.name, each.ticks, playedEnough(each, summary)])).toEqual([
    ["ada", 50, true],
    ["fighter", 40, true],
    ["reader", 10, false],
  ]);
});

test("a result says from which tick each guest had a seat, and stops naming them after many handovers", () => {
  const raid = newRaid();
  const { play, summarise } = relay(raid);
  play("bo", Control.Human, () => raid.tick >= 5);
  play("bo", Control.StandIn, () => raid.tick >= 8);
  play("bo", Control.Human, () => raid.tick >= 10);
  expect(summarise().handovers).toBeUndefined();
  play("cy", Control.Human, () => raid.tick >= 30);
  expect(summarise().handovers).toEqual([
    { tick: 1, seat: 0, row: 0 },
    { tick: 1, seat: 1, row: 2 },
    { tick: 11, seat: 1, row: 1 },
  ]);
  for (let turn = 0; turn < 300; turn++) play(turn % 2 ? "cy" : "bo", Control.Human, () => true, true);
  const { handovers, ...summary } = summarise();
  expect(handovers).toHaveLength(201);
  expect(participantsOf(summary)[handovers!.at(-1)!.row].bot).toBe(true);
});

const site = useServer();
const resultOf = ({ messages }: Player): Promise<any> =>
  waitFor("the result", () => messages.find(({ type }) => type === "result")?.payload);

test("a room's results name those who played, tell each their row and the board, and reach a later arrival", async () => {
  const [leader, leaver, kicked] = await site.fight(3, { bossId: "gardener", publish: true });
  const { raidId } = leader.link;
  const raid = site.raidOf(leader);
  await ticksPass(leader, 10);
  await leaver.link.leave();
  site.roomOf(leader).kick(leader.link.state.seats[2].guestId, "kicked");
  await waitFor("bots in both seats", () => kicked.ended && raid.fighters[1].control === Control.Bot);
  await ticksPass(leader, 2);
  raid.boss.heart = 0;

  const { summary, placing, row } = await resultOf(leader);
  expect([placing, row]).toEqual(["changedRules", 0]);
  expect(participantsOf(summary).map(({ seat, bot }) => [seat, bot])).toEqual([
    [0, false],
    [1, false],
    [2, false],
    [1, true],
    [2, true],
  ]);
  await waitFor("the results", () => leader.link.state.stage === "results");
  expect(leader.link.state.results.map(({ name }) => name)).toEqual(["P0", "P1", "P2"]);
  expect((await resultOf(await site.join({ raidId }, { token: leaver.link.token }))).row).toBe(1);
  expect(await resultOf(await site.join({ raidId }))).toEqual({ summary, placing });
});

test.each([
  ["standard", { bossId: "gardener", publish: true }, true],
  ["withBots", { bossId: "gardener", bots: true, publish: true }, true],
  ["notWon", { bossId: "gardener" }, false],
  ["practice", { bossId: "practice" }, true],
] as const)("a raid's placing can be %s", async (placing, options, isWon) => {
  site.set({ server: { seed: 0 } });
  const [player] = await site.fight(1, options);
  await ticksPass(player, 1);
  if (isWon) site.raidOf(player).boss.heart = 0;
  else site.raidOf(player).outcome = Outcome.Wiped;
  expect(await resultOf(player)).toMatchObject({ placing });
});
