import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@matchblade/testing";
import { expect, test } from "vitest";
import { resultsOfPlan, serverSecond, swarmSecond } from "../../testing/recordings.ts";
import { makePlan } from "../plan/plan.ts";
import { renderJunit } from "../report/junit.ts";
import { renderPage } from "../report/page.ts";
import { renderMetrics } from "../report/prometheus.ts";
import { renderSummary } from "../report/terminal.ts";
import { compareResults, readBaseline } from "../results/baseline.ts";
import { mergeRecordings, withThresholds } from "../results/merge.ts";
import { resultsOf } from "../results/results.ts";
import { parseThreshold } from "../results/thresholds.ts";
import { Recorder } from "./recorder.ts";

const url = "127.0.0.1:2567";
const stages = [
  { name: "calm", clients: 8, duration: 2 },
  { name: "spike", clients: 16, duration: 2 },
  { name: "after", clients: 8, duration: 6 },
];
const groups = { near: {}, far: { delay: 0.1 } };
const plan = makePlan({ url, ramp: 0 }, { stages, groups });

const at = (farMs = 125, also?) => swarmSecond({ near: {}, far: { acksMs: Array(80).fill(farMs), also } });
const well = at();
const slow = at(900);
/** A run in which the far group is slow in these seconds, counted from 0. */
const story = (...slowAt) => Array.from({ length: 10 }, (_, i) => (slowAt.includes(i) ? slow : well));
const run = (seconds, changes?) => resultsOfPlan(plan, seconds, changes);

