export { crashAlong, isBodyBlocked, tilesFromBody } from "./board/footprint.ts";
export { steer, stepsFrom, UNREACHABLE } from "./board/paths.ts";
export {
  gemsMatched,
  type SwapOption,
  type SwapRequest,
  swapReach,
  swapRefusal,
  swapsInReach,
  swapsNear,
  tilesInReach,
  tilesMatched,
} from "./board/swaps.ts";
export { isBlocked, manhattan, nearestTile, tileAt, tileMiddle, tileX, tileZ } from "./board/tiles.ts";
export {
  blastDamage,
  blastTiles,
  bombDamageRange,
  bossBombDamage,
  bossResistance,
  heartDamageAt,
} from "./bombs/damage.ts";
export { bestLobTile, lobRefusal } from "./bombs/lob-aim.ts";
export { minionInReach } from "./bosses/toss-reach.ts";
export { coversTile, distanceAlong, isInArc, ringRadius, warningCovers } from "./bosses/warning-shapes.ts";
export { absorbHit } from "./combat/armour.ts";
export { moveFighter, wouldDash } from "./combat/movement.ts";
export { isCarried, PARTY_SIZES } from "./combat/party.ts";
export { reviveTicksOf } from "./combat/revival.ts";
export { findObstacle } from "./combat/sweep.ts";
export {
  abandonSwing,
  advanceSwingState,
  createSwingState,
  pressSwing,
  type SwingContext,
  type SwingState,
} from "./combat/swing-state.ts";
export { castTicks, isDownAir, SWEEP_STARTS, swingShape, swingTicks } from "./combat/swings.ts";
export { chargeShare, thrownDamage } from "./combat/throw-power.ts";
export { RELIC_COMBINATIONS, relicBlurb } from "./content/relics.ts";
export { defaultRules, resolveRules, rulesSchema, strayAttackKeys } from "./content/stock-rules.ts";
export { angleOf, cosOf, FULL_TURN, sinOf, wrapAngle } from "./math/angles.ts";
export { clamp, distanceBetween, gapTo, lengthOf, type Point, type Vector } from "./math/numbers.ts";
export { createRandom, type Random, randomPick, randomShare, randomWhole } from "./math/random.ts";
export { Controls, type Presses, wouldThrow, wouldToss } from "./raid/controls.ts";
export { createRaid } from "./raid/create.ts";
export { DAY_MS, dailyRaid, dateOfDay, dayNumber, utcDate } from "./raid/daily.ts";
export { layOutFight } from "./raid/fights.ts";
export { inputAllowance } from "./raid/intents.ts";
export { fighterRules } from "./raid/loadout.ts";
export { type FighterResult, type FightResult, type RaidResult, raidResult } from "./raid/result.ts";
export { rankedBossIds } from "./raid/roster.ts";
export {
  CODES,
  type Codes,
  restoreRaid,
  SAVE_FORMAT,
  type SavedRaid,
  SIM_VERSION,
  saveRaid,
  stateHash,
} from "./raid/save.ts";
export { bossIdsOf, raidBossIds } from "./raid/setup.ts";
export { featGoalOf, starsOf, turnsTaken } from "./raid/stars.ts";
export { step } from "./raid/step.ts";
export { type AttackRules, attackKeys } from "./rules/attack-rules.ts";
export * from "./rules/difficulties.ts";
export type { BossRules, MinionRules } from "./rules/enemy-rules.ts";
export * from "./rules/feats.ts";
export * from "./rules/ideas.ts";
export * from "./rules/journey.ts";
export { fillRoles, ROLES, type Role, WEAPON_OF, WEAPONS, type Weapon } from "./rules/kit.ts";
export * from "./rules/looks.ts";
export { overlay } from "./rules/overlay.ts";
export { heatOf, underPacts } from "./rules/pacts.ts";
export { ATTACK_PATTERNS, type Pattern } from "./rules/pattern-keys.ts";
export { findUnplayable, findUnplayableFight } from "./rules/playable.ts";
export { RELIC_EFFECTS, type RelicEffect } from "./rules/relic-ids.ts";
export type { Rules } from "./rules/rules.ts";
export * as setting from "./rules/setting.ts";
export * from "./state/codes.ts";
export { type FighterStats, type Hit, NOT_A_MINION } from "./state/entities.ts";
export * from "./state/events.ts";
export type { Field, FieldTable } from "./state/field.ts";
export { FIELDS } from "./state/fields.ts";
export * from "./state/input.ts";
export type { FighterSetup, Raid, RaidSetup } from "./state/state.ts";
export * from "./state/view.ts";
export { crackStage } from "./tumors/cracks.ts";
