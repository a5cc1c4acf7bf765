import { describe, expect, test } from "vitest";
import { bossWith, duel } from "../../testing/story.ts";
import { Button } from "../index.ts";

const REWIND_TICKS = 10;
const BARE = { damage: 10, shards: 0, toughness: 0, knockback: 0 };

/**
 * Whether an attack hurts a player who sees `lagTicks` behind, and who answers it when their screen shows `late` ticks
 * after the strike's own. A negative `late` is ahead of the strike.
 */
function isHurt(attack, answer, lagTicks, late) {
  const tale = duel({ boss: bossWith({ ...BARE, ...attack }), rules: { melee: { rewindTicks: REWIND_TICKS } } });
  tale.place(tale.boss, 8.5, 4.5);
  const warning = tale.warning();
  while (tale.raid.tick < warning.strikeTick + 50) {
    const seenTick = tale.raid.tick - lagTicks;
    tale.tick({ seenTick, ...(seenTick === warning.strikeTick + late && answer(tale, warning)) });
  }
  return tale.me.health < 100;
}

const leave = (tale) => void tale.place(tale.me, 0.5, 0.5);
const enter = (tale, { x, z }) => void tale.place(tale.me, x, z);
const jump = () => ({ buttons: Button.Jump });
const MOMENTS = Array.from({ length: 30 }, (_, index) => index - 8);

describe.each([
  ["a slam", { pattern: "slam" }, leave],
  ["a sweep", { pattern: "sweep", size: 5 }, leave],
  ["a cross", { pattern: "cross" }, leave],
  ["a wave", { pattern: "wave", size: 9, speed: 0.3 }, jump],
  ["a charge", { pattern: "charge", size: 9, speed: 0.7 }, leave],
  ["a spike", { pattern: "spikes", size: 9, speed: 1.7 }, leave],
  ["a spread", { pattern: "spread" }, leave],
  ["a soak", { pattern: "soak" }, enter],
])("%s", (_, attack, answer) => {
  const outcomes = (lagTicks, shift = 0) => MOMENTS.map((late) => isHurt(attack, answer, lagTicks, late + shift));

  test("is judged by what the player saw, on any line within the bound", () => {
    const atOnce = outcomes(0);
    expect(new Set(atOnce)).toEqual(new Set([true, false]));
    for (const lagTicks of [4, REWIND_TICKS - 1]) expect(outcomes(lagTicks), `${lagTicks} ticks`).toEqual(atOnce);
  });

  test("allows one who claims to be further behind no more than the bound", () => {
    expect(outcomes(40, REWIND_TICKS - 1 - 40)).toEqual(outcomes(0));
  });
});

test.each([
  ["sends nothing", (tale) => tale.step({ commands: [], fighters: [] }), REWIND_TICKS],
  ["claims to see the future", (tale) => tale.tick({ seenTick: 65_535 }), 1],
  ["claims the present and the past by turns", (tale) => tale.tick({ seenTick: tale.raid.tick % 2 ? 0 : 65_535 }), 1],
])("a player who %s is hit once all the same", (_, tick, delay) => {
  const tale = duel({ boss: bossWith(BARE), rules: { melee: { rewindTicks: REWIND_TICKS } } });
  const { strikeTick } = tale.warning();
  for (let count = 0; count < 60; count++) tick(tale);
  expect(tale.events("hit")).toMatchObject([{ tick: strikeTick + delay }]);
});

test("a stack waits for the slowest screen, and is shared with a friend who saw themselves arrive in time", () => {
  const tale = duel({ party: 2, boss: bossWith({ ...BARE, pattern: "stack" }) });
  const stack = tale.warning();
  const friend = tale.raid.fighters[2 - stack.follows];
  while (tale.raid.tick < stack.strikeTick + 20) {
    const seenTick = tale.raid.tick - 6;
    if (seenTick === stack.strikeTick) tale.place(friend, stack.x, stack.z);
    tale.tick(...tale.raid.fighters.map((fighter) => (fighter === friend ? { seenTick } : {})));
  }
  expect(tale.raid.fighters.map(({ health }) => health)).toEqual([90, 90]);
});
