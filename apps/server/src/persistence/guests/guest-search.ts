/** Finds guests by id, and by the names that they have or lately had. */
import { type Expression, type SqlBool, sql } from "kysely";
import { fold } from "../database/fold.ts";
import type { Database, Queries } from "../database/tables.ts";
import type { GuestEvent } from "./guest-events.ts";

const MAX_GUESTS_FOUND = 50;
/** One guest may have many events under one name. */
const MAX_PAST_MATCHES = 5000;

interface StoredGuest {
  guestId: string;
  name: string;
  firstSeenMs: number;
  lastSeenMs: number;
}

export interface FoundGuest extends StoredGuest {
  /** The name that matched, if it is an earlier one under which they won a published raid. */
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

/** Runs a query for the names that contain a text. Its limit may cut off the exact ones, so those come after the rest. */
async function matching<Row>(
  { kind }: Database,
  wanted: string,
  find: (test: Expression<SqlBool>) => Promise<Row[]>,
): Promise<Row[]> {
  // On SQLite `like` takes twice as long.
  const rows = await find(sql`${sql.raw(kind === "sqlite" ? "instr" : "strpos")}(folded, ${wanted}) > 0`);
  return [...rows, ...(await find(sql`folded = ${wanted}`))];
}

async function idsStartingWith(queries: Queries, start: string): Promise<string[]> {
  const next = queries.selectFrom("guests").select("id").where("id", ">=", start).orderBy("id");
  return (await next.limit(MAX_GUESTS_FOUND).execute()).map(({ id }) => id).filter((id) => id.startsWith(start));
}

interface PastName {
  guest_id: string;
  folded: string;
}

/** Returns a matching name for each guest, and prefers an exact one. */
async function pastNames(
  database: Database,
  table: "winner_names" | "guest_events",
  wanted: string,
): Promise<Map<string, PastName>> {
  const { queries } = database;
  const rows = await matching(database, wanted, (test) => {
    const some = queries.selectFrom(table).select(["folded", "guest_id"]).where(test).limit(MAX_PAST_MATCHES);
    return queries.selectFrom(some.as("matches")).selectAll().distinct().limit(MAX_GUESTS_FOUND).execute();
  });
  return new Map(rows.map((row) => [row.guest_id, row]));
}

async function asWinner(queries: Queries, guest: StoredGuest, key: PastName): Promise<FoundGuest> {
  const row = queries
    .selectFrom("winner_names")
    .select("name")
    .where(({ and }) => and(key));
  return { ...guest, boardName: (await row.executeTakeFirst())?.name };
}

/** Only events know of spectators, who have no row among the guests, and of passing names. */
async function asInEvent(queries: Queries, guest: StoredGuest | undefined, key: PastName): Promise<FoundGuest[]> {
  const events = queries
    .selectFrom("guest_events")
    .select("event")
    .where(({ and }) => and(key));
  const row = await events.orderBy("at_ms", "desc").limit(1).executeTakeFirst();
  if (!row) return [];
  const { guestId, name, atMs }: GuestEvent = JSON.parse(row.event);
  return [guest ? { ...guest, formerName: name } : { guestId, name, firstSeenMs: atMs, lastSeenMs: atMs }];
}

/** Finds guests by the start of an id or any part of a name, ignoring case and accents. Exact matches come first, then the most recently seen. */
export async function searchGuests(database: Database, search: string): Promise<FoundGuest[]> {
  const { queries } = database;
  const wanted = fold(search);
  if (wanted === "") return guests(queries).orderBy("last_seen_ms", "desc").limit(MAX_GUESTS_FOUND).execute();
  const byId = await idsStartingWith(queries, search.replaceAll("\0", ""));
  if (byId.includes(search)) return guests(queries).where("id", "=", search).execute();

  // The sum keeps PostgreSQL from following the index, for which it would also fetch each row, in random order.
  const lastSeen = database.kind === "sqlite" ? sql`last_seen_ms` : sql`last_seen_ms + 0`;
  const latest = queries.selectFrom("guests").select("id").orderBy(lastSeen, "desc").limit(MAX_GUESTS_FOUND);
  const [byName, onBoards, inEvents] = await Promise.all([
    matching(database, wanted, (test) => latest.where(test).execute()),
    pastNames(database, "winner_names", wanted),
    pastNames(database, "guest_events", wanted),
  ]);
  const ids = [...new Set([...byId, ...byName.map(({ id }) => id), ...onBoards.keys(), ...inEvents.keys()])];
  if (ids.length === 0) return [];
  const stored = new Map((await guests(queries).where("id", "in", ids).execute()).map((each) => [each.guestId, each]));

  const found: FoundGuest[] = [];
  for (const id of ids) {
    const [guest, onBoard, inEvent] = [stored.get(id), onBoards.get(id), inEvents.get(id)];
    if (guest && (byId.includes(id) || fold(guest.name).includes(wanted))) found.push(guest);
    else if (guest && onBoard) found.push(await asWinner(queries, guest, onBoard));
    else if (inEvent) found.push(...(await asInEvent(queries, guest, inEvent)));
  }
  const isExact = (guest: FoundGuest): number =>
    Number(fold(guest.boardName ?? guest.formerName ?? guest.name) === wanted);
  return found.sort((a, b) => isExact(b) - isExact(a) || b.lastSeenMs - a.lastSeenMs).slice(0, MAX_GUESTS_FOUND);
}
