import { Control, createRaid, defaultRules, loadRaid, Outcome, saveRaid, stateHash, step } from "@matchblade/sim";
import { describe, expect, test } from "vitest";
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
      if (straight.tick % 97 === 0) resumed = loadRaid(throughText(saveRaid(resumed)));
      step(straight, inputs);
      step(resumed, inputs);
    }
    expect(straight.tick).toBeGreaterThan(1000);
    expect(stateHash(resumed)).toBe(stateHash(straight));
  },
);

describe("a saved raid", () => {
  test("is not changed by later steps", () => {
    const raid = newRaid("gardener");
    const [saved, hash] = [saveRaid(raid), stateHash(raid)];
    step(raid, { commands: [], fighters: [] });
    expect(stateHash(loadRaid(saved))).toBe(hash);
  });

  test.each([
    [/not a saved raid/, () => "junk"],
    [/format 99 .* newer release/, (saved) => ({ ...saved, format: 99, state: "in another shape" })],
    [/simulation 99, from a newer release/, (saved) => ({ ...saved, simVersion: 99 })],
    [/state is damaged.*\n.*at fight/, ({ state: { fight, ...state }, ...saved }) => ({ ...saved, state })],
    [/does not match its hash/, (saved) => ({ ...saved, state: { ...saved.state, tick: 9 } })],
    [/rules are damaged/, (saved) => ({ ...saved, rules: null })],
  ])("is refused with %s", (message, spoil) => {
    expect(() => loadRaid(spoil(throughText(saveRaid(newRaid("gardener")))))).toThrow(message);
  });
});
