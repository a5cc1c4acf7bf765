import { Encoder } from "@colyseus/schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { madeUpRaid } from "../testing/made-up-raid.ts";
import { ackOf, ShortPatches } from "./short-patches.ts";
import { RoomState } from "./state/room.ts";
import { RaidWriter } from "./state/write.ts";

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
  expect(frames.map((frame) => server.shorten(frame).length)).toEqual([12, 1, 4, 12]);
});

test("a fighter's step takes three bytes, the same step again one, and a leap five", () => {
  const state = new RoomState();
  const [encoder, writer, server] = [new Encoder(state), new RaidWriter(state), new ShortPatches()];
  const view = madeUpRaid(0);
  const lengths = [0, 3, 0.215, 0.215, -0.1, 0, -0.1, -0.513].map((step, tick) => {
    Object.assign(view, { tick });
    view.fighters[1].x += step;
    writer.write(view);
    const changes = [...encoder.encode().subarray(3)];
    encoder.discardChanges();
    return server.shorten(patch(50 * tick, tick, tick, changes)).length - 1;
  });
  expect(lengths.slice(1)).toEqual([5, 3, 1, 3, 0, 1, 5]);
});

test("any run of frames comes back as it was, with the time within 20 ms", () => {
  const mostly = (usual: number, max: number) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, fc.nat(max));
  const along = fc.oneof(fc.constantFrom(0, 215, 430, 511, 512, 513, 24_000), fc.nat(1100));
  const word = fc.oneof(
    fc.tuple(along, along).map(([x, z]) => x | (z << 15)),
    fc.integer(),
  );
  const place = fc
    .tuple(fc.nat(4), word)
    .map(([seat, value]) => [0x81 + seat, ...new Uint8Array(Int32Array.of(value).buffer)]);
  const others = fc.array(fc.oneof(fc.constantFrom(0xff, 0x81, 0x86), fc.nat(255)), { maxLength: 6 });
  const changes = fc.tuple(fc.array(place, { maxLength: 5 }), others).map((parts) => parts.flat(2));
  const steps = fc.array(fc.tuple(mostly(52, 200), mostly(1, 40), mostly(1, 2), changes, mostly(0, 2)), {
    size: "medium",
  });
  return fc.assert(
    fc.property(steps, (run) => {
      const [server, client] = [new ShortPatches(), new ShortPatches()];
      let [timeMs, ack, tick] = [2 ** 31 - 500, 65_500, 250];
      let tickAck = 0;
      for (const [timeStep, ackStep, tickStep, bytes, kind] of run) {
        [timeMs, ack, tick] = [timeMs + timeStep, ack + ackStep, tick + tickStep];
        const whole = patch(timeMs, ack, tick, bytes);
        const sent = [whole, whole.subarray(0, 9), Buffer.from([13, 0, 0, 0, 0, ...bytes])][kind];
        const short = server.shorten(Buffer.from(sent));
        const got = Buffer.from(client.restore(short));
        expect(ackOf(short, tickAck)).toBe(kind === 2 ? undefined : ack);
        if (kind === 0) tickAck = ack;
        expect([got[0], ...got.subarray(5)]).toEqual([sent[0], ...sent.subarray(5)]);
        expect(Math.abs(got.readUInt32LE(1) - sent.readUInt32LE(1))).toBeLessThanOrEqual(20);
      }
    }),
    { seed: 1 },
  );
});
