export type * from "./holder.ts";
export { type KeeperOptions, type KeeperStats, RaidKeeper } from "./keeper.ts";
