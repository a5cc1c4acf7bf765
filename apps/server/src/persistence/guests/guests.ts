/** Guests' names, and the secret that signs their ids. */

import { randomBytes } from "node:crypto";
import type { Session } from "../database/connect.ts";
import { readSecretCopy, writeSecretCopy } from "../database/data-folder.ts";
import { fold } from "../database/fold.ts";
import type { Database, Tables } from "../database/tables.ts";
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

/** The two columns that hold a name. PostgreSQL's text cannot hold a NUL. */
export function nameColumns(name: string): { name: string; folded: string } {
  return { name: name.replaceAll("\0", ""), folded: fold(name) };
}

export function guestRow(id: string, name: string, atMs: number): Tables["guests"] {
  return { id, ...nameColumns(name), first_seen_ms: atMs, last_seen_ms: atMs };
}

/** Stores guests' names and last visits. No guest may appear twice. Safe to repeat. */
export async function writeGuests({ queries }: Database, visits: GuestVisit[]): Promise<void> {
  const overrides = await nameOverrides(
    queries,
    visits.map(({ guestId }) => guestId),
  );
  // Sorted, so that two nodes lock the same rows in the same order.
  const rows = visits
    .filter(({ guestId }) => overrides.get(guestId) !== null)
    .toSorted((one, other) => (one.guestId < other.guestId ? -1 : 1))
    .map(({ guestId, name, atMs }) => guestRow(guestId, overrides.get(guestId) ?? name, atMs));
  if (rows.length === 0) return;
  await queries
    .insertInto("guests")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet(({ ref }) => ({
        name: ref("excluded.name"),
        folded: ref("excluded.folded"),
        last_seen_ms: ref("excluded.last_seen_ms"),
      })),
    )
    .execute();
}
