/** Measures the speed of `simulate` and the cost of 1,000 idle lobbies, on release 1 and on this checkout in turn. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runIdle } from "../apps/loadtest/src/bench/idle.ts";
import { spreadOf } from "../apps/loadtest/src/bench/summary.ts";
import { runMatchblade } from "../testing/command.ts";
import { release1 } from "../testing/release-1.ts";
import { repositoryRoot } from "../testing/scratch.ts";

const LOBBIES = 1000;
const ROUNDS = 3;

async function simulateSpeed(checkout: string): Promise<number> {
  const { stdout } = await runMatchblade(["bench", "--parts", "simulate", "--json"], { checkout });
  return JSON.parse(stdout).simulate.timesRealTime.median;
}

async function idlePercent(checkout: string, protocolVersion?: number): Promise<number> {
  const gameEntry = pathToFileURL(join(checkout, "apps/cli/src/bench-game.ts"));
  const idle = await runIdle(LOBBIES, 3, { gameEntry, seconds: 20, warmUpSeconds: 15, workers: 1 }, protocolVersion);
  if (idle.void) throw new Error(`The trial of ${checkout} is void, because ${idle.void}.`);
  return idle.cpuPercent.median;
}

function describe(values: number[]): string {
  const { median, min, max } = spreadOf(values);
  const short = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
  return `${short(median)} (${short(min)}–${short(max)})`;
}

async function compare(name: string, measure: typeof idlePercent): Promise<void> {
  const [before, now]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    before.push(await measure(await release1(), 1));
    now.push(await measure(repositoryRoot));
  }
  const ratios = now.map((value, round) => value / before[round]);
  console.log(`| ${name} | ${describe(before)} | ${describe(now)} | ${describe(ratios)} |`);
}

console.log("| | Release 1 | This checkout | Ratio |\n|---|---|---|---|");
await compare("`simulate`, × real time", simulateSpeed);
await compare("1,000 idle lobbies, % of a core", idlePercent);
