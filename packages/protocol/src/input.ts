import { schema, t } from "@colyseus/schema";
import { blankInput, type FighterInput } from "@matchblade/sim";

/** Each field's type on the wire. A frame names a field by its position here. */
const INPUT_TYPES = {
  moveX: "int8",
  moveZ: "int8",
  aim: "uint8",
  buttons: "uint8",
  lobTile: "int16",
  swapFrom: "int16",
  swapTo: "int16",
  swapFromGem: "uint8",
  swapToGem: "uint8",
  seenTick: "uint16",
} as const satisfies Record<keyof FighterInput, string>;

export const INPUT_FIELDS = Object.keys(INPUT_TYPES) as (keyof FighterInput)[];

const BYTES = INPUT_FIELDS.map((name) => (INPUT_TYPES[name].endsWith("16") ? 2 : 1));
const IS_SIGNED = INPUT_FIELDS.map((name) => INPUT_TYPES[name].startsWith("int"));
const SET_FIELD = 0x80;

const wireField = (name: keyof FighterInput) => t[INPUT_TYPES[name]]().default(blankInput()[name]);
const wireFields = Object.fromEntries(INPUT_FIELDS.map((name) => [name, wireField(name)]));

/** A `FighterInput` on the wire. A frame carries only the fields that differ from the frame before. */
export const InputWire = schema(wireFields as Record<keyof FighterInput, ReturnType<typeof wireField>>, "Input");
export type InputWire = InstanceType<typeof InputWire>;

/** The fields are spelled out, because the server runs it for every input and a loop over the names is slower. */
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

/**
 * Writes the fields of `input` that differ from `last`, updates `last`, and returns the offset after them. The SDK's input
 * handle sends the same bytes, but also keeps each input for prediction, which is a tenth of a load bot's work.
 */
export function encodeInput(frame: Uint8Array, offset: number, input: FighterInput, last: number[]): number {
  const { moveX, moveZ, aim, buttons, lobTile, swapFrom, swapTo, swapFromGem, swapToGem, seenTick } = input;
  const values = [moveX, moveZ, aim, buttons, lobTile, swapFrom, swapTo, swapFromGem, swapToGem, seenTick];
  let at = offset;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] | 0;
    if (value === last[index]) continue;
    last[index] = value;
    frame[at++] = SET_FIELD | index;
    frame[at++] = value;
    if (BYTES[index] === 2) frame[at++] = value >> 8;
  }
  return at;
}

/**
 * Lays a frame's fields over `input`, from `offset` on. It gives false for a frame that is cut off or names no such
 * field; the schema library's own decoder would log those and carry on with whatever it had read.
 */
export function decodeInput(frame: Uint8Array, offset: number, input: FighterInput): boolean {
  let at = offset;
  while (at < frame.length) {
    const index = frame[at++] & ~SET_FIELD;
    if (index >= INPUT_FIELDS.length || at + BYTES[index] > frame.length) return false;
    const unsigned = BYTES[index] === 1 ? frame[at] : frame[at] | (frame[at + 1] << 8);
    const unusedBits = 32 - 8 * BYTES[index];
    input[INPUT_FIELDS[index]] = IS_SIGNED[index] ? (unsigned << unusedBits) >> unusedBits : unsigned;
    at += BYTES[index];
  }
  return true;
}
