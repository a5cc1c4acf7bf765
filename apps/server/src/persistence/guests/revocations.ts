/** Which guests' tokens no longer work. A row is never deleted, because a token never expires. */
import type { Database, Queries } from "../database/tables.ts";

/** How many of a browser's deleted profiles stay linked to its present one. */
const MAX_FORMER_IDS = 20;

/** What a token says about its holder. */
export interface Guest {
  guestId: string;
  /** 0 in a guest's first token. Replacing the recovery code raises it. */
  generation: number;
}

export interface GuestStatus {
  /** Tokens of a lower generation are signed out. */
  generation: number;
  isErased: boolean;
  /** The guest that this one became by deleting their data, and who now bears their sanctions. */
  successorId?: string;
  /** The deleted guests that this one succeeds. */
  formerIds: string[];
  /** Missing for a guest who has never been a member. */
  isMember?: boolean;
}

export const NEVER_REVOKED: GuestStatus = { generation: 0, isErased: false, formerIds: [] };

/** Leaves out the guests who have never replaced a code, deleted a profile or been a member. */
export async function guestStatuses(
  { queries }: Pick<Database, "queries">,
  guestIds: string[],
): Promise<Map<string, GuestStatus>> {
  const statuses = new Map<string, GuestStatus>();
  if (guestIds.length === 0) return statuses;
  const rows = await queries
    .selectFrom("revocations")
    .selectAll()
    .where((is) => is("guest_id", "in", guestIds).or("successor_id", "in", guestIds))
    .execute();
  const wanted = new Set(guestIds);
  for (const { guest_id, generation, state, successor_id } of rows.filter((row) => wanted.has(row.guest_id))) {
    const successorId = successor_id ?? undefined;
    statuses.set(guest_id, { generation, isErased: state !== "signedOut", successorId, formerIds: [] });
  }
  const statusOf = (guestId: string): GuestStatus => statuses.get(guestId) ?? NEVER_REVOKED;
  for (const { guest_id, successor_id } of rows) {
    if (successor_id === null || !wanted.has(successor_id)) continue;
    const status = statusOf(successor_id);
    statuses.set(successor_id, { ...status, formerIds: [...status.formerIds, guest_id] });
  }
  const members = queries.selectFrom("members").select(["guest_id", "ended_at_ms"]).where("guest_id", "in", guestIds);
  for (const { guest_id, ended_at_ms } of await members.execute()) {
    statuses.set(guest_id, { ...statusOf(guest_id), isMember: ended_at_ms === null });
  }
  return statuses;
}

/**
 * Ends all of a guest's tokens, and returns the generation for the next one. Returns nothing if the caller's own token
 * has ended meanwhile, so that of two browsers that race, only one wins.
 */
export async function revokeTokens(
  within: Queries,
  { guestId, generation: held }: Guest,
  state: "signedOut" | "erasing",
  successorId?: string,
): Promise<number | undefined> {
  // The time also exceeds any generation that was lost when an older backup was restored.
  const generation = Math.max(held + 1, Date.now());
  const row = { generation, state, successor_id: successorId ?? null, at_ms: Date.now() };
  const revoked = await within
    .insertInto("revocations")
    .values({ guest_id: guestId, ...row })
    .onConflict((conflict) =>
      conflict
        .column("guest_id")
        .doUpdateSet(row)
        .where("revocations.state", "=", "signedOut")
        .where("revocations.generation", "<=", held),
    )
    .returning("guest_id")
    .executeTakeFirst();
  if (revoked && successorId) await passOnFormerIds(within, guestId, successorId);
  return revoked && generation;
}

async function passOnFormerIds(within: Queries, guestId: string, successorId: string): Promise<void> {
  const newest = within
    .selectFrom("revocations")
    .select("guest_id")
    .where("successor_id", "=", guestId)
    .orderBy("at_ms", "desc")
    .limit(MAX_FORMER_IDS - 1);
  await within.updateTable("revocations").set({ successor_id: successorId }).where("guest_id", "in", newest).execute();
  await within.updateTable("revocations").set({ successor_id: null }).where("successor_id", "=", guestId).execute();
}
