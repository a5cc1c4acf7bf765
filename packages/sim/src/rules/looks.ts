/** How the client can draw an enemy or an arena. It does not compile until it has art for each of these. */

export const BOSS_LOOKS = ["gardener", "charger", "brood", "dummy", "alchemist", "mirror"] as const;
export type BossLook = (typeof BOSS_LOOKS)[number];

export const MINION_LOOKS = ["spider", "thornling", "whelp", "egg", "homunculus", "glassling"] as const;
export type MinionLook = (typeof MINION_LOOKS)[number];

export const ARENA_LOOKS = ["garden", "foundry", "hollow", "yard", "laboratory", "gallery"] as const;
export type ArenaLook = (typeof ARENA_LOOKS)[number];

export const DECORATION_KINDS = [
  "armor_stand",
  "item_frame",
  "glow_item_frame",
  "painting",
  "item_display",
  "block_display",
  "text_display",
  "interaction",
] as const;

/** Enemies drawn like these have no head for an item to turn. */
export const HEADLESS_LOOKS: (BossLook | MinionLook)[] = ["spider", "brood"];
