import { Button, blankInput, Control, createRaid, isAttempt, resolveRules, step } from "@matchblade/sim";
import { expect, test } from "vitest";
import { IDLE_SECONDS, IdleWatch, playRaid } from "./index.ts";

const LIMIT = IDLE_SECONDS * 20;
const HARMLESS = resolveRules({ turns: { stretchTicks: 0 }, bosses: { gardener: { speed: 0, phases: [{}] } } });

/** The share of a minute for which a bot would stand in for a person who plays like this. */
function restingShare(play) {
  const fighters = [{ control: Control.Human }];
  const raid = createRaid({ seed: 1, bossId: "gardener", difficulty: "easy", fighters }, HARMLESS);
  const watch = new IdleWatch(0);
  let resting = 0;
  while (raid.tick < 1200) {
    const input = { ...blankInput(), ...play(raid.tick) };
    const isResting = watch.isResting(raid, isAttempt(input), LIMIT);
    if (isResting) resting++;
    step(raid, { commands: [], fighters: [isResting ? [] : [input]] });
  }
  return resting / 1200;
}

test.each([
  ["jumps now and then", (tick) => ({ buttons: tick % 180 === 0 ? Button.Jump : 0 })],
  ["swings at the air and dashes", () => ({ buttons: Button.Swing | Button.Dash, aim: 64 })],
])("one who only %s is idle from the limit on", (_, play) => {
  expect(restingShare(play)).toBeCloseTo(0.75, 1);
});

test("one who twitches every nine seconds holds the seat for only part of the time", () => {
  expect(restingShare((tick) => ({ moveX: tick % 180 === 0 ? 127 : 0 }))).toBeGreaterThan(0.25);
});

test.each([
  ["takes a few steps every ten seconds", (tick) => ({ moveX: tick % 200 < 10 ? (tick % 400 < 200 ? 127 : -127) : 0 })],
  [
    "walks up to the boss, and swings the wrong way",
    (tick) => (tick < 12 ? { moveZ: -127 } : { aim: 64, buttons: tick % 80 === 0 ? Button.Swing : 0 }),
  ],
  ["stands still and gets every swap wrong", (tick) => (tick % 250 === 0 ? { swapFrom: 0, swapTo: 1 } : {})],
])("a newcomer who %s keeps their seat", (_, play) => {
  expect(restingShare(play)).toBe(0);
});

test("a novice keeps their seat through whole raids, and an idler loses it", () => {
  const standInTicks = (first, seed) => {
    let ticks = 0;
    const raid = { seed, bossId: "brood", difficulty: "normal", party: 4, skill: "person", first };
    playRaid(raid, resolveRules({}), ({ fighters }) => {
      if (fighters[0].control === Control.StandIn) ticks++;
    });
    return ticks;
  };
  expect([1, 2, 3].map((seed) => standInTicks({ skill: "novice" }, seed))).toEqual([0, 0, 0]);
  expect(standInTicks({ strategy: "idler" }, 1)).toBeGreaterThan(1000);
});