test("each stage and group has its own figures, in every output", () => {
  const results = run(story(2, 3));
  expect(results.groups).toMatchObject({ near: { clients: 8, inputsSent: 10 }, far: { inputsSent: 800 } });
  expect(results.stages.spike).toMatchObject({ clients: 16, startSeconds: 2, seconds: 2, inputsSent: 162 });
  expect(Object.values(results.stages).map(({ groups }) => Math.round(groups.far.inputAckMs.min))).toEqual([
    125, 900, 125,
  ]);
  for (const text of [renderSummary(results), renderPage(results)]) {
    expect(text).toMatch(/Stage spike.*· far\D+8\D+900/s);
    expect(text).toContain("After stage spike, the server recovered at once.");
    expect(text).not.toMatch(/NaN|undefined/);
  }
  expect(renderJunit(results)).toMatch(/<property name="stages.spike.groups.far.inputAckMs.p99" value="900/);
});

test.each([
  [undefined, "Missed groups.far.inputAckMs.p99<250 (stage spike)."],
  [["inputAckMs.p99<500"], "Missed inputAckMs.p99<500 (stage spike, group far)."],
  [["stages.spike.inputAckMs.p99<500"], "Missed stages.spike.inputAckMs.p99<500 (group far)."],
  [["stages.spike.groups.far.inputAckMs.p99<500"], "Missed stages.spike.groups.far.inputAckMs.p99<500."],
  [["stages.calm.inputAckMs.p99<500", "groups.near.inputAckMs.p99<50"], "Every threshold held."],
  [["raidsWon>0"], "Missed raidsWon>0."],
])("with %j, a slow spike gives: %s", (thresholds, reason) => {
  expect(run(story(2, 3), thresholds && { thresholds }).reason).toBe(reason);
});

test.each(["stages.calm.groups.far.dropped==0", "stages.calm.server.memoryMb<900", "groups.far.refusedSwapShare<1"])(
  "%s fails when there was nothing to measure",
  (threshold) => {
    const alone = swarmSecond({ near: {} });
    const { verdict, thresholds } = run([alone, alone, ...story().slice(2)], { thresholds: [threshold] });
    expect([verdict, thresholds[0].value]).toEqual(["fail", null]);
  },
);

test("in a run that ended early, only the stages that finished are judged in full", () => {
  const thresholds = [
    "stages.calm.dropped==0",
    "stages.calm.raidsWon>0",
    "stages.spike.dropped==0",
    "stages.after.dropped==0",
  ];
  const results = run(story().slice(0, 3), { thresholds, interrupted: true });
  expect(results.thresholds.map(({ verdict }) => verdict)).toEqual(["pass", "fail", "none", "none"]);
});

const dropping = at(125, (meter) => meter.fail("dropped", "lost"));
const silent = swarmSecond({ near: { acksMs: [] }, far: { acksMs: [] } });

test.each([
  [2, story(2, 3, 4, 5)],
  [3, story(2, 3, 4, 6)],
  [0, story(2, 3, 7)],
  [0, Array(10).fill(slow)],
  [1, story().with(4, dropping)],
  [1, story().with(4, silent)],
  [null, story(4, 5, 6, 7, 8, 9)],
])("recovery takes %s s", (seconds, measured) => {
  const results = run(measured, { thresholds: ["stages.spike.recoverySeconds<60"] });
  expect([results.stages.spike.recoverySeconds, results.recoverySeconds]).toEqual([seconds, seconds]);
  expect(results.verdict).toBe(seconds === null ? "fail" : "pass");
});

test.each([
  ["a ramp up to it", [8, 16, 16, 8]],
  ["an earlier spike", [16, 8, 16, 8]],
])("a slow server is not excused after a spike because it was slow in %s", (_, loads) => {
  const steps = makePlan({ url, ramp: 0 }, { stages: loads.map((clients) => ({ clients, duration: 3 })), groups });
  const seconds = [well, well, well, ...Array(9).fill(slow)];
  expect(resultsOfPlan(steps, seconds).stages[3].recoverySeconds).toBe(null);
});

test.each([
  [{ duration: 2 }, well, "none"],
  [{ ramp: 2 }, well, "pass"],
  [{ ramp: 2 }, dropping, "none"],
])("bots that are missing after a stage of %j can stop a pass, though the load then falls", (time, second, verdict) => {
  const stages = [
    { name: "peak", clients: 16, ramp: 0, ...time },
    { clients: 0, ramp: 2 },
  ];
  const falling = makePlan({ url }, { stages, groups });
  const recorder = new Recorder(falling);
  for (const missing of [0, 3]) recorder.add(second, false, missing);
  expect(recorder.cannotPass([]) !== undefined).toBe(verdict === "none");
  for (const each of [well, well]) recorder.add(each, false);
  const results = resultsOfPlan(falling, [well], { thresholds: [], ...recorder.finish() });
  expect([results.verdict, /At the end of stage peak/.test(results.reason)]).toEqual([verdict, verdict === "none"]);
});

test("a soak bounds the server's memory and its growth, apart from a warm-up and a single peak", () => {
  const soak = (megabytesAt, threshold) => {
    const seconds = Array.from({ length: 24 }, (_, i) => {
      const server = serverSecond();
      server.peaks.residentBytes = megabytesAt(i) * 1e6;
      return swarmSecond({ default: { server } });
    });
    return resultsOfPlan(makePlan({ url, ramp: 0, duration: 24 }), seconds, { thresholds: [threshold] }).thresholds[0];
  };
  const settles = (i) => (i === 22 ? 300 : 100 + 10 * Math.min(i, 5));
  expect(soak((i) => 100 + i / 2, "server.memoryGrowthMbPerMinute<5")).toMatchObject({ value: 30, verdict: "fail" });
  expect(soak(settles, "server.memoryGrowthMbPerMinute<5")).toMatchObject({ value: 0, verdict: "pass" });
  expect(soak(settles, "server.memoryMb<200")).toMatchObject({ value: 300, verdict: "fail" });
});

const always = (also) => Array(10).fill(at(125, also));
const busy = Array(10).fill(swarmSecond({ near: { server: serverSecond({ loop: 0.9 }) }, far: {} }));
const unread = busy.with(3, { ...well, lacksMetrics: true });

test("a threshold on the server cannot pass where its metrics stopped coming, but can fail", () => {
  const thresholds = ["server.memoryMb<900", "stages.spike.server.memoryMb<900", "stages.after.server.memoryMb<900"];
  expect(run(unread, { thresholds })).toMatchObject({
    verdict: "none",
    reason: `The server's metrics stopped coming, so ${thresholds[0]}, ${thresholds[1]} cannot be judged.`,
  });
  const verdictOf = (text) => run(unread, { thresholds: [text] }).verdict;
  expect(["server.memoryMb<50", thresholds[2], "dropped==0"].map(verdictOf)).toEqual(["fail", "pass", "pass"]);
  expect(thresholds.map((text) => abortedRun(text, unread)?.seconds)).toEqual([4, 4, undefined]);
  const { baseline, reason } = compareResults(run(unread), { file: "", results: run(busy) });
  expect(baseline.figures.filter(({ figure }) => figure.startsWith("server."))).toEqual([]);
  expect(reason).toContain("not read in full");
});

test("a small share that misses its limit is not shown as 0", () => {
  const seconds = always(({ counts }) => Object.assign(counts, { swaps: 250, swapsRefused: 1 }));
  expect(renderSummary(run(seconds, { thresholds: ["refusedSwapShare<0.1%"] }))).toMatch(/<0.001 +0.004/);
});

const halfSpeed = always((meter) => meter.samples.tickRate.record(5, 40));

test.each([
  ["dropped==0", 2, story().with(1, dropping)],
  ["inputAckMs.max<500", 3, story(2)],
  ["inputAckMs.min>30", 1, story()],
  ["inputAckMs.p99<500", 3, story(2)],
  ["stages.spike.groups.far.inputAckMs.p50<500", 4, story(2, 3)],
  ["stages.calm.raidsWon>0", 2, story()],
  ["stages.spike.recoverySeconds<2", 6, story(4, 5, 6, 7)],
  ["recoverySeconds<2", undefined, story(4)],
  ["inputAckMs.p50<500", undefined, story(0, 1)],
  ["stages.after.inputAckMs.max<500", undefined, story(2, 3)],
  ["groups.near.inputAckMs.max<500", undefined, story(2, 3)],
  ["raidsWon>0", undefined, story()],
  ["joined==999", undefined, story()],
  ["groups.far.tickRate.mean>19", 2, halfSpeed],
  ["groups.far.tickRate.p50>19", 2, halfSpeed],
  [
    "groups.far.tickRate.mean>19",
    undefined,
    story().with(
      0,
      at(125, (meter) => meter.samples.tickRate.record(0, 4)),
    ),
  ],
  ["groups.far.joinMs.p90<500", 1, always((meter) => meter.samples.joinMs.record(900, 20))],
  ["groups.far.waitingShare<10%", 2, always(({ counts }) => (counts.waitingMs = 3000))],
  ["groups.far.refusedSwapShare<1%", 2, always(({ counts }) => Object.assign(counts, { swaps: 5, swapsRefused: 5 }))],
  ["bytesPerClientPerSecond<300", 3, story()],
  ["server.cpuPercent<40", 5, busy],
  ["server.tickMeanMs<0.1", undefined, busy],
])("%s can no longer pass after %s s", (threshold, seconds, measured) => {
  const results = abortedRun(threshold, measured);
  expect(results && [results.seconds, results.verdict]).toEqual(seconds && [seconds, "fail"]);
});

function abortedRun(written, measured) {
  const threshold = parseThreshold(written);
  const recorder = new Recorder(plan);
  for (const second of measured) {
    recorder.add(second, false);
    const loss = recorder.cannotPass([threshold]);
    if (loss)
      return run(measured.slice(0, recorder.seconds), { thresholds: [written], stopped: "cannotPass", ...loss });
  }
}

test("a miss for good that the bots' lag could explain ends the run with no verdict, and says why", () => {
  const late = story().with(2, swarmSecond({ far: { acksMs: [900], lagsMs: [800] } }));
  expect(abortedRun("inputAckMs.max<500", late)).toMatchObject({
    verdict: "none",
    reason: expect.stringMatching(/no longer pass. The bots' own lag could explain the miss of inputAckMs.max<500/),
  });
});

test("a merge adds the groups and stages of one name, and keeps the others apart", async () => {
  const other = makePlan({ url, ramp: 0 }, { stages, groups: { near: {}, moon: {} } });
  const old = await readBaseline(join(repositoryRoot, "fixtures/0.3.0/load-results/run.json"));
  const first = run(story(4), { thresholds: ["recoverySeconds<5"] });
  const recordings = [
    first.recording,
    resultsOfPlan(other, Array(10).fill(swarmSecond({ near: {}, moon: {} }))).recording,
    { ...old.results.recording, startedAt: first.recording.startedAt, thresholds: [] },
  ];
  const merged = mergeRecordings(recordings.map((recording) => ({ file: "", recording })));
  const results = resultsOf(merged);
  const sent = Object.entries(results.groups).map(
    ([name, { clients, inputsSent }]) => `${name} ${clients} ${inputsSent}`,
  );
  expect(sent.sort()).toEqual(["default 4 432", "far 8 800", "moon 8 10", "near 16 20"]);
  expect(results).toMatchObject({ verdict: "pass", stages: { spike: { clients: 32, recoverySeconds: 1 } } });
  expect(renderPage(results)).not.toMatch(/NaN|undefined/);
  expect(resultsOf(withThresholds(merged, ["groups.FAR.inputAckMs.max<500"], true)).verdict).toBe("fail");
  expect(() => withThresholds(merged, ["groups.mars.dropped==0"], true)).toThrow(/no group "mars"/);
  expect(compareResults(first, old).baseline.differences).toContainEqual({
    setting: "groups",
    before: "none",
    now: "near,far",
  });
});

test("Prometheus gets each group's figures, and all that the dashboard plots", () => {
  const { groups } = run(story(2)).recording.stages[1];
  const text = renderMetrics({ stageName: "spike", lastSecond: well.groups, totals: () => ({ groups }) });
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'matchblade_bots_stage{stage="spike"} 1',
      'matchblade_bots_players{group="far"} 4',
      'matchblade_bots_inputs_sent_total{group="far"} 160',
      'matchblade_bots_input_ack_seconds_bucket{group="far",le="0.1"} 0',
      'matchblade_bots_input_ack_seconds_bucket{group="far",le="0.125"} 80',
      'matchblade_bots_input_ack_seconds_bucket{group="far",le="1"} 160',
    ]),
  );
  const plotted = readFileSync(join(repositoryRoot, "docker/grafana-dashboard.json"), "utf8").match(
    /matchblade_bots_\w+/g,
  );
  expect(text.match(/^\w+/gm)).toEqual(expect.arrayContaining(plotted));
});
