import { expect, test } from "vitest";
import { recordingOf, second } from "../../testing/recordings.ts";
import { resultsOf } from "./results.ts";

const judged = (story, changes?) => resultsOf(recordingOf([second(story)], changes));
const mostly = (usual, rare) => [...Array(95).fill(usual), ...Array(5).fill(rare)];

test("a healthy run passes", () => {
  expect(judged({})).toMatchObject({ verdict: "pass", bytesPerClientPerSecond: 1500, inputAckMs: { count: 1 } });
});

test("a miss fails, and is named", () => {
  expect(judged({ acksMs: mostly(25, 400) })).toMatchObject({ verdict: "fail", reason: "Missed inputAckMs.p99<150." });
});

test("a threshold with nothing to measure is missed", () => {
  const { verdict, thresholds } = judged({}, { thresholds: ["reconnectMs.p99<100"] });
  expect([verdict, thresholds[0].value]).toEqual(["fail", null]);
});

test.each([
  ["is busy", { busyPercent: 99 }, /was 99% busy/],
  ["is usually late", { lagsMs: [60] }, /60 ms late/],
  ["froze", { lagsMs: mostly(1, 3000) }, /froze/],
  ["has no files left", { also: (meter) => meter.fail("joinFailures", "fileLimit") }, /ulimit/],
  ["is late by as much as the miss", { acksMs: mostly(25, 400), lagsMs: mostly(1, 380) }, /own lag/],
])("a generator that %s gives no verdict", (_, story, reason) => {
  expect(judged(story)).toMatchObject({ verdict: "none", reason: expect.stringMatching(reason) });
});

test("lag that is too small to explain a miss does not excuse the server", () => {
  expect(judged({ acksMs: mostly(25, 2000), lagsMs: mostly(1, 100) }).verdict).toBe("fail");
});

test("one saturated generator is not hidden by idle ones", () => {
  const generators = [20, 20, 20, 99].map((busyPercent, i) => ({
    name: `g${i}`,
    strain: second({ busyPercent }).strain,
  }));
  expect(judged({}, { generators }).reason).toMatch(/g3 was 99% busy/);
});
