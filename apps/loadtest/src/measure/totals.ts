import { z } from "zod";
import { addServerLoads, serverLoadSchema } from "./server-load.ts";
import { addStrains, strainSchema } from "./strain.ts";
import { addTallies, type Tally, tallySchema } from "./tally.ts";

export const totalsSchema = z.object({
  /** What the well-behaved bots of each group measured. */
  groups: z.record(z.string(), tallySchema),
  /** Each generator's load stays apart, since any one may saturate. */
  generators: z.array(z.object({ name: z.string(), strain: strainSchema })),
  server: serverLoadSchema.optional(),
  /** The server's metrics stopped coming for some of this time. */
  lacksMetrics: z.boolean().optional(),
});

/** The sum of some seconds of a run. */
export type Totals = z.infer<typeof totalsSchema>;

export const NO_TOTALS: Totals = { groups: {}, generators: [] };

/** Adds the tallies of the groups that have the same name. */
export function addGroups(parts: readonly Totals["groups"][]): Totals["groups"] {
  const named = Map.groupBy(parts.flatMap(Object.entries<Tally>), ([name]) => name);
  return Object.fromEntries([...named].map(([name, pairs]) => [name, addTallies(pairs.map(([, tally]) => tally))]));
}

/** Adds later seconds of the same run. */
export function addTotals(earlier: Totals, later: Totals): Totals {
  return {
    groups: addGroups([earlier.groups, later.groups]),
    generators: later.generators.map(({ name, strain }, i) => ({
      name,
      strain: earlier.generators[i] ? addStrains([earlier.generators[i].strain, strain]) : strain,
    })),
    server: addServerLoads([earlier.server, later.server]),
    lacksMetrics: earlier.lacksMetrics || later.lacksMetrics,
  };
}
