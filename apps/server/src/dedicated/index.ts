export { addressesOf } from "../http/addresses.ts";
export { createLog, flushLog, isReadByPerson } from "../operations/log.ts";
export { DedicatedServer } from "./dedicated.ts";
export { startTrial } from "./trial.ts";
