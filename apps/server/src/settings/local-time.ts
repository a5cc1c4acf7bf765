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

/** A day's end may be written as 24:00, and an hour with one digit. */
const LOCAL_TIME = /^\d{4}-\d\d-\d\d([ T](([01]?\d|2[0-3])(:[0-5]\d){1,2}|24:00))?$/i;

function plainTimeOf(text: string): Temporal.PlainDateTime {
  const [date, ...time] = text.split(/[ T:]/i);
  const [hours = 0, minutes = 0, seconds = 0] = time.map(Number);
  return Temporal.PlainDateTime.from(date).add({ hours, minutes, seconds });
}

/** Whether the text is a real date, with or without a time, and with no offset of its own. */
export function isLocalTime(text: string): boolean {
  return LOCAL_TIME.test(text) && succeeds(() => plainTimeOf(text));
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
  const last = plainTimeOf(end).add({ days: end.includes(":") ? 0 : 1 });
  return {
    startMs: plainTimeOf(start).toZonedDateTime(timeZone).epochMilliseconds,
    endMs: last.toZonedDateTime(timeZone).epochMilliseconds,
  };
}
