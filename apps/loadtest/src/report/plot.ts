import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { clock, figure } from "./figures.ts";
import { html, type Markup } from "./markup.ts";

export interface Plot {
  title: string;
  unit: string;
  /** A null is a gap in the line. */
  series: { name: string; values: (number | null)[] }[];
  limit?: { name: string; value: number };
  /** The least that the axis spans, so that a flat line does not look like a large swing. */
  minTop?: number;
}

const WIDTH = 540;
const HEIGHT = 170;
const MARGIN = { left: 48, right: 16, top: 10, bottom: 22 };
const TIME_STEPS_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 14_400];

/** `marks` are the starts of the stages. */
export function drawPlot(
  { title, unit, series, limit, minTop = 1 }: Plot,
  sliceSeconds: number,
  marks: { name: string; seconds: number }[],
): Markup {
  const points = series[0].values.length;
  const endSeconds = Math.max(1, points) * sliceSeconds;
  const top = Math.max(minTop, limit?.value ?? 0, ...series.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const x = scaleLinear([0, endSeconds], [MARGIN.left, WIDTH - MARGIN.right]);
  const y = scaleLinear([0, top * 1.05], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);
  const path = line<number | null>()
    .digits(1)
    .defined((value) => value !== null)
    .x((_, i) => x((i + 0.5) * sliceSeconds))
    .y((value) => y(value ?? 0));
  const step = TIME_STEPS_SECONDS.find((seconds) => endSeconds / seconds <= 8) ?? 86_400;
  const times = Array.from({ length: Math.floor(endSeconds / step) + 1 }, (_, i) => i * step);
  const across = (value: number, kind: string): Markup =>
    html`<path class="${kind}" d="M${MARGIN.left} ${y(value).toFixed(1)}H${WIDTH - MARGIN.right}"/>`;
  const readingAt = (i: number): string =>
    [clock(i * sliceSeconds), ...series.map(({ name, values }) => `${name}: ${figure(values[i])}`)].join("\n");
  const columnWidth = (x(sliceSeconds) - x(0)).toFixed(2);

  return html`<figure>
<figcaption><b>${title}</b> <span class="unit">${unit}</span><span class="legend">
${series.map(({ name }, i) => html`<span><i class="s${i}"></i>${name}</span>`)}
${limit && html`<span><i class="limit"></i>${limit.name}</span>`}</span></figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title} over time">
${y.ticks(4).map((value) => html`${across(value, "grid")}<text x="${MARGIN.left - 6}" y="${(y(value) + 4).toFixed(1)}" text-anchor="end">${figure(value)}</text>`)}
${times.map((seconds) => html`<text x="${x(seconds).toFixed(1)}" y="${HEIGHT - 5}" text-anchor="middle">${clock(seconds)}</text>`)}
${marks.map(({ name, seconds }) => html`<path class="grid" d="M${x(seconds).toFixed(1)} 0V${HEIGHT - MARGIN.bottom}"/><text x="${(x(seconds) + 3).toFixed(1)}" y="8">${name}</text>`)}
${limit && across(limit.value, "limit")}
${series.map(({ values }, i) => html`<path class="line s${i}" d="${path(values) ?? ""}"/>`).reverse()}
${series[0].values.map((_, i) => html`<rect x="${x(i * sliceSeconds).toFixed(1)}" width="${columnWidth}" height="${HEIGHT - MARGIN.bottom}"><title>${readingAt(i)}</title></rect>`)}
</svg></figure>`;
}
