import { parseArgs } from "node:util";
import { faultsFor, runChaos } from "../apps/server/testing/cluster/chaos.ts";

const FLAGS = {
  seed: { usual: 1, min: 0, max: 2 ** 31, help: "chooses the faults, their order and their lengths" },
  faults: { usual: 50, min: 1, max: 1000, help: "every kind comes once before any comes again" },
  nodes: { usual: 3, min: 1, max: 6, help: "1 is one server on SQLite" },
  parties: { usual: 3, min: 1, max: 50, help: "raids at once, of two bots each" },
  lease: { usual: 2, min: 2, max: 30, help: "server.cluster.leaseSeconds" },
  grace: { usual: 1, min: 1, max: 10, help: "seconds that a crash may take back; raise it on a busy machine" },
  "raid-seconds": { usual: 15, min: 5, max: 600, help: "the longest that a fight lasts" },
};

const KINDS_HELP = "  --kinds         only these kinds of fault, with commas between";

function usage(problem?: string): never {
  const flags = Object.entries(FLAGS).map(
    ([name, { usual, min, max, help }]) => `  --${name.padEnd(13)} ${help} (${min} to ${max}; default ${usual})`,
  );
  console.error([problem, "Usage: npm run chaos -- [flags]", ...flags, KINDS_HELP].filter(Boolean).join("\n"));
  process.exit(problem ? 2 : 0);
}

function readFlags(): Record<string, unknown> {
  const numbers = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: "string" } as const]));
  try {
    return parseArgs({ options: { ...numbers, kinds: { type: "string" }, help: { type: "boolean", short: "h" } } })
      .values;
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

const known = Object.keys(faultsFor(flag("nodes")));
const kinds = (given.kinds as string | undefined)?.split(",") ?? known;
if (!kinds.every((kind) => known.includes(kind))) usage(`--kinds takes ${known.join(", ")}.`);

// `process.exit` runs the clean-up that ends this script's servers. An unhandled signal would not.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const report = await runChaos({
  seed: flag("seed"),
  faults: flag("faults"),
  kinds,
  nodes: flag("nodes"),
  graceSeconds: flag("grace"),
  parties: flag("parties"),
  leaseSeconds: flag("lease"),
  raidSeconds: flag("raid-seconds"),
  tell: console.error,
});
console.log(JSON.stringify(report, null, 2));
process.exit(report.problems.length === 0 ? 0 : 1);
