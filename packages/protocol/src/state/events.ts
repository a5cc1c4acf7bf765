/**
 * A tick's events travel as one string: for each, its kind's position in `EVENT_FIELDS` and then its fields, one
 * character a number. UTF-8 makes that one byte for most of them.
 */
import { EVENT_FIELDS, type EventKind, type RaidEvent } from "@matchblade/sim";
import type { RoomState } from "./room.ts";

const KINDS = Object.keys(EVENT_FIELDS) as EventKind[];
const CODES = new Map(KINDS.map((kind, code) => [kind, code]));
const NO_EVENTS: readonly RaidEvent[] = Object.freeze([]);

/** A number from here up is this mark plus its top bit, and then two characters of 15 bits. */
const LONG_MARK = 0x8000;

export function packEvents(events: readonly RaidEvent[]): string {
  let packed = "";
  for (const event of events) {
    packed += String.fromCharCode(CODES.get(event.kind) as number);
    for (const field of EVENT_FIELDS[event.kind]) {
      const value = Math.max(0, (event as unknown as Record<string, number>)[field]);
      packed +=
        value < LONG_MARK
          ? String.fromCharCode(value)
          : String.fromCharCode(LONG_MARK + (value >>> 30), (value >>> 15) & 0x7fff, value & 0x7fff);
    }
  }
  return packed;
}

export function unpackEvents(packed: string): RaidEvent[] {
  const events: RaidEvent[] = [];
  let at = 0;
  while (at < packed.length) {
    const kind = KINDS[packed.charCodeAt(at++)];
    if (!kind) break;
    const event: Record<string, string | number> = { kind };
    for (const field of EVENT_FIELDS[kind]) {
      const first = packed.charCodeAt(at++);
      event[field] =
        first < LONG_MARK
          ? first
          : ((first - LONG_MARK) << 30) | (packed.charCodeAt(at++) << 15) | packed.charCodeAt(at++);
    }
    events.push(event as RaidEvent);
  }
  return events;
}

/** Puts events in the next patch. Call it at most once a patch. */
export function publishEvents(state: RoomState, events: readonly RaidEvent[]): void {
  if (events.length === 0) return;
  const packed = packEvents(events);
  // Assigning an equal value would send nothing.
  if (packed === state.events) state.setDirty("events");
  else state.events = packed;
}

/** The events of the patch just decoded. It clears them, so call it once after every patch. */
export function takeEvents(state: RoomState): readonly RaidEvent[] {
  const packed = state.events;
  if (!packed) return NO_EVENTS;
  state.events = "";
  return unpackEvents(packed);
}
