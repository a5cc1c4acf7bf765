/** All that is stored about one guest: reading it, replacing their name in it, and erasing it. */
import { randomUUID } from "node:crypto";
import type { Awards, GuestRecord, JourneyProgress, StoredSummary } from "@matchblade/protocol/records";
import { sql } from "kysely";
import { setColumn, writeAndPause } from "../database/bulk-writes.ts";
import type { Database, Queries, Tables } from "../database/tables.ts";
import { bannedAmong, moveBans } from "../guests/bans.ts";
import { nameColumns } from "../guests/guests.ts";
import { type Membership, membershipOf } from "../guests/members.ts";
import { recoveryOf, type StoredRecovery } from "../guests/recovery-codes.ts";
import type { ChatLine, Report } from "../guests/reports.ts";
import { type Guest, type GuestStatus, guestStatuses, revokeTokens } from "../guests/revocations.ts";
import { addSanction, moveSanctions } from "../guests/sanctions.ts";
import { awardsOf, awardsTotalName } from "./awards.ts";
import { timeOfScore } from "./board-keys.ts";
import { boardIdOf } from "./boards.ts";
import { fightsTried } from "./journey-progress.ts";
import { guestRecord } from "./queries.ts";
import { ERASED_NAME } from "./results.ts";
import { rowOf } from "./rows.ts";
import { type Part, partsOf } from "./victories.ts";

const RESULTS_PER_WRITE = 200;
const MAX_RAIDS_EXPORTED = 5000;
const MAX_RECORDS_LISTED = 200;
/** By this time after a deletion, every node has stopped writing the guest into its rooms. */
const ERASURE_SETTLED_MS = 30_000;
const SEAT_TABLES = ["result_fighters", "unlisted_fighters"] as const;

export interface HeldRecord {
  board: string;
  resultId: string;
  ticks: number;
}

export interface StoredGuestData extends GuestRecord {
  records: HeldRecord[];
  awards: Awards;
  journey: JourneyProgress["fights"];
  reportsMade: { atMs: number; about: string; reason: string }[];
  /** The guest's own lines, in anyone's report. */
  chatInReports: Omit<ChatLine, "guestId">[];
  /** The codes of the open or waiting rooms that name the guest. */
  rooms: string[];
  /** Null for a guest with no recovery code. The code itself is not stored. */
  recovery: StoredRecovery | null;
  membership: Membership | null;
}

/** The leaderboard entries of a guest's teams, newest first. */
export async function heldRecords({ queries }: Database, guestId: string): Promise<HeldRecord[]> {
  const rows = await queries
    .selectFrom("result_fighters")
    .where("guest_id", "=", guestId)
    .innerJoin("team_bests", "team_bests.result_id", "result_fighters.result_id")
    .select(["board", "team_bests.result_id as resultId", "team_bests.ticks"])
    .where("victory", "=", 1)
    .orderBy("result_fighters.ended_at_ms", "desc")
    .limit(MAX_RECORDS_LISTED)
    .execute();
  return rows.map((row) => ({ ...row, board: boardIdOf(row.board), ticks: timeOfScore(row.ticks) }));
}

function roomsNaming(queries: Queries, guestId: string): Promise<{ code: string; saved: string | null }[]> {
  return queries
    .selectFrom("rooms")
    .select(["code", "saved"])
    .where("saved", "like", `%"guestId":"${guestId}"%`)
    .execute();
}

/** Removes a guest from the stored rooms that no node has open. An open room removes the guest itself. */
async function leaveRooms(queries: Queries, guestId: string): Promise<void> {
  for (const { code, saved } of await roomsNaming(queries, guestId)) {
    const without = JSON.parse(saved as string, (_, value) =>
      value?.guestId === guestId ? { ...value, guestId: "", name: ERASED_NAME, text: value.text && "" } : value,
    );
    await queries
      .updateTable("rooms")
      .set({ saved: JSON.stringify(without) })
      .where("code", "=", code)
      .where("saved", "=", saved)
      .execute();
  }
}

