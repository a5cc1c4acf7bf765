import { schema, t } from "@colyseus/schema";
import { type FighterInput, NO_TILE } from "@matchblade/sim";
import type { Row } from "./state/fields.ts";

/** A `FighterInput` on the wire. A frame carries only the fields that differ from the frame before. */
export const InputWire = schema(
  {
    moveX: t.int8().default(0),
    moveZ: t.int8().default(0),
    aim: t.uint8().default(0),
    buttons: t.uint8().default(0),
    lobTile: t.int16().default(NO_TILE),
    swapFrom: t.int16().default(NO_TILE),
    swapTo: t.int16().default(NO_TILE),
    swapFromGem: t.uint8().default(0),
    swapToGem: t.uint8().default(0),
    seenTick: t.uint16().default(0),
  },
  "Input",
);
export type InputWire = InstanceType<typeof InputWire>;

export function copyInput(from: FighterInput, to: FighterInput): void {
  to.moveX = from.moveX;
  to.moveZ = from.moveZ;
  to.aim = from.aim;
  to.buttons = from.buttons;
  to.lobTile = from.lobTile;
  to.swapFrom = from.swapFrom;
  to.swapTo = from.swapTo;
  to.swapFromGem = from.swapFromGem;
  to.swapToGem = from.swapToGem;
  to.seenTick = from.seenTick;
}

/** `copyInput` for the wire, where it spares most of the accessors' cost. */
export function writeInput(row: Row<InputWire>, input: FighterInput): void {
  row.rewind();
  row.whole(input.moveX);
  row.whole(input.moveZ);
  row.whole(input.aim);
  row.whole(input.buttons);
  row.whole(input.lobTile);
  row.whole(input.swapFrom);
  row.whole(input.swapTo);
  row.whole(input.swapFromGem);
  row.whole(input.swapToGem);
  row.whole(input.seenTick);
}

/** In the order of `InputWire`. */
const FIELD_BYTES = [1, 1, 1, 1, 2, 2, 2, 1, 1, 2];
const SET_FIELD = 0x80;

/**
 * Lays a frame's fields over `input`, from `offset` on. It gives false for a frame that is cut off or names no such
 * field; the schema library's own decoder would log those and carry on with whatever it had read.
 */
export function decodeInput(frame: Uint8Array, offset: number, input: FighterInput): boolean {
  let at = offset;
  while (at < frame.length) {
    const field = frame[at++] & ~SET_FIELD;
    const bytes = field < FIELD_BYTES.length ? FIELD_BYTES[field] : 0;
    if (bytes === 0 || at + bytes > frame.length) return false;
    const unsigned = bytes === 1 ? frame[at] : frame[at] | (frame[at + 1] << 8);
    const signed = bytes === 1 ? (unsigned << 24) >> 24 : (unsigned << 16) >> 16;
    at += bytes;
    if (field === 0) input.moveX = signed;
    else if (field === 1) input.moveZ = signed;
    else if (field === 2) input.aim = unsigned;
    else if (field === 3) input.buttons = unsigned;
    else if (field === 4) input.lobTile = signed;
    else if (field === 5) input.swapFrom = signed;
    else if (field === 6) input.swapTo = signed;
    else if (field === 7) input.swapFromGem = unsigned;
    else if (field === 8) input.swapToGem = unsigned;
    else input.seenTick = unsigned;
  }
  return true;
}
