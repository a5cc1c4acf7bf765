import type { Cell, MODE_TABLES } from "@matchblade/bots";
import { dailyRaid, MAX_FIGHTERS, type Mode, type Rules, utcDate } from "@matchblade/sim";
import { UsageError } from "../exit.ts";

/** From the command's options to the kinds of raid that it plays. */

export interface SimulateOptions extends Omit<Cell, "bossId" | "gauntlet" | "createBrain" | "lag"> {
  brain?: string;
  /** Both in seconds. */
  lag?: number;
  jitter?: number;
  boss?: string;
  mode?: Mode;
  seed: number;
  raids?: number;
  balance?: "bosses" | keyof typeof MODE_TABLES;
  pack?: string;
  /** The ids of that pack's bosses. */
  packBosses?: string[];
  explain?: boolean;
  replay?: string;
  config?: string;
  json?: boolean;
}

/** Whether an option was typed, and is not just its default. */
export type WasGiven = (name: keyof SimulateOptions) => boolean;

export function chooseBosses({ boss, balance, mode, packBosses = [] }: SimulateOptions, rules: Rules): string[] {
  if (boss === undefined && mode !== "gauntlet" && packBosses.length > 0) return packBosses;
  const ids = Object.keys(rules.bosses);
  const wanted = boss?.trim().toLowerCase() ?? (balance ? "all" : ids[0]);
  if (ids.includes(wanted)) return [wanted];
  if (wanted === "all") return ids.filter((id) => !rules.bosses[id].practice);
  throw new UsageError(`No boss is called ${JSON.stringify(boss)}. Choose one of: ${ids.join(", ")}, all.`);
}

function checkIds(what: string, ids: string[] | undefined, catalogue: object): void {
  const known = Object.keys(catalogue);
  const unknown = ids?.find((id) => !known.includes(id));
  if (unknown === undefined) return;
  throw new UsageError(
    `No ${what} is called ${JSON.stringify(unknown)}. These rules have: ${known.join(", ") || "none"}.`,
  );
}

function dailyOf(date: string, rules: Rules): Pick<Cell, "daily" | "bossId" | "difficulty" | "pacts"> {
  try {
    const { daily, bossId, difficulty, pacts } = dailyRaid(date, rules);
    return { daily, bossId, difficulty, pacts };
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** One for each boss that was asked for. */
export function chooseCells(options: SimulateOptions, wasGiven: WasGiven, rules: Rules): Cell[] {
  const { difficulty, party, bots, skill, strategy, roles, relics, pacts, daily, journey } = options;
  const { mode = daily === undefined ? "raid" : "daily" } = options;
  checkIds("relic", relics, rules.relics);
  checkIds("journey fight", journey === undefined ? [] : [journey], rules.journey);
  checkIds("pact", pacts, rules.pacts);
  const unused = ({ raid: ["daily"], gauntlet: ["daily", "boss"], daily: ["boss", "difficulty", "pacts"] } as const)[
    mode
  ];
  const clash = unused.find(wasGiven);
  if (clash) throw new UsageError(`--${clash} cannot be used in the ${mode} mode.`);
  if (party + (bots ?? 0) > MAX_FIGHTERS)
    throw new UsageError(`--party and --bots can add up to ${MAX_FIGHTERS} at most.`);
  const [ms, jitterMs] = [options.lag, options.jitter].map((seconds = 0) => Math.round(seconds * 1000));
  if (jitterMs > ms) throw new UsageError("--jitter cannot be more than --lag.");
  const cell = {
    difficulty,
    party,
    bots,
    skill,
    lag: ms > 0 ? { ms, jitterMs } : undefined,
    strategy,
    roles,
    relics,
    pacts,
  };
  if (journey) return [{ bossId: rules.journey[journey].boss, ...cell, journey }];
  if (mode === "daily") return [{ ...cell, ...dailyOf(daily ?? utcDate(Date.now()), rules) }];
  return chooseBosses(options, rules).map((bossId) => ({
    bossId,
    ...cell,
    gauntlet: mode === "gauntlet" || undefined,
  }));
}
