import { type Growth, type ServerSummary, summarizeServer } from "../measure/server-load.ts";
import { type StrainSummary, summarizeStrain } from "../measure/strain.ts";
import { addTallies } from "../measure/tally.ts";
import { NO_TOTALS, type Totals } from "../measure/totals.ts";
import { type Summary, summarize } from "./summary.ts";

/** All that thresholds can name in a run, a stage or a level. The figures at the top are those of the well-behaved bots. */
export interface Figures extends Summary {
  groups: Record<string, Summary>;
  generators: (StrainSummary & { name: string })[];
  /** The server's own figures, if its metrics could be read. */
  server?: ServerSummary & Partial<Growth>;
  lacksMetrics?: Totals["lacksMetrics"];
  /** How long the server took to recover after a spike, or null if it did not. A run has the longest of its spikes'. */
  recoverySeconds?: number | null;
}

export interface StageFigures extends Figures {
  clients: number;
  startSeconds: number;
  seconds: number;
  finished: boolean;
}

export function figuresOf({ groups, generators, server, lacksMetrics }: Totals, growth?: Growth): Figures {
  return {
    ...summarize(addTallies(Object.values(groups))),
    groups: Object.fromEntries(Object.entries(groups).map(([name, tally]) => [name, summarize(tally)])),
    generators: generators.map(({ name, strain }) => ({ name, ...summarizeStrain(strain) })),
    server: server && { ...summarizeServer(server), ...growth },
    lacksMetrics,
  };
}

export const NO_FIGURES = figuresOf(NO_TOTALS);

export function entryOf<Entry>(table: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The figures of the group that a threshold names, or else all of them. */
export function partOf(figures: Figures, { group }: { group?: string }): Summary {
  return group ? (entryOf(figures.groups, group) ?? NO_FIGURES) : figures;
}
