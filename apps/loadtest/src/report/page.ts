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
  faultsOf,
  figure,
  generatorRows,
  groupRows,
  levelRows,
  moment,
  NO_METRICS,
  partRows,
  type Rows,
  runRows,
  serverRows,
  stagesIn,
  thresholdValue,
  troubleRows,
  VERDICT_WORDS,
} from "./figures.ts";
import { html, Markup } from "./markup.ts";
import { PAGE_STYLE } from "./page-style.ts";
import { drawPlot } from "./plot.ts";
import { plotsOf } from "./plots.ts";

function numberTable([heading, ...rows]: Rows, classes?: string[]): Markup {
  return html`<table><tr>${heading.map((cell) => (cell ? html`<th>${cell}</th>` : html`<td></td>`))}</tr>${bodyRows(rows, classes)}</table>`;
}

function bodyRows(rows: Rows, classes: string[] = []): Markup[] {
  return rows.map(
    (row, i) =>
      html`<tr${classes[i] && html` class="${classes[i]}"`}>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
}

function proseTable(rows: Rows): Markup {
  return html`<table class="prose">${bodyRows(rows)}</table>`;
}

function tiles(results: Results): Markup[] {
  return [
    results.capacity ? [figure(results.capacity.held), "clients held"] : [figure(results.clients), "clients"],
    [`${figure(results.inputAckMs.p50)} ms`, "input to ack, median"],
    [`${figure(results.inputAckMs.p99)} ms`, "input to ack, p99"],
    [figure(results.tickRate.mean), "ticks a second"],
    [`${figure(results.bytesPerClientPerSecond)} B/s`, "to each client"],
    [figure(faultsOf(results)), "faults of any kind"],
  ].map(([value, name]) => html`<div class="tile"><b>${value}</b><span>${name}</span></div>`);
}

function partsSection(results: Results): Markup | false {
  const rows = partRows(results);
  return (
    rows.length > 1 &&
    html`<section><h2>Groups and stages</h2>${describeRecoveries(results).map((sentence) => html`<p>${sentence}</p>`)}
${numberTable(rows)}<br>${proseTable(groupRows(results))}</section>`
  );
}

function misbehavingSection(summary: Summary): Markup {
  return html`<section><h2>Misbehaving bots</h2>${proseTable([...countRows(summary), ...troubleRows(summary)])}<br>
${numberTable(distributionRows(summary))}
<p class="note">No threshold counts these. A server that cuts them off is doing its job.</p></section>`;
}

function baselineSection(baseline: Comparison): Markup {
  const differences = describeDifferences(baseline);
  const classes = baseline.figures.map(({ outcome }) => (outcome === "same" ? "" : CHANGE_VERDICTS[outcome]));
  return html`<section><h2>Against ${describeBaseline(baseline)}</h2>
${differences && html`<p class="none">${differences}</p>`}${numberTable(changeRows(baseline), classes)}</section>`;
}

function banner(verdict: Verdict, reason: string): Markup {
  return html`<section class="verdict ${verdict}"><b>${VERDICT_WORDS[verdict]}</b><p>${reason}</p></section>`;
}

function page(title: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${new Markup(PAGE_STYLE)}</style></head>
<body><main>
${body}
</main></body></html>
`.text;
}

/** One page that needs no script and fetches nothing. */
export function renderPage(results: Results): string {
  const { plan, serverName, serverVersion, startedAt, sliceSeconds } = results.recording;
  const troubles = troubleRows(results);
  const marks = stagesIn(results).map(([name, { startSeconds }]) => ({ name, seconds: startSeconds }));
  const checks = results.thresholds.map(
    (check) =>
      html`<tr><td><code>${checkName(check)}</code></td><td>${thresholdValue(check.value)}</td><td class="${check.verdict}">${CHECK_MARKS[check.verdict]} ${CHECK_WORDS[check.verdict]}</td></tr>`,
  );
  const body = html`<header><h1>Load test of ${serverName}</h1>
<p>${plan.url} · ${serverVersion && `version ${serverVersion} · `}${describeLoad(results)} · ran ${clock(results.seconds)}${results.interrupted && " (interrupted)"} from ${moment(startedAt)}</p></header>
${banner(results.verdict, results.reason)}
${results.runs && html`<section><h2>Runs</h2>${proseTable(runRows(results))}</section>`}
<div class="tiles">${tiles(results)}</div>
${troubles.length > 0 && html`<section><h2>What went wrong</h2>${proseTable(troubles)}</section>`}
${results.capacity && html`<section><h2>Levels</h2>${numberTable(levelRows(results))}</section>`}
${partsSection(results)}
${results.baseline && baselineSection(results.baseline)}
<div class="pair">${plotsOf(results).map((plot) => drawPlot(plot, sliceSeconds, marks))}</div>
<section><h2>Whole run</h2>${numberTable(distributionRows(results))}
<p class="note">An input is timed from when it was due. It waits about 6 ms for the server's next tick on a steady line, and up to 50 ms in a bot's first seconds or on an unsteady one.</p></section>
<div class="pair">
<section><h2>Thresholds${results.capacity && " at the last level"}</h2><table>${checks}</table></section>
<section><h2>Counts</h2>${proseTable(countRows(results))}<br>${numberTable(generatorRows(results))}
${results.server ? html`<br>${numberTable(serverRows(results))}` : html`<p class="note">${NO_METRICS}</p>`}</section>
</div>
${results.misbehaving && misbehavingSection(results.misbehaving)}`;
  return page(`${VERDICT_WORDS[results.verdict]}: load test of ${serverName}`, body);
}

/** The page of a run that has no results. */
export function renderFailedPage(reason: string): string {
  return page(`${VERDICT_WORDS.none}: load test`, html`<header><h1>Load test</h1></header>${banner("none", reason)}`);
}
