import { z } from "zod";
import { addHistograms, isPacked, type Packed, Samples } from "./histogram.ts";

export const EVENT_COUNTS = [
  "joined",
  "joinFailures",
  "dropped",
  "cuts",
  "reconnects",
  "reconnectFailures",
  "raidsResumed",
  "checksums",
  "desyncs",
  "raidsStarted",
  "raidsFinished",
  "raidsWon",
  "inputsSent",
  "inputsUnacked",
  "inputsLostToCuts",
  "badFramesSent",
  "swaps",
  "swapsRefused",
] as const;

/** Time is summed over bots, so that every figure adds up across seconds, workers and machines alike. */
const AMOUNTS = ["bytesDown", "bytesUp", "fightingMs", "downedMs", "waitingMs", "watchingMs", "raidAgeSum"] as const;

export const COUNTS = [...EVENT_COUNTS, ...AMOUNTS] as const;

export const HISTOGRAMS = [
  "joinMs",
  "inputAckMs",
  "pressToEffectMs",
  "patchGapMs",
  "reconnectMs",
  "tickRate",
  "bytesDownPerSecond",
  "bytesUpPerSecond",
] as const;

export const CAUSE_LISTS = ["joinFailures", "dropped", "reconnectFailures"] as const;
export type CauseList = (typeof CAUSE_LISTS)[number];

export const packedSchema = z.string().refine(isPacked, "not an HDR histogram");

export const tallySchema = z.object({
  counts: z.record(z.enum(COUNTS), z.number().nonnegative()),
  histograms: z.record(z.enum(HISTOGRAMS), packedSchema),
  causes: z.record(z.enum(CAUSE_LISTS), z.record(z.string(), z.number().positive())),
});

/** What one group of bots measured over some stretch of time. */
export type Tally = z.infer<typeof tallySchema>;

export function tableOf<Key extends string, Value>(keys: readonly Key[], at: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, at(key)])) as Record<Key, Value>;
}

export function addTallies(tallies: readonly Tally[]): Tally {
  return {
    counts: tableOf(COUNTS, (name) => tallies.reduce((sum, tally) => sum + tally.counts[name], 0)),
    histograms: tableOf(HISTOGRAMS, (name): Packed => addHistograms(tallies.map((tally) => tally.histograms[name]))),
    causes: tableOf(CAUSE_LISTS, (list) => {
      const sums = new Map<string, number>();
      for (const [cause, count] of tallies.flatMap((tally) => Object.entries(tally.causes[list]))) {
        sums.set(cause, (sums.get(cause) ?? 0) + count);
      }
      return Object.fromEntries(sums);
    }),
  };
}

/** Where bots write what they measure. */
export class Meter {
  readonly counts = tableOf(COUNTS, () => 0);
  readonly samples = tableOf(HISTOGRAMS, () => new Samples());
  readonly #causes = tableOf(CAUSE_LISTS, () => new Map<string, number>());

  fail(list: CauseList, cause: string): void {
    this.counts[list]++;
    this.#causes[list].set(cause, (this.#causes[list].get(cause) ?? 0) + 1);
  }

  /** Gives what was measured since the last call. */
  take(): Tally {
    const tally: Tally = {
      counts: { ...this.counts },
      histograms: tableOf(HISTOGRAMS, (name) => this.samples[name].take()),
      causes: tableOf(CAUSE_LISTS, (list) => Object.fromEntries(this.#causes[list])),
    };
    for (const name of COUNTS) this.counts[name] = 0;
    for (const list of CAUSE_LISTS) this.#causes[list].clear();
    return tally;
  }
}
