import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { recordingOf, second } from "../../testing/recordings.ts";
import { addSlices, MAX_SLICES, Timeline } from "../measure/timeline.ts";
import { mergeRecordings, readRecording } from "./merge.ts";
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
