import { expect, test } from "vitest";
import { recordingOf, second } from "../../testing/recordings.ts";
import { compareResults } from "../results/baseline.ts";
import { resultsOf } from "../results/results.ts";
import { renderJunit } from "./junit.ts";

const casesOf = (xml) =>
  [...xml.matchAll(/<testcase [^>]* name="([^"]*)"[^>]*><([\w-]+)/g)].map((found) => found.slice(1));

test("each threshold is a case that passes, fails or is skipped", () => {
  const slice = second({ acksMs: [400], lagsMs: [300], also: (meter) => meter.counts.desyncs++ });
  const thresholds = ["dropped==0", "desyncs==0", "inputAckMs.p99<150"];
  const generators = [{ name: '<"a" & \u0001\ud800>', strain: slice.strain }];
  const xml = renderJunit(resultsOf(recordingOf([slice], { thresholds, generators })));
  expect(casesOf(xml)).toEqual([
    ["dropped==0", "system-out"],
    ["desyncs==0", "failure"],
    ["inputAckMs.p99&#60;150", "skipped"],
  ]);
  expect(xml).toContain('tests="3" failures="1" errors="0" skipped="1"');
  expect(xml).toContain("&#60;&#34;a&#34; &#38;  \ufffd&#62;");
});

test("a search that found its capacity has no failing case", () => {
  const level = (clients, verdict) => ({
    clients,
    verdict,
    reason: "",
    thresholds: [{ threshold: "dropped==0", value: 0, verdict }],
  });
  const capacity = { held: 4, limitedBy: "server", levels: [level(4, "pass"), level(8, "fail")] };
  expect(casesOf(renderJunit(resultsOf(recordingOf([second()], { capacity }))))).toEqual([
    ["dropped==0", "system-out"],
  ]);
});

test("a regression is a failing case too", () => {
  const [old, now] = [25, 125].map((ms) => resultsOf(recordingOf([second({ acksMs: [ms] })])));
  expect(casesOf(renderJunit(compareResults(now, { file: "old.json", results: old })))).toContainEqual([
    "inputAckMs.p50",
    "failure",
  ]);
});

test.each([
  ["whose only miss is not judged", { acksMs: [400], lagsMs: [300] }, {}],
  ["that was interrupted and has no thresholds", {}, { interrupted: true, thresholds: [] }],
  ["that is a search with no level", {}, { capacity: { held: 0, limitedBy: "interruption", levels: [] } }],
])("a run %s is an error", (_, story, changes) => {
  const xml = renderJunit(resultsOf(recordingOf([second(story)], changes)));
  expect(casesOf(xml).at(-1)).toEqual(["verdict", "error"]);
  expect(xml).toContain('errors="1"');
});
