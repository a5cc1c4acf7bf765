/** Mutes, and names that a moderator has set. */

import type { Database, Queries } from "../database/tables.ts";
import { guestStatuses } from "./revocations.ts";

export interface Sanction {
  guestId: string;
  /** `name` fixes the guest's name. */
  kind: "mute" | "name";
  /** A mute's reason, or the fixed name. */
  text: string;
  atMs: number;
  /** Without it the sanction lasts until it is lifted. */
  untilMs?: number;
}

/** The most sanctions of each kind. Every node holds them all in memory. */
export const MAX_SANCTIONS = 10_000;

export async function sanctionsInForce(within: Queries, guestIds?: string[]): Promise<Sanction[]> {
  if (guestIds?.length === 0) return [];
  const rows = await within
    .selectFrom("sanctions")
    .selectAll()
    .where((is) => is("until_ms", "is", null).or("until_ms", ">", Date.now()))
    .$if(guestIds !== undefined, (query) => query.where("guest_id", "in", guestIds ?? []))
    .execute();
  return rows.map((row) => ({
    guestId: row.guest_id,
    kind: row.kind,
    text: row.text,
    atMs: row.at_ms,
    untilMs: row.until_ms ?? undefined,
  }));
}

/** The names that must be stored in place of these guests' own. Null for a guest of whom nothing may be stored. */
export async function nameOverrides(within: Queries, guestIds: string[]): Promise<Map<string, string | null>> {
  const overrides = new Map<string, string | null>();
  for (const { guestId, kind, text } of await sanctionsInForce(within, guestIds)) {
    if (kind === "name") overrides.set(guestId, text);
  }
  for (const [guestId, { isErased }] of await guestStatuses({ queries: within }, guestIds)) {
    if (isErased) overrides.set(guestId, null);
  }
  return overrides;
}

/** Replaces the guest's sanction of the same kind. Returns false, and does nothing, if there are too many. */
export async function addSanction({ queries }: Database, sanction: Sanction, limit = MAX_SANCTIONS): Promise<boolean> {
  const { guestId, kind, text, atMs, untilMs = null } = sanction;
  const { others } = await queries
    .selectFrom("sanctions")
    .select(({ fn }) => fn.countAll<number>().as("others"))
    .where("kind", "=", kind)
    .where("guest_id", "<>", guestId)
    .executeTakeFirstOrThrow();
  if (others >= limit) return false;
  const terms = { text, at_ms: atMs, until_ms: untilMs };
  await queries
    .insertInto("sanctions")
    .values({ guest_id: guestId, kind, ...terms })
    .onConflict((conflict) => conflict.columns(["guest_id", "kind"]).doUpdateSet(terms))
    .execute();
  return true;
}

/** Returns whether there was one. */
export async function liftSanction({ queries }: Database, guestId: string, kind: Sanction["kind"]): Promise<boolean> {
  const lifted = queries.deleteFrom("sanctions").where("guest_id", "=", guestId).where("kind", "=", kind);
  return (await lifted.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

/** Gives a new guest another's sanctions. Players can cause this, so it leaves half of the limit to moderators. */
export async function copySanctions(database: Database, fromId: string, toId: string): Promise<boolean> {
  for (const sanction of await sanctionsInForce(database.queries, [fromId])) {
    if (!(await addSanction(database, { ...sanction, guestId: toId }, MAX_SANCTIONS / 2))) return false;
  }
  return true;
}

/** If both guests have a sanction of one kind, that of `toId` stays. */
export async function moveSanctions(within: Queries, fromId: string, toId: string): Promise<void> {
  const held = within.selectFrom("sanctions").select("kind").where("guest_id", "=", toId);
  await within.deleteFrom("sanctions").where("guest_id", "=", fromId).where("kind", "in", held).execute();
  await within.updateTable("sanctions").set({ guest_id: toId }).where("guest_id", "=", fromId).execute();
}
