import hdr from "hdr-histogram-js";
import { expect, test } from "vitest";
import { addHistograms, distributionOf, Samples } from "./histogram.ts";

function packed(values: number[]) {
  const samples = new Samples();
  for (const value of values) samples.record(value);
  return samples.take();
}

test("histograms of any ranges add up in any order, and have the library's mean", () => {
  const parts = [0, 0.07, 20.47, 333, 1e6].map((top) => Array.from({ length: 50 }, (_, i) => (top * (i + 1)) / 50));
  const whole = packed(parts.flat());
  for (const order of [parts, parts.toReversed()]) {
    expect(distributionOf(addHistograms(order.map(packed)))).toEqual(distributionOf(whole));
  }
  for (const each of [whole, ...parts.map(packed)]) {
    expect(distributionOf(each).mean).toBe(Math.round(hdr.decodeFromCompressedBase64(each, 64).mean) / 100);
  }
});
