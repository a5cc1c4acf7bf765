import { scaleLinear, scaleTime } from "d3-scale";
import { area } from "d3-shape";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NodeReport } from "../../operations/fleet.ts";
import type { Sample } from "../../operations/samples.ts";
import type { LoadView } from "../views.ts";
import { bytes, count } from "./wording.ts";

export const PLOTTED_MS = 15 * 60_000;
const SHORTEST_SPAN_MS = 60_000;
const STEP_MS = 2000;
/** The drawing is stretched over its frame, so its coordinates are percentages. */
const FULL = 100;

interface Measure {
  title: string;
  key: keyof Sample;
  colour: string;
  /** How the nodes of a cluster combine. */
  across: "sum" | "worst";
  /** The axis reaches at least this value, so that small numbers do not fill the plot. */
  top: number;
  format(value: number): string;
}

const ms = (value: number): string => `${count(value)} ms`;

const MEASURES: Measure[] = [
  { title: "Players", key: "players", colour: "#3fa4ff", across: "sum", top: 4, format: count },
  { title: "Raids", key: "raids", colour: "#e879f9", across: "sum", top: 2, format: count },
  { title: "Sent a second", key: "sentBytesPerSecond", colour: "#4cc3f0", across: "sum", top: 10_000, format: bytes },
  { title: "Memory", key: "memoryBytes", colour: "#b07cf7", across: "sum", top: 200e6, format: bytes },
  {
    title: "Event loop busy",
    key: "loopPercent",
    colour: "#4fdc8b",
    across: "worst",
    top: 100,
    format: (value) => `${count(value)}%`,
  },
  { title: "Slowest tick", key: "tickMs", colour: "#ffc94a", across: "worst", top: 10, format: ms },
  { title: "Tick lateness", key: "latenessMs", colour: "#ff7a38", across: "worst", top: 50, format: ms },
  { title: "Loop lag", key: "loopLagMs", colour: "#ff4f8b", across: "worst", top: 50, format: ms },
];

export function Plots({ view: { nodes, nowMs } }: { view: LoadView }): JSX.Element {
  const firstMs = Math.min(nowMs - SHORTEST_SPAN_MS, ...nodes.map(({ samples }) => samples[0].atMs));
  const steps = Math.floor(Math.min(PLOTTED_MS, nowMs - firstMs) / STEP_MS);
  const times = Array.from({ length: steps + 1 }, (_, index) => nowMs - (steps - index) * STEP_MS);
  const columns = alignSamples(nodes, times);
  const [pointed, setPointed] = useState<number>();
  return (
    <section class="plots" aria-label="Load">
      {MEASURES.map((measure) => (
        <Plot
          key={measure.key}
          measure={measure}
          times={times}
          values={columns.map((samples) => combine(measure, samples))}
          pointed={pointed}
          onPoint={setPointed}
        />
      ))}
    </section>
  );
}

/** Gives every node's latest sample at each time, since the nodes sample at different moments. */
function alignSamples(nodes: NodeReport[], times: number[]): Sample[][] {
  return times.map((time) =>
    nodes.flatMap(({ samples }) => {
      const latest = samples.findLast(({ atMs }) => atMs <= time);
      return latest && time - latest.atMs < 3 * STEP_MS ? [latest] : [];
    }),
  );
}

function combine({ key, across }: Measure, samples: Sample[]): number | null {
  if (samples.length === 0) return null;
  const values = samples.map((sample) => sample[key]);
  return across === "sum" ? values.reduce((sum, value) => sum + value) : Math.max(...values);
}

interface PlotProps {
  measure: Measure;
  times: number[];
  values: (number | null)[];
  /** The index under the pointer, which all the plots share. */
  pointed: number | undefined;
  onPoint(index?: number): void;
}

function Plot({ measure, times, values, pointed, onPoint }: PlotProps): JSX.Element {
  const { title, colour, top, format } = measure;
  const last = times.length - 1;
  const x = scaleTime([times[0], times[last]], [0, FULL]);
  const y = scaleLinear([0, Math.max(top, ...values.map((value) => value ?? 0))], [FULL, 0]).nice(2);
  const shape = area<number | null>()
    .defined((value) => value !== null)
    .x((_, index) => x(times[index]))
    .y0(FULL)
    .y1((value) => y(value ?? 0));
  const point = ({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPoint(Math.max(0, Math.min(last, Math.round(((clientX - left) / width) * last))));
  };
  const clock = (ms: number): string => new Date(ms).toLocaleTimeString(undefined, { timeStyle: "short" });
  const value = values[pointed ?? last];
  return (
    <figure class="panel">
      <figcaption>
        <span>
          {title}
          {pointed !== undefined && ` at ${new Date(times[pointed]).toLocaleTimeString()}`}
        </span>
        <strong>{typeof value === "number" ? format(value) : "–"}</strong>
      </figcaption>
      <svg aria-hidden="true" onPointerMove={point} onPointerLeave={() => onPoint(undefined)}>
        {y.ticks(2).map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
            <text x="-6" y={`${y(tick)}%`} dy="4" text-anchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        <svg aria-hidden="true" viewBox={`0 0 ${FULL} ${FULL}`} preserveAspectRatio="none" overflow="visible">
          <path d={shape(values) ?? ""} fill={colour} fill-opacity="0.15" />
          <path d={shape.lineY1()(values) ?? ""} fill="none" stroke={colour} />
        </svg>
        {pointed !== undefined && <line x1={`${x(times[pointed])}%`} x2={`${x(times[pointed])}%`} y2="100%" />}
        <text y="100%" dy="16">
          {clock(times[0])}
        </text>
        <text x="100%" y="100%" dy="16" text-anchor="end">
          {clock(times[last])}
        </text>
      </svg>
    </figure>
  );
}
