/**
 * Nearly every patch of a fight begins the same way: 50 ms later, one tick later, about one more input acknowledged,
 * and some fighters a step further on. In Colyseus's format that is most of the patch. For a client that asks, the server
 * shortens it, and the client restores it before the SDK reads the frame.
 *
 *     whole:  0x8f, time (4), acknowledged (4), 0x80, tick (2), places…, other changes…
 *     short:  0b01NNNAAA, N places, other changes…
 *
 * A is how many more inputs are acknowledged. A place in a short patch takes one of three forms, where S is the seat:
 *
 *     0x81 + S, place (4)     as in a whole patch
 *     0b00SSXXZZ, x, z        a step from the seat's last place in a short patch: ten bits each way, plus 512
 *     0b01SS0000              the seat's last such step again
 */
import { MAX_FIGHTERS, TICK_MS } from "@matchblade/sim";
import { PLACE_BITS } from "./state/columns.ts";

const TIMED_PATCH = 0x8f;
const SET_TICK = 0x80;
const TIME_AT = 1;
const ACK_AT = 5;
const TICK_AT = 10;
const HEAD_BYTES = 12;
const SET_PLACE = 0x81;
const PLACE_BYTES = 5;

const SHORT = 0x40;
const MAX_ACK_STEP = 7;
/** A short patch implies that exactly 50 ms have passed. When that is out by more than this, a whole one is sent. */
const MAX_DRIFT_MS = 20;

const SAME_STEP = 0x40;
const STEP_BYTES = 3;
/** Added to the difference of two places, it makes x and z positive. A step that fits then has only `STEP_BITS` set. */
const STEP_BIAS = 512 | (512 << PLACE_BITS);
const STEP_BITS = 1023 | (1023 << PLACE_BITS);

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

function isShort(frame: Uint8Array): boolean {
  return (frame[0] & 0xc0) === SHORT;
}

function bytesOfPlace(firstByte: number): number {
  return firstByte >= SET_PLACE ? PLACE_BYTES : firstByte >= SAME_STEP ? 1 : STEP_BYTES;
}

/** The last input that a patch acknowledges, given the one before. Undefined for any other frame. */
export function ackOf(frame: Uint8Array, lastAck: number): number | undefined {
  if (isShort(frame)) return lastAck + (frame[0] & MAX_ACK_STEP);
  return frame[0] === TIMED_PATCH ? readUint32(frame, ACK_AT) : undefined;
}

/** Each end of a socket needs its own, and must give it every frame from the server, in order. */
export class ShortPatches {
  private timeMs = Number.NaN;
  private ack = 0;
  private tick = 0;
  /** By seat. */
  private readonly places = new Array<number>(MAX_FIGHTERS).fill(0);
  private readonly steps = new Array<number>(MAX_FIGHTERS).fill(0);

  /** The short form is a view of `frame`, which it overwrites. */
  shorten(frame: Uint8Array): Uint8Array {
    if (!isTickPatch(frame)) return frame;
    const ackStep = readUint32(frame, ACK_AT) - this.ack;
    const follows =
      readUint16(frame, TICK_AT) === this.tick + 1 &&
      Math.abs(readUint32(frame, TIME_AT) - this.timeMs - TICK_MS) <= MAX_DRIFT_MS;
    if (!follows || ackStep < 0 || ackStep > MAX_ACK_STEP) return this.remember(frame);
    this.advance(ackStep);
    let [from, to, count] = [HEAD_BYTES, 1, 0];
    for (; count < MAX_FIGHTERS && from + PLACE_BYTES <= frame.length; count++, from += PLACE_BYTES) {
      const seat = frame[from] - SET_PLACE;
      if (seat < 0 || seat >= MAX_FIGHTERS) break;
      this.writePlace(frame, to, seat, readUint32(frame, from + 1) | 0);
      to += bytesOfPlace(frame[to]);
    }
    frame[0] = SHORT | (count << 3) | ackStep;
    while (from < frame.length) frame[to++] = frame[from++];
    return frame.subarray(0, to);
  }

  restore(frame: Uint8Array): Uint8Array {
    if (!isShort(frame)) return isTickPatch(frame) ? this.remember(frame) : frame;
    this.advance(frame[0] & MAX_ACK_STEP);
    const count = (frame[0] >> 3) & 7;
    let placesEnd = 1;
    for (let index = 0; index < count; index++) placesEnd += bytesOfPlace(frame[placesEnd]);
    const whole = new Uint8Array(HEAD_BYTES + count * PLACE_BYTES + frame.length - placesEnd);
    whole[0] = TIMED_PATCH;
    writeWhole(whole, TIME_AT, 4, this.timeMs);
    writeWhole(whole, ACK_AT, 4, this.ack);
    whole[TICK_AT - 1] = SET_TICK;
    writeWhole(whole, TICK_AT, 2, this.tick);
    let [from, to] = [1, HEAD_BYTES];
    for (; from < placesEnd; from += bytesOfPlace(frame[from]), to += PLACE_BYTES) {
      const seat = this.readPlace(frame, from);
      whole[to] = SET_PLACE + seat;
      writeWhole(whole, to + 1, 4, this.places[seat]);
    }
    while (from < frame.length) whole[to++] = frame[from++];
    return whole;
  }

  private writePlace(frame: Uint8Array, at: number, seat: number, place: number): void {
    const step = (place - this.places[seat] + STEP_BIAS) | 0;
    this.places[seat] = place;
    if (step === this.steps[seat]) frame[at] = SAME_STEP | (seat << 4);
    else if (step & ~STEP_BITS) {
      frame[at] = SET_PLACE + seat;
      writeWhole(frame, at + 1, 4, place);
    } else {
      this.steps[seat] = step;
      frame[at] = (seat << 4) | (((step >> 8) & 3) << 2) | (step >> (PLACE_BITS + 8));
      frame[at + 1] = step;
      frame[at + 2] = step >> PLACE_BITS;
    }
  }

  /** Brings `places` up to date, and returns the seat. */
  private readPlace(frame: Uint8Array, at: number): number {
    const first = frame[at];
    if (first >= SET_PLACE) {
      this.places[first - SET_PLACE] = readUint32(frame, at + 1) | 0;
      return first - SET_PLACE;
    }
    const seat = (first >> 4) & 3;
    if (first < SAME_STEP) {
      const [x, z] = [(((first >> 2) & 3) << 8) | frame[at + 1], ((first & 3) << 8) | frame[at + 2]];
      this.steps[seat] = x | (z << PLACE_BITS);
    }
    this.places[seat] = (this.places[seat] + this.steps[seat] - STEP_BIAS) | 0;
    return seat;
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
