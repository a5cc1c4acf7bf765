/** Moderators, the announcement, and the one read that keeps every node's copy of them and of the sanctions fresh. */

import type { Database } from "../database/tables.ts";
import { type Sanction, sanctionsInForce } from "./sanctions.ts";

export interface Moderator {
  name: string;
  /** SHA-256, in hex. The token itself is shown once and never stored. */
  tokenHash: string;
  atMs: number;
}

export interface Announcement {
  text: string;
  untilMs: number;
}

export interface ModerationState {
  sanctions: Sanction[];
  moderators: Moderator[];
  announcement?: Announcement;
}

export async function moderationState({ queries }: Database): Promise<ModerationState> {
  return {
    sanctions: await sanctionsInForce(queries),
    moderators: await queries
      .selectFrom("moderators")
      .select(["name", "token_hash as tokenHash", "at_ms as atMs"])
      .orderBy("name")
      .execute(),
    announcement: await queries.selectFrom("announcement").select(["text", "until_ms as untilMs"]).executeTakeFirst(),
  };
}

/** Returns false if the name is taken. */
export async function addModerator({ queries }: Database, { name, tokenHash, atMs }: Moderator): Promise<boolean> {
  const added = await queries
    .insertInto("moderators")
    .values({ name, token_hash: tokenHash, at_ms: atMs })
    .onConflict((conflict) => conflict.doNothing())
    .returning("name")
    .executeTakeFirst();
  return added !== undefined;
}

export async function removeModerator({ queries }: Database, name: string): Promise<boolean> {
  return (await queries.deleteFrom("moderators").where("name", "=", name).executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export async function setAnnouncement({ queries }: Database, { text, untilMs }: Announcement): Promise<void> {
  await queries
    .insertInto("announcement")
    .values({ id: 1, text, until_ms: untilMs })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ text, until_ms: untilMs }))
    .execute();
}

/** Deletes the bans and sanctions that had run out by `nowMs`, and the reports from before a time. */
export async function pruneModeration(
  { queries }: Database,
  reportsBeforeMs: number,
  nowMs = Date.now(),
): Promise<void> {
  for (const table of ["bans", "sanctions"] as const) {
    await queries.deleteFrom(table).where("until_ms", "<", nowMs).execute();
  }
  await queries.deleteFrom("reports").where("at_ms", "<", reportsBeforeMs).execute();
}
