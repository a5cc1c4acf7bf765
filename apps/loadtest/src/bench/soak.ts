import { median } from "d3-array";
import { saturationOf, summarizeStrain } from "../measure/strain.ts";
import { playerSeconds, summarize } from "../results/summary.ts";
import { Period } from "../swarm/swarm.ts";
import type { Memory } from "./hosting.ts";
import { JOINS_PER_SECOND, type TrialOptions, withSwarm } from "./trial.ts";

export interface HeapSample extends Memory {
  seconds: number;
}

export interface HeapTrend {
  earlyHeapBytes: number;
  lateHeapBytes: number;
  /** The heap late in the soak, divided by the heap just after the warm-up. */
  growth: number;
}

export interface Soak extends HeapTrend {
  seconds: number;
  staySeconds: number;
  raidsStarted: number;
  raidsFinished: number;
  samples: HeapSample[];
  void?: string;
}

const SAMPLES = 40;
const WARM_UP_SHARE = 0.25;
/** Each party is replaced about ten times in a soak, and even the longest stay is shorter than the warm-up. */
const STAYS_PER_SOAK = 10;

/** After the warm-up, compares the last third of the samples with the first. Medians ignore a spike from a checkpoint. */
export function heapTrend(samples: readonly HeapSample[]): HeapTrend {
  const warm = samples.slice(Math.floor(samples.length * WARM_UP_SHARE)).map(({ heapBytes }) => heapBytes);
  const third = Math.ceil(warm.length / 3);
  const earlyHeapBytes = median(warm.slice(0, third)) ?? Number.NaN;
  const lateHeapBytes = median(warm.slice(-third)) ?? Number.NaN;
  return { earlyHeapBytes, lateHeapBytes, growth: lateHeapBytes / earlyHeapBytes };
}

/** Parties keep leaving and new guests keep opening raids, while the live heap is sampled. */
export function runSoak(
  clients: number,
  seconds: number,
  options: TrialOptions,
  say: (message: string) => void,
): Promise<Soak> {
  const staySeconds = Math.max(1, seconds / STAYS_PER_SOAK);
  return withSwarm("game", options, { clients, stay: staySeconds }, async (hosted, swarm) => {
    await swarm.grow(clients, 0, clients / JOINS_PER_SECOND);
    const whole = new Period();
    swarm.onSecond((second) => whole.add(second));
    const samples: HeapSample[] = [];
    const count = Math.min(SAMPLES, Math.floor(seconds));
    for (let i = 1; i <= count; i++) {
      await swarm.measure(Math.max(1, Math.round((seconds * i) / count) - whole.seconds));
      const memory = await hosted.ask("memory");
      samples.push({ seconds: whole.seconds, ...memory });
      if (i % 4 === 0) say(`soak, ${whole.seconds} of ${seconds} s: heap ${(memory.heapBytes / 1e6).toFixed(1)} MB`);
    }

    const { raidsStarted, raidsFinished, joinFailures, dropped, desyncs } = summarize(whole.slice.behaved);
    const saturation = whole.generators.map(({ strain }) => saturationOf(summarizeStrain(strain))).find(Boolean);
    const faults = joinFailures + dropped + desyncs;
    const isThin = playerSeconds(whole.slice.behaved) < 0.8 * clients * whole.seconds;
    const reasons = [
      saturation && `the generator ${saturation}`,
      faults > 0 && `${faults} failed joins, drops or desyncs`,
      isThin && "over a fifth of the clients were missing",
    ];
    const reason = reasons.find(Boolean) || undefined;
    return { seconds, staySeconds, raidsStarted, raidsFinished, ...heapTrend(samples), samples, void: reason };
  });
}
