import type { RaidServer } from "../server.ts";
import type { Metrics, Peaks } from "./metrics.ts";

export const SAMPLE_MS = 2000;
const PROBE_MS = 100;

/** One point of the admin page's plots. */
export interface Sample extends Peaks {
  atMs: number;
  raids: number;
  players: number;
  spectators: number;
  loopPercent: number;
  sentBytesPerSecond: number;
  receivedBytesPerSecond: number;
  memoryBytes: number;
}

/** Probes the event loop, and reports the load at once and then every two seconds. Returns a function that stops. */
export function sampleLoad(server: RaidServer, metrics: Metrics, report: (sample: Sample) => void): () => void {
  let probedMs = performance.now();
  let last = { ms: probedMs, bytesIn: 0, bytesOut: 0 };
  const sample = (): void => {
    const { raids, players, spectators, utilisation } = server.load();
    const now = { ms: performance.now(), bytesIn: server.totals.bytesIn, bytesOut: server.totals.bytesOut };
    const seconds = Math.max(1, now.ms - last.ms) / 1000;
    report({
      ...metrics.takePeaks(),
      atMs: Date.now(),
      raids,
      players,
      spectators,
      loopPercent: Math.round(utilisation * 1000) / 10,
      sentBytesPerSecond: Math.round((now.bytesOut - last.bytesOut) / seconds),
      receivedBytesPerSecond: Math.round((now.bytesIn - last.bytesIn) / seconds),
      memoryBytes: process.memoryUsage.rss(),
    });
    last = now;
  };
  const timer = setInterval(() => {
    const nowMs = performance.now();
    metrics.loopLag(Math.max(0, nowMs - probedMs - PROBE_MS));
    probedMs = nowMs;
    if (nowMs - last.ms >= SAMPLE_MS) sample();
  }, PROBE_MS).unref();
  sample();
  return () => clearInterval(timer);
}
