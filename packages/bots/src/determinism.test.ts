import {
  Control,
  createRaid,
  defaultRules,
  Outcome,
  resolveRules,
  restoreRaid,
  saveRaid,
  stateHash,
  step,
} from "@matchblade/sim";
import { expect, test } from "vitest";
import { createBrain, playRaid } from "./index.ts";

const throughText = (value) => JSON.parse(JSON.stringify(value));

/** These bots claim to see late, and so are often hit. */
const MILD = resolveRules({ handicaps: { damage: 0.5 } });

function newRaid(bossId) {
  const fighters = [Control.Human, Control.Human, Control.Bot].map((control) => ({ control }));
  return createRaid({ seed: 5, bossId, difficulty: "normal", fighters }, MILD);
}

test("the same seed gives the same hash, and another seed another", () => {
  const hash = (seed) =>
    stateHash(playRaid({ seed, bossId: "brood", difficulty: "easy", party: 2, skill: "average" }, defaultRules));
  expect(hash(1)).toBe(hash(1));
  expect(hash(2)).not.toBe(hash(1));
});

test("a lagged raid is the same each time, and not the one without lag", () => {
  const setup = { seed: 1, bossId: "charger", difficulty: "easy", party: 2, skill: "person" };
  const hash = (lag) => stateHash(playRaid({ ...setup, lag }, defaultRules));
  const lagged = hash({ ms: 150, jitterMs: 40 });
  expect(hash({ ms: 150, jitterMs: 40 })).toBe(lagged);
  expect(hash(undefined)).not.toBe(lagged);
});

test.each(["alchemist", "charger", "brood"])(
  "a raid on %s that is saved and resumed again and again ends as one that was not",
  (bossId) => {
    const straight = newRaid(bossId);
    let resumed = newRaid(bossId);
    const brains = [0, 1, 2].map((seat) => createBrain({ seat, seed: 5, skill: "average" }, defaultRules));
    while (straight.outcome === Outcome.Running) {
      const seenTick = Math.max(0, straight.tick - 4);
      const inputs = { commands: [], fighters: brains.map((brain) => [{ ...brain.think(straight), seenTick }]) };
      if (straight.tick % (straight.pastWarnings.length > 0 ? 13 : 97) === 0)
        resumed = restoreRaid(throughText(saveRaid(resumed)).state, throughText(resumed.rules));
      step(straight, inputs);
      step(resumed, inputs);
    }
    expect(straight.tick).toBeGreaterThan(1000);
    expect(stateHash(resumed)).toBe(stateHash(straight));
  },
);
