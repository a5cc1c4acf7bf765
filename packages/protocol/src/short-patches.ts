/**
 * Nearly every patch of a fight begins the same way: 50 ms later, one tick later, and about one more input
 * acknowledged. In Colyseus's format that takes twelve bytes, which is over a quarter of a typical patch. For a client
 * that asks, the server sends one byte in their place, and the client puts them back before the SDK reads the frame.
 *
 *     whole:  0x8f, time (4), acknowledged (4), 0x80, tick (2), changes…
 *     short:  0b01FFFAAA, changes…
 *
 * A is how many more inputs are acknowledged. F, if not 0, stands for the changes' first byte: see `FIRST_BYTES`.
 */
import { TICK_MS } from "@matchblade/sim";

const TIMED_PATCH = 0x8f;
const SET_TICK = 0x80;
const TIME_AT = 1;
const ACK_AT = 5;
const TICK_AT = 10;
const HEAD_BYTES = 12;

const SHORT = 0x40;
const MAX_ACK_STEP = 7;
/** The commonest first bytes, indexed by F: 0xff switches to another schema instance, and the others set a field of the room. */
const FIRST_BYTES = [-1, 0xff, 0x81, 0x82, 0x83, 0x84, 0x85, 0x86];
/** A short patch implies that exactly 50 ms have passed. When that is out by more than this, a whole one is sent. */
const MAX_DRIFT_MS = 20;

function readUint16(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

function readUint32(bytes: Uint8Array, at: number): number {
  return readUint16(bytes, at) + readUint16(bytes, at + 2) * 0x10000;
}

function writeWhole(bytes: Uint8Array, at: number, length: number, value: number): void {
  for (let index = 0; index < length; index++) bytes[at + index] = value >>> (8 * index);
}

function isTickPatch(frame: Uint8Array): boolean {
  return frame.length >= HEAD_BYTES && frame[0] === TIMED_PATCH && frame[TICK_AT - 1] === SET_TICK;
}

/** Each end of a socket needs its own, and must give it every frame from the server, in order. */
export class ShortPatches {
  private timeMs = Number.NaN;
  private ack = 0;
  private tick = 0;

  /** The short form is a view of `frame`, which it overwrites. */
  shorten(frame: Uint8Array): Uint8Array {
    if (!isTickPatch(frame)) return frame;
    const ackStep = readUint32(frame, ACK_AT) - this.ack;
    const follows =
      readUint16(frame, TICK_AT) === this.tick + 1 &&
      Math.abs(readUint32(frame, TIME_AT) - this.timeMs - TICK_MS) <= MAX_DRIFT_MS;
    if (!follows || ackStep < 0 || ackStep > MAX_ACK_STEP) return this.remember(frame);
    this.advance(ackStep);
    const first = frame.length > HEAD_BYTES ? Math.max(0, FIRST_BYTES.indexOf(frame[HEAD_BYTES])) : 0;
    const start = first === 0 ? HEAD_BYTES - 1 : HEAD_BYTES;
    frame[start] = SHORT | (first << 3) | ackStep;
    return frame.subarray(start);
  }

  restore(frame: Uint8Array): Uint8Array {
    if ((frame[0] & 0xc0) !== SHORT) return isTickPatch(frame) ? this.remember(frame) : frame;
    this.advance(frame[0] & MAX_ACK_STEP);
    const first = (frame[0] >> 3) & 7;
    const start = first === 0 ? HEAD_BYTES - 1 : HEAD_BYTES;
    const whole = new Uint8Array(start + frame.length);
    whole.set(frame, start);
    whole[start] = FIRST_BYTES[first];
    whole[0] = TIMED_PATCH;
    writeWhole(whole, TIME_AT, 4, this.timeMs);
    writeWhole(whole, ACK_AT, 4, this.ack);
    whole[TICK_AT - 1] = SET_TICK;
    writeWhole(whole, TICK_AT, 2, this.tick);
    return whole;
  }

  private advance(ackStep: number): void {
    this.timeMs += TICK_MS;
    this.ack += ackStep;
    this.tick++;
  }

  private remember(frame: Uint8Array): Uint8Array {
    this.timeMs = readUint32(frame, TIME_AT);
    this.ack = readUint32(frame, ACK_AT);
    this.tick = readUint16(frame, TICK_AT);
    return frame;
  }
}
