import { runTrial, type TrialOptions } from "./trial.ts";

/** A load at which trials did not count, and why. */
export interface VoidLoad {
  clients: number;
  void: string;
}

/** Runs trials at a load, and returns the reason if they are void. The last load is kept even then, so it must run in full. */
export type TryLoad = (clients: number, isLast: boolean) => Promise<string | undefined>;

/** The numbers of clients to try. Below 48, a server's fixed costs would decide the ratios. */
export const LOADS = [400, 200, 100, 48];

const PROBE_WARM_UP_SECONDS = 10;
const PROBE_SECONDS = 5;

/** A short trial of the game, which is the first server to be void. It spares a whole round at a hopeless load. */
export async function probe(clients: number, options: TrialOptions): Promise<string | undefined> {
  const seconds = Math.min(options.seconds, PROBE_SECONDS);
  const warmUpSeconds = Math.min(options.warmUpSeconds, PROBE_WARM_UP_SECONDS);
  return (await runTrial("game", clients, 1, { ...options, seconds, warmUpSeconds })).void;
}

/** Goes down the loads until one counts, and reports each that does not. */
export async function findLoad(
  loads: readonly number[],
  tryLoad: TryLoad,
  onVoid: (load: VoidLoad) => void,
): Promise<void> {
  for (const clients of loads) {
    const isLast = clients === loads.at(-1);
    const reason = await tryLoad(clients, isLast);
    if (!reason || isLast) return;
    onVoid({ clients, void: reason });
  }
}
