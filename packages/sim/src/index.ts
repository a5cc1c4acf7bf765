export { isBodyBlocked, tilesFromBody } from "./board/footprint.ts";
export { steer, stepsFrom, UNREACHABLE } from "./board/paths.ts";
export {
  type SwapOption,
  type SwapRequest,
  swapRefusal,
  swapsInReach,
  swapsNear,
  tilesInReach,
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
export { distanceAlong, ringRadius, warningCovers } from "./bosses/warning-shapes.ts";
export { absorbHit } from "./combat/armour.ts";
export { moveFighter, wouldDash } from "./combat/movement.ts";
export { findObstacle } from "./combat/sweep.ts";
export { castTicks, isDownAir, SWEEP_STARTS, swingShape, swingTicks } from "./combat/swings.ts";
export { chargeShare, thrownDamage } from "./combat/throw-power.ts";
export { minionInReach } from "./combat/toss-reach.ts";
export { angleOf, cosOf, FULL_TURN, sinOf, wrapAngle } from "./math/angles.ts";
export { clamp, distanceBetween, gapTo, lengthOf, type Point, type Vector } from "./math/numbers.ts";
export { createRandom, type Random, randomPick, randomShare, randomWhole } from "./math/random.ts";
export { createRaid } from "./raid/create.ts";
export * from "./raid/events.ts";
export * from "./raid/input.ts";
export { inputAllowance } from "./raid/intents.ts";
export { type FighterResult, type RaidResult, raidResult } from "./raid/result.ts";
export { loadRaid, SAVE_FORMAT, type SavedRaid, SIM_VERSION, saveRaid, stateHash } from "./raid/save.ts";
export type { FighterStats, Hit, Raid, RaidSetup } from "./raid/state.ts";
export { step } from "./raid/step.ts";
export * from "./raid/view.ts";
export { isAwaited } from "./raid/waiting.ts";
export { ATTACK_PATTERNS, type AttackRules, type BossRules, type MinionRules } from "./rules/enemy-rules.ts";
export { defaultRules, type Rules, resolveRules, rulesSchema } from "./rules/rules.ts";
export * as setting from "./rules/setting.ts";
export { crackStage } from "./tumors/cracks.ts";
export { rubbleInReach } from "./tumors/rubble.ts";
