import { expect, test } from "vitest";
import { recordingOf, second } from "../../testing/recordings.ts";
import { resultsOf } from "../results/results.ts";
import { roundOrder } from "./bench.ts";
import { heapTrend } from "./soak.ts";
import { comparisonTargets, scalingTargets, soakTarget, summaryOf } from "./summary.ts";
import { voidReason } from "./trial.ts";

const trial = (server, round, changes = {}) => ({
  ...{ server, round, clients: 400, cpuMicrosPerClientTick: 50, cpuPercent: 40, bytesPerClientPerSecond: 2000 },
  ...{ inputAckP50Ms: 25, inputAckP99Ms: 50, memoryBytesPerRaid: 1e5, lobbyShare: 0, downedShare: 0.02 },
  ...changes,
});

test("every server takes every place in turn", () => {
  expect([1, 2, 3].map((round) => roundOrder([..."fpg"], round).join(""))).toEqual(["fpg", "pgf", "gfp"]);
});

test("a ratio is of medians, has the rounds' range, and leaves void trials out", () => {
  const trials = [
    ...[1, 2, 3].map((round) => trial("plain", round)),
    trial("game", 1, { cpuMicrosPerClientTick: 5, void: "the generator was 99% busy" }),
    ...[60, 75, 100].map((cpuMicrosPerClientTick, i) => trial("game", i + 1, { cpuMicrosPerClientTick })),
  ];
  expect(summaryOf(trials, "game", 400)).toMatchObject({ cpuMicrosPerClientTick: 75, rounds: 3, voidRounds: 1 });
  const [cpu, bytes] = comparisonTargets(trials, 400);
  expect(cpu).toMatchObject({ value: 1.5, range: [1.2, 2], met: false });
  expect(bytes).toMatchObject({ value: 1, met: true });
});

test("no target is judged by void rounds", () => {
  const targets = comparisonTargets([trial("plain", 1), trial("game", 1, { void: "the generator lagged" })], 400);
  expect(new Set(targets.map(({ met }) => met))).toEqual(new Set([null]));
});

test("scaling compares the cost of added clients, so a fixed cost does not hide a steepening", () => {
  const at = (...percents) => {
    const trials = percents.map((cpuPercent, i) => trial("game", 1, { clients: 200 * 2 ** i, cpuPercent }));
    return scalingTargets(trials, [200, 400, 800])[0];
  };
  expect(at(30, 40, 60)).toMatchObject({ value: 1, met: true });
  expect(at(30, 40, 70)).toMatchObject({ value: 1.5, met: false });
});

test("the heap may grow while it warms up, and spike, but not keep growing", () => {
  const isLevel = (heapAt) =>
    soakTarget(heapTrend(Array.from({ length: 40 }, (_, i) => ({ heapBytes: heapAt(i) })))).met;
  expect(isLevel((i) => (i === 39 ? 200 : 50 + Math.min(i, 10) * 5))).toBe(true);
  expect(isLevel((i) => 100 + i / 2)).toBe(false);
});

test.each([
  [{}, 4, undefined],
  [{ busyPercent: 93 }, 4, "the generator was 93% busy"],
  [{ lagsMs: [15] }, 4, "the generator's lag was 15 ms at p99"],
  [{}, 3, "only 3 of 4 clients were connected"],
  [{ also: (meter) => meter.samples.tickRate.record(10) }, 4, "the server ran 15 ticks a second"],
])("a trial like %j with %d clients is void because: %s", (story, connected, reason) => {
  const results = resultsOf(recordingOf([second(story)]));
  expect(voidReason(results, connected, 4, results.generators)).toBe(reason);
});
