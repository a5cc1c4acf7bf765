export { addressesOf } from "../operations/addresses.ts";
export { createLog, flushLog, isReadByPerson } from "../operations/log.ts";
export { DedicatedServer } from "./dedicated.ts";
