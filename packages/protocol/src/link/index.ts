export { beforeConnect, replaceTransport, skipPatches, smoothingOffsets } from "../colyseus-internals.ts";
export * from "./api.ts";
export * from "./link.ts";
