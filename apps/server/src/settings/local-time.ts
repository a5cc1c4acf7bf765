/** Dates and times on the clocks of `server.timeZone`. */
import { Temporal } from "temporal-polyfill";

/** From `startMs` up to, but not including, `endMs`. */
export interface Period {
  startMs: number;
  endMs: number;
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** An abbreviation is refused, since `BST` would mean Bangladesh and `EST` would ignore daylight saving. */
export function isTimeZone(timeZone: string): boolean {
  return /^(utc$|[a-z]+\/|[+-]\d)/i.test(timeZone) && succeeds(() => dateAt(0, timeZone));
}

/** Whether the text is a real date, with or without a time, and with no offset of its own. */
export function isLocalTime(text: string): boolean {
  return /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d)?)?$/i.test(text) && succeeds(() => Temporal.PlainDateTime.from(text));
}

/** As YYYY-MM-DD. */
export function dateAt(ms: number, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(timeZone).toPlainDate().toString();
}

/** How far the zone's clocks are ahead of UTC. */
export function offsetMsAt(ms: number, timeZone: string): number {
  return Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(timeZone).offsetNanoseconds / 1e6;
}

/**
 * An end with no time includes the whole of its day. A time that daylight saving skips moves on by the length of the
 * gap, and one that it repeats is the first of the two.
 */
export function periodOf(start: string, end: string, timeZone: string): Period {
  const last = Temporal.PlainDateTime.from(end).add({ days: end.includes(":") ? 0 : 1 });
  return {
    startMs: Temporal.PlainDateTime.from(start).toZonedDateTime(timeZone).epochMilliseconds,
    endMs: last.toZonedDateTime(timeZone).epochMilliseconds,
  };
}
