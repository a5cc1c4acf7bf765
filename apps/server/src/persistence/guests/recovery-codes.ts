/** Guests' recovery codes, of which only hashes are stored. */
import { MAX_CHOICES_BYTES, type ProfileChoices } from "@matchblade/protocol";
import type { Database } from "../database/tables.ts";
import { guestRow } from "./guests.ts";
import { type Guest, guestStatuses, revokeTokens } from "./revocations.ts";

const FORMAT_VERSION = 1;

export interface StoredRecovery {
  madeAtMs: number;
  choices: ProfileChoices;
}

export async function recoveryOf({ queries }: Database, guestId: string): Promise<StoredRecovery | undefined> {
  const row = await queries.selectFrom("recovery_codes").selectAll().where("guest_id", "=", guestId).executeTakeFirst();
  return row && { madeAtMs: row.made_at_ms, choices: JSON.parse(row.choices) };
}

/**
 * Replacing an earlier code also revokes the guest's tokens, and keeps the stored choices if none are given. Returns the
 * generation of the token that the caller must use from now on; or nothing, and changes nothing, if the caller's token
 * has been revoked meanwhile.
 */
export function setRecoveryCode(
  { queries }: Database,
  guest: Guest,
  { name, codeHash, madeAtMs, choices }: StoredRecovery & { name: string; codeHash: string },
): Promise<number | undefined> {
  const { guestId } = guest;
  const row = { version: FORMAT_VERSION, code_hash: codeHash, made_at_ms: madeAtMs, choices: JSON.stringify(choices) };
  return queries.transaction().execute(async (within) => {
    if ((await guestStatuses({ queries: within }, [guestId])).get(guestId)?.isErased) return undefined;
    // A spectator has no row yet, and a code works only while its guest has one.
    await within
      .insertInto("guests")
      .values(guestRow(guestId, name, madeAtMs))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const isFirst = await within
      .insertInto("recovery_codes")
      .values({ guest_id: guestId, ...row })
      .onConflict((conflict) => conflict.column("guest_id").doNothing())
      .returning("guest_id")
      .executeTakeFirst();
    if (isFirst) return guest.generation;
    const generation = await revokeTokens(within, guest, "signedOut");
    const changes = Object.keys(choices).length > 0 ? row : { ...row, choices: undefined };
    if (generation) await within.updateTable("recovery_codes").set(changes).where("guest_id", "=", guestId).execute();
    return generation;
  });
}

/** Merges changes into the stored choices, so that two devices do not undo each other. Nothing is stored for a guest with no code. */
export function changeChoices(
  { queries }: Database,
  guestId: string,
  changes: ProfileChoices,
): Promise<"kept" | "noCode" | "tooLarge"> {
  return queries.transaction().execute(async (within) => {
    const update = within.updateTable("recovery_codes").where("guest_id", "=", guestId);
    // Read through an update, which on both databases keeps other writers from the row until the commit.
    const row = await update
      .set(({ ref }) => ({ version: ref("version") }))
      .returning("choices")
      .executeTakeFirst();
    if (!row) return "noCode";
    const choices = JSON.stringify({ ...JSON.parse(row.choices), ...changes });
    if (Buffer.byteLength(choices) > MAX_CHOICES_BYTES) return "tooLarge";
    await update.set({ choices }).execute();
    return "kept";
  });
}

/** One statement reads the code and the generation, so a code that is being replaced never earns the new token. */
export async function findRecoveryCode(
  { queries }: Database,
  codeHash: string,
): Promise<(StoredRecovery & Guest & { name: string }) | undefined> {
  const row = await queries
    .selectFrom("recovery_codes as codes")
    .innerJoin("guests", "guests.id", "codes.guest_id")
    .leftJoin("revocations", "revocations.guest_id", "codes.guest_id")
    .select(["codes.guest_id as guestId", "generation", "name", "made_at_ms as madeAtMs", "choices"])
    .where("code_hash", "=", codeHash)
    .where((is) => is("state", "is", null).or("state", "=", "signedOut"))
    .executeTakeFirst();
  return row && { ...row, generation: row.generation ?? 0, choices: JSON.parse(row.choices) };
}
