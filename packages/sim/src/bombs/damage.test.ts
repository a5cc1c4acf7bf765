import { describe, expect, test } from "vitest";
import { blastDamage, blastTiles, bombDamageRange, bossBombDamage, defaultRules, resolveRules } from "../index.ts";

test.each([
  [3, undefined],
  [4, { min: 1, max: 2 }],
  [5, { min: 3, max: 4 }],
  [6, { min: 5, max: 6 }],
  [7, { min: 7, max: 8 }],
  [8, { min: 7, max: 8 }],
  [13, { min: 7, max: 8 }],
])("a match of %i makes a bomb of %o", (size, range) => {
  expect(bombDamageRange(size, defaultRules)).toEqual(range);
});

describe("the damage map", () => {
  test.each([
    [8, [8, 8, 4, 0]],
    [5, [5, 5, 2, 0]],
    [1, [1, 1, 1, 0]],
    [0, [0, 0, 0, 0]],
  ])("of a bomb of %i is %j at distances 0 to 3", (damage, values) => {
    expect([0, 1, 2, 3].map((distance) => blastDamage(damage, distance, defaultRules))).toEqual(values);
  });

  test("covers 13 tiles, clipped to the board", () => {
    const board = { width: 13, height: 9 };
    expect(blastTiles(board, 4 * 13 + 6, defaultRules)).toHaveLength(13);
    expect(blastTiles(board, 12, defaultRules).map(({ tile }) => tile)).toEqual([10, 11, 12, 24, 25, 38]);
  });
});

describe("the boss formula", () => {
  const wounded = { damage: 7, distance: 0, hp: 30, maxHp: 40, resistancePercent: 0 };

  test.each([
    ["full damage at distance 0", {}, 7],
    ["full damage at distance 1", { distance: 1 }, 7],
    ["half at distance 2, rounded down", { distance: 2 }, 3],
    ["no minimum at distance 2", { damage: 1, distance: 2 }, 0],
    ["nothing outside the radius", { distance: 3 }, 0],
    ["nothing from an empty bomb", { damage: 0 }, 0],
    ["nothing from a negative bomb", { damage: -4 }, 0],
    ["nothing to a dead boss", { hp: 0 }, 0],
    ["resistance, rounded down", { resistancePercent: 25 }, 5],
    ["both roundings in turn", { distance: 2, resistancePercent: 50 }, 1],
    ["resistance clamped at 100", { resistancePercent: 150 }, 0],
    ["resistance clamped at 0", { resistancePercent: -50 }, 7],
    ["one-shot protection at full HP", { hp: 6, maxHp: 6 }, 5],
    ["one-shot protection against an exact kill", { hp: 7, maxHp: 7 }, 6],
    ["one-shot protection of a boss of 1 HP", { hp: 1, maxHp: 1 }, 0],
    ["a maximum of 0 counts as 1", { hp: 3, maxHp: 0 }, 2],
    ["no protection once wounded, and no overkill", { hp: 5, maxHp: 6 }, 5],
  ])("%s", (_, changes, expected) => {
    expect(bossBombDamage({ ...wounded, ...changes }, defaultRules)).toBe(expected);
  });

  test("a host can turn one-shot protection off", () => {
    const rules = resolveRules({ bombs: { oneShotProtection: false } });
    expect(bossBombDamage({ ...wounded, hp: 6, maxHp: 6 }, rules)).toBe(6);
  });
});
