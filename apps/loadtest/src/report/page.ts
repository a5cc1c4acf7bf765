import { summarizeStrain } from "../measure/strain.ts";
import type { Results } from "../results/results.ts";
import { playerSeconds, type Summary, summarize } from "../results/summary.ts";
import { parseThreshold } from "../results/thresholds.ts";
import {
  clock,
  countRows,
  describePlan,
  distributionRows,
  figure,
  generatorRows,
  levelRows,
  type Rows,
  thresholdValue,
  troubleRows,
  VERDICT_WORDS,
} from "./figures.ts";
import { html, Markup } from "./markup.ts";
import { PAGE_STYLE } from "./page-style.ts";
import { drawPlot, type Plot } from "./plot.ts";

function plotsOf({ recording }: Results): Plot[] {
  const { plan, sliceSeconds } = recording;
  // The last slices are partly over, or hold bots that are leaving. They count in every total, and would bend the lines.
  const slices = recording.slices.slice(0, Math.floor(recording.seconds / sliceSeconds));
  const summaries = slices.map(({ behaved }) => summarize(behaved));
  const strains = slices.map(({ strain }) => summarizeStrain(strain));
  const over = <T>(name: string, list: T[], at: (each: T) => number | null): Plot["series"][number] => ({
    name,
    values: list.map(at),
  });
  const limitOn = (name: string): Plot["limit"] => {
    const threshold = recording.thresholds.map(parseThreshold).find(({ text }) => text.startsWith(name));
    return threshold && { name: `limit on ${threshold.statistic}`, value: threshold.limit };
  };
  return [
    {
      title: "Clients",
      unit: "connected",
      minTop: 4,
      series: [
        over("players", slices, ({ behaved }) => playerSeconds(behaved) / sliceSeconds),
        ...(plan.spectators > 0
          ? [over("spectators", slices, ({ behaved }) => behaved.counts.watchingMs / 1000 / sliceSeconds)]
          : []),
        ...(plan.misbehavingShare > 0
          ? [over("misbehaving", slices, ({ misbehaving }) => playerSeconds(misbehaving) / sliceSeconds)]
          : []),
      ],
    },
    {
      title: "Input to ack",
      unit: "ms",
      limit: limitOn("inputAckMs.p99"),
      series: (["p50", "p99", "max"] as const).map((at) => over(at, summaries, ({ inputAckMs }) => inputAckMs[at])),
    },
    {
      title: "Gap between patches",
      unit: "ms",
      minTop: 100,
      series: (["p50", "p99", "max"] as const).map((at) => over(at, summaries, ({ patchGapMs }) => patchGapMs[at])),
    },
    {
      title: "Tick rate",
      unit: "a second",
      minTop: 20,
      limit: limitOn("tickRate.mean"),
      series: [
        over("mean", summaries, ({ tickRate }) => tickRate.mean),
        over("slowest", summaries, ({ tickRate }) => tickRate.min),
      ],
    },
    {
      title: "Traffic of the median client",
      unit: "bytes a second",
      series: [
        over("down", summaries, ({ bytesDownPerSecond }) => bytesDownPerSecond.p50),
        over("up", summaries, ({ bytesUpPerSecond }) => bytesUpPerSecond.p50),
      ],
    },
    {
      title: "Joins and faults",
      unit: "a second",
      minTop: 4,
      series: [
        over("joins", summaries, ({ joined }) => joined / sliceSeconds),
        over("failed", summaries, ({ joinFailures }) => joinFailures / sliceSeconds),
        over("drops", summaries, ({ dropped }) => dropped / sliceSeconds),
        over("reconnects", summaries, ({ reconnects }) => reconnects / sliceSeconds),
      ],
    },
    {
      title: "Busiest generator",
      unit: "% of a core",
      minTop: 95,
      series: [
        over("CPU", strains, ({ cpuPercent }) => cpuPercent.max),
        over("event loop", strains, ({ busyPercent }) => busyPercent.max),
      ],
    },
    {
      title: "Generator lag",
      unit: "ms",
      minTop: 25,
      series: (["p50", "p99", "max"] as const).map((at) => over(at, strains, ({ lagMs }) => lagMs[at])),
    },
  ];
}

function numberTable([heading, ...rows]: Rows): Markup {
  return html`<table><tr>${heading.map((cell) => (cell ? html`<th>${cell}</th>` : html`<td></td>`))}</tr>${bodyRows(rows)}</table>`;
}

function bodyRows(rows: Rows): Markup[] {
  return rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
}

function proseTable(rows: Rows): Markup {
  return html`<table class="prose">${bodyRows(rows)}</table>`;
}

function tiles(results: Results): Markup[] {
  const faults =
    results.joinFailures + results.dropped + results.reconnectFailures + results.desyncs + results.inputsUnacked;
  return [
    results.capacity ? [figure(results.capacity.held), "clients held"] : [figure(results.clients), "clients"],
    [`${figure(results.inputAckMs.p50)} ms`, "input to ack, median"],
    [`${figure(results.inputAckMs.p99)} ms`, "input to ack, p99"],
    [figure(results.tickRate.mean), "ticks a second"],
    [`${figure(results.bytesPerClientPerSecond)} B/s`, "to each client"],
    [figure(faults), "faults of any kind"],
  ].map(([value, name]) => html`<div class="tile"><b>${value}</b><span>${name}</span></div>`);
}

function misbehavingSection(summary: Summary): Markup {
  return html`<section><h2>Misbehaving bots</h2>${proseTable([...countRows(summary), ...troubleRows(summary)])}<br>
${numberTable(distributionRows(summary))}
<p class="note">No threshold counts these. A server that cuts them off is doing its job.</p></section>`;
}

/** One page that needs no script and fetches nothing. */
export function renderPage(results: Results): string {
  const { plan, serverName, startedAt, sliceSeconds } = results.recording;
  const troubles = troubleRows(results);
  const checks = results.thresholds.map(
    ({ threshold, value, passed }) =>
      html`<tr><td><code>${threshold}</code></td><td>${thresholdValue(value)}</td><td class="${passed ? "pass" : "fail"}">${passed ? "✓ held" : "✗ missed"}</td></tr>`,
  );
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${VERDICT_WORDS[results.verdict]}: load test of ${serverName}</title><style>${new Markup(PAGE_STYLE)}</style></head>
<body><main>
<header><h1>Load test of ${serverName}</h1>
<p>${plan.url} · ${describePlan(plan)} · ran ${clock(results.seconds)}${results.interrupted && " (interrupted)"} from ${startedAt.slice(0, 16).replace("T", " ")} UTC</p></header>
<section class="verdict ${results.verdict}"><b>${VERDICT_WORDS[results.verdict]}</b><p>${results.reason}</p></section>
<div class="tiles">${tiles(results)}</div>
${troubles.length > 0 && html`<section><h2>What went wrong</h2>${proseTable(troubles)}</section>`}
${results.capacity && html`<section><h2>Levels</h2>${numberTable(levelRows(results))}</section>`}
<div class="pair">${plotsOf(results).map((plot) => drawPlot(plot, sliceSeconds))}</div>
<section><h2>Whole run</h2>${numberTable(distributionRows(results))}
<p class="note">An input is timed from when it was due. With no delay at all it still waits up to 50 ms for the server's next tick.</p></section>
<div class="pair">
<section><h2>Thresholds${results.capacity && " at the last level"}</h2><table>${checks}</table></section>
<section><h2>Counts</h2>${proseTable(countRows(results))}<br>${numberTable(generatorRows(results))}</section>
</div>
${results.misbehaving && misbehavingSection(results.misbehaving)}
</main></body></html>
`.text;
}
