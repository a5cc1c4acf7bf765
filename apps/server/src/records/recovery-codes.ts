/** Guests' recovery codes, of which only hashes are stored. */
import { MAX_CHOICES_BYTES, type ProfileChoices } from "@matchblade/protocol";
import { nameOverrides } from "../database/sanctions.ts";
import type { Database } from "../database/tables.ts";

const FORMAT_VERSION = 1;

export interface StoredRecovery {
  madeAtMs: number;
  choices: ProfileChoices;
}

export async function recoveryOf({ queries }: Database, guestId: string): Promise<StoredRecovery | undefined> {
  const row = await queries.selectFrom("recovery_codes").selectAll().where("guest_id", "=", guestId).executeTakeFirst();
  return row && { madeAtMs: row.made_at_ms, choices: JSON.parse(row.choices) };
}

/** Replaces any earlier code. Returns false, and does nothing, for a guest who has just been erased. */
export function setRecoveryCode(
  { queries }: Database,
  { guestId, name, codeHash, madeAtMs, choices }: StoredRecovery & { guestId: string; name: string; codeHash: string },
): Promise<boolean> {
  return queries.transaction().execute(async (within) => {
    if ((await nameOverrides(within, [guestId])).get(guestId) === null) return false;
    // A spectator has no row yet, and a code works only while its guest has one.
    await within
      .insertInto("guests")
      .values({ id: guestId, name, first_seen_ms: madeAtMs, last_seen_ms: madeAtMs })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const row = {
      version: FORMAT_VERSION,
      code_hash: codeHash,
      made_at_ms: madeAtMs,
      choices: JSON.stringify(choices),
    };
    await within
      .insertInto("recovery_codes")
      .values({ guest_id: guestId, ...row })
      .onConflict((conflict) => conflict.column("guest_id").doUpdateSet(row))
      .execute();
    return true;
  });
}

/** Lays changes over the stored choices, so that one device undoes none of another's. With no code, none are kept. */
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

export async function findRecoveryCode(
  { queries }: Database,
  codeHash: string,
): Promise<(StoredRecovery & { guestId: string; name: string }) | undefined> {
  // The join matters after an erasure by a node of release 0.2.0, which leaves the code's row behind.
  const row = await queries
    .selectFrom("recovery_codes")
    .innerJoin("guests", "guests.id", "guest_id")
    .select(["guest_id as guestId", "name", "made_at_ms as madeAtMs", "choices"])
    .where("code_hash", "=", codeHash)
    .executeTakeFirst();
  return row && { ...row, choices: JSON.parse(row.choices) };
}
