import { performance } from "node:perf_hooks";
import { TICK_MS } from "@matchblade/sim";
import { z } from "zod";
import { addHistograms, type Distribution, distributionOf, Samples } from "./histogram.ts";
import { packedSchema, tableOf } from "./tally.ts";

export const strainSchema = z.object({
  /** How late the generator's timers ran, with one sample for each millisecond. */
  lagMs: packedSchema,
  /** How busy its event loop was, and how much of a core its process used. */
  busyPercent: packedSchema,
  cpuPercent: packedSchema,
  /** Its main thread's use of a core while it ran late. */
  lateCpuPercent: packedSchema,
});
const FIGURES = strainSchema.keyof().options;

/** How hard a generator worked. */
export type Strain = z.infer<typeof strainSchema>;
export type StrainSummary = Record<keyof Strain, Distribution>;

/** Above half a tick of lag, the bots' own lateness is a large part of what they measure. */
const MAX_USUAL_LAG_MS = 25;
/** A freeze this long empties the server's input buffers and starts its timeouts. */
export const MAX_FREEZE_MS = 2000;
/** A bot skips a tick that is later than this. The lag is still recorded, so that the run cannot pass. */
export const MAX_BACKLOG_MS = 5000;
const MAX_USUAL_BUSY_PERCENT = 95;
/** A thread that is behind runs without rest. If it got less of a core than this, it was waiting for one. */
const OWN_CORE_PERCENT = 70;

export function addStrains(strains: readonly Strain[]): Strain {
  return tableOf(FIGURES, (name) => addHistograms(strains.map((strain) => strain[name])));
}

export function summarizeStrain(strain: Strain): StrainSummary {
  return tableOf(FIGURES, (name) => distributionOf(strain[name]));
}

/** Says how a generator failed to keep up, if it did. */
export function saturationOf({ lagMs, busyPercent }: StrainSummary): string | undefined {
  if ((busyPercent.p50 ?? 0) >= MAX_USUAL_BUSY_PERCENT) return `was ${Math.round(busyPercent.p50 ?? 0)}% busy`;
  if ((lagMs.p90 ?? 0) > MAX_USUAL_LAG_MS) return `ran ${Math.round(lagMs.p90 ?? 0)} ms late a tenth of the time`;
  if ((lagMs.max ?? 0) > MAX_FREEZE_MS) return `froze for ${Math.round(lagMs.max ?? 0)} ms`;
  return undefined;
}

/** Why a generator ran late: it had a core and too much work for it, or it was not given one. */
export function latenessOf({ lateCpuPercent, cpuPercent }: StrainSummary): {
  cause: "busy" | "starved";
  corePercent: number;
} {
  const corePercent = Math.round(lateCpuPercent.p50 ?? cpuPercent.p90 ?? 0);
  return { cause: corePercent >= OWN_CORE_PERCENT ? "busy" : "starved", corePercent };
}

/** Measures the load on this generator process. */
export class StrainGauge {
  readonly #lagMs = new Samples();
  readonly #lateCpu = new Samples();
  readonly #share = new Samples();
  #loop = performance.eventLoopUtilization();
  #cpu = process.cpuUsage();
  #tick = { startMs: performance.now(), cpu: process.threadCpuUsage(), calls: 0, wasLate: false };

  /** Call once for each millisecond of the schedule. */
  ranLate(lagMs: number): void {
    const tick = this.#tick;
    this.#lagMs.record(lagMs);
    tick.wasLate ||= lagMs > MAX_USUAL_LAG_MS;
    if (++tick.calls < TICK_MS) return;
    this.#tick = { startMs: performance.now(), cpu: process.threadCpuUsage(), calls: 0, wasLate: false };
    const { startMs, cpu } = this.#tick;
    const elapsedMs = Math.round(startMs - tick.startMs);
    const usedMicros = cpu.user + cpu.system - tick.cpu.user - tick.cpu.system;
    // Weighted by time, so that one long freeze outweighs the many quick ticks that catch up after it.
    if (tick.wasLate && elapsedMs > 0) this.#lateCpu.record(Math.min(100, usedMicros / elapsedMs / 10), elapsedMs);
  }

  /** Gives the strain since the last call. */
  take(): Strain {
    const lateness = { lagMs: this.#lagMs.take(), lateCpuPercent: this.#lateCpu.take() };
    const loop = performance.eventLoopUtilization(this.#loop);
    const cpu = process.cpuUsage(this.#cpu);
    const elapsedMs = loop.active + loop.idle;
    // Seconds that end back to back after a freeze are too short to have a share of their own.
    if (elapsedMs < 100) return { ...lateness, busyPercent: "", cpuPercent: "" };
    this.#loop = performance.eventLoopUtilization();
    this.#cpu = process.cpuUsage();
    this.#share.record(loop.utilization * 100);
    const busyPercent = this.#share.take();
    this.#share.record((cpu.user + cpu.system) / elapsedMs / 10);
    return { ...lateness, busyPercent, cpuPercent: this.#share.take() };
  }
}
