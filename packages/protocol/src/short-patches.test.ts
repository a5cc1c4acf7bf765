import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ShortPatches } from "./short-patches.ts";

function patch(timeMs: number, ack: number, tick: number, changes: number[]) {
  const frame = Buffer.from([0x8f, 0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0, ...changes]);
  frame.writeUInt32LE(timeMs, 1);
  frame.writeUInt32LE(ack, 5);
  frame.writeUInt16LE(tick, 10);
  return frame;
}

test("a patch that follows on loses its twelve-byte head, and one that does not is sent whole", () => {
  const server = new ShortPatches();
  const frames = [patch(1000, 5, 1, []), patch(1051, 6, 2, []), patch(1100, 8, 3, [0xff, 7, 1]), patch(1400, 9, 4, [])];
  expect(frames.map((frame) => server.shorten(frame).length)).toEqual([12, 1, 3, 12]);
});

test("any run of frames comes back as it was, with the time within 20 ms", () => {
  const mostly = (usual: number, max: number) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, fc.nat(max));
  const changes = fc.array(fc.oneof(fc.constantFrom(0xff, 0x81, 0x86), fc.nat(255)), { maxLength: 4 });
  const steps = fc.array(fc.tuple(mostly(52, 200), mostly(1, 40), mostly(1, 2), changes, mostly(0, 2)), {
    size: "medium",
  });
  return fc.assert(
    fc.property(steps, (run) => {
      const [server, client] = [new ShortPatches(), new ShortPatches()];
      let [timeMs, ack, tick] = [2 ** 31 - 500, 65_500, 250];
      for (const [timeStep, ackStep, tickStep, bytes, kind] of run) {
        [timeMs, ack, tick] = [timeMs + timeStep, ack + ackStep, tick + tickStep];
        const whole = patch(timeMs, ack, tick, bytes);
        const sent = [whole, whole.subarray(0, 9), Buffer.from([13, 0, 0, 0, 0, ...bytes])][kind];
        const got = Buffer.from(client.restore(server.shorten(Buffer.from(sent))));
        expect([got[0], ...got.subarray(5)]).toEqual([sent[0], ...sent.subarray(5)]);
        expect(Math.abs(got.readUInt32LE(1) - sent.readUInt32LE(1))).toBeLessThanOrEqual(20);
      }
    }),
    { seed: 1 },
  );
});
