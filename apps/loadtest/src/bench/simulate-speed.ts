import { setImmediate as nextTurn } from "node:timers/promises";
import { playRaid } from "@matchblade/bots";
import { defaultRules, MAX_FIGHTERS, TICK_MS } from "@matchblade/sim";
import { BOSS_IDS } from "./trial.ts";

/** Play before the timing starts, so that the compiler has warmed up. */
const WARM_UP_MS = 1000;
const ROUND_MS = 1500;

/** Plays whole raids against every boss for at least this long, and gives game time over the time that it took. */
async function timesRealTime(firstSeed: number, leastMs: number): Promise<number> {
  const startMs = performance.now();
  const startCpu = process.cpuUsage();
  let ticks = 0;
  for (let seed = firstSeed; performance.now() - startMs < leastMs; seed++) {
    for (const bossId of BOSS_IDS) {
      const setup = {
        seed,
        bossId,
        difficulty: "normal",
        party: MAX_FIGHTERS,
        skill: "average",
        strategy: "both",
      } as const;
      ticks += playRaid(setup, defaultRules).tick;
    }
    await nextTurn();
  }
  // The collector and the compiler have threads of their own, and on one core they would have to take turns.
  const { user, system } = process.cpuUsage(startCpu);
  return (ticks * TICK_MS) / Math.max(performance.now() - startMs, (user + system) / 1000);
}

/** How many times faster than real time four bots play with no network, in each round. */
export async function simulateSpeeds(rounds: number, interrupt?: AbortSignal): Promise<number[]> {
  await timesRealTime(0, WARM_UP_MS);
  const speeds: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    interrupt?.throwIfAborted();
    speeds.push(await timesRealTime(round * 1000, ROUND_MS));
  }
  return speeds;
}
