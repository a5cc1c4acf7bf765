import { expect, test } from "vitest";
import { recordingOf, second, serverSecond } from "../../testing/recordings.ts";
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

const failing = (list, cause) => (meter) => meter.fail(list, cause);
const verdictsOf = ({ thresholds }) => Object.fromEntries(thresholds.map((each) => [each.threshold, each.verdict]));
const frozen = { acksMs: mostly(25, 9000), lagsMs: mostly(1, 9000), busyPercent: 99 };

test.each([
  ["a refusal", failing("joinFailures", "serverFull"), "joinFailures==0"],
  ["an overloaded server's refusal", failing("joinFailures", "overloaded"), "joinFailures==0"],
  ["a closed port", failing("joinFailures", "refused"), "joinFailures==0"],
  ["a crashed raid", failing("dropped", "crashed"), "dropped==0"],
  ["a wrong seat", failing("reconnectFailures", "otherFighter"), "reconnectFailures==0"],
  ["a desync", (meter) => meter.counts.desyncs++, "desyncs==0"],
])("%s fails a run however late the generator was", (_, fault, threshold) => {
  const also = (meter) => [fault(meter), meter.fail("joinFailures", "fileLimit")];
  const results = judged({ ...frozen, also });
  expect(results).toMatchObject({ verdict: "fail", reason: expect.stringContaining(`Missed ${threshold}.`) });
  expect(verdictsOf(results)).toMatchObject({ [threshold]: "fail", "inputAckMs.p99<150": "none" });
});

test("only the miss that lag could explain goes unjudged", () => {
  const results = judged({ acksMs: mostly(25, 400), lagsMs: mostly(1, 200) });
  expect(results.verdict).toBe("none");
  expect(results.thresholds.filter(({ verdict }) => verdict !== "pass")).toEqual([
    { threshold: "inputAckMs.p99<150", value: expect.closeTo(400, 0), passed: false, verdict: "none" },
  ]);
});

test.each([{ busyPercent: 99 }, { lagsMs: [60] }])("thresholds that hold in spite of %j pass", (story) => {
  expect(judged(story).verdict).toBe("pass");
});

test.each([
  ["skipped inputs", { lagsMs: mostly(1, 6000) }, /whole load/],
  ["has no files left", { also: failing("joinFailures", "fileLimit") }, /ulimit/],
])("a generator that %s passes nothing", (_, story, reason) => {
  const results = judged(story);
  expect(results).toMatchObject({ verdict: "none", reason: expect.stringMatching(reason) });
  expect(Object.values(verdictsOf(results))).not.toContain("pass");
});

test.each([
  ["too small", { acksMs: mostly(25, 2000), lagsMs: mostly(1, 100) }],
  ["too rare", { acksMs: mostly(400, 3000), lagsMs: mostly(1, 3000) }],
  ["too short for a timeout", { lagsMs: [300], also: failing("dropped", "lost") }],
])("lag that is %s does not excuse the server", (_, story) => {
  expect(judged(story).verdict).toBe("fail");
});

test.each([
  ["dropped==0", { lagsMs: mostly(1, 9000), also: failing("dropped", "lost") }, "none"],
  ["tickRate.min>20", { lagsMs: mostly(1, 200) }, "none"],
  ["tickRate.mean>30", { lagsMs: mostly(1, 200) }, "fail"],
  ["inputAckMs.p99>500", { lagsMs: [900] }, "fail"],
  ["raidsWon>=1", { lagsMs: [60] }, "none"],
  ["raidsWon>=1", {}, "fail"],
  ["bytesPerClientPerSecond<1000", { lagsMs: [900] }, "fail"],
])("%s with %j is %s", (threshold, story, verdict) => {
  expect(judged(story, { thresholds: [threshold] }).verdict).toBe(verdict);
});

test("a starved generator is not told to add workers", () => {
  const { reason } = judged({ acksMs: [300], lagsMs: [200], busyPercent: 99, cpuPercent: 7 });
  expect(reason).toMatch(/starved of CPU.*only 7% of a core.*other programs/);
  expect(reason).not.toContain("--workers");
});

test("one busy generator is not hidden by idle ones", () => {
  const generators = [{}, {}, { busyPercent: 99, lagsMs: [200] }].map((story, i) => ({
    name: `g${i}`,
    strain: second(story).strain,
  }));
  expect(judged({ acksMs: [300] }, { generators }).reason).toMatch(/g2 was busy.*99% of a core.*--workers/);
});

test("a miss is put down to the server's CPU only if its own figures show that", () => {
  const reasonAt = (loop) => judged({ acksMs: [400], server: serverSecond({ loop }) }).reason;
  expect(reasonAt(0.95)).toContain("The server ran out of CPU");
  expect(reasonAt(0.2)).toBe("Missed inputAckMs.p99<150.");
});

test.each([
  [{ interrupted: true }, /interrupted after 1 of 61 s/],
  [{ missingBots: 2 }, /2 of the bots were not on the server/],
])("a run with %j can fail, but cannot pass", (changes, reason) => {
  expect(judged({}, changes)).toMatchObject({ verdict: "none", reason: expect.stringMatching(reason) });
  expect(judged({}, { ...changes, thresholds: [] }).verdict).toBe("none");
  expect(judged({}, { ...changes, thresholds: ["raidsWon>0"] }).verdict).toBe("none");
  expect(judged({ acksMs: [400] }, changes).verdict).toBe("fail");
});
