/** Invitations, and the guests whom they made members. */
import { DAY_MS } from "@matchblade/sim";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Database, Tables } from "../database/tables.ts";
import { guestRow } from "./guests.ts";

/** The most invitations that can work at once. */
export const MAX_INVITATIONS = 1000;
const MAX_MEMBERS_LISTED = 1000;
/** An expired invitation is kept for this long, so that a latecomer is told why it fails. */
const KEPT_EXPIRED_MS = 30 * DAY_MS;

export interface Invitation {
  /** Names the invitation in lists and logs. Only `code` lets anyone in. */
  id: string;
  code: string;
  note: string;
  madeBy: string;
  madeAtMs: number;
  untilMs: number;
  uses: number;
  used: number;
}

export interface Membership {
  invitationId: string;
  sinceMs: number;
  endedAtMs: number | null;
}

export interface Member extends Omit<Membership, "endedAtMs"> {
  guestId: string;
  name: string | null;
}

type InvitationRefusal = "noSuchInvitation" | "invitationExpired" | "invitationUsedUp" | "invitationTooOld";

function stillWorks(is: ExpressionBuilder<Tables, "invitations">): Expression<SqlBool> {
  return is("until_ms", ">", Date.now()).and("used", "<", is.ref("uses"));
}

/** The invitations that still work, newest first. */
export function openInvitations({ queries }: Database): Promise<Invitation[]> {
  return queries
    .selectFrom("invitations")
    .select(["id", "code", "note", "made_by as madeBy", "made_at_ms as madeAtMs", "until_ms as untilMs"])
    .select(["uses", "used"])
    .where(stillWorks)
    .orderBy("made_at_ms", "desc")
    .execute();
}

/** Returns false, and does nothing, if there are too many. */
export async function addInvitation(database: Database, invitation: Invitation): Promise<boolean> {
  const { queries } = database;
  if ((await openInvitations(database)).length >= MAX_INVITATIONS) return false;
  const { madeBy, madeAtMs, untilMs, ...row } = invitation;
  await queries
    .deleteFrom("invitations")
    .where("until_ms", "<", madeAtMs - KEPT_EXPIRED_MS)
    .execute();
  await queries
    .insertInto("invitations")
    .values({ ...row, made_by: madeBy, made_at_ms: madeAtMs, until_ms: untilMs })
    .execute();
  return true;
}

/** Returns whether there was one. */
export async function revokeInvitation({ queries }: Database, id: string): Promise<boolean> {
  return (await queries.deleteFrom("invitations").where("id", "=", id).executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export function membershipOf({ queries }: Pick<Database, "queries">, guestId: string): Promise<Membership | undefined> {
  return queries
    .selectFrom("members")
    .select(["invitation_id as invitationId", "since_ms as sinceMs", "ended_at_ms as endedAtMs"])
    .where("guest_id", "=", guestId)
    .executeTakeFirst();
}

/** Makes the guest a member, or says why not. A guest who already is one spends nothing. */
export function acceptInvitation(
  { queries }: Database,
  code: string,
  { guestId, name }: { guestId: string; name: string },
): Promise<InvitationRefusal | undefined> {
  return queries.transaction().execute(async (within) => {
    const update = within.updateTable("invitations").where("code", "=", code);
    // Read through an update, which on both databases keeps other writers from the row until the commit.
    const invitation = await update
      .set(({ ref }) => ({ used: ref("used") }))
      .returningAll()
      .executeTakeFirst();
    const held = await membershipOf({ queries: within }, guestId);
    const nowMs = Date.now();
    if (held?.endedAtMs === null) return undefined;
    if (!invitation) return "noSuchInvitation";
    if (invitation.until_ms <= nowMs) return "invitationExpired";
    if (invitation.used >= invitation.uses) return "invitationUsedUp";
    if (held && held.endedAtMs > invitation.made_at_ms) return "invitationTooOld";

    await update.set({ used: invitation.used + 1 }).execute();
    const row = { invitation_id: invitation.id, since_ms: nowMs, ended_at_ms: null };
    await within
      .insertInto("members")
      .values({ guest_id: guestId, ...row })
      .onConflict((conflict) => conflict.column("guest_id").doUpdateSet(row))
      .execute();
    // Moderators can then find a member who has not played yet.
    await within
      .insertInto("guests")
      .values(guestRow(guestId, name, nowMs))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return undefined;
  });
}

/** Returns nothing if the guest was no member. `workingId` is their invitation, if others could still use it. */
export async function endMembership(
  { queries }: Database,
  guestId: string,
): Promise<{ workingId?: string } | undefined> {
  const ended = await queries
    .updateTable("members")
    .set({ ended_at_ms: Date.now() })
    .where("guest_id", "=", guestId)
    .where("ended_at_ms", "is", null)
    .returning("invitation_id")
    .executeTakeFirst();
  if (!ended) return undefined;
  const working = queries.selectFrom("invitations").select("id").where("id", "=", ended.invitation_id);
  return { workingId: (await working.where(stillWorks).executeTakeFirst())?.id };
}

/** The number of members, and the newest of them. */
export async function listMembers({ queries }: Database): Promise<{ count: number; members: Member[] }> {
  const present = queries.selectFrom("members").where("ended_at_ms", "is", null);
  const { count } = await present.select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  const members = await present
    .leftJoin("guests", "guests.id", "guest_id")
    .select(["guest_id as guestId", "name", "invitation_id as invitationId", "since_ms as sinceMs"])
    .orderBy("since_ms", "desc")
    .limit(MAX_MEMBERS_LISTED)
    .execute();
  return { count, members };
}
