import { describe, expect, test } from "vitest";
import { bossWith, STILL, story } from "../../testing/story.ts";
import { Button, crackStage, defaultRules } from "../index.ts";
import { damageTumor } from "./layers.ts";

const TIERS = [
  [1, "Grass", 2, [0, 1]],
  [2, "Wood", 4, [0, 0, 1, 2]],
  [3, "Bronze", 6, [0, 0, 1, 1, 2, 2]],
  [4, "Silver", 8, [0, 0, 1, 1, 2, 2, 3, 3]],
  [5, "Gold", 10, [0, 0, 0, 1, 1, 2, 2, 2, 3, 3]],
  [6, "Platinum", 12, [0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4]],
  [7, "Diamond", 14, [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]],
];

test.each(TIERS)("tier %i is %s, with %i HP and crack stages %j as it falls", (tier, name, maxHp, stages) => {
  expect(defaultRules.tumors.tiers[tier - 1]).toEqual({ name, maxHp, topStage: stages.at(-1) });
  expect(stages.map((_, lost) => crackStage(tier, maxHp - lost, defaultRules))).toEqual(stages);
});

describe("damage to a tumor", () => {
  function hit(tale, amount, source = "bomb", by = 0) {
    tale.raid.events.length = 0;
    damageTumor(tale.raid, 1, amount, source, by);
    return tale.raid.events.map(({ kind }) => kind);
  }
  const layer = ({ raid }) => [raid.board.tiers[1], raid.board.tumorHp[1]];

  test("wears down the exposed layer only", () => {
    const tale = story({ board: ". 4" });
    expect([hit(tale, 3), layer(tale)]).toEqual([["tumorDamaged"], [4, 5]]);
  });

  test("breaks one layer at most, and reveals the next at full HP", () => {
    const tale = story({ board: ". 4" });
    expect([hit(tale, 99), layer(tale)]).toEqual([
      ["tumorDamaged", "tumorLayerBroken"],
      [3, 6],
    ]);
    expect(tale.raid.events[0].hp).toBe(0);
  });

  test("takes 7 hits to destroy Diamond, however large", () => {
    const tale = story({ board: ". 7" });
    const tiers = Array.from({ length: 7 }, () => hit(tale, 99) && layer(tale)[0]);
    expect(tiers).toEqual([6, 5, 4, 3, 2, 1, 0]);
  });

  test("that breaks Grass gives all three events in order, and leaves a hole", () => {
    const tale = story({ board: ". 1" });
    expect(hit(tale, 2)).toEqual(["tumorDamaged", "tumorLayerBroken", "tumorDestroyed"]);
    expect(tale.mark(1, 0)).toBe("_");
  });

  test.each([
    ["an amount of 0", 0, "bomb", {}],
    ["a swap", 5, "swap", {}],
    ["a source that the host has taken off the list", 5, "bomb", { tumors: { sources: ["boss-attack"] } }],
  ])("from %s gives no event", (_, amount, source, rules) => {
    const tale = story({ board: ". 2", rules });
    expect([hit(tale, amount, source), layer(tale)]).toEqual([[], [2, 4]]);
  });

  test("that breaks a layer refunds 25 soulfire", () => {
    const tale = story({ board: ". 2" });
    tale.me.soulfire = 10;
    hit(tale, 4, "special-weapon", tale.me.id);
    expect([tale.me.soulfire, tale.me.stats.tumorLayers]).toEqual([35, 1]);
  });
});

describe("the three sources", () => {
  test("a bomb deals its map's value", () => {
    const tale = story({ board: ". . . . 7 7" });
    tale.bomb(3, 0, 5, { fuseTurns: 1 });
    tale.endTurn();
    expect(tale.raid.board.tumorHp.slice(4, 6)).toEqual([9, 12]);
  });

  test.each(["sword", "axe"])("a thrown %s deals 6", (weapon) => {
    const tale = story({ board: ". . . . 7", weapon });
    tale.wait(12, { buttons: Button.Charge });
    expect(tale.until("tumorDamaged")).toMatchObject({ tile: 4, hp: 8 });
  });

  test("a boss's burst deals 6 to the tumor with the least HP left", () => {
    const tale = story({ board: ". . . . 7 . 5 . 6", boss: bossWith({ pattern: "burst" }), rules: STILL });
    tale.raid.board.tumorHp[8] = 9;
    expect(tale.until("tumorDamaged")).toMatchObject({ tile: 8, hp: 3 });
  });

  test("a swing bounces off, once", () => {
    const tale = story({ board: ". 1" });
    tale.tick({ buttons: Button.Swing });
    tale.wait(20);
    expect([tale.events("tumorDeflected").length, tale.raid.board.tumorHp[1]]).toEqual([1, 2]);
  });
});
