/** What holds for a guest besides a ban. */
import type { Database, Queries } from "./tables.ts";

export interface Sanction {
  guestId: string;
  /** `name` fixes the guest's name. `erased` follows a deletion, so that a raid still under way stores nothing of them. */
  kind: "mute" | "name" | "erased";
  /** A mute's reason, or the fixed name. */
  text: string;
  atMs: number;
  /** Without it the sanction lasts until it is lifted. */
  untilMs?: number;
}

/** Of each kind. Every node holds them all in memory. */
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
    if (kind === "erased") overrides.set(guestId, null);
    else if (kind === "name" && !overrides.has(guestId)) overrides.set(guestId, text);
  }
  return overrides;
}

/** Replaces the guest's sanction of the same kind. Returns false, and does nothing, if there are too many. */
export async function addSanction({ queries }: Database, sanction: Sanction): Promise<boolean> {
  const { guestId, kind, text, atMs, untilMs = null } = sanction;
  const { others } = await queries
    .selectFrom("sanctions")
    .select(({ fn }) => fn.countAll<number>().as("others"))
    .where("kind", "=", kind)
    .where("guest_id", "<>", guestId)
    .executeTakeFirstOrThrow();
  if (others >= MAX_SANCTIONS) return false;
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
