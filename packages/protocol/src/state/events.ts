/**
 * A tick's events travel as one string, one character a number, which UTF-8 makes one byte for most of them. Each event
 * is its form's position in `FORMS`, and then those of its fields that the form leaves open.
 */
import { BOSS_ID, EVENT_FIELDS, type EventKind, HitCause, type RaidEvent } from "@matchblade/sim";
import type { RoomState } from "./room.ts";

type Fields = Record<string, number>;

interface Form {
  code: number;
  kind: EventKind;
  fixed: Fields;
  open: readonly string[];
}

const FIGHTER_IDS = [1, 2, 3, 4];
const GEMS = [1, 2, 3, 4, 5];

/** The commonest events have forms with fields filled in, the most exact first. Then every kind has a plain form. */
export const FORMS: Form[] = [
  ...[{ shards: 0, toughness: 0 }, { shards: 0 }, { shards: 1 }].flatMap((taken) =>
    FIGHTER_IDS.map((by) => ({ kind: "hit", by, target: BOSS_ID, cause: HitCause.Melee, ...taken })),
  ),
  ...GEMS.map((gem) => ({ kind: "gemCleared", gem })),
  ...GEMS.flatMap((gem) => [
    { kind: "match", gem, size: 3, cascade: 0 },
    { kind: "match", gem, cascade: 0 },
    { kind: "match", gem, size: 3, by: 0 },
  ]),
  ...FIGHTER_IDS.map((by) => ({ kind: "swap", by })),
  ...Object.keys(EVENT_FIELDS).map((kind) => ({ kind })),
].map(({ kind, ...fixed }, code) => ({
  code,
  kind: kind as EventKind,
  fixed: fixed as Fields,
  open: EVENT_FIELDS[kind as EventKind].filter((field: string) => !(field in fixed)),
}));

const FORMS_BY_KIND = Object.fromEntries(FORMS.map(({ kind }) => [kind, FORMS.filter((form) => form.kind === kind)]));
const NO_EVENTS: readonly RaidEvent[] = Object.freeze([]);

/** A number from here up is this mark plus its top bit, and then two characters of 15 bits. */
const LONG_MARK = 0x8000;

function fits({ fixed }: Form, fields: Fields): boolean {
  for (const name in fixed) if (fixed[name] !== fields[name]) return false;
  return true;
}

export function packEvents(events: readonly RaidEvent[]): string {
  let packed = "";
  for (const event of events) {
    const fields = event as unknown as Fields;
    const { code, open } = FORMS_BY_KIND[event.kind].find((form) => fits(form, fields)) as Form;
    packed += String.fromCharCode(code);
    for (const name of open) {
      const value = Math.max(0, fields[name]);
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
  const next = (): number => packed.charCodeAt(at++);
  const nextValue = (): number => {
    const first = next();
    return first < LONG_MARK ? first : ((first - LONG_MARK) << 30) | (next() << 15) | next();
  };
  while (at < packed.length) {
    const { kind, fixed, open } = FORMS[next()];
    const event: Record<string, string | number> = { kind, ...fixed };
    for (const name of open) event[name] = nextValue();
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
