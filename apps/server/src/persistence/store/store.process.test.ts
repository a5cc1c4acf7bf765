import { DatabaseSync } from "node:sqlite";
import { stateHash } from "@matchblade/sim";
import { runMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { askPostgres } from "../../../testing/cluster/services.ts";
import { onBothDatabases, postgresAddress } from "../../../testing/recovery/databases.ts";
import { sqliteAddress, TestNode } from "../../../testing/recovery/node.ts";
import { databaseFile } from "../database/data-folder.ts";
import { EVENT_LIFETIME_MS } from "../guests/guest-events.ts";
import { verifyReplay } from "../replays/verify.ts";
import { GuestHistory } from "./guest-history.ts";

onBothDatabases((fresh) => {
  test("the secret, guests, bans and admin actions last across a restart", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    const name = "Zoë'); drop table guests; --\0";
    first.store.seeGuest("one", "An old name");
    first.store.seeGuest("one", name);
    const kept = await first.store.bans.add({ guestId: "rude", address: "192.0.2.7", reason: name });
    await first.store.bans.add({ guestId: "served", reason: "", untilMs: Date.now() - 1 });
    await first.store.bans.remove((await first.store.bans.add({ guestId: "pardoned", reason: "" })).id);
    for (const action of ["kick", "ban", "announce"]) first.store.logAction({ action, detail: name });
    await first.close();

    const { store } = await TestNode.start(address);
    expect(store.secret).toEqual(first.store.secret);
    expect((await store.ask("guestRecord", "one", 0)).profile.name).toBe(name.slice(0, -1));
    expect(store.bans.list()).toEqual([kept]);
    expect([store.bans.find("rude"), store.bans.find("new", "192.0.2.7")]).toEqual([kept, kept]);
    expect([store.bans.find("served"), store.bans.find("pardoned"), store.bans.find()]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(await store.actions(2)).toMatchObject([{ action: "announce", detail: name }, { action: "ban" }]);
  });

  test("a guest's events are read by another node, and go when they are too old, too many or erased", async () => {
    const address = await fresh();
    const { store } = await TestNode.start(address);
    const writer = new GuestHistory(store);
    const reader = new GuestHistory(address.postgresUrl ? (await TestNode.start(address)).store : store);
    const reasons = async (guestId) => (await reader.of(guestId)).map(({ reason }) => reason);
    const add = (guestId, reason, ageMs) =>
      writer.add({ guestId, name: "Ada", reason, atMs: Date.now() - ageMs } as any);
    add("one", "stale", EVENT_LIFETIME_MS + 1000);
    add("one", "earlier", 2000);
    add("one", "later", 1000);
    add("other", "newest", 0);
    await waitFor("the write", async () => (await reasons("other")).length > 0);
    expect(await reasons("one")).toEqual(["later", "earlier"]);
    await store.ask("pruneGuestEvents", Date.now(), 2);
    await store.ask("eraseGuest", "other");
    expect([await reasons("one"), await reasons("other")]).toEqual([["later"], []]);
    await Promise.all([writer.close(), reader.close()]);
  });
});

test("a PostgreSQL database that does not exist, or cannot hold every name, is refused with the cause", async () => {
  const { postgresUrl: url } = await postgresAddress();
  const start = (name: string) => TestNode.start({ dataDir: "", postgresUrl: new URL(name, url).href });
  await expect(start("mistyped")).rejects.toThrow(/"mistyped" does not exist.*postgresUrl/);
  await askPostgres(url, "create database latin template template0 encoding 'LATIN1'");
  await expect(start("latin")).rejects.toThrow(/encoded in LATIN1/);
});

test("two servers on one data folder are refused, and the folder is free once the first has gone", async () => {
  const address = sqliteAddress();
  const first = await TestNode.start(address);
  await expect(TestNode.start(address)).rejects.toThrow(/Another Matchblade server is using the data folder/);
  await first.crash();
  expect((await TestNode.start(address)).store.secret).toEqual(first.store.secret);
});

test("a locked database holds up only the storage thread, and a ban holds meanwhile", async () => {
  const address = sqliteAddress();
  const node = await TestNode.start(address);
  const otherConnection = new DatabaseSync(databaseFile(address.dataDir), { timeout: 5000 });
  otherConnection.exec("begin immediate");
  const fight = node.begin();
  const banned = node.store.bans.add({ guestId: "rude", reason: "" });
  let turns = 0;
  await waitFor("the write to give up", () => ++turns && !node.store.health().ok);
  expect(turns, "this thread went on running meanwhile").toBeGreaterThan(2);
  expect(node.store.bans.find("rude")).toEqual(await banned);
  otherConnection.close();
  await node.finish(fight.play(10));
  await waitFor("every write", () => node.store.health().ok && node.store.health().pendingWrites === 0);
});

test("a storage thread that dies is replaced", async () => {
  const node = await TestNode.start(sqliteAddress());
  const fight = node.begin().play(10);
  await (node.store as any).link.worker.terminate();
  await node.finish(fight);
  expect(verifyReplay(await node.replayOf(fight.id)).verified).toBe(true);
});

async function lifeOfAServer(node: TestNode) {
  const finished = node.begin({ raidId: "FINISHED" }).play(40);
  await node.finish(finished);
  const live = node.begin({ raidId: "LIVE" }).play(25);
  await node.store.bans.add({ guestId: "rude", reason: "" });
  await node.flush();
  return async (successor: TestNode) => {
    expect(successor.store.secret).toEqual(node.store.secret);
    expect(successor.store.bans.list()).toEqual(node.store.bans.list());
    expect((await successor.store.ask("guestRecord", "one", Date.now())).history).toMatchObject([{ id: finished.id }]);
    expect(verifyReplay(await successor.replayOf(finished.id)).verified).toBe(true);
    expect(stateHash((await successor.awaitResumed(1))[0].raid)).toBe(stateHash(live.raid));
  };
}

test("`backup` copies a running server's database, from which another can start", async () => {
  const address = sqliteAddress();
  const expectInherited = await lifeOfAServer(await TestNode.start(address));
  const restored = sqliteAddress();
  const command = ["backup", databaseFile(restored.dataDir), "--data-dir", address.dataDir];
  expect(await runMatchblade(command)).toMatchObject({ code: 0 });
  expect(await runMatchblade(command)).toMatchObject({ code: 2, stderr: expect.stringContaining("already exists") });
  await expectInherited(await TestNode.start(restored));

  const mistyped = await runMatchblade(["backup", "--data-dir", tempFolder()]);
  expect(mistyped).toMatchObject({ code: 2, stderr: expect.stringContaining("There is no database at") });
});

test("`migrate` moves everything into an empty PostgreSQL database, once the server has stopped", async () => {
  const [source, target] = [sqliteAddress(), await postgresAddress()];
  const node = await TestNode.start(source);
  const expectInherited = await lifeOfAServer(node);
  const command = ["migrate", "--data-dir", source.dataDir, "--to", target.postgresUrl, "--json"];
  expect(await runMatchblade(command)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Another Matchblade server"),
  });
  await node.crash();

  expect(JSON.parse((await runMatchblade(command)).stdout).rows).toMatchObject({ results: 1, live_raids: 1, bans: 1 });
  expect(await runMatchblade(command)).toMatchObject({ code: 2, stderr: expect.stringContaining("already holds") });
  await expectInherited(await TestNode.start(target));
});
