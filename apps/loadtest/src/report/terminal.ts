import { styleText } from "node:util";
import { printable } from "../printable.ts";
import type { Comparison, Results } from "../results/results.ts";
import type { Summary } from "../results/summary.ts";
import type { Verdict } from "../results/verdict.ts";
import {
  CHANGE_VERDICTS,
  CHECK_MARKS,
  CHECK_WORDS,
  changeRows,
  checkName,
  clock,
  countRows,
  describeBaseline,
  describeDifferences,
  describeLoad,
  describeRecoveries,
  distributionRows,
  generatorRows,
  groupRows,
  levelRows,
  NO_METRICS,
  partRows,
  type Rows,
  runRows,
  serverRows,
  thresholdValue,
  troubleRows,
  VERDICT_WORDS,
} from "./figures.ts";

const VERDICT_COLOURS = { pass: "green", fail: "red", none: "yellow" } as const;

/** Aligns the first column left and the others right, or all of them left if `prose` is set. */
export function alignRows(rows: Rows, prose = false): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const pad = (cell: string, i: number): string =>
    i === 0 || prose ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return rows.map((row) => `  ${row.map(printable).map(pad).join("   ")}`.trimEnd());
}

/** A table under a dim heading; nothing if it has only its heading. */
export function tableLines(rows: Rows): string[] {
  const [heading, ...body] = alignRows(rows);
  return body.length > 0 ? [styleText("dim", heading), ...body] : [];
}

export function joinBlocks(blocks: string[][]): string {
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

export function verdictLine(verdict: Verdict, reason: string): string {
  return `${styleText(["bold", VERDICT_COLOURS[verdict]], VERDICT_WORDS[verdict])}  ${printable(reason)}`;
}

function groupBlocks(summary: Summary): string[][] {
  return [
    tableLines(distributionRows(summary)),
    alignRows(countRows(summary), true),
    troubleRows(summary).map(([what, why]) => `  ${styleText("yellow", `${what}:`)} ${printable(why)}`),
  ];
}

function baselineLines(baseline: Comparison): string[] {
  const [heading, ...rows] = tableLines(changeRows(baseline));
  const differences = printable(describeDifferences(baseline));
  return [
    styleText("bold", `Against ${printable(describeBaseline(baseline))}`),
    differences && `  ${styleText("yellow", differences)}`,
    heading,
    ...rows.map((row, i) => {
      const { outcome } = baseline.figures[i];
      return outcome === "same" ? row : styleText(VERDICT_COLOURS[CHANGE_VERDICTS[outcome]], row);
    }),
  ].filter(Boolean);
}

export function renderSummary(results: Results): string {
  const { plan, serverName, serverVersion } = results.recording;
  const length = `${clock(results.seconds)}${results.interrupted ? ", interrupted" : ""}`;
  const checks = alignRows(results.thresholds.map((check) => [checkName(check), thresholdValue(check.value)]));
  return joinBlocks([
    [
      `${styleText("bold", printable(serverName))} at ${printable(plan.url)}${serverVersion ? `, version ${printable(serverVersion)}` : ""}`,
      `${describeLoad(results)}; ran ${length}`,
    ],
    alignRows(runRows(results), true),
    ...groupBlocks(results),
    alignRows(groupRows(results), true),
    tableLines(partRows(results)),
    describeRecoveries(results).map((sentence) => `  ${printable(sentence)}`),
    ...(results.misbehaving
      ? [[styleText("bold", "Misbehaving bots, which no threshold counts")], ...groupBlocks(results.misbehaving)]
      : []),
    results.server ? tableLines(serverRows(results)) : [styleText("dim", `  ${NO_METRICS}`)],
    tableLines(generatorRows(results)),
    tableLines(levelRows(results)),
    results.baseline ? baselineLines(results.baseline) : [],
    results.thresholds.map(({ verdict, where }, i) => {
      const mark = styleText(VERDICT_COLOURS[verdict], CHECK_MARKS[verdict]);
      const note = verdict === "none" ? CHECK_WORDS.none : where;
      return `  ${mark}${checks[i].slice(1)}${note ? `   ${printable(note)}` : ""}`;
    }),
    [verdictLine(results.verdict, results.reason)],
  ]);
}
