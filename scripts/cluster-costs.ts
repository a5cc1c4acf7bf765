// Prints the table of costs in docs/cluster.md. Run it on an idle Linux machine.
import { measureCosts } from "../apps/server/testing/cluster/costs.ts";

const TARGET_PLAYERS = 100_000;
const MEASURED_NODES = 2;
/** Half, so that a node has room to adopt raids. */
const CORES_PER_NODE = 0.5;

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
const nodes = (costs["Nodes, cores"] * TARGET_PLAYERS) / players / CORES_PER_NODE;
for (const [name, value] of Object.entries({ Nodes: MEASURED_NODES, ...costs })) {
  // A node commits at its own pace, however many raids it has.
  const growth = name === "Nodes" || name.includes("commits") ? nodes / MEASURED_NODES : TARGET_PLAYERS / players;
  console.log(`| ${name} | ${short(value)} | ${short(value * growth)} |`);
}
process.exit(0);
