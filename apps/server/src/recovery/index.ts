// Release 1's names.
export type { RaidLabel, RaidLocation, RaidLocation as Whereabouts } from "../journal/live-raids.ts";
export type * from "./holder.ts";
export type { SavedParty as Party } from "./holder.ts";
export {
  Recovery,
  Recovery as RaidKeeper,
  type RecoveryOptions,
  type RecoveryOptions as KeeperOptions,
  type RecoveryStats,
  type RecoveryStats as KeeperStats,
} from "./recovery.ts";
