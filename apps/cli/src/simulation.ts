import { setImmediate as breathe } from "node:timers/promises";
import {
  BALANCE_ROWS,
  type Cell,
  checkPlay,
  type PlayCheck,
  PlayCounts,
  type PlayedRaid,
  playSeed,
  type Tally,
  tally,
  winPercent,
} from "@matchblade/bots";
import type { Rules, Ruleset } from "@matchblade/sim";
import { ExitCode, UsageError } from "./exit.ts";
import { printJson } from "./output.ts";
import { createProgress } from "./progress.ts";
import { settingsFor } from "./settings.ts";

export interface SimulateOptions extends Omit<Cell, "bossId"> {
  boss?: string;
  ruleset?: Ruleset;
  seed: number;
  raids?: number;
  balance?: boolean;
  config?: string;
  json?: boolean;
}

interface Row extends Cell, Tally {
  target?: string;
  met?: boolean;
}

const DEFAULT_RAIDS = 20;
const BALANCE_RAIDS = 200;

function chooseBosses({ boss, balance }: SimulateOptions, rules: Rules): string[] {
  const ids = Object.keys(rules.bosses);
  const wanted = boss?.trim().toLowerCase() ?? (balance ? "all" : ids[0]);
  if (ids.includes(wanted)) return [wanted];
  if (wanted === "all") return ids.filter((id) => !rules.bosses[id].practice);
  throw new UsageError(`No boss is called ${JSON.stringify(boss)}. Choose one of: ${ids.join(", ")}, all.`);
}

function clock(seconds: number | null): string {
  if (seconds === null) return "–";
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function printTable(rows: Row[], withTargets: boolean): void {
  const lines = [
    [
      "Boss",
      "Difficulty",
      "Party",
      "Skill",
      "Strategy",
      "Weapons",
      "Roles",
      "Raids",
      "Wins",
      "Median win",
      withTargets ? "Target" : "",
    ],
    ...rows.map((row) => [
      row.bossId,
      row.difficulty,
      String(row.party),
      row.skill,
      row.person ? `one ${row.person.strategy ?? row.person.skill}` : (row.strategy ?? "both"),
      row.weapon ?? "mixed",
      row.roles?.join() ?? "by seat",
      String(row.raids),
      `${winPercent(row).toFixed(1)}%`,
      clock(row.medianWinSeconds),
      row.target ? `${row.met ? "met" : "MISSED"}: ${row.target}` : "",
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  for (const line of lines)
    console.log(
      line
        .map((text, column) => text.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    );
}

/** The rows to play against one boss, each with its position in the balance table. */
function rowsFor(bossId: string, options: SimulateOptions, rules: Rules): { index: number; cell: Cell }[] {
  const { difficulty, party, skill, strategy, weapon, roles, relics } = options;
  if (!options.balance)
    return [{ index: 0, cell: { bossId, difficulty, party, skill, strategy, weapon, roles, relics } }];
  return BALANCE_ROWS.flatMap(({ cell, applies }, index) =>
    (applies?.(rules, bossId) ?? true) ? [{ index, cell: { bossId, ...cell } }] : [],
  );
}

function checkLoadout({ roles, relics = [] }: SimulateOptions, rules: Rules): void {
  if (roles && !rules.roles.enabled) throw new UsageError("These rules have no roles, so --roles cannot be used.");
  const known = Object.keys(rules.relics);
  const unknown = relics.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw new UsageError(
      `No relic is called ${JSON.stringify(unknown)}. These rules have: ${known.join(", ") || "none"}.`,
    );
  }
}

export async function simulate(options: SimulateOptions): Promise<void> {
  const settings = await settingsFor(options);
  const rules = options.ruleset ? settings.rulesets[options.ruleset] : settings.rules;
  const { seed, balance = false } = options;
  checkLoadout(options, rules);
  const bosses = chooseBosses(options, rules);
  const raids = options.raids ?? (balance ? BALANCE_RAIDS : DEFAULT_RAIDS);
  const progress = createProgress("raids", bosses.flatMap((bossId) => rowsFor(bossId, options, rules)).length * raids);
  const started = performance.now();
  const played: PlayedRaid[] = [];
  const rows: Row[] = [];
  const checks: (PlayCheck & { bossId: string })[] = [];

  for (const bossId of bosses) {
    const results: Tally[] = [];
    const counts = new PlayCounts();
    for (const { index, cell } of rowsFor(bossId, options, rules)) {
      const { target, isMet, typical } = BALANCE_ROWS[index];
      for (let raid = 0; raid < raids; raid++) {
        played.push(playSeed(cell, seed + raid, rules, balance && typical ? counts : undefined));
        progress.advance();
        // Lets signals and pending output through.
        await breathe();
      }
      const result = tally(played.slice(-raids));
      rows.push({ ...cell, ...result, ...(balance && target ? { target, met: isMet(result, results) } : {}) });
      results[index] = result;
    }
    if (balance && rules.ruleset !== "classic")
      checks.push(...checkPlay(counts).map((check) => ({ bossId, ...check })));
  }
  progress.finish();

  const total = tally(played);
  const timesRealTime = Math.round((total.playedSeconds * 1000) / (performance.now() - started));
  if ([...rows, ...checks].some(({ met }) => met === false)) process.exitCode = ExitCode.ThresholdMissed;
  if (options.json) {
    printJson({ ...total, seed, rows, ...(balance ? { checks } : {}) });
    return;
  }
  printTable(rows, balance);
  if (checks.length > 0) console.log("\nAmong average parties on normal:");
  for (const { bossId, name, percent, target, met } of checks) {
    console.log(`  ${bossId}: ${name}, ${percent}% (${met ? "met" : "MISSED"}: ${target})`);
  }
  console.log(
    `\n${total.raids} raids from seed ${seed}, at ${timesRealTime}× real time. State hash ${total.stateHash}.`,
  );
}
