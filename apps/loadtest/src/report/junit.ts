import { printable } from "../printable.ts";
import type { Results } from "../results/results.ts";
import { parseThreshold, readFigure } from "../results/thresholds.ts";
import type { Verdict } from "../results/verdict.ts";
import { CHANGE_VERDICTS, checkName, describeLoad, figure, partsOf, stagesIn, thresholdValue } from "./figures.ts";
import { html, type Markup } from "./markup.ts";

interface Case {
  name: string;
  verdict: Verdict | "error";
  message: string;
}

const PROPERTIES = [
  ...["inputAckMs.p50", "inputAckMs.p99", "pressToEffectMs.p50", "pressToEffectMs.p99", "joinMs.p99", "tickRate.mean"],
  ...["joinFailures", "dropped", "refusedSwapShare"],
];

/** XML has no way to write some characters, even escaped. */
function legal(text: string): string {
  return printable(text.toWellFormed()).replace(/[\ufffe\uffff]/g, " ");
}

function suite(
  kind: string,
  cases: readonly Case[],
  note: string,
  seconds = 0,
  startedAt?: string,
  properties?: Markup | false,
): Markup {
  const count = (wanted: Case["verdict"]): number => cases.filter(({ verdict }) => verdict === wanted).length;
  const bodies = {
    pass: (message: string) => html`<system-out>${message}</system-out>`,
    fail: (message: string) => html`<failure message="${message}">${message}</failure>`,
    none: (message: string) => html`<skipped message="${message}"/>`,
    error: (message: string) => html`<error message="${message}">${message}</error>`,
  };
  const lines = cases.map(
    ({ name, verdict, message }) =>
      html`    <testcase classname="matchblade.${kind}" name="${legal(name)}" time="0">${bodies[verdict](legal(message))}</testcase>\n`,
  );
  return html`  <testsuite name="matchblade.${kind}" tests="${cases.length}" failures="${count("fail")}" errors="${count("error")}" skipped="${count("none")}" time="${seconds}"${startedAt && html` timestamp="${startedAt.slice(0, 19)}"`}>
${properties}${lines}    <system-out>${legal(note)}</system-out>
  </testsuite>\n`;
}

/** The main figures of each group and stage, by the names that thresholds use. */
function propertiesOf(results: Results): Markup | false {
  const figures = [
    ...partsOf(results).flatMap(({ path, summary }) =>
      PROPERTIES.map((name) => [`${path}.${name}`, readFigure(parseThreshold(`${name}<0`), summary)] as const),
    ),
    ...stagesIn(results).map(([name, stage]) => [`stages.${name}.recoverySeconds`, stage.recoverySeconds] as const),
  ];
  const lines = figures.flatMap(([name, value]) =>
    typeof value === "number" ? html`      <property name="${legal(name)}" value="${value}"/>\n` : [],
  );
  return lines.length > 0 && html`    <properties>\n${lines}    </properties>\n`;
}

function document(suites: (Markup | false | undefined)[]): string {
  return html`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="matchblade bots">
${suites}</testsuites>
`.text;
}

/** CI systems show skipped cases as green, so a run that did not pass needs one case that is red. */
function verdictSuite(verdict: Verdict, reason: string): Markup {
  return suite("verdict", [{ name: "verdict", verdict: verdict === "none" ? "error" : verdict, message: reason }], "");
}

/** One case for each threshold and, in a second suite, for each figure that was compared with a baseline. */
export function renderJunit(results: Results): string {
  const { capacity, baseline, reason, recording } = results;
  // A search that found its capacity ends at a level that fails. Its cases are those of the last level that held.
  const isFound = capacity?.limitedBy === "server" && !capacity.serverWentDown;
  const held = isFound ? capacity.levels.findLast(({ verdict }) => verdict === "pass") : undefined;
  const checks = (held ?? results).thresholds.map((check) => ({
    name: checkName(check),
    verdict: check.verdict,
    message: `Measured: ${thresholdValue(check.value)}${held ? ` at ${held.clients} clients` : ""}.${check.verdict === "pass" ? "" : ` ${reason}`}`,
  }));
  const changes = (baseline?.figures ?? []).map(({ figure: name, before, now, noise, outcome }) => ({
    name,
    verdict: CHANGE_VERDICTS[outcome],
    message: `From ${figure(before)} to ${figure(now)}, with noise of ${figure(noise)}.`,
  }));
  const isRed = [...checks, ...changes].some(({ verdict }) => verdict === "fail");
  const note = `${recording.plan.url}, ${describeLoad(results)}. ${reason}`;
  return document([
    suite("thresholds", checks, note, recording.seconds, recording.startedAt, propertiesOf(results)),
    baseline && suite("baseline", changes, `Against ${baseline.file}.`, 0, recording.startedAt),
    results.verdict !== "pass" && !isRed && verdictSuite(results.verdict, reason),
  ]);
}

/** The JUnit file of a run that has no results. */
export function renderFailedJunit(reason: string): string {
  return document([verdictSuite("none", reason)]);
}
