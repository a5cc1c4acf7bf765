import { expect, test } from "vitest";
import { summarize } from "../results/summary.ts";
import { ConnectionMeter, MAX_PENDING_INPUTS } from "./connection-meter.ts";
import { Meter } from "./tally.ts";

function watched(story) {
  const meter = new Meter();
  story(new ConnectionMeter(meter));
  return summarize(meter.take());
}

test("one ack after a stall times every input that it covers, each from when it was due", () => {
  const { inputAckMs } = watched((connection) => {
    for (let i = 1; i <= 4; i++) connection.sent(i, i * 50);
    connection.acked(4, 220);
    connection.acked(4, 900);
  });
  expect([inputAckMs.count, inputAckMs.min, Math.round(inputAckMs.max)]).toEqual([4, 20, 170]);
});

test("inputs that are never acknowledged count, and weigh on the percentiles", () => {
  const { inputsUnacked, inputAckMs } = watched((connection) => {
    for (let i = 1; i <= MAX_PENDING_INPUTS + 10; i++) connection.sent(i, i * 50);
    connection.close((MAX_PENDING_INPUTS + 11) * 50, "inputsUnacked");
  });
  expect([inputsUnacked, inputAckMs.count]).toEqual([MAX_PENDING_INPUTS + 10, MAX_PENDING_INPUTS + 10]);
  expect(inputAckMs.p99).toBeGreaterThan(9900);
});

test.each([70, MAX_PENDING_INPUTS])("after %d inputs, a new connection numbers its own afresh", (sequence) => {
  const { inputsLostToCuts, inputsUnacked, inputAckMs } = watched((connection) => {
    connection.sent(sequence, 0);
    connection.close(10, "inputsLostToCuts");
    connection.sent(1, 1000);
    connection.acked(1, 1020);
  });
  expect([inputsLostToCuts, inputsUnacked, inputAckMs.count, inputAckMs.max]).toEqual([1, 0, 2, 20]);
});

test("an input that a cut takes early does not pass for a quick one", () => {
  const { inputAckMs, inputsLostToCuts } = watched((connection) => {
    for (let i = 1; i <= 3; i++) connection.sent(i, i * 50);
    connection.acked(1, 155);
    connection.close(160, "inputsLostToCuts");
  });
  expect([inputsLostToCuts, Math.round(inputAckMs.min)]).toEqual([2, 105]);
});

test("a server that stops scores no ticks, and its last silence is a gap", () => {
  const { tickRate, patchGapMs, bytesPerClientPerSecond } = watched((connection) => {
    for (let tick = 1; tick <= 80; tick++) {
      if (tick <= 40) connection.patched(tick, tick * 50);
      connection.bytesDown += 10;
      connection.countTick("fightingMs");
    }
    connection.close(4000, "inputsUnacked");
  });
  expect([tickRate.max, tickRate.min, tickRate.count, bytesPerClientPerSecond]).toEqual([20, 0, 3, 200]);
  expect(patchGapMs.max / 2000).toBeCloseTo(1, 2);
});

test("the quiet of a lobby is no gap", () => {
  const { patchGapMs } = watched((connection) => {
    connection.patched(1, 50);
    connection.rest();
    connection.patched(1, 9000);
  });
  expect(patchGapMs.count).toBe(0);
});

test("only the inputs that hold a press are timed to their effect, from when a key would have gone down", () => {
  const { pressToEffectMs } = watched((connection) => {
    for (let i = 1; i <= MAX_PENDING_INPUTS + 2; i++) {
      connection.sent(i, i * 50, i % 2 === 0);
      connection.acked(i, i * 50 + (i % 2 === 0 ? 15 : 5));
    }
  });
  expect(pressToEffectMs.count).toBe(MAX_PENDING_INPUTS / 2 + 1);
  expect(pressToEffectMs.p50).toBeCloseTo(15 + 25, -0.5);
});
