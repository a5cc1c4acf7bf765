import { type RaidEvent, SWAP_REFUSALS } from "@matchblade/sim";
import type { Meter } from "./tally.ts";

/** Counts the swaps that these events make or refuse for the fighter in a seat, and returns how many there were. */
export function countSwaps(events: readonly RaidEvent[], seat: number, { counts }: Meter): number {
  const before = counts.swaps;
  for (const event of events) {
    const isAnswer = event.kind === "swap" || (event.kind === "refused" && event.reason < SWAP_REFUSALS.length);
    if (!isAnswer || event.by !== seat + 1) continue;
    counts.swaps++;
    if (event.kind === "refused") counts.swapsRefused++;
  }
  return counts.swaps - before;
}
