import { performance } from "node:perf_hooks";
import { z } from "zod";
import { addHistograms, type Distribution, distributionOf, Samples } from "./histogram.ts";
import { packedSchema, tableOf } from "./tally.ts";

const FIGURES = ["lagMs", "busyPercent", "cpuPercent"] as const;

export const strainSchema = z.record(z.enum(FIGURES), packedSchema);

/** How hard a generator worked: the lateness of its timers, and its event loop's and its process's use of a core. */
export type Strain = z.infer<typeof strainSchema>;
export type StrainSummary = Record<(typeof FIGURES)[number], Distribution>;

/** Half a tick. Later than this, the bots' own lateness is a large part of what they measure. */
const MAX_USUAL_LAG_MS = 25;
/** A freeze this long empties the server's input buffers and starts its timeouts. */
const MAX_FREEZE_MS = 2000;
const MAX_USUAL_BUSY_PERCENT = 95;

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

/** Measures the load on this generator process. */
export class StrainGauge {
  readonly lagMs = new Samples();
  readonly #share = new Samples();
  #loop = performance.eventLoopUtilization();
  #cpu = process.cpuUsage();

  /** Gives the strain since the last call. */
  take(): Strain {
    const loop = performance.eventLoopUtilization(this.#loop);
    const cpu = process.cpuUsage(this.#cpu);
    const elapsedMs = loop.active + loop.idle;
    // Seconds that end back to back after a freeze are too short to have a share of their own.
    if (elapsedMs < 100) return { lagMs: this.lagMs.take(), busyPercent: "", cpuPercent: "" };
    this.#loop = performance.eventLoopUtilization();
    this.#cpu = process.cpuUsage();
    this.#share.record(loop.utilization * 100);
    const busyPercent = this.#share.take();
    this.#share.record((cpu.user + cpu.system) / elapsedMs / 10);
    return { lagMs: this.lagMs.take(), busyPercent, cpuPercent: this.#share.take() };
  }
}
