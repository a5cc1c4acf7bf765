import { Control, createRaid, defaultRules, Outcome, restoreRaid, saveRaid, stateHash, step } from "@matchblade/sim";
import { expect, test } from "vitest";
import { createBrain, playRaid } from "./index.ts";

const throughText = (value) => JSON.parse(JSON.stringify(value));

function newRaid(bossId) {
  const fighters = ["sword", "axe", "axe"].map((weapon) => ({ weapon, control: Control.Bot }));
  return createRaid({ seed: 5, bossId, difficulty: "normal", fighters }, defaultRules);
}

test("the same seed gives the same hash, and another seed another", () => {
  const hash = (seed) =>
    stateHash(playRaid({ seed, bossId: "brood", difficulty: "easy", party: 2, skill: "average" }, defaultRules));
  expect(hash(1)).toBe(hash(1));
  expect(hash(2)).not.toBe(hash(1));
});

test.each(["gardener", "charger", "brood"])(
  "a raid on %s that is saved and resumed again and again ends as one that was not",
  (bossId) => {
    const straight = newRaid(bossId);
    let resumed = newRaid(bossId);
    const brains = [0, 1, 2].map((seat) => createBrain({ seat, seed: 5, skill: "average" }, defaultRules));
    while (straight.outcome === Outcome.Running) {
      const inputs = { commands: [], fighters: brains.map((brain) => [brain.think(straight)]) };
      if (straight.tick % 97 === 0)
        resumed = restoreRaid(throughText(saveRaid(resumed)).state, throughText(resumed.rules));
      step(straight, inputs);
      step(resumed, inputs);
    }
    expect(straight.tick).toBeGreaterThan(1000);
    expect(stateHash(resumed)).toBe(stateHash(straight));
  },
);
