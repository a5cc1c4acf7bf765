import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../swarm/random.ts";
import { DelayLine, PERFECT_NETWORK, SimulatedNetwork } from "./conditions.ts";

const network = (changes) => new SimulatedNetwork({ ...PERFECT_NETWORK, ...changes }, seededRandom(1), 0);

test("each way takes half the round trip, and jitter fills its range", () => {
  const line = network({ delayMs: 100, jitterMs: 30 });
  const trips = Array.from({ length: 2000 }, () => line.arrivalMs(0));
  expect([Math.round(Math.min(...trips)), Math.round(Math.max(...trips))]).toEqual([35, 65]);
});

test("a stall holds what is sent until it ends, for about its share of the time", () => {
  const line = network({ stallEverySeconds: 4, stallSeconds: 1 });
  const waits = Array.from({ length: 20_000 }, (_, i) => line.arrivalMs(i * 50) - i * 50);
  expect(Math.max(...waits)).toBeLessThanOrEqual(1000);
  expect(waits.filter((wait) => wait > 0).length / waits.length).toBeCloseTo(0.2, 1);
});

test("jitter never reorders, and nothing arrives early", async () => {
  const line = new DelayLine(network({ delayMs: 60, jitterMs: 40 }));
  const arrivals = [];
  const sentMs = performance.now();
  for (let i = 0; i < 50; i++) line.send(() => arrivals.push({ i, tookMs: performance.now() - sentMs }));
  await waitFor("every frame", () => arrivals.length === 50);
  expect(arrivals.map(({ i }) => i)).toEqual([...Array(50).keys()]);
  expect(arrivals[0].tookMs).toBeGreaterThanOrEqual(10);
});

test("a frame arrives after half the round trip, and no later", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const arrive = vi.fn();
  new DelayLine(network({ delayMs: 100 })).send(arrive);
  vi.advanceTimersByTime(49);
  expect(arrive).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(arrive).toHaveBeenCalledOnce();
});
