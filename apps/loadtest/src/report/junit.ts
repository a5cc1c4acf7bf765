import type { Results } from "../results/results.ts";
import type { Verdict } from "../results/verdict.ts";
import { CHANGE_VERDICTS, describePlan, figure, printable, thresholdValue } from "./figures.ts";
import { html, type Markup } from "./markup.ts";

interface Case {
  name: string;
  verdict: Verdict;
  message: string;
}

/** XML has no way to write some characters, even escaped. */
function legal(text: string): string {
  return printable(text.toWellFormed()).replace(/[\ufffe\uffff]/g, " ");
}

function suite(kind: string, cases: readonly Case[], note: string, { recording }: Results): Markup {
  const count = (wanted: Verdict): number => cases.filter(({ verdict }) => verdict === wanted).length;
  const bodies = {
    pass: (message: string) => html`<system-out>${message}</system-out>`,
    fail: (message: string) => html`<failure message="${message}">${message}</failure>`,
    none: (message: string) => html`<skipped message="${message}"/>`,
  };
  const lines = cases.map(
    ({ name, verdict, message }) =>
      html`    <testcase classname="matchblade.${kind}" name="${legal(name)}" time="0">${bodies[verdict](legal(message))}</testcase>\n`,
  );
  return html`  <testsuite name="matchblade.${kind}" tests="${cases.length}" failures="${count("fail")}" errors="0" skipped="${count("none")}" time="${kind === "thresholds" ? recording.seconds : 0}" timestamp="${recording.startedAt.slice(0, 19)}">
${lines}    <system-out>${legal(note)}</system-out>
  </testsuite>\n`;
}

/** One case for each threshold and, in a second suite, for each figure that was compared with a baseline. */
export function renderJunit(results: Results): string {
  const { capacity, baseline, reason, recording } = results;
  // A search that found its capacity ends at a level that fails. Its cases are those of the last level that held.
  const held =
    capacity?.limitedBy === "generator" ? undefined : capacity?.levels.findLast(({ verdict }) => verdict === "pass");
  const checks = (held ?? results).thresholds.map(({ threshold, value, verdict }) => ({
    name: threshold,
    verdict,
    message: `Measured: ${thresholdValue(value)}${held ? ` at ${held.clients} clients` : ""}.${verdict === "pass" ? "" : ` ${reason}`}`,
  }));
  const changes = baseline?.figures.map(({ figure: name, before, now, noise, outcome }) => ({
    name,
    verdict: CHANGE_VERDICTS[outcome],
    message: `From ${figure(before)} to ${figure(now)}, with noise of ${figure(noise)}.`,
  }));
  return html`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="matchblade bots">
${suite("thresholds", checks, `${recording.plan.url}, ${describePlan(recording.plan)}. ${reason}`, results)}${changes && suite("baseline", changes, `Against ${baseline?.file}.`, results)}</testsuites>
`.text;
}
