import { type ServerSummary, summarizeServer } from "../measure/server-load.ts";
import { summarizeStrain } from "../measure/strain.ts";
import type { Results } from "../results/results.ts";
import { playerSeconds, summarize } from "../results/summary.ts";
import { parseThreshold, pathOf } from "../results/thresholds.ts";
import type { Plot } from "./plot.ts";

export function plotsOf({ recording, server }: Results): Plot[] {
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
    const threshold = recording.thresholds.map(parseThreshold).find((each) => pathOf(each) === name);
    return threshold && { name: `limit on ${threshold.statistic}`, value: threshold.limit };
  };
  const loads = slices.map((slice) => slice.server && summarizeServer(slice.server));
  const own = (name: string, key: keyof ServerSummary): Plot["series"][number] =>
    over(name, loads, (load) => load?.[key] ?? null);
  const serverPlots: Plot[] = [
    {
      title: "Server's tick time",
      unit: "ms for one raid",
      series: [own("mean", "tickMeanMs"), own("p99", "tickP99Ms")],
    },
    {
      title: "Server's loop use",
      unit: "% of a core",
      minTop: 95,
      series: [own("CPU", "cpuPercent"), own("event loop", "loopPercent")],
    },
    { title: "Server's memory", unit: "MB", series: [own("resident", "memoryMb"), own("heap", "heapMb")] },
    { title: "Server's tick lateness", unit: "ms", minTop: 25, series: [own("p99", "tickLatenessP99Ms")] },
  ];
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
        ...(plan.groups.some((group) => group.misbehavingShare > 0)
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
    ...(server ? serverPlots : []),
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
