import { expect, test } from "vitest";
import { recordingOf, second, serverSecond } from "../../testing/recordings.ts";
import { resultsOf } from "../results/results.ts";
import { renderPage } from "./page.ts";
import { renderSummary } from "./terminal.ts";

test("a server's name and an unknown cause stay text, on the page and on the terminal", () => {
  const nasty = '<script>alert("x")</script>\u001b[2J';
  const slice = second({ also: (meter) => meter.fail("joinFailures", nasty) });
  const results = resultsOf(recordingOf([slice], { serverName: nasty }));
  expect(renderPage(results)).not.toContain("<script");
  expect(renderPage(results)).toContain("&#60;script&#62;");
  expect(renderSummary(results)).not.toContain("\u001b[2J");
});

test("the page has its plots and fetches nothing", () => {
  const page = renderPage(resultsOf(recordingOf([second(), second({ acksMs: [] }), second()])));
  expect(page.match(/<svg /g)).toHaveLength(8);
  expect(page).not.toMatch(/\b(src|href)=|url\(|NaN|undefined/);
});

test("a run that was stopped at once still has a page", () => {
  const page = renderPage(resultsOf(recordingOf([second()], { slices: [], seconds: 0, interrupted: true })));
  expect(page).toContain("ended before any bot had joined");
  expect(page).not.toMatch(/NaN|undefined/);
});

test("the server's own figures add four plots, and its version is named", () => {
  const slices = [second({ server: serverSecond() }), second(), second({ server: serverSecond({ loop: 0.6 }) })];
  const results = resultsOf(recordingOf(slices, { serverVersion: "9.8.7" }));
  expect(results.server).toMatchObject({ tickMeanMs: 0.5, tickP99Ms: 0.99, loopPercent: 40, memoryMb: 100 });
  expect(renderPage(results).match(/<svg /g)).toHaveLength(12);
  expect(renderPage(results)).not.toMatch(/NaN|undefined/);
  for (const text of [renderPage(results), renderSummary(results)]) expect(text).toContain("version 9.8.7");
});

test("a proxy is blamed for WebSockets only if none opened", () => {
  const also = (meter) => meter.fail("joinFailures", "noWebSocket");
  const summaryWith = (players) => renderSummary(resultsOf(recordingOf([second({ players, also })])));
  expect(summaryWith(0)).toContain("Upgrade header");
  expect(summaryWith(4)).toContain("though others did");
});
