import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { recordingOf, second } from "../../testing/recordings.ts";
import { addSlices, MAX_SLICES, Timeline } from "../measure/timeline.ts";
import { makePlan } from "../plan/plan.ts";
import { renderJunit } from "../report/junit.ts";
import { renderPage } from "../report/page.ts";
import { renderSummary } from "../report/terminal.ts";
import { mergeRecordings, readRecording, withThresholds } from "./merge.ts";
import { resultsOf } from "./results.ts";

const merged = (...recordings) => mergeRecordings(recordings.map((recording, i) => ({ file: `${i}.json`, recording })));

function saved(content) {
  const file = join(tempFolder(), "run.json");
  writeFileSync(file, content);
  return file;
}

test("percentiles are those of all the values, not an average of percentiles", () => {
  const quick = recordingOf([second({ acksMs: Array(980).fill(10) })]);
  const slow = recordingOf([second({ acksMs: Array(20).fill(9000) })]);
  const { inputAckMs, clients, generators } = resultsOf(merged(quick, slow));
  expect([inputAckMs.count, inputAckMs.p50, inputAckMs.p95, clients, generators.length]).toEqual([1000, 10, 10, 8, 2]);
  expect(inputAckMs.p99 / 9000).toBeCloseTo(1, 2);
});

test("runs are lined up by the clock", () => {
  const early = recordingOf([second(), second(), second()]);
  const late = recordingOf([second(), second()], { startedAt: "2026-01-01T12:00:02.100Z" });
  const { slices, startedAt } = merged(late, early);
  expect(slices.map(({ behaved }) => behaved.counts.fightingMs / 1000)).toEqual([4, 4, 8, 4]);
  expect(startedAt).toBe(early.startedAt);
});

const passed = recordingOf([second({ acksMs: Array(9999).fill(25) })]);
const farPlan = makePlan({ url: "127.0.0.1:2567", clients: 8, scenario: "churn", delay: 0.3 });
const far = recordingOf([second({ acksMs: [325] })], { plan: farPlan, thresholds: ["inputAckMs.p99<450"] });

test.each([
  ["a run that missed a threshold of its own", recordingOf([second()], { thresholds: ["raidsWon>0"] }), "fail"],
  ["a small slow run", recordingOf([second({ acksMs: [400] })]), "fail"],
  ["an interrupted run", recordingOf([second()], { interrupted: true }), "none"],
  ["a run that lost its bots", recordingOf([second()], { missingBots: 4 }), "none"],
  ["a run that passed by looser limits", far, "pass"],
])("a pass merged with %s gives the same results in either order", async (_, other, verdict) => {
  const results = resultsOf(merged(passed, other));
  expect(resultsOf(merged(other, passed))).toEqual(results);
  expect(results.verdict).toBe(verdict);
  expect(/<failure|<error/.test(renderJunit(results))).toBe(verdict !== "pass");
  const { recording } = await readRecording(saved(JSON.stringify(results)));
  expect(resultsOf(merged(recordingOf([second()]), recording)).verdict).toBe(verdict);
});

test("merged results describe every run", () => {
  const results = resultsOf(merged(passed, far));
  for (const text of [renderSummary(results), renderPage(results)]) {
    for (const words of ["2 merged runs, 12 clients", "steady, 4 clients", "churn, 8 clients", "300 ms added"]) {
      expect(text).toContain(words);
    }
  }
});

test("a given threshold judges the sum, replaces the runs' own, and outlasts another merge", () => {
  const both = merged(passed, recordingOf([second({ acksMs: [400] })]));
  expect(resultsOf(withThresholds(both, ["inputAckMs.p99<500", "joined>=8"], true)).verdict).toBe("pass");
  expect(resultsOf(merged(withThresholds(both, ["joined>99"], false), far)).reason).toBe("Missed joined>99.");
});

test("runs that hardly met do not pass as one load", () => {
  const minute = (startedAt) => recordingOf([second()], { seconds: 61, startedAt: `2026-01-01T12:00:${startedAt}Z` });
  expect(resultsOf(merged(minute("00"), minute("05"))).verdict).toBe("pass");
  expect(resultsOf(merged(minute("00"), minute("55")))).toMatchObject({
    verdict: "none",
    reason: expect.stringContaining("together for only 5 s"),
  });
});

test("the results of every release merge, if they ran at the same time", async () => {
  const files = globSync(join(repositoryRoot, "fixtures/*/load-results/run.json"));
  const runs = await Promise.all(files.map(async (file) => (await readRecording(file)).recording));
  const results = resultsOf(merged(...runs.map((run) => ({ ...run, startedAt: runs[0].startedAt }))));
  expect(results.runs.length).toBeGreaterThanOrEqual(3);
  expect(results.inputsSent).toBe(runs.reduce((sum, run) => sum + resultsOf(run).inputsSent, 0));
  expect(renderPage(results)).not.toMatch(/NaN|undefined/);
});

test("the same run twice, and runs that never met, are refused", () => {
  const run = recordingOf([second()]);
  expect(() => merged(merged(run, recordingOf([second()])), run)).toThrow(/same run/);
  expect(() => merged(run, recordingOf([second()], { startedAt: "2026-01-01T13:00:00.000Z" }))).toThrow(/ended before/);
});

test("a long run keeps a bounded timeline and every sample", () => {
  const timeline = new Timeline();
  const slice = { ...addSlices([]), behaved: { ...second().behaved, histograms: addSlices([]).behaved.histograms } };
  for (let at = 0; at < 3 * MAX_SLICES; at++) timeline.add(at, slice);
  expect([timeline.sliceSeconds, timeline.slices.length]).toEqual([4, (3 * MAX_SLICES) / 4]);
  expect(addSlices(timeline.slices).behaved.counts.inputsSent).toBe(3 * MAX_SLICES);
});

test("a file reads the same with a byte-order mark, CRLF or UTF-16", async () => {
  const recording = recordingOf([second()]);
  const text = JSON.stringify(resultsOf(recording), null, 2).replaceAll("\n", "\r\n");
  for (const content of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    expect((await readRecording(saved(content))).recording).toEqual(recording);
  }
});

test("a file that cannot be used says why", async () => {
  const results = resultsOf(recordingOf([second()]));
  await expect(readRecording(join(tempFolder(), "none.json"))).rejects.toThrow(/Cannot read/);
  await expect(readRecording(saved(JSON.stringify(results).slice(0, 500)))).rejects.toThrow(/cut off/);
  await expect(readRecording(saved("null"))).rejects.toThrow(/not the output/);
  await expect(readRecording(saved(JSON.stringify({ ...results, version: 2 })))).rejects.toThrow(/version 2/);
  results.recording.slices[0].behaved.histograms.joinMs = "HISTjunk";
  await expect(readRecording(saved(JSON.stringify(results)))).rejects.toThrow(/damaged at .*joinMs/);
});
