import { ATTACK_PATTERNS, DECORATION_KINDS, defaultRules, ItemKind, MAX_FIGHTERS } from "@matchblade/sim";
import { expect, test } from "vitest";
import { ATTACK_STANCES } from "../arena/boss-stances.ts";
import { MAX_ATLAS_PIXELS, planAtlas } from "./atlas.ts";
import { BOSS_PUPPETS } from "./bosses/index.ts";
import { DECORATIONS } from "./decorations.ts";
import { OUTFITS } from "./fighters.ts";
import { ITEMS } from "./items.ts";
import { MINION_PUPPETS } from "./minions.ts";
import { SCENERY } from "./scenery/index.ts";
import { TUMORS } from "./tumors.ts";

test.each([0.25, 1.3, 2.6, 9])("at %f pixels to a unit, every picture has a place of its own in the atlas", (scale) => {
  const { width, height, slots } = planAtlas(scale);
  expect(Math.max(width, height)).toBeLessThanOrEqual(MAX_ATLAS_PIXELS);
  for (const [index, slot] of slots.entries()) {
    expect(slot.x + slot.width).toBeLessThanOrEqual(width);
    expect(slot.y + slot.height).toBeLessThanOrEqual(height);
    const overlaps = slots
      .slice(0, index)
      .some(
        (other) =>
          other.x < slot.x + slot.width &&
          slot.x < other.x + other.width &&
          other.y < slot.y + slot.height &&
          slot.y < other.y + other.height,
      );
    expect(overlaps).toBe(false);
  }
});

test("everything that the rules name has art", () => {
  const bosses = Object.values(defaultRules.bosses);
  expect(new Set(Object.keys(BOSS_PUPPETS))).toEqual(new Set(bosses.map(({ look }) => look)));
  expect(new Set(Object.keys(SCENERY))).toEqual(new Set(bosses.map(({ arena }) => arena.look)));
  expect(new Set(Object.keys(MINION_PUPPETS))).toEqual(
    new Set(Object.values(defaultRules.minions).map(({ look }) => look)),
  );
  expect(DECORATIONS).toHaveLength(DECORATION_KINDS.length);
  expect(ITEMS).toHaveLength(Object.keys(ItemKind).length);
  expect(OUTFITS).toHaveLength(MAX_FIGHTERS);
  expect(TUMORS).toHaveLength(defaultRules.tumors.tiers.length);
  const windups = ATTACK_PATTERNS.map((pattern) => JSON.stringify(ATTACK_STANCES[pattern].windup));
  expect(new Set(windups).size).toBe(ATTACK_PATTERNS.length);
});
