/** Guests' names, and the secret that signs their ids. */

import { randomBytes } from "node:crypto";
import type { Session } from "../database/connect.ts";
import { readSecretCopy, writeSecretCopy } from "../database/data-folder.ts";
import type { Database } from "../database/tables.ts";
import { nameOverrides } from "./sanctions.ts";

export interface GuestVisit {
  guestId: string;
  name: string;
  atMs: number;
}

async function keepFirstSecret({ queries }: Database, offered: string): Promise<string> {
  const find = queries.selectFrom("secrets").select("value").where("name", "=", "guests");
  const found = await find.executeTakeFirst();
  if (found) return found.value;
  await queries
    .insertInto("secrets")
    .values({ name: "guests", value: offered })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await find.executeTakeFirstOrThrow()).value;
}

/** Returns the database's secret, in hex. One that has none takes the data folder's copy, or else a new one. */
export async function ensureSecret(session: Session): Promise<string> {
  const fresh = randomBytes(32).toString("hex");
  if (session.kind === "postgres") return keepFirstSecret(session, fresh);
  const secret = await keepFirstSecret(session, readSecretCopy(session.dataDir) ?? fresh);
  writeSecretCopy(session.dataDir, secret);
  return secret;
}

/** Stores guests' names and last visits. No guest may appear twice. Safe to repeat. */
export async function writeGuests({ queries }: Database, visits: GuestVisit[]): Promise<void> {
  const overrides = await nameOverrides(
    queries,
    visits.map(({ guestId }) => guestId),
  );
  // Sorted, so that two nodes lock the same rows in the same order. PostgreSQL's text cannot hold a NUL.
  const rows = visits
    .filter(({ guestId }) => overrides.get(guestId) !== null)
    .toSorted((one, other) => (one.guestId < other.guestId ? -1 : 1))
    .map(({ guestId, name, atMs }) => ({
      id: guestId,
      name: overrides.get(guestId) ?? name.replaceAll("\0", ""),
      first_seen_ms: atMs,
      last_seen_ms: atMs,
    }));
  if (rows.length === 0) return;
  await queries
    .insertInto("guests")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet(({ ref }) => ({
        name: ref("excluded.name"),
        last_seen_ms: ref("excluded.last_seen_ms"),
      })),
    )
    .execute();
}
