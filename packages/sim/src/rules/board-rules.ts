import { z } from "zod";
import { factor, flag, group, list, number, points, share, text, ticks, whole } from "./setting.ts";

export const boardRules = group("The match-3 board that the fighters stand on.", {
  width: whole(13, 5, 24, "tiles", "Columns."),
  height: whole(9, 5, 24, "tiles", "Rows."),
  colours: whole(5, 4, 6, "colours", "Gem colours. A sixth restores nothing, and about halves the bombs."),
  swapReachSteps: whole(
    4,
    0,
    48,
    "steps",
    "How far from a fighter one of a swap's gems may be, walking around tumors.",
  ),
  setUps: whole(1, 0, 3, "swaps", "Swaps that need no match, for each fighter in each turn."),
  cascadeTicks: ticks(6, 1, 40, "The pause before each cascade."),
  restoreShare: share(0.03, "What each tile of a swap's match restores of the swapper's gauge of that colour."),
  cascadeRestoreShare: share(0.005, "What each tile of a cascade restores to every standing fighter."),
  reshuffleTries: whole(8, 0, 50, "tries", "Reshuffles of a board with no valid swap, before one is planted."),
});

export const turnRules = group("A turn: a calm for the gems, in which nobody attacks, and then a clash.", {
  calmTicks: ticks(80, 0, 1200, "The shortest calm."),
  stretchTicks: ticks(110, 0, 1200, "How much longer the calm waits for a person who has not yet made a match."),
  signalTicks: ticks(14, 1, 100, "The signal for the clash comes this long before it."),
  clashTicks: ticks(
    90,
    1,
    1200,
    "The shortest clash. It goes on until its last attack has landed, and through a stagger.",
  ),
  idleTicks: ticks(200, 1, 12_000, "A fighter who has done nothing for this long is not waited for."),
});

export const weaknessRules = group("The colour that the boss is weak to.", {
  turns: whole(3, 0, 99, "turns", "How long one colour lasts. With 0 there is none."),
  bombFactor: whole(2, 1, 9, "factor", "Multiplies the bomb that a match of that colour makes."),
  guardShare: share(0.06, "How much of one fighter's part of the guard each gem of that colour strips."),
});

const bombSize = z.strictObject({
  matchSize: whole(4, 3, 24, "tiles", "The match that makes this bomb. The last row also covers larger ones."),
  min: whole(1, 1, 99, "damage", "Least damage."),
  max: whole(2, 1, 99, "damage", "Most damage."),
});

export const bombRules = group("Bombs, which large matches leave on the floor.", {
  sizes: list(
    bombSize,
    [
      { matchSize: 4, min: 1, max: 2 },
      { matchSize: 5, min: 3, max: 4 },
      { matchSize: 6, min: 5, max: 6 },
      { matchSize: 7, min: 7, max: 8 },
    ],
    1,
    12,
    "Bomb damage by the size of the match, smallest first.",
  ),
  fuseTurns: whole(2, 1, 9, "turns", "Turn ends until a new bomb explodes. A lobbed one explodes at the first."),
  radiusTiles: whole(2, 0, 6, "tiles", "The Manhattan distance that a blast reaches."),
  fullRadiusTiles: whole(1, 0, 6, "tiles", "The Manhattan distance within which a blast deals its full damage."),
  outerShare: share(0.5, "The damage dealt beyond that, rounded down."),
  outerMinimum: whole(1, 0, 99, "damage", "The least damage dealt beyond that to anything but the boss."),
  oneShotProtection: flag(true, "Whether a bomb leaves a full heart at 1 instead of breaking it."),
  minionFactor: factor(10, 0, 100, "Health that a minion loses for each point of blast damage."),
  satchelSize: whole(3, 1, 8, "bombs", "Bombs that a fighter carries. One more discards the weakest."),
  lobRangeTiles: number(5, 1, 34, "tiles", "How far a lob flies, between the middles of tiles."),
  lobIntervalTicks: ticks(8, 1, 200, "The wait between two lobs."),
  maxOnFloor: whole(48, 8, 128, "bombs", "With this many on the floor, a match leaves none and a lob must wait."),
});

const tumorTier = z.strictObject({
  name: text("Grass", 24, "The material."),
  maxHp: whole(2, 1, 255, "HP", "What it takes to break this layer."),
  topStage: whole(1, 0, 4, "stage", "The highest crack stage."),
});

const TUMOR_SOURCES = ["bomb", "special-weapon", "boss-attack"] as const;

export const tumorRules = group("Tumors, the layered obstacles that bosses sow.", {
  tiers: list(
    tumorTier,
    [
      { name: "Grass", maxHp: 2, topStage: 1 },
      { name: "Wood", maxHp: 4, topStage: 2 },
      { name: "Bronze", maxHp: 6, topStage: 2 },
      { name: "Silver", maxHp: 8, topStage: 3 },
      { name: "Gold", maxHp: 10, topStage: 3 },
      { name: "Platinum", maxHp: 12, topStage: 4 },
      { name: "Diamond", maxHp: 14, topStage: 4 },
    ],
    7,
    7,
    "The seven layers, innermost first.",
  ),
  sources: list(z.enum(TUMOR_SOURCES), [...TUMOR_SOURCES], 0, 3, "What can damage a tumor."),
  bossAttackDamage: whole(6, 1, 255, "HP", "Damage from a boss's attack."),
  specialWeaponDamage: whole(6, 0, 255, "HP", "Damage from a thrown sword or axe."),
  maxShare: number(0.15, 0, 0.4, "share", "The most of the board that tumors may cover."),
  refundSoulfire: points(25, 600, "Soulfire for the fighter who breaks a layer."),
});
