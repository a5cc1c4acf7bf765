// Prints the table of what finding a room costs, in docs/cluster.md.
import { measureJoins } from "../apps/server/testing/cluster/join-costs.ts";

const short = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const [few, many] = [await measureJoins(1000), await measureJoins(25_000)];
console.log(
  "| 1,000 → 25,000 rooms | Redis, commands | Redis, kB sent | A lone server, µs of CPU |\n|---|---|---|---|",
);
for (const [name, costs] of many) {
  const cells = costs.map((cost, column) => `${short(few.get(name)?.[column] ?? 0)} → ${short(cost)}`);
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
