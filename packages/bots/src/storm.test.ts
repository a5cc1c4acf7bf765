import { Control, createRaid, defaultRules, Outcome } from "@matchblade/sim";
import { expect, test } from "vitest";
import { watchInvariants } from "../testing/invariants.ts";
import { stormRaid } from "../testing/storm.ts";

test("a storm of random and hostile inputs breaks no invariant, and every raid ends", () => {
  const outcomes = Array.from({ length: 30 }, (_, seed) => stormRaid(seed + 1).outcome);
  expect(outcomes).toEqual(expect.arrayContaining([Outcome.Victory, Outcome.Wiped]));
  expect(outcomes).not.toContain(Outcome.Running);
});

test.each([
  ["is finite", ({ boss }) => Object.assign(boss, { x: Number.NaN })],
  ["aspects in range", ({ fighters }) => Object.assign(fighters[0], { form: 11 })],
  ["inside a wall", ({ fighters }) => Object.assign(fighters[0], { x: 0.2 })],
  [
    "connected",
    ({ board }) =>
      [1, 13].map((tile) =>
        [board.gems, board.tiers, board.tumorHp].map((list, at) => list.splice(tile, 1, Math.min(at, 1))),
      ),
  ],
  [
    "a valid swap",
    ({ board }) =>
      board.gems.map(
        (gem, tile) => gem && board.gems.splice(tile, 1, 1 + (((tile % 13) + 2 * Math.floor(tile / 13)) % 4)),
      ),
  ],
  ["lists bounded", (raid) => Object.assign(raid, { items: Array(129).fill({}) })],
  ["no attack in a calm", (raid) => Object.assign(raid, { tick: 1, pastWarnings: [{}] })],
])("the storm's check can fail: %s", (message, spoil) => {
  const fighters = [{ control: Control.Bot }];
  const raid = createRaid({ seed: 1, bossId: "gardener", difficulty: "easy", fighters }, defaultRules);
  watchInvariants()(raid, []);
  spoil(raid);
  expect(() => watchInvariants()(raid, [])).toThrow(message);
});