export async function guestData(database: Database, guestId: string, today?: string): Promise<StoredGuestData> {
  const rows = await database.queries
    .selectFrom("reports")
    .select("report")
    .where("report", "like", `%${guestId}%`)
    .orderBy("at_ms")
    .execute();
  const reports = rows.map((row): Report => JSON.parse(row.report));
  const lines = reports.flatMap(({ chat }) => chat.filter((line) => line.guestId === guestId));
  return {
    ...(await guestRecord(database, guestId, Number.MAX_SAFE_INTEGER, MAX_RAIDS_EXPORTED)),
    records: await heldRecords(database, guestId),
    awards: await awardsOf(database, guestId, today),
    journey: await fightsTried(database, guestId),
    reportsMade: reports
      .filter(({ reporter }) => reporter.guestId === guestId)
      .map(({ atMs, target, reason }) => ({ atMs, about: target.name, reason })),
    // Two reports from one room hold the same lines.
    chatInReports: [
      ...new Map(lines.map(({ atMs, name, text }) => [`${atMs} ${text}`, { atMs, name, text }])).values(),
    ],
    rooms: (await roomsNaming(database.queries, guestId)).map(({ code }) => code),
    recovery: (await recoveryOf(database, guestId)) ?? null,
    membership: (await membershipOf(database, guestId)) ?? null,
  };
}

type Seat = Pick<Part, "result_id" | "seat">;

/** A guest's place in each of their results. Their history comes first, from the newest. */
async function seatsOf({ queries }: Database, guestId: string): Promise<Seat[]> {
  const unlisted = queries.selectFrom("unlisted_fighters").select(["result_id", "seat"]);
  return [
    ...(await partsOf(queries, guestId)).reverse(),
    ...(await unlisted.where("guest_id", "=", guestId).execute()),
  ];
}

/**
 * Writes a name into a guest's results, from which history, leaderboards and replays all take it. It works in short
 * transactions, so that the journal is not held up. `prepare` runs in each, once it has locked its results, and can call
 * off the rest by returning false.
 */
async function rewriteResults(
  { kind, queries }: Database,
  parts: Seat[],
  name: string,
  prepare: (within: Queries, resultIds: string[]) => Promise<boolean>,
): Promise<void> {
  let isWanted = true;
  for (let first = 0; isWanted && first < parts.length; first += RESULTS_PER_WRITE) {
    const seats = new Map(parts.slice(first, first + RESULTS_PER_WRITE).map((part) => [part.result_id, part.seat]));
    const ids = [...seats.keys()];
    await writeAndPause(queries, async (within) => {
      const results = within.selectFrom("results").select(["id", "summary"]).where("id", "in", ids).orderBy("id");
      // On SQLite the transaction already keeps every other writer out.
      const rows = await (kind === "postgres" ? results.forUpdate() : results).execute();
      isWanted = await prepare(within, ids);
      if (!isWanted) return;
      const renamed = rows.map((row): [string, string] => {
        const summary: StoredSummary = JSON.parse(row.summary);
        rowOf(summary, seats.get(row.id) as number).name = name;
        return [row.id, JSON.stringify(summary)];
      });
      await setColumn(within, "results", "summary", renamed);
    });
  }
}

/** Returns how many results the guest is in. It stops if a later rename or a deletion has taken this one's place. */
async function applyRename(database: Database, rename: Tables["renames"], mostResults = Infinity): Promise<number> {
  const { guest_id, id, name } = rename;
  const seats = await seatsOf(database, guest_id);
  await rewriteResults(database, seats.slice(0, mostResults), name, async (within) => {
    const pending = within.selectFrom("renames").select("id").where("guest_id", "=", guest_id);
    return (await pending.executeTakeFirst())?.id === id;
  });
  if (seats.length <= mostResults) await database.queries.deleteFrom("renames").where("id", "=", id).execute();
  return seats.length;
}

/**
 * Fixes a guest's name, past and future. Returns how many results they are in, or nothing if too many names are fixed.
 * It leaves the results past `mostResults` to `finishRewrites`.
 */
export async function renameGuest(
  database: Database,
  guestId: string,
  name: string,
  mostResults = Infinity,
): Promise<number | undefined> {
  if (!(await addSanction(database, { guestId, kind: "name", text: name, atMs: Date.now() }))) return undefined;
  const rename = { guest_id: guestId, id: randomUUID(), name };
  await database.queries.transaction().execute(async (within) => {
    await within
      .insertInto("renames")
      .values(rename)
      .onConflict((conflict) => conflict.column("guest_id").doUpdateSet(rename))
      .execute();
    await within.updateTable("guests").set(nameColumns(name)).where("id", "=", guestId).execute();
    const hadWon = await within.deleteFrom("winner_names").where("guest_id", "=", guestId).returning("name").execute();
    if (hadWon.length > 0)
      await within
        .insertInto("winner_names")
        .values({ guest_id: guestId, ...nameColumns(name) })
        .execute();
  });
  return applyRename(database, rename, mostResults);
}

