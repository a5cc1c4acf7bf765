export { beforeConnect, interceptPatches, replaceTransport, smoothingOffsets } from "../colyseus-internals.ts";
export * from "./api.ts";
export * from "./link.ts";
