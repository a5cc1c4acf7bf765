import { crc32 } from "node:zlib";
import { stateHash } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { rowsOf, TestNode, withQueries } from "../../testing/recovery/node.ts";
import { decodeRecord, encodeRecord } from "../database/record-codec.ts";
import type { Queries, Tables } from "../database/tables.ts";
import { FORMATS } from "../journal/formats.ts";

type Segment = Tables["stretches"];

function inNewerFormat(stored: Uint8Array): Buffer {
  const record = Buffer.from(stored);
  record[4]++;
  record.writeUInt32LE(crc32(record.subarray(4)));
  return record;
}

const edited = (edit: (checkpoint: any) => unknown) => (segment: Segment) => {
  const checkpoint = JSON.parse(decodeRecord(segment.checkpoint, "checkpoint").toString());
  edit(checkpoint);
  return { checkpoint: encodeRecord(JSON.stringify(checkpoint)) };
};

/** Each way in which a segment shows that a newer release wrote it. */
const NEWER: ((segment: Segment) => Partial<Segment>)[] = [
  (segment) => ({ checkpoint: inNewerFormat(segment.checkpoint!) }),
  () => ({ tape: inNewerFormat(encodeRecord("inputs")) }),
  () => ({ sim_version: String(FORMATS.simulation + 1) }),
  edited((checkpoint) => checkpoint.version++),
  edited((checkpoint) => checkpoint.simVersion++),
  edited((checkpoint) => checkpoint.raid.format++),
  edited((checkpoint) => checkpoint.raid.simVersion++),
];

async function makeNewer(queries: Queries, ids: string[]) {
  for (const [index, id] of ids.entries()) {
    const segment = await queries.selectFrom("stretches").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    await queries
      .updateTable("stretches")
      .set(NEWER[index % NEWER.length](segment))
      .where("id", "=", id)
      .execute();
  }
}

onBothDatabases((fresh) => {
  test("raids that a newer release wrote are left as they are, and hold up no other", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    // More than a node claims at once.
    const ids = Array.from({ length: 45 }, () => first.begin().id);
    const playable = first.begin({ loadTest: true }).play(10);
    await first.close();
    await withQueries(address, (queries) => makeNewer(queries, ids));
    const before = await rowsOf(address, ids);

    const second = await TestNode.start(address);
    const resumed = await second.awaitResumed(1);
    expect(resumed.map(({ raid }) => stateHash(raid))).toEqual([stateHash(playable.raid)]);
    expect(second.logged.join()).toMatch(/warn: A newer release wrote these raids/);
    await second.close();
    expect(second.recovery.stats()).toMatchObject({ recoveredTotal: 1, setAsideTotal: 0 });
    expect(await rowsOf(address, ids)).toEqual(before);
  });

  test.each(["lease", "journal"])("a crashed node whose %s is a newer release's keeps its raids", async (sign) => {
    const address = await fresh();
    const first = await TestNode.start(address);
    const { id } = first.begin().play(10);
    await first.flush();
    await first.crash();
    await withQueries(address, async (queries) => {
      const { pieces } = await queries.selectFrom("journal").select("pieces").executeTakeFirstOrThrow();
      if (sign === "journal")
        await queries
          .updateTable("journal")
          .set({ pieces: inNewerFormat(pieces) })
          .execute();
      else
        await queries
          .updateTable("leases")
          .set({ formats: JSON.stringify({ ...FORMATS, addedLater: 1 }) })
          .execute();
    });
    const before = await rowsOf(address, [id]);

    const second = await TestNode.start(address);
    await waitFor("the report", () => /A node of a newer release has gone/.test(second.logged.join()));
    await second.close();
    expect(await rowsOf(address, [id])).toEqual(before);
  });

  test("a replay that a newer release has yet to encode is left for it", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    (node.recovery as any).replayQueue.encode = () => {};
    const fights = NEWER.map(() => node.begin().play(5));
    for (const fight of fights) await node.finish(fight);
    const ids = fights.map(({ id }) => id);
    await withQueries(address, async (queries) => {
      await makeNewer(queries, ids);
      await queries
        .updateTable("replays")
        .set({ ended_at_ms: Date.now() - 600_000 })
        .execute();
    });
    const before = await rowsOf(address, ids);

    await node.store.attempt("encodeLeftovers");
    for (const id of ids) expect(await node.store.ask("replayFile", id)).toBe("newer");
    expect(await rowsOf(address, ids)).toEqual(before);
  });
});
