import { InputEncoder } from "@colyseus/schema/input";
import { blankInput } from "@matchblade/sim";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { copyInput, decodeInput, encodeInput, InputWire } from "./input.ts";

const whole = (min: number, max: number) => fc.oneof(fc.constant(0), fc.integer({ min, max }));
const anyInput = fc.record({
  moveX: whole(-127, 127),
  moveZ: whole(-127, 127),
  aim: whole(0, 255),
  buttons: whole(0, 255),
  lobTile: whole(-1, 575),
  swapFrom: whole(-1, 575),
  swapTo: whole(-1, 575),
  swapFromGem: whole(0, 6),
  swapToGem: whole(0, 6),
  seenTick: whole(0, 65_535),
});

test("whatever run of inputs the SDK's encoder sends is read back exactly, and the link's own sends the same bytes", () => {
  return fc.assert(
    fc.property(fc.array(anyInput), (inputs) => {
      const encoder = new InputEncoder(new InputWire());
      const decoded = blankInput();
      const [own, last] = [new Uint8Array(32), []];
      for (const input of inputs) {
        Object.assign(encoder.instance, input);
        const frame = encoder.encode();
        expect([...own.subarray(0, encodeInput(own, 0, input, last))]).toEqual([...frame]);
        expect(decodeInput(frame, 0, decoded)).toBe(true);
        expect(decoded).toEqual(input);
        const copy = blankInput();
        copyInput(decoded, copy);
        expect(copy).toEqual(input);
      }
    }),
    { seed: 1 },
  );
});

test.for([[[0x80]], [[0x89, 1]], [[0x8a, 1]], [[0x40, 1]], [[0xff, 1]]])("the frame %j is refused", ([frame]) => {
  expect(decodeInput(Uint8Array.from(frame), 0, blankInput())).toBe(false);
});
