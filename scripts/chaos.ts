import { parseArgs } from "node:util";
import { runChaos } from "../apps/server/testing/cluster/chaos.ts";

const FLAGS = {
  seed: { usual: 1, min: 0, max: 2 ** 31, help: "chooses the faults, their order and their lengths" },
  faults: { usual: 50, min: 1, max: 1000, help: "kills, pauses, drains, and restarts of Redis and PostgreSQL" },
  parties: { usual: 6, min: 1, max: 50, help: "raids at once, of two bots each" },
  lease: { usual: 8, min: 2, max: 30, help: "server.cluster.leaseSeconds" },
  "raid-seconds": { usual: 60, min: 5, max: 600, help: "the longest that a raid lasts" },
};

function usage(problem?: string): never {
  const flags = Object.entries(FLAGS).map(
    ([name, { usual, min, max, help }]) => `  --${name.padEnd(13)} ${help} (${min} to ${max}; default ${usual})`,
  );
  console.error([problem, "Usage: npm run chaos -- [flags]", ...flags].filter(Boolean).join("\n"));
  process.exit(problem ? 2 : 0);
}

function readFlags(): Record<string, unknown> {
  const numbers = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: "string" } as const]));
  try {
    return parseArgs({ options: { ...numbers, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return usage((error as Error).message);
  }
}

const given = readFlags();
if (given.help) usage();

function flag(name: keyof typeof FLAGS): number {
  const { usual, min, max } = FLAGS[name];
  const value = Number(given[name] ?? usual);
  return Number.isInteger(value) && value >= min && value <= max ? value : usage(`--${name} takes ${min} to ${max}.`);
}

// Leaving through `exit` ends the servers that were started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const report = await runChaos({
  seed: flag("seed"),
  faults: flag("faults"),
  parties: flag("parties"),
  leaseSeconds: flag("lease"),
  raidSeconds: flag("raid-seconds"),
  tell: console.error,
});
console.log(JSON.stringify(report, null, 2));
process.exit(report.problems.length === 0 ? 0 : 1);
