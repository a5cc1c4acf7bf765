export type { Caller } from "./guards/callers.ts";
export { StartError } from "./http/listen.ts";
export type { PlayerReport, RaidReport } from "./room/listing.ts";
export type { MetricsSink, RefusalCause, Totals } from "./room/metrics.ts";
export type { Settings } from "./room/services.ts";
export { type RaidServer, type ServerLoad, type ServerOptions, startServer } from "./server.ts";
