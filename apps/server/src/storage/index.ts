export type { AdminAction, NewAdminAction, NewAdminAction as AdminDeed } from "../database/audit-log.ts";
export { backUp } from "../database/backup.ts";
export type { Ban, NewBan, NewBan as BanOrder } from "../database/bans.ts";
export { moveToPostgres } from "../database/move-to-postgres.ts";
export { causeOf, StorageError } from "../database/storage-error.ts";
export type { BanList } from "./ban-list.ts";
export type { Log, StorageHealth } from "./health.ts";
export { openStore, type Store, type StoreOptions } from "./store.ts";
