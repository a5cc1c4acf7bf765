/** Measures 1,000 idle lobbies on release 1 and on this checkout, as `matchblade bench --parts idle` does. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runIdle } from "../apps/loadtest/src/bench/idle.ts";
import { release1 } from "../testing/release-1.ts";
import { repositoryRoot } from "../testing/scratch.ts";

const LOBBIES = 1000;
const ROUNDS = 3;

async function measure(name: string, checkout: string, protocolVersion?: number): Promise<number> {
  const gameEntry = pathToFileURL(join(checkout, "apps/cli/src/bench-game.ts"));
  const options = { gameEntry, seconds: 30, warmUpSeconds: 15, workers: 1 };
  const idle = await runIdle(LOBBIES, ROUNDS, options, protocolVersion);
  if (idle.void) throw new Error(`${name} is void, because ${idle.void}.`);
  const [median, min, max] = [idle.cpuPercent.median, idle.cpuPercent.min, idle.cpuPercent.max].map((n) =>
    n.toFixed(1),
  );
  console.log(`${name}: ${median}% of a core (${min}–${max})`);
  return idle.cpuPercent.median;
}

const before = await measure("Release 1", await release1(), 1);
const now = await measure("This checkout", repositoryRoot);
console.log(`Ratio: ${(now / before).toFixed(2)}`);
