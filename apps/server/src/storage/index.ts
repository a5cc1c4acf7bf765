export { backUp } from "./backup.ts";
export type { BanList } from "./ban-list.ts";
export type { Log, StorageHealth } from "./health.ts";
export { moveToPostgres } from "./move-to-postgres.ts";
export type { AdminAction, AdminDeed, Ban, BanOrder } from "./notes.ts";
export { causeOf, StorageError } from "./storage-error.ts";
export { openStore, type Store, type StoreOptions } from "./store.ts";
