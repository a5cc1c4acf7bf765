// Prints the table of costs in docs/cluster.md. Run it on an idle Linux machine that has micromamba.
import { fromCondaForge } from "../apps/cli/launcher/conda.js";
import { measureCosts } from "../apps/server/testing/cluster/costs.ts";

const TARGET_PLAYERS = 100_000;
/** Plan on half a core for each node, so that it has room to adopt another node's raids. */
const CORES_PER_NODE = 0.5;

const [players = 400, seconds = 240] = process.argv.slice(2).map(Number);
if (!(players >= 4 && players <= 4000 && seconds >= 5 && seconds <= 3600)) {
  console.error("Usage: node scripts/cluster-costs.ts [PLAYERS, 4 to 4000] [SECONDS, 5 to 3600]");
  process.exit(2);
}

// `process.exit` runs the clean-up that ends this script's servers. An unhandled signal would not.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const short = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const { costs, directMs, passedOnMs } = await measureCosts(await fromCondaForge("caddy", "caddy"), players, seconds);
const [running, passing] = [costs["Running raids, cores"], costs["Passing sockets on, cores"]];
const nodes = ((running + passing) * TARGET_PLAYERS) / players / CORES_PER_NODE;
console.log(`| Cost | Measured, ${players} players | Estimate, ${short(TARGET_PLAYERS)} players |\n|---|---|---|`);
console.log(`| Nodes | 2 | ${short(nodes)} |`);
for (const [name, value] of Object.entries(costs)) {
  // Commits grow with the number of nodes, not of players. Only one of the two measured nodes runs raids.
  const growth = name.includes("commits") ? nodes : TARGET_PLAYERS / players;
  console.log(`| ${name} | ${short(value)} | ${short(value * growth)} |`);
}
console.log(`\nPassing a socket on costs ${short((100 * passing) / running)}% of running its player.`);
console.log(`The median round trip is ${short(directMs)} ms directly, and ${short(passedOnMs)} ms passed on.`);
process.exit(0);
