import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { onBothDatabases, postgresAddress } from "../../../testing/recovery/databases.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";

const awaitReopened = (node: TestNode, code: string) =>
  waitFor("the room to reopen", async () => (await node.recovery.reopen(code)).state === "reopened");

onBothDatabases((fresh) => {
  test("1,000 rooms outlive a crash, and only those that are asked for open again", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    const rooms = Array.from({ length: 1000 }, (_, index) => first.openRoom(`ROOM${index}`));
    rooms[1].recorder.close("deserted");
    await waitFor("the writes", () => first.flush().then(() => (first.recovery as any).rooms.unsaved === 0));
    await first.crash();

    const second = await TestNode.start(address);
    await awaitReopened(second, "ROOM999");
    expect(second.reopened.map(({ party }) => party())).toEqual([rooms[999].party()]);
    expect(await second.recovery.reopen("ROOM1")).toEqual({ state: "closed", ending: "deserted" });

    await second.store.attempt("pruneRooms", 1000, Date.now() + 60_000, 400);
    const rows = await withQueries(address, (queries) =>
      queries.selectFrom("rooms").select(["code", "ending"]).execute(),
    );
    expect(rows).toHaveLength(401);
    expect(rows.filter(({ ending }) => ending === null)).toEqual([{ code: "ROOM999", ending: null }]);
  });
});

test("a living node's room opens nowhere else; a stalled node's opens once, and that node then gives it up", async () => {
  const address = await postgresAddress();
  const stalled = await TestNode.start(address, { leaseSeconds: 600 });
  const [idle, changing, unasked] = ["IDLE", "CHANGING", "UNASKED"].map((code) => stalled.openRoom(code));
  await stalled.flush();
  expect(await stalled.store.ask("claimRoom", "another", "IDLE", true)).toEqual({ state: "moving" });

  stalled.freeze();
  await stalled.flush();
  await withQueries(address, (queries) => queries.updateTable("leases").set({ lease_until_ms: 0 }).execute());
  const others = await Promise.all([TestNode.start(address), TestNode.start(address)]);
  for (const code of ["IDLE", "CHANGING"]) {
    const ask = () => Promise.all(others.map((node) => node.recovery.reopen(code)));
    await waitFor("a node to open it", async () => (await ask()).some(({ state }) => state === "reopened"));
  }
  expect(others.flatMap((node) => node.reopened)).toHaveLength(2);

  changing.recorder.close("deserted");
  await waitFor("the idle room to close", () => stalled.flush().then(() => idle.evicted));
  expect(unasked.evicted).toBe(false);
  expect(await stalled.recovery.reopen("CHANGING")).not.toMatchObject({ state: "closed" });
});
