/** The copy of the host's settings that backups carry. It holds the password, so it is stored with the secrets. */
import type { SavedSettings } from "../../settings/saved.ts";
import type { Database } from "./tables.ts";

export async function readSavedSettings({ queries }: Database): Promise<SavedSettings | undefined> {
  const row = await queries.selectFrom("secrets").select("value").where("name", "=", "settings").executeTakeFirst();
  return row && JSON.parse(row.value);
}

export async function writeSavedSettings({ queries }: Database, saved: SavedSettings): Promise<void> {
  const value = JSON.stringify(saved);
  await queries
    .insertInto("secrets")
    .values({ name: "settings", value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
}
