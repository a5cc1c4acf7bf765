// Prints the table of what a join costs, in docs/cluster.md. It needs Linux.
import { measureJoins } from "../apps/server/testing/cluster/join-costs.ts";

const SIZES = [1000, 25_000];

// Leaving through `exit` ends the servers that were started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const short = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const means = await measureJoins(SIZES);
const columns = Object.keys([...means.values()][0][0]);
console.log(
  `| At ${SIZES.map(short).join(" → ")} rooms | ${columns.join(" | ")} |\n|---|${"---|".repeat(columns.length)}`,
);
for (const [action, costs] of means) {
  const cells = columns.map((_, column) => costs.map((each) => short(Object.values(each)[column])).join(" → "));
  console.log(`| ${action} | ${cells.join(" | ")} |`);
}
process.exit(0);
