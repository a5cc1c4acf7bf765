import "uplot/dist/uPlot.min.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import type { NodeReport } from "../../operations/fleet.ts";
import type { Sample } from "../../operations/samples.ts";
import type { LoadView } from "../views.ts";
import { bytes, count } from "./wording.ts";

export const PLOTTED_MS = 15 * 60_000;
const SHORTEST_SPAN_MS = 60_000;
const STEP_MS = 2000;
const HEIGHT_PX = 92;

interface Measure {
  title: string;
  key: keyof Sample;
  colour: string;
  /** How the nodes of a cluster combine. */
  across: "sum" | "worst";
  /** The axis reaches at least this high, so that a quiet server looks quiet. */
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
  const seconds = times.map((time) => time / 1000);
  return (
    <section class="plots" aria-label="Load">
      {MEASURES.map((measure) => (
        <Plot
          key={measure.key}
          measure={measure}
          data={[seconds, columns.map((samples) => combine(measure, samples))]}
        />
      ))}
    </section>
  );
}

/** For each time, every node's latest sample. Nodes do not sample in step. */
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

function Plot({ measure, data }: { measure: Measure; data: [number[], (number | null)[]] }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | null>(null);
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const made = new uPlot(plotOptions(measure, element.clientWidth, setPointed), data, element);
    const resizing = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height: HEIGHT_PX }));
    resizing.observe(element);
    plot.current = made;
    return () => {
      resizing.disconnect();
      made.destroy();
    };
  }, []);
  useEffect(() => plot.current?.setData(data), [data]);
  const value = data[1].at(pointed ?? -1);
  return (
    <figure class="panel">
      <figcaption>
        <span>
          {measure.title}
          {pointed !== undefined && ` at ${new Date(data[0][pointed] * 1000).toLocaleTimeString()}`}
        </span>
        <strong>{typeof value === "number" ? measure.format(value) : "–"}</strong>
      </figcaption>
      <div ref={frame} aria-hidden="true" />
    </figure>
  );
}

function plotOptions(
  { colour, top, format }: Measure,
  width: number,
  onPoint: (index?: number) => void,
): uPlot.Options {
  const axis = { stroke: "#a396c4", font: "11px system-ui, sans-serif", ticks: { show: false } };
  // Two steps of 1, 2 or 5 times a power of ten give round labels.
  const ceiling = (max: number): number => {
    const half = Math.max(top, max) / 2;
    const power = 10 ** Math.floor(Math.log10(half));
    return 2 * power * ([1, 2, 5].find((step) => step * power >= half) ?? 10);
  };
  const clock = (seconds: number): string =>
    new Date(seconds * 1000).toLocaleTimeString(undefined, { timeStyle: "short" });
  return {
    width,
    height: HEIGHT_PX,
    padding: [8, 4, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, sync: { key: "load" } },
    scales: { y: { range: (_plot, _min, max) => [0, ceiling(max ?? 0)] } },
    axes: [
      {
        ...axis,
        size: 20,
        space: 64,
        incrs: [60, 120, 300, 600],
        grid: { show: false },
        values: (_plot, at) => at.map(clock),
      },
      {
        ...axis,
        size: 54,
        grid: { stroke: "#3a2f5e", width: 1 },
        splits: (_plot, _axis, _min, max) => [0, max / 2, max],
        values: (_plot, at) => at.map(format),
      },
    ],
    series: [{}, { stroke: colour, fill: `${colour}26`, width: 1.5, points: { show: false } }],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}
