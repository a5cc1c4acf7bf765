/** Packs' pictures in the database, so that raids and replays keep theirs after a pack is changed or removed. */
import type { Pictures } from "@matchblade/protocol/replay";
import type { Database } from "../database/tables.ts";

/** Notes that these pictures are in use now. Safe to repeat. */
export async function keepPictures({ queries }: Database, pictures: Pictures): Promise<void> {
  const used = { used_at_ms: Date.now() };
  for (const [id, bytes] of pictures) {
    const { numUpdatedRows } = await queries.updateTable("pictures").set(used).where("id", "=", id).executeTakeFirst();
    if (numUpdatedRows > 0) continue;
    await queries
      .insertInto("pictures")
      .values({ id, bytes, ...used })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function storedPictures({ queries }: Database, ids: string[]): Promise<Pictures> {
  if (ids.length === 0) return new Map();
  const rows = await queries
    .selectFrom("pictures")
    .select(["id", "bytes"])
    .where("id", "in", ids)
    .orderBy("id")
    .execute();
  return new Map(rows.map(({ id, bytes }) => [id, bytes]));
}
