import { setImmediate as breathe } from "node:timers/promises";
import { BALANCE_ROWS, type Cell, type PlayedRaid, playSeed, type Tally, tally, winPercent } from "@matchblade/bots";
import type { Rules } from "@matchblade/sim";
import { ExitCode, UsageError } from "./exit.ts";
import { printJson } from "./output.ts";
import { createProgress } from "./progress.ts";
import { settingsFor } from "./settings.ts";

export interface SimulateOptions extends Omit<Cell, "bossId"> {
  boss?: string;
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
      row.strategy ?? "both",
      row.weapon ?? "mixed",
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

export async function simulate(options: SimulateOptions): Promise<void> {
  const { rules } = await settingsFor(options);
  const { difficulty, party, skill, strategy, weapon, seed, balance = false } = options;
  const bosses = chooseBosses(options, rules);
  const raids = options.raids ?? (balance ? BALANCE_RAIDS : DEFAULT_RAIDS);
  const cells = balance ? BALANCE_ROWS.map(({ cell }) => cell) : [{ difficulty, party, skill, strategy, weapon }];
  const progress = createProgress("raids", bosses.length * cells.length * raids);
  const started = performance.now();
  const played: PlayedRaid[] = [];
  const rows: Row[] = [];

  for (const bossId of bosses) {
    const results: Tally[] = [];
    for (const [index, cell] of cells.entries()) {
      for (let raid = 0; raid < raids; raid++) {
        played.push(playSeed({ ...cell, bossId }, seed + raid, rules));
        progress.advance();
        // Lets signals and pending output through.
        await breathe();
      }
      const result = tally(played.slice(-raids));
      const { target, isMet } = BALANCE_ROWS[index];
      rows.push({ bossId, ...cell, ...result, ...(balance && target ? { target, met: isMet(result, results) } : {}) });
      results.push(result);
    }
  }
  progress.finish();

  const total = tally(played);
  const timesRealTime = Math.round((total.playedSeconds * 1000) / (performance.now() - started));
  if (rows.some(({ met }) => met === false)) process.exitCode = ExitCode.ThresholdMissed;
  if (options.json) {
    printJson({ ...total, seed, rows });
    return;
  }
  printTable(rows, balance);
  console.log(
    `\n${total.raids} raids from seed ${seed}, at ${timesRealTime}× real time. State hash ${total.stateHash}.`,
  );
}
