import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { absorbHit, defaultRules, resolveRules, thrownDamage } from "../index.ts";

const fresh = () => ({ health: 100, shards: 10, toughness: 20, soulfire: 100 });
const BASIC = { damage: 28, ...defaultRules.melee.costs };
const THROW = { damage: thrownDamage(3, defaultRules), ...defaultRules.throws.weaponCosts };

describe("armour", () => {
  test("three basic hits on a fresh profile take 12, 22 and 27 health", () => {
    const target = fresh();
    const taken = [1, 2, 3].map(() => {
      const before = target.health;
      absorbHit(target, BASIC, defaultRules);
      return before - target.health;
    });
    expect(taken).toEqual([12, 22, 27]);
    expect(target).toEqual({ health: 39, shards: 7, toughness: 0, soulfire: 82 });
  });

  test("a throw at speed 3 deals 16.5, and takes 2 shards, 20 toughness, 50 soulfire and no health", () => {
    const target = fresh();
    absorbHit(target, THROW, defaultRules);
    expect([THROW.damage, target]).toEqual([16.5, { health: 100, shards: 8, toughness: 0, soulfire: 50 }]);
  });

  test("shards that are lacking fall on toughness", () => {
    const target = { ...fresh(), shards: 0.5 };
    absorbHit(target, { damage: 10, shards: 2, toughness: 3, soulfire: 0 }, defaultRules);
    expect(target).toEqual({ health: 95, shards: 0, toughness: 15.5, soulfire: 100 });
  });

  test.each([
    [1, 45],
    [0.2, 89],
  ])("with an overflow share of %d, a throw leaves %i health", (overflowShare, health) => {
    const target = fresh();
    absorbHit(target, THROW, resolveRules({ armour: { overflowShare } }));
    expect(target.health).toBe(health);
  });

  test("nothing goes below 0", () => {
    const target = { health: 1, shards: 1, toughness: 1, soulfire: 1 };
    absorbHit(target, THROW, defaultRules);
    expect(target).toEqual({ health: 0, shards: 0, toughness: 0, soulfire: 0 });
  });

  test("throws and tosses carry their costs", () => {
    const { throws, toss } = defaultRules;
    expect([throws.weaponCosts, toss.costs]).toEqual([
      { shards: 2, toughness: 75, soulfire: 50 },
      { shards: 2, toughness: 30, soulfire: 5 },
    ]);
  });
});

describe("the four aspects", () => {
  test("a fighter starts with 100 health, 10 shards, 20 toughness, 100 soulfire and 10 form", () => {
    expect(story().me).toMatchObject({ ...fresh(), form: 10 });
  });

  test.each([
    ["shards", 1, 50, 0.4],
    ["toughness", 0.5, 20, 0.5],
    ["soulfire", 0.2, 5, 0.8],
    ["form", 1, 60, 1 / 3],
  ])("%s regains %d every %i ticks", (aspect, amount, period, perSecond) => {
    const tale = story({ rules: { turns: { clashTicks: 1200 } } });
    tale.me[aspect] = 0;
    tale.wait(period - 1);
    expect(tale.me[aspect]).toBe(0);
    tale.wait(1);
    expect(tale.me[aspect]).toBe(amount);
    tale.wait(300 - period);
    expect(tale.me[aspect] / 15).toBeCloseTo(perSecond);
  });

  test("they stop at their maxima, health does not regenerate, and enemies have them too", () => {
    const tale = story();
    const minion = tale.minion("whelp", 5.5, 5.5, { shards: 0 });
    Object.assign(tale.me, { health: 50, toughness: 19.9 });
    tale.boss.shards = 0;
    tale.wait(60);
    expect(tale.me).toMatchObject({ ...fresh(), health: 50 });
    expect([minion.shards, tale.boss.shards]).toEqual([1, 1]);
  });
});
