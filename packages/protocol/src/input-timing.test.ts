import { createRandom, randomShare } from "@matchblade/sim";
import { expect, test } from "vitest";
import { ArrivalGauge, InputClock } from "./input-timing.ts";

const INPUTS = 1200;
/** Two rounds of advice. */
const SETTLED = 120;

/** Twenty clients with every phase, on a line of 40 ms each way plus jitter. The room ticks at each multiple of 50 ms. */
function play({ jitterMs = 0, stallEvery = Infinity, stepMs = 50 }, obeys: boolean) {
  const waits = [];
  let [late, messages] = [0, 0];
  for (let client = 0; client < 20; client++) {
    const [random, gauge, clock] = [createRandom(client), new ArrivalGauge(), new InputClock()];
    const advice = [];
    let [sentMs, arrivedMs, lastTick] = [client * 2.5 + 1, 0, 0];
    for (let input = 1; input <= INPUTS; input++) {
      const stallMs = input % stallEvery === 0 ? 300 : 0;
      arrivedMs = Math.max(arrivedMs, sentMs + 40 + stallMs + jitterMs * randomShare(random));
      const shiftMs = gauge.arrive(arrivedMs, 1000);
      if (shiftMs !== 0) advice.push({ atMs: arrivedMs + 40, shiftMs });
      const tick = Math.ceil(arrivedMs / 50);
      if (input > SETTLED) {
        waits.push(tick * 50 - arrivedMs);
        // A tick went by with no input.
        if (tick > lastTick + 1) late++;
        if (shiftMs !== 0) messages++;
      }
      lastTick = tick;
      if (obeys && advice[0]?.atMs <= sentMs) clock.shift(advice.shift().shiftMs);
      sentMs += clock.nextStepMs() + stepMs - 50;
    }
  }
  return { medianWaitMs: waits.sort((a, b) => a - b)[waits.length >> 1], late, messages };
}

test("on a steady line an input waits a few milliseconds and not half a tick, with no more messages", () => {
  expect(play({}, false).medianWaitMs).toBeGreaterThan(23);
  const timed = play({}, true);
  expect(timed).toMatchObject({ late: 0, messages: 0 });
  expect(timed.medianWaitMs).toBeLessThan(9);
});

test("the margin grows with the jitter", () => {
  const [steady, some, more] = [0, 5, 15].map((jitterMs) => play({ jitterMs }, true).medianWaitMs);
  expect(some).toBeGreaterThan(steady + 2);
  expect(more).toBeGreaterThan(some + 2);
});

test.for([
  { jitterMs: 5 },
  { jitterMs: 20 },
  { jitterMs: 40 },
  { jitterMs: 60 },
  { jitterMs: 120 },
  { jitterMs: 20, stallEvery: 97 },
  { jitterMs: 5, stepMs: 50.01 },
])("late inputs grow no more common on a line of %o", (line) => {
  // Where timing cannot help, chance moves the count by a hundredth or so.
  expect(play(line, true).late).toBeLessThanOrEqual(play(line, false).late * 1.02);
});
