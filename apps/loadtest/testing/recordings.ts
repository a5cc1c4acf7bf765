import { Samples } from "../src/measure/histogram.ts";
import type { ServerLoad } from "../src/measure/server-load.ts";
import { Meter } from "../src/measure/tally.ts";
import { addSlices, type Slice } from "../src/measure/timeline.ts";
import { makePlan, type Plan } from "../src/plan/plan.ts";
import { type Recording, type Results, resultsOf } from "../src/results/results.ts";
import { defaultThresholds } from "../src/results/thresholds.ts";
import { Recorder } from "../src/swarm/recorder.ts";
import type { Second } from "../src/swarm/swarm.ts";

function packed(values: number[]): string {
  const samples = new Samples();
  for (const value of values) samples.record(value);
  return samples.take();
}

export interface Story {
  players?: number;
  acksMs?: number[];
  lagsMs?: number[];
  busyPercent?: number;
  cpuPercent?: number;
  server?: ServerLoad;
  also?(meter: Meter): void;
}

/** One second of a healthy load test's recording, with the given changes. */
export function second(story: Story = {}): Slice {
  const { players = 4, acksMs = [25], lagsMs = [1], busyPercent = 20, cpuPercent = busyPercent, server, also } = story;
  const meter = new Meter();
  Object.assign(meter.counts, {
    joined: players,
    fightingMs: players * 1000,
    bytesDown: players * 1500,
    inputsSent: acksMs.length,
  });
  for (const ackMs of acksMs) meter.samples.inputAckMs.record(ackMs);
  meter.samples.joinMs.record(10);
  meter.samples.patchGapMs.record(50);
  meter.samples.tickRate.record(20);
  also?.(meter);
  const strain = {
    lagMs: packed(lagsMs),
    busyPercent: packed([busyPercent]),
    cpuPercent: packed([cpuPercent]),
    lateCpuPercent: "",
  };
  return { behaved: meter.take(), misbehaving: meter.take(), strain, server };
}

/** One second of a swarm, with a story for each group. The generator and the server are the first one's. */
export function swarmSecond(stories: Record<string, Story>): Second {
  const slices = Object.values(stories).map(second);
  const [{ strain, server }] = slices;
  const groups = Object.fromEntries(Object.keys(stories).map((name, i) => [name, slices[i].behaved]));
  return { ...addSlices(slices), strain, server, groups, generators: [{ name: "here", strain }] };
}

/** The results of a plan whose seconds were these. */
export function resultsOfPlan(plan: Plan, seconds: Second[], changes: Partial<Recording> = {}): Results {
  const recorder = new Recorder(plan);
  for (const each of seconds) recorder.add(each, false);
  return resultsOf(
    recordingOf(seconds, { plan, thresholds: defaultThresholds(plan), ...recorder.finish(), ...changes }),
  );
}

export function recordingOf(slices: Slice[], changes: Partial<Recording> = {}): Recording {
  const plan = makePlan({ url: "127.0.0.1:2567", clients: 4 });
  return {
    runIds: [crypto.randomUUID()],
    plan,
    serverName: "Test",
    thresholds: defaultThresholds(plan),
    startedAt: "2026-01-01T12:00:00.000Z",
    seconds: slices.length,
    interrupted: false,
    generators: [{ name: "here", strain: slices[0].strain }],
    sliceSeconds: 1,
    slices,
    ...changes,
  };
}

/** One second of a healthy server's metrics (twenty punctual ticks of half a millisecond), with the given changes. */
export function serverSecond({
  loop = 0.2,
  cpu = loop,
  gc = 0,
  files = 0,
  late = 0,
}: Record<string, number> = {}): ServerLoad {
  return {
    sums: { readings: 1, loopShare: loop, seconds: 1, cpuSeconds: cpu, gcSeconds: gc, tickSeconds: 0.01 },
    peaks: { loopShare: loop, residentBytes: 1e8, heapBytes: 4e7, fileShare: files },
    tickTimes: { "0.001": 20, "+Inf": 20 },
    tickLateness: { "0.001": 20 - late, "0.25": 20, "+Inf": 20 },
  };
}
