/** Players' reports of each other. A report is deleted when a moderator resolves it. */
import type { Database, Queries } from "../database/tables.ts";

export const MAX_OPEN_REPORTS = 1000;

export interface NamedGuest {
  guestId: string;
  name: string;
}

export interface ChatLine extends NamedGuest {
  atMs: number;
  /** As it was typed, before the word filter. */
  text: string;
}

export interface Report {
  version: 1;
  id: string;
  atMs: number;
  raidId: string;
  reporter: NamedGuest;
  target: NamedGuest;
  reason: string;
  chat: ChatLine[];
}

async function countReports(within: Queries): Promise<number> {
  const counted = within.selectFrom("reports").select(({ fn }) => fn.countAll<number>().as("count"));
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** Returns false, and does nothing, if the queue is full. */
export async function addReport({ queries }: Database, report: Report): Promise<boolean> {
  if ((await countReports(queries)) >= MAX_OPEN_REPORTS) return false;
  const { id, atMs, reporter } = report;
  await queries
    .insertInto("reports")
    .values({
      id,
      at_ms: atMs,
      reporter_id: reporter.guestId,
      report: JSON.stringify(report),
    })
    .execute();
  return true;
}

/** Replaces a report's content, unless it has been resolved. */
export async function updateReport({ queries }: Database, report: Report): Promise<void> {
  await queries
    .updateTable("reports")
    .set({ report: JSON.stringify(report) })
    .where("id", "=", report.id)
    .execute();
}

/** Oldest first. */
export async function openReports({ queries }: Database, limit: number): Promise<{ count: number; reports: Report[] }> {
  const rows = await queries.selectFrom("reports").select("report").orderBy("at_ms").limit(limit).execute();
  return { count: await countReports(queries), reports: rows.map((row) => JSON.parse(row.report)) };
}

export async function resolveReport({ queries }: Database, id: string): Promise<Report | undefined> {
  const row = await queries.deleteFrom("reports").where("id", "=", id).returning("report").executeTakeFirst();
  return row && JSON.parse(row.report);
}
