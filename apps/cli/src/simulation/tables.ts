import { type Cell, type PlayCheck, type Tally, winPercent } from "@matchblade/bots";
import type { BossFigures } from "./explain.ts";

/** What `simulate` prints for a person. */

export interface Judged {
  target?: string;
  met?: boolean;
}

export type RaidRow = Cell & Tally & Judged;
export type NamedRow = { name: string; note?: string } & Partial<Tally> & Judged;

function clock(seconds: number | null): string {
  if (seconds === null) return "–";
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function figures(row: Tally): string[] {
  return [String(row.raids), `${winPercent(row).toFixed(1)}%`, clock(row.medianWinSeconds)];
}

function verdict({ target, met }: Judged): string {
  return target ? `${met ? "met" : "MISSED"}: ${target}` : "";
}

/** Leaves out a column that is empty below its heading. */
function printColumns(headings: string[], rows: string[][]): void {
  const used = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  const lines = [headings, ...rows];
  const widths = headings.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  for (const line of lines) {
    const cells = used.map((column) => line[column].padEnd(widths[column]));
    console.log(cells.join("  ").trimEnd());
  }
}

export function printRaidRows(rows: RaidRow[]): void {
  printColumns(
    "Boss,Difficulty,Pacts,Party,Bots,Skill,Lag,Strategy,Roles,Raids,Wins,Median win".split(","),
    rows.map((row) => [
      row.gauntlet ? "gauntlet" : row.journey ? `${row.bossId}, in ${row.journey}` : row.bossId,
      row.difficulty,
      row.pacts?.join() ?? "",
      String(row.party),
      String(row.bots || ""),
      row.skill,
      row.lag ? `${row.lag.ms}${row.lag.jitterMs ? ` ± ${row.lag.jitterMs}` : ""} ms` : "",
      row.strategy ?? "both",
      row.roles?.join() ?? "",
      ...figures(row),
    ]),
  );
}

export function printBalance(rows: (RaidRow & { name: string })[], checks: (PlayCheck & { bossId: string })[]): void {
  printColumns(
    ["Boss", "Row", "Raids", "Wins", "Median win", "Target"],
    rows.map((row) => [row.bossId, row.name, ...figures(row), verdict(row)]),
  );
  console.log();
  for (const check of checks) console.log(`${check.bossId}: ${check.name}, ${check.percent}% (${verdict(check)})`);
}

export function printNamedRows(rows: NamedRow[]): void {
  printColumns(
    ["Row", "Raids", "Wins", "Median win", "Note", "Target"],
    rows.map((row) => [row.name, ...(row.raids ? figures(row as Tally) : ["", "", ""]), row.note ?? "", verdict(row)]),
  );
}

export function printExplanation({ bossId, fights, attacks, phases }: BossFigures): void {
  const each = (total: number): string => (total / fights).toFixed(1);
  const percent = (part: number, whole: number): string => `${Math.round((100 * part) / (whole || 1))}%`;
  const allDamage = attacks.reduce((sum, { damage }) => sum + damage, 0);
  console.log(`\n${bossId}, in an average fight, for the whole party:`);
  printColumns(
    ["Attack", "Uses", "Hits", "Dodges", "Damage", "Share", "Falls"],
    attacks.map(({ id, uses, hits, dodges, damage, falls }) => [
      id,
      ...[uses, hits, dodges, damage].map(each),
      percent(damage, allDamage),
      each(falls),
    ]),
  );
  console.log();
  printColumns(
    ["Phase", "Reached", "Time in it"],
    phases.map(({ reached, seconds }, at) => [
      String(at + 1),
      percent(reached, fights),
      clock(reached ? seconds / reached : null),
    ]),
  );
}