/** Takes a guest's id out of their teams' board entries. An entry stays if the team has another member. */
async function leaveTeams(within: Queries, guestId: string, resultIds: string[], isBanned: boolean): Promise<void> {
  const bests = await within.selectFrom("team_bests").selectAll().where("result_id", "in", resultIds).execute();
  for (const { result_id, team } of bests) {
    const members = team.split(" ");
    if (!members.includes(guestId)) continue;
    const others = members.filter((id) => id !== guestId);
    if (isBanned || others.every((id) => id.startsWith("erased:"))) {
      await within.deleteFrom("team_bests").where("result_id", "=", result_id).execute();
    } else {
      const anonymous = [...others, `erased:${randomUUID()}`].join(" ");
      await within.updateTable("team_bests").set({ team: anonymous }).where("result_id", "=", result_id).execute();
    }
  }
}

/** Gives a deleted guest's bans, mute and fixed name to their successor, so that deleting escapes none of them. */
async function passOnSanctions(within: Queries, guestId: string, successorId: string): Promise<void> {
  await moveBans(within, guestId, successorId);
  await moveSanctions(within, guestId, successorId);
}

/**
 * The first step of a deletion that a guest asks for: it ends their tokens and names their next identity. Returns false,
 * and does nothing, if their token has been revoked meanwhile.
 */
export function beginErasure({ queries }: Database, guest: Guest, successorId: string): Promise<boolean> {
  return queries.transaction().execute(async (within) => {
    if (!(await revokeTokens(within, guest, "erasing", successorId))) return false;
    await passOnSanctions(within, guest.guestId, successorId);
    return true;
  });
}

/** Finishes the renames and deletions that were long or interrupted, and the deletions that a room has written over. */
export async function finishRewrites(database: Database): Promise<void> {
  const { queries } = database;
  for (const rename of await queries.selectFrom("renames").selectAll().execute()) await applyRename(database, rename);
  for (const row of await queries.selectFrom("revocations").selectAll().where("state", "=", "erasing").execute()) {
    await eraseGuest(database, row.guest_id);
    if (Math.abs(Date.now() - row.at_ms) < ERASURE_SETTLED_MS) continue;
    await queries.updateTable("revocations").set({ state: "erased" }).where("guest_id", "=", row.guest_id).execute();
  }
}

/**
 * Safe to repeat. Other players' reports stay, so that nobody erases the case against them. Returns false if the guest is
 * in more than `mostResults` results, and leaves the rest of those to `finishRewrites`.
 */
export async function eraseGuest(database: Database, guestId: string, mostResults = Infinity): Promise<boolean> {
  const { queries } = database;
  const statusNow = async (): Promise<GuestStatus | undefined> =>
    (await guestStatuses(database, [guestId])).get(guestId);
  let status = await statusNow();
  // This goes round again if the guest replaces their code at the same moment.
  for (; !status?.isErased; status = await statusNow()) {
    await revokeTokens(queries, { guestId, generation: status?.generation ?? 0 }, "erasing");
  }
  const { successorId } = status;
  if (successorId) await passOnSanctions(queries, guestId, successorId);
  for (const table of ["recovery_codes", "members", "guest_events", "renames"] as const) {
    await queries.deleteFrom(table).where("guest_id", "=", guestId).execute();
  }
  const isBanned = (await bannedAmong(database, [successorId ?? guestId])).size > 0;
  const parts = await seatsOf(database, guestId);
  await rewriteResults(database, parts.slice(0, mostResults), ERASED_NAME, async (within, resultIds) => {
    await leaveTeams(within, guestId, resultIds, isBanned);
    for (const table of SEAT_TABLES) {
      // The concatenation keeps the database from reading all of the guest's rows, by their index, for each batch.
      const seats = within.deleteFrom(table).where("result_id", "in", resultIds);
      await seats.where(sql`guest_id || ''`, "=", guestId).execute();
    }
    return true;
  });
  await leaveRooms(queries, guestId);
  await queries.deleteFrom("reports").where("reporter_id", "=", guestId).execute();
  for (const table of ["daily_wins", "guest_colours", "journey_progress", "veterans", "winner_names"] as const) {
    await queries.deleteFrom(table).where("guest_id", "=", guestId).execute();
  }
  await queries.deleteFrom("totals").where("name", "=", awardsTotalName(guestId)).execute();
  await queries.deleteFrom("guests").where("id", "=", guestId).execute();
  return parts.length <= mostResults;
}
