// Prints the table of costs in docs/cluster.md. Run it on an idle Linux machine.
import { measureCosts } from "../apps/server/src/cluster/testing/costs.ts";

const TARGET_PLAYERS = 100_000;

const [players = 400, seconds = 240] = process.argv.slice(2).map(Number);
if (!(players >= 4 && players <= 4000 && seconds >= 5 && seconds <= 3600)) {
  console.error("Usage: node scripts/cluster-costs.ts [PLAYERS, 4 to 4000] [SECONDS, 5 to 3600]");
  process.exit(2);
}

// Leaving through `exit` ends the servers that were started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const short = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const costs = await measureCosts(players, seconds);
console.log(`| Cost | Measured, ${players} players | Estimate, ${short(TARGET_PLAYERS)} players |\n|---|---|---|`);
for (const [name, value] of Object.entries(costs)) {
  console.log(`| ${name} | ${short(value)} | ${short((value * TARGET_PLAYERS) / players)} |`);
}
process.exit(0);
