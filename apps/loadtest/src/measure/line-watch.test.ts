import { expect, test } from "vitest";
import { summarize } from "../results/summary.ts";
import { LineWatch, MAX_PENDING_INPUTS } from "./line-watch.ts";
import { Meter } from "./tally.ts";

function watched(story) {
  const meter = new Meter();
  story(new LineWatch(meter));
  return summarize(meter.take());
}

test("one ack after a stall times every input that it covers, each from when it was due", () => {
  const { inputAckMs } = watched((watch) => {
    for (let i = 1; i <= 4; i++) watch.sent(i, i * 50);
    watch.acked(4, 220);
    watch.acked(4, 900);
  });
  expect([inputAckMs.count, inputAckMs.min, Math.round(inputAckMs.max)]).toEqual([4, 20, 170]);
});

test("inputs that are never acknowledged count, and weigh on the percentiles", () => {
  const { inputsUnacked, inputAckMs } = watched((watch) => {
    for (let i = 1; i <= MAX_PENDING_INPUTS + 10; i++) watch.sent(i, i * 50);
    watch.close((MAX_PENDING_INPUTS + 11) * 50, "inputsUnacked");
  });
  expect([inputsUnacked, inputAckMs.count]).toEqual([MAX_PENDING_INPUTS + 10, MAX_PENDING_INPUTS + 10]);
  expect(inputAckMs.p99).toBeGreaterThan(9900);
});

test.each([70, MAX_PENDING_INPUTS])("after %d inputs, a new connection numbers its own afresh", (sequence) => {
  const { inputsLostToCuts, inputsUnacked, inputAckMs } = watched((watch) => {
    watch.sent(sequence, 0);
    watch.close(10, "inputsLostToCuts");
    watch.sent(1, 1000);
    watch.acked(1, 1020);
  });
  expect([inputsLostToCuts, inputsUnacked, inputAckMs.count, inputAckMs.max]).toEqual([1, 0, 2, 20]);
});

test("an input that a cut takes early does not pass for a quick one", () => {
  const { inputAckMs, inputsLostToCuts } = watched((watch) => {
    for (let i = 1; i <= 3; i++) watch.sent(i, i * 50);
    watch.acked(1, 155);
    watch.close(160, "inputsLostToCuts");
  });
  expect([inputsLostToCuts, Math.round(inputAckMs.min)]).toEqual([2, 105]);
});

test("a server that stops scores no ticks, and its last silence is a gap", () => {
  const { tickRate, patchGapMs, bytesPerClientPerSecond } = watched((watch) => {
    for (let beat = 1; beat <= 80; beat++) {
      if (beat <= 40) watch.patched(beat, beat * 50);
      watch.bytesDown += 10;
      watch.beat("fightingMs");
    }
    watch.close(4000, "inputsUnacked");
  });
  expect([tickRate.max, tickRate.min, tickRate.count, bytesPerClientPerSecond]).toEqual([20, 0, 3, 200]);
  expect(patchGapMs.max / 2000).toBeCloseTo(1, 2);
});

test("the quiet of a lobby is no gap", () => {
  const { patchGapMs } = watched((watch) => {
    watch.patched(1, 50);
    watch.rest();
    watch.patched(1, 9000);
  });
  expect(patchGapMs.count).toBe(0);
});
