// Prints a table of the journal's delays under load. It needs Linux, 3 GB of disk and an idle machine.
import { buildCommand } from "../apps/cli/launcher/build.js";
import { measureJournalDelays } from "../apps/server/testing/recovery/journal-delays.ts";

const [requests = 600, rows = 10_000_000] = process.argv.slice(2).map(Number);
if (!(requests >= 1 && requests <= 2000 && rows >= 1000 && rows <= 20_000_000)) {
  console.error("Usage: node scripts/journal-delays.ts [REQUESTS, 1 to 2000] [ROWS, 1000 to 20000000]");
  process.exit(2);
}

// `process.exit` runs the clean-up that ends this script's server. An unhandled signal would not.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

await buildCommand();
console.log("| Load | Longest time between journal rows | Most memory |\n|---|---|---|");
for await (const { load, longestGapMs, megabytes } of measureJournalDelays(requests, rows))
  console.log(`| ${load} | ${Math.round(longestGapMs)} ms | ${Math.round(megabytes)} MB |`);
process.exit(0);
