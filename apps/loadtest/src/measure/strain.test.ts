import { performance } from "node:perf_hooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { latenessOf, StrainGauge, summarizeStrain } from "./strain.ts";

test.each([
  ["busy", 380],
  ["starved", 20],
])("a generator that is mostly idle is %s if a stall of 400 ms took %d ms of its CPU", (cause, usedMs) => {
  let [nowMs, user] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  vi.spyOn(process, "threadCpuUsage").mockImplementation(() => ({ user, system: 0 }));
  onTestFinished(() => void vi.restoreAllMocks());
  const gauge = new StrainGauge();
  for (let dueMs = 1; dueMs <= 5000; dueMs++) {
    // Catching up runs flat out, whatever the cause.
    const [passedMs, cpuMs] = dueMs === 1020 ? [400, usedMs] : nowMs > dueMs ? [0.1, 0.1] : [1, 0.1];
    nowMs += passedMs;
    user += cpuMs * 1000;
    gauge.ranLate(nowMs - dueMs);
  }
  expect(latenessOf(summarizeStrain(gauge.take())).cause).toBe(cause);
});
