export { addressesOf } from "./addresses.ts";
export { DedicatedServer } from "./dedicated.ts";
export { createLog, isReadByPerson } from "./log.ts";
