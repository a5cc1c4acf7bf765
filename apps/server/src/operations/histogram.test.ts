import { Histogram as LibraryHistogram, Registry } from "prom-client";
import { expect, test } from "vitest";
import { Histogram } from "./histogram.ts";

test("a scrape reads exactly as one of the library's own histogram", async () => {
  const [ours, theirs] = [new Registry(), new Registry()];
  const buckets = [0.000_05, 0.1, 5];
  const histograms = [
    new Histogram("wait_seconds", "A wait.", buckets, ours),
    new LibraryHistogram({ name: "wait_seconds", help: "A wait.", buckets, registers: [theirs] }),
  ];
  for (const value of [0, 0.000_05, 0.03, 0.1, 0.11, 5, 60]) {
    expect(await ours.metrics()).toBe(await theirs.metrics());
    for (const histogram of histograms) histogram.observe(value);
  }
  expect(await ours.metrics()).toBe(await theirs.metrics());
});
