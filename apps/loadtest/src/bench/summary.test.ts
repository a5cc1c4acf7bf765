import { expect, test } from "vitest";
import { recordingOf, second } from "../../testing/recordings.ts";
import { resultsOf } from "../results/results.ts";
import { roundOrder } from "./bench.ts";
import { findLoad, LOADS } from "./find-load.ts";
import { heapTrend } from "./soak.ts";
import { comparisonTargets, judgeTargets, scalingTargets, soakTarget, summaryOf } from "./summary.ts";
import { voidReason } from "./trial.ts";

const trial = (server, round, changes = {}) => ({
  ...{ server, round, clients: 400, cpuMicrosPerClientTick: 50, cpuPercent: 40, bytesPerClientPerSecond: 2000 },
  ...{ inputAckP50Ms: 25, inputAckP99Ms: 50, memoryBytesPerRaid: 1e5, lobbyShare: 0, downedShare: 0.02 },
  generatorCpuPercent: 40,
  ...changes,
});

test("every server takes every place in turn", () => {
  expect([1, 2, 3].map((round) => roundOrder([..."fpg"], round).join(""))).toEqual(["fpg", "pgf", "gfp"]);
});

test("a ratio is the median of its rounds, has their range, and leaves void trials out", () => {
  const trials = [
    ...[1, 2, 3].map((round) => trial("plain", round)),
    trial("game", 1, { cpuMicrosPerClientTick: 5, void: "the generator was 99% busy" }),
    ...[60, 75, 100].map((cpuMicrosPerClientTick, i) => trial("game", i + 1, { cpuMicrosPerClientTick })),
  ];
  expect(summaryOf(trials, "game", 400)).toMatchObject({ cpuMicrosPerClientTick: 75, rounds: 3, voidRounds: 1 });
  const [cpu, bytes] = comparisonTargets(trials, 400);
  expect(cpu).toMatchObject({ value: 1.5, range: [1.2, 2], met: false });
  expect(bytes).toMatchObject({ value: 1, met: false });
});

test("a ratio lies in its range when the two servers were void in different rounds", () => {
  const rounds = (server, micros, voidRound) =>
    micros.map((cpuMicrosPerClientTick, i) =>
      trial(server, i + 1, { cpuMicrosPerClientTick, void: i + 1 === voidRound ? "the generator lagged" : undefined }),
    );
  const trials = [...rounds("plain", [50, 100, 20, 70], 4), ...rounds("game", [55, 130, 60, 200], 3)];
  expect(comparisonTargets(trials, 400)[0]).toMatchObject({ value: 1.2, range: [1.1, 1.3], met: false });
  const apart = [...rounds("plain", [50, 50], 1), ...rounds("game", [55, 55], 2)];
  expect(comparisonTargets(apart, 400)[0]).toMatchObject({ value: 1.1, met: null });
});

test("a bot's cost is set against the server's in the same trial", () => {
  const trials = [trial("plain", 1), trial("game", 1, { generatorCpuPercent: 50 })];
  expect(comparisonTargets(trials, 400).at(-1)).toMatchObject({ value: 1.25, limit: 1, met: false });
});

test.each([
  [400, [400], []],
  [100, [400, 200, 100], [400, 200]],
  [0, [400, 200, 100, 48], [400, 200, 100]],
])("where %d clients count, the loads tried are %j", async (most, tried, passedOver) => {
  const seen = { tried: [], passedOver: [] };
  const tryLoad = async (clients) => {
    seen.tried.push(clients);
    return clients > most ? "the generator lagged" : undefined;
  };
  await findLoad(LOADS, tryLoad, ({ clients }) => seen.passedOver.push(clients));
  expect(seen).toEqual({ tried, passedOver });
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

test.each([
  [[true, true], undefined, "pass"],
  [[true, null], undefined, "none"],
  [[false, null], undefined, "fail"],
  [[true], "The idle part is void.", "none"],
  [[], undefined, "none"],
])("targets that are met as %j, with the doubt %s, have the verdict %s", (mets, incomplete, verdict) => {
  const targets = mets.map((met) => ({ name: "CPU", met }));
  expect(judgeTargets(targets, incomplete).verdict).toBe(verdict);
});
