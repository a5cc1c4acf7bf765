/** Finds guests. Names are compared here and not in SQL, because SQLite knows the letter case only of ASCII. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { participantsOf } from "@matchblade/protocol/records";
import type { Database, Queries } from "../database/tables.ts";
import type { GuestEvent } from "./guest-events.ts";

const MAX_GUESTS_FOUND = 50;
const ROWS_PER_READ = 1000;

interface StoredGuest {
  guestId: string;
  name: string;
  firstSeenMs: number;
  lastSeenMs: number;
}

export interface FoundGuest extends StoredGuest {
  /** The name that matched, if it is an earlier one that a leaderboard still shows. */
  boardName?: string;
  /** The name that matched, if it is an earlier one from the guest's recent events. */
  formerName?: string;
}

function guests(queries: Queries) {
  return queries
    .selectFrom("guests")
    .select(["id as guestId", "name", "first_seen_ms as firstSeenMs", "last_seen_ms as lastSeenMs"]);
}

export function findGuest({ queries }: Database, guestId: string): Promise<StoredGuest | undefined> {
  return guests(queries).where("id", "=", guestId).executeTakeFirst();
}

/** Returns the stored names of some guests, by guest id. */
export async function guestNames({ queries }: Database, guestIds: string[]): Promise<Map<string, string>> {
  const found = guestIds.length === 0 ? [] : await guests(queries).where("id", "in", guestIds).execute();
  return new Map(found.map(({ guestId, name }) => [guestId, name]));
}

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
}

/** Reads a page at a time, and gives the journal its turn between pages. */
async function* scan<Row>(pageAfter: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await pageAfter(); rows.length > 0; rows = await pageAfter(rows.at(-1))) {
    yield* rows;
    await nextTurn();
  }
}

/** Returns the names on leaderboards that match, by guest id. */
async function namesOnBoards(queries: Queries, matches: (name: string) => boolean): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  const records = scan<{ id: string; summary: string }>((last) =>
    queries
      .selectFrom("team_bests")
      .innerJoin("results", "id", "result_id")
      .select(["id", "summary"])
      .where("result_id", ">", last?.id ?? "")
      .orderBy("result_id")
      .limit(ROWS_PER_READ)
      .execute(),
  );
  for await (const { id, summary } of records) {
    const fighters = participantsOf(JSON.parse(summary));
    if (!fighters.some(({ name, bot }) => !bot && matches(name))) continue;
    const seats = queries.selectFrom("result_fighters").where("result_id", "=", id).select(["guest_id", "seat"]);
    for (const { guest_id, seat } of await seats.execute()) {
      if (matches(fighters[seat].name)) found.set(guest_id, fighters[seat].name);
    }
    if (found.size >= MAX_GUESTS_FOUND) break;
  }
  return found;
}

/** By guest id, an event in which the guest had a matching name. Only events know of spectators and of passing names. */
async function namesInEvents(queries: Queries, matches: (name: string) => boolean): Promise<Map<string, GuestEvent>> {
  const found = new Map<string, GuestEvent>();
  const rows = scan<{ id: string; event: string }>((last) =>
    queries
      .selectFrom("guest_events")
      .select(["id", "event"])
      .where("id", ">", last?.id ?? "")
      .orderBy("id")
      .limit(ROWS_PER_READ)
      .execute(),
  );
  for await (const row of rows) {
    const event: GuestEvent = JSON.parse(row.event);
    if (matches(event.name)) found.set(event.guestId, event);
  }
  return found;
}

/** Finds guests by the start of an id or any part of a name, ignoring case and accents. Exact matches come first, then the most recently seen. */
export async function searchGuests({ queries }: Database, search: string): Promise<FoundGuest[]> {
  const wanted = fold(search);
  if (wanted === "") return guests(queries).orderBy("last_seen_ms", "desc").limit(MAX_GUESTS_FOUND).execute();
  const matches = (name: string): boolean => fold(name).includes(wanted);
  const onBoards = await namesOnBoards(queries, matches);
  const inEvents = await namesInEvents(queries, matches);
  const isExact = (guest: FoundGuest): number =>
    Number(fold(guest.boardName ?? guest.formerName ?? guest.name) === wanted);
  const best = (all: FoundGuest[]): FoundGuest[] =>
    all.sort((a, b) => isExact(b) - isExact(a) || b.lastSeenMs - a.lastSeenMs).slice(0, MAX_GUESTS_FOUND);

  let found: FoundGuest[] = [];
  const everyone = scan<StoredGuest>((last) =>
    guests(queries)
      .where("id", ">", last?.guestId ?? "")
      .orderBy("id")
      .limit(ROWS_PER_READ)
      .execute(),
  );
  for await (const guest of everyone) {
    if (guest.guestId.startsWith(search) || matches(guest.name)) found.push(guest);
    else if (onBoards.has(guest.guestId)) found.push({ ...guest, boardName: onBoards.get(guest.guestId) });
    else if (inEvents.has(guest.guestId)) found.push({ ...guest, formerName: inEvents.get(guest.guestId)?.name });
    inEvents.delete(guest.guestId);
    if (found.length > ROWS_PER_READ) found = best(found);
  }
  for (const { guestId, name, atMs } of inEvents.values()) {
    found.push({ guestId, name, firstSeenMs: atMs, lastSeenMs: atMs });
  }
  return best(found);
}
