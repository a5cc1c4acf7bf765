/** How the client can draw an enemy or an arena. It does not compile until it has art for each of these. */

export const BOSS_LOOKS = ["gardener", "charger", "brood", "dummy", "alchemist", "mirror"] as const;
export type BossLook = (typeof BOSS_LOOKS)[number];

export const MINION_LOOKS = ["spider", "thornling", "whelp", "egg", "homunculus", "glassling"] as const;
export type MinionLook = (typeof MINION_LOOKS)[number];

export const ARENA_LOOKS = ["garden", "foundry", "hollow", "yard", "laboratory", "gallery"] as const;
export type ArenaLook = (typeof ARENA_LOOKS)[number];
