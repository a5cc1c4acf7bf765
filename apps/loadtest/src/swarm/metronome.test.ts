import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { Metronome } from "./metronome.ts";

test("after a freeze every missed beat comes, with the time at which it was due, and the lag shows", async () => {
  const lags = [];
  const dues = [];
  const metronome = new Metronome(
    (lagMs) => lags.push(lagMs),
    () => {},
  );
  onTestFinished(() => metronome.stop());
  metronome.add(0.3, (dueMs) => dues.push(dueMs));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await waitFor("ten beats", () => dues.length >= 10);
  expect(new Set(dues.slice(1).map((dueMs, i) => Math.round(dueMs - dues[i])))).toEqual(new Set([50]));
  expect(Math.max(...lags)).toBeGreaterThan(290);
});
