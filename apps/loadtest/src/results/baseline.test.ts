import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";
import { recordingOf, second, serverSecond } from "../../testing/recordings.ts";
import { makePlan } from "../plan/plan.ts";
import { renderPage } from "../report/page.ts";
import { renderSummary } from "../report/terminal.ts";
import { compareResults, readBaseline } from "./baseline.ts";
import { resultsOf } from "./results.ts";

const run = (stories, changes?) =>
  resultsOf(
    recordingOf(
      [stories].flat().map((story) => second({ players: 200, ...story })),
      changes,
    ),
  );
const compared = (before, now) => compareResults(now, { file: "old.json", results: before });
const outcomesOf = ({ baseline }) => Object.fromEntries(baseline.figures.map((each) => [each.figure, each.outcome]));
const heavy = { also: (meter) => (meter.counts.bytesDown *= 2) };

test.each([
  ["inputAckMs.p50", "same", "pass", {}, { acksMs: [30] }],
  ["inputAckMs.p50", "worse", "fail", {}, { acksMs: [60] }],
  ["inputAckMs.p50", "better", "pass", { acksMs: [60] }, {}],
  ["inputAckMs.p50", "same", "pass", { players: 4 }, { acksMs: [45] }],
  ["inputAckMs.p50", "unjudged", "none", {}, { acksMs: [60], lagsMs: [20] }],
  ["inputAckMs.p50", "unjudged", "pass", { acksMs: [60], lagsMs: [20] }, {}],
  ["desyncs", "worse", "fail", {}, { lagsMs: [900], also: (meter) => meter.counts.desyncs++ }],
  ["tickRate.mean", "worse", "fail", {}, { also: (meter) => meter.samples.tickRate.record(18.4) }],
  ["bytesPerClientPerSecond", "worse", "fail", {}, heavy],
  ["bytesPerClientPerSecond", "unjudged", "none", [{}, {}], heavy],
  ["bytesPerClientPerSecond", "worse", "fail", {}, [heavy, heavy]],
  ["server.cpuPercent", "worse", "fail", { server: serverSecond() }, { server: serverSecond({ cpu: 0.5 }) }],
])("%s is %s, and the run's verdict %s", (figure, outcome, verdict, before, now) => {
  const results = compared(run(before), run(now));
  expect([outcomesOf(results)[figure], results.verdict]).toEqual([outcome, verdict]);
});

test("once their inputs are timed, even four bots show a median that is 20 ms worse", () => {
  const runOf = (ms) => run([{ players: 4, acksMs: [ms] }, ...Array(11).fill({ players: 0, acksMs: [ms] })]);
  expect(outcomesOf(compared(runOf(25), runOf(45)))["inputAckMs.p50"]).toBe("worse");
});

test("a baseline that wandered has more noise than one that was steady after its warm-up", () => {
  const outcome = (acksMs) =>
    outcomesOf(compared(run(acksMs.map((ms) => ({ acksMs: [ms] }))), run({ acksMs: [80] })))["inputAckMs.p50"];
  expect(outcome([50, 400, 50, 50, 50, 50, 50])).toBe("worse");
  expect(outcome([50, 20, 80, 20, 80, 50, 50])).toBe("same");
});

test.each([
  [300, "server", "same"],
  [200, "server", "worse"],
  [200, "generator", "unjudged"],
])("a capacity of 400 that becomes %d, limited by the %s, is %s", (held, limitedBy, outcome) => {
  const plan = makePlan({ url: "127.0.0.1:2567", findCapacity: true });
  const search = (capacity) => run({}, { plan, capacity: { levels: [], ...capacity } });
  const results = compared(search({ held: 400, limitedBy: "server" }), search({ held, limitedBy }));
  expect(outcomesOf(results)).toEqual({ "capacity.held": outcome });
});

test("the terminal and the page show the regression, and the settings that differ", () => {
  const plan = makePlan({ url: "127.0.0.1:2567", clients: 8, delay: 0.1 });
  const results = compared(run({}), run({ acksMs: [125] }, { plan }));
  for (const text of [renderSummary(results), renderPage(results)]) {
    expect(text).toMatch(/inputAckMs\.p50.*25.*125.*\+100.*WORSE/);
    expect(text).toContain("--clients was 4 and is 8; --delay was 0ms and is 100ms.");
  }
  expect(compared(run({}), run({})).baseline.differences).toEqual([]);
});

test.each(globSync("fixtures/*/load-results/*.json", { cwd: repositoryRoot }))("%s is a baseline", async (name) => {
  const old = await readBaseline(join(repositoryRoot, name));
  const results = compareResults(old.results, old);
  expect(new Set(Object.values(outcomesOf(results)))).toEqual(new Set(["same"]));
  expect(renderPage(results)).not.toMatch(/NaN|undefined/);
});

test.each([
  ["", /is empty/],
  ["PASS  Every threshold held.", /is not JSON/],
  ['{"name": "matchblade"}', /not the output/],
  [JSON.stringify(run({})).slice(0, 900), /cut off/],
  [JSON.stringify(run({ players: 0 })), /No bot joined/],
])("unusable baseline %# says why", async (content, why) => {
  const file = join(tempFolder(), "old.json");
  writeFileSync(file, content);
  await expect(readBaseline(file)).rejects.toThrow(why);
});

test("a run in which nobody played does not pass against a baseline", () => {
  expect(compared(run({}), run({ acksMs: [] }, { thresholds: [] })).verdict).toBe("none");
});
