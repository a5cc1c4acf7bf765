import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { TickScheduler } from "./tick-scheduler.ts";

test("after a freeze every missed call comes, with the time at which it was due, and the lag shows", async () => {
  const lags = [];
  const dues = [];
  const scheduler = new TickScheduler(
    (lagMs) => lags.push(lagMs),
    () => {},
  );
  onTestFinished(() => scheduler.stop());
  scheduler.add(0.3, (dueMs) => (dues.push(dueMs) === 3 ? 54 : 50));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await waitFor("ten calls", () => dues.length >= 10);
  expect(dues.slice(1, 6).map((dueMs, i) => Math.round(dueMs - dues[i]))).toEqual([50, 50, 54, 50, 50]);
  expect(Math.max(...lags)).toBeGreaterThan(290);
});
