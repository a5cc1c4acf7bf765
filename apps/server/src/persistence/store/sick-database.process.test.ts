import { chmodSync, readdirSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { FAILURES } from "@matchblade/protocol";
import { joinRaid } from "@matchblade/protocol/link";
import { Outcome, resolveRules, stateHash } from "@matchblade/sim";
import { serve, tempFolder, waitFor } from "@matchblade/testing";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { OPERATOR_TOKEN } from "../../../testing/cluster/test-cluster.ts";
import { OBEYING_PERMISSIONS, ON_A_FULL_DISK, zeroPageOf } from "../../../testing/recovery/damage.ts";
import { ownPostgres, postgresAddress } from "../../../testing/recovery/databases.ts";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { sqliteAddress, TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { TestServer } from "../../../testing/test-server.ts";
import { restore } from "../backups/restore.ts";
import { databaseFile } from "../database/data-folder.ts";
import { verifyReplay } from "../replays/verify.ts";
import { WorkerLink } from "./worker-link.ts";

test("a server that starts on a locked database refuses joins for now, and then knows its guests", async () => {
  const site = new TestServer();
  await site.start();
  const { token } = await site.reserve("create/raid");
  await site.server.close();
  const other = new DatabaseSync(databaseFile(site.dataDir));
  other.exec("pragma locking_mode = exclusive; begin exclusive");

  await site.start();
  onTestFinished(() => site.server.close());
  for (const options of [{ token }, {}]) {
    const refusal = await site.reserve("create/raid", options);
    expect([refusal.textCode, refusal.token, FAILURES[refusal.reason].passing]).toEqual([
      "waitingForDatabase",
      undefined,
      true,
    ]);
  }
  expect((await fetch(`${site.url}api/me`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(503);
  expect((await fetch(`${site.url}readyz`)).status).toBe(503);
  expect(JSON.stringify(site.logs)).toMatch(/locked. Close the other program/);

  other.close();
  await waitFor("readiness", async () => (await fetch(`${site.url}readyz`)).ok);
  expect(await site.reserve("create/raid", { token })).toMatchObject({ token });
});

test.each([
  ["read-only", /write to the files in server.dataDir/],
  ["on a full disk", /disk of server.dataDir/],
])(
  "a server that starts with its database %s gives no guest a new identity, and loses nothing",
  async (fault, cure) => {
    const site = new TestServer();
    await site.start();
    const [player] = await site.fight(1, { bossId: "gardener" });
    const { token, raidId, state } = player.link;
    await site.server.close();
    player.link.abandon();

    const file = databaseFile(site.dataDir);
    if (fault === "read-only") chmodSync(file, 0o400);
    const sick = await serve({
      dataDir: site.dataDir,
      under: fault === "read-only" ? OBEYING_PERMISSIONS : ON_A_FULL_DISK,
    });
    onTestFinished(() => void sick.stop());
    const rejoin = (url: string, rejoinForMs?: number) => joinRaid({ raidId }, { url, token, rejoinForMs });
    await expect(rejoin(sick.url, 0)).rejects.toMatchObject({ reason: "moving", textCode: "waitingForDatabase" });
    await sick.waitForOutput(cure);

    chmodSync(file, 0o600);
    if (fault !== "read-only") await sick.stop().then(() => site.start());
    const link = await rejoin(fault === "read-only" ? sick.url : site.url);
    expect([link.token, link.seat, link.state.fightId]).toEqual([token, 0, state.fightId]);
    link.abandon();
    await site.server.close();
  },
);

test("a result that meets a damaged index holds up no other raid, and is recorded after a repair", async () => {
  const address = sqliteAddress();
  await (await TestNode.start(address)).close();
  zeroPageOf(databaseFile(address.dataDir), "results_by_raid");
  const node = await TestNode.start(address);
  const rules = resolveRules({ bosses: { gardener: { enrageTicks: 200 } }, bossFight: { enrageGraceTicks: 0 } });
  const [ended, other] = [node.begin({ raid: newRaid({}, rules) }).play(10), node.begin({ raidId: "OTHER" }).play(10)];
  await node.flush();
  expect(ended.play(5000).raid.outcome).not.toBe(Outcome.Running);
  ended.recorder.finish();
  const later = node.begin({ raidId: "LATER" });
  for (let round = 0; round < 20; round++) {
    for (const fight of [other, later]) fight.play(3);
    await node.flush();
  }
  expect(node.store.health()).toMatchObject({
    ok: false,
    pendingWrites: 1,
    problem: expect.stringContaining("matchblade restore --repair"),
  });
  await node.crash();

  expect((await restore(address.dataDir, databaseFile(address.dataDir), { repair: true })).incomplete).toEqual([]);
  const again = await TestNode.start(address);
  const hashes = (fights) => fights.map(({ raid }) => stateHash(raid)).sort();
  expect(hashes(await again.awaitResumed(2))).toEqual(hashes([other, later]));
  expect(await waitFor("the result", () => again.store.ask("raidSummary", ended.id))).toMatchObject({
    ticks: ended.raid.tick,
  });
  expect(verifyReplay(await again.replayOf(ended.id)).verified).toBe(true);
});

test("writes that PostgreSQL refuses for some raids alone are kept until it takes them", async () => {
  const address = await postgresAddress();
  const node = await TestNode.start(address);
  const run = (text: string) => withQueries(address, (queries) => sql.raw(text).execute(queries));
  await run("alter table results add constraint fault check (raid_id <> 'ENDS')");
  await run("alter table live_raids add constraint fault check (raid_id <> 'BEGINS')");
  const [ends, begins, other] = ["ENDS", "BEGINS", "OTHER"].map((raidId) => node.begin({ raidId }).play(10));
  ends.recorder.finish();
  await node.finish(other);
  expect(node.store.health()).toMatchObject({ ok: false, pendingWrites: 2 });

  for (const table of ["results", "live_raids"]) await run(`alter table ${table} drop constraint fault`);
  for (const fight of [ends, begins.play(10)]) {
    await node.finish(fight);
    expect(verifyReplay(await node.replayOf(fight.id)).verified).toBe(true);
  }
  await waitFor("good health", () => node.store.health().ok);
});

test.each<[string, (dataDir: string) => void]>([
  ["its folder is deleted", (dataDir) => rmSync(dataDir, { recursive: true })],
  ["its log is deleted", (dataDir) => rmSync(`${databaseFile(dataDir)}-wal`)],
  [
    "another file takes its name",
    (dataDir) => {
      writeFileSync(`${dataDir}/other`, "something else");
      renameSync(`${dataDir}/other`, databaseFile(dataDir));
    },
  ],
])("a database in use is written back when %s", async (_, harm) => {
  const address = sqliteAddress();
  const node = await TestNode.start(address);
  const [before, after, live] = [node.begin().play(10), node.begin().play(10), node.begin().play(10)];
  await node.finish(before);
  harm(address.dataDir);
  await waitFor("the rescue", () => /has been written back/.test(node.logged.join()));
  await expect(TestNode.start(address)).rejects.toThrow(/Another Matchblade server/);
  live.play(10);
  await node.finish(after);
  await node.crash();

  const again = await TestNode.start(address);
  expect(again.store.secret).toEqual(node.store.secret);
  for (const { id } of [before, after]) expect(verifyReplay(await again.replayOf(id)).verified).toBe(true);
  expect(stateHash((await again.awaitResumed(1))[0].raid)).toBe(stateHash(live.raid));
});

test("a folder that is deleted just before the server stops is written back too", async () => {
  const address = sqliteAddress();
  const node = await TestNode.start(address);
  const fight = node.begin().play(10);
  await node.finish(fight);
  await node.recovery.close();
  rmSync(address.dataDir, { recursive: true });
  await node.close();
  expect((await restore(tempFolder(), databaseFile(address.dataDir))).rows.results).toBe(1);
  expect(node.logged.join()).not.toMatch(/Storage is failing/);
});

test("a database that was set aside at the start is reported on the admin page until it is deleted", async () => {
  const address = sqliteAddress();
  const first = await TestNode.start(address);
  await first.close();
  truncateSync(databaseFile(address.dataDir));
  const server = await serve({ dataDir: address.dataDir, settings: { server: { adminToken: OPERATOR_TOKEN } } });
  onTestFinished(() => void server.stop());
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
  const problems = async () =>
    (await (await fetch(`${server.url}/admin/api/load`, { headers })).json()).nodes[0].problems;
  const aside = readdirSync(address.dataDir).find((name) => /^damaged-\d+\.db$/.test(name))!;
  expect(await waitFor("the node's status", problems)).toEqual([expect.stringContaining(aside)]);
  rmSync(`${address.dataDir}/${aside}`);
  await waitFor("the notice to clear", async () => (await problems()).length === 0);
});

test("a clock that is 40 days fast for a while, from the start or later, removes no replay", async () => {
  const address = sqliteAddress();
  const first = await TestNode.start(address);
  const fight = first.begin().play(10);
  await first.finish(fight);
  await first.close();

  const [realNow, realUptime] = [Date.now, performance.now.bind(performance)];
  let [errorDays, passedMs] = [40, 0];
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + passedMs + errorDays * 86_400_000);
  vi.spyOn(performance, "now").mockImplementation(() => realUptime() + passedMs);
  onTestFinished(() => void vi.restoreAllMocks());
  const node = await TestNode.start(address, { keepDays: 30 });
  const isKeptAfter = async (minutes: number, days: number) => {
    [errorDays, passedMs] = [days, passedMs + minutes * 60_000];
    await (node.recovery as any).replayQueue.cleanup.runNow();
    return (await node.store.ask("raidSummary", fight.id))?.hasReplay;
  };
  expect([await isKeptAfter(1, 40), await isKeptAfter(1, 0), await isKeptAfter(60, 40)]).toEqual([true, true, true]);
  expect(await isKeptAfter(31 * 24 * 60, 0)).toBe(false);
});

test("nor does it remove a ban, a mute, a report, a guest's history or a waiting room", async () => {
  const site = new TestServer();
  await site.start();
  const [{ link }] = await site.lobby(1);
  const [atMs, untilMs] = [Date.now(), Date.now() + 86_400_000];
  await site.server.store.bans.add({ guestId: "rude", reason: "", untilMs });
  await site.server.store.ask("addSanction", { guestId: "loud", kind: "mute", text: "", atMs, untilMs });
  await site.server.close();
  link.abandon();
  const address = { dataDir: site.dataDir, postgresUrl: "" };
  const report = { id: "1", at_ms: atMs, reporter_id: "", report: "{}" };
  await withQueries(address, (queries) => queries.insertInto("reports").values(report).execute());
  await site.start();
  onTestFinished(() => site.server.close());

  const [realNow, realUptime] = [Date.now, performance.now.bind(performance)];
  let [errorMs, passedMs] = [0, 0];
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + passedMs + errorMs);
  vi.spyOn(performance, "now").mockImplementation(() => realUptime() + passedMs);
  onTestFinished(() => void vi.restoreAllMocks());
  const { services, events, recovery } = site.server as any;
  const keptAfter = async (minutes: number, errorDays: number) => {
    [errorMs, passedMs] = [errorDays * 86_400_000, passedMs + minutes * 60_000];
    for (const task of [services.moderation.pruning, events.pruning, recovery.roomPruning]) await task.runNow();
    const tables = ["bans", "sanctions", "reports", "guest_events", "rooms where ending is null"];
    const counts = tables.map((table) => `exists (select 1 from ${table})`).join(" + ");
    return withQueries(
      address,
      async (queries) => (await sql.raw<any>(`select ${counts} as kept`).execute(queries)).rows[0].kept,
    );
  };
  expect([await keptAfter(11, 0), await keptAfter(1, 40), await keptAfter(31 * 24 * 60, 0)]).toEqual([5, 5, 0]);
});

test("a start that has to wait for PostgreSQL logs no failure", async () => {
  const [address, postgres] = await ownPostgres();
  await postgres.stop();
  const calls = vi.spyOn(WorkerLink.prototype, "call");
  onTestFinished(() => calls.mockRestore());
  const starting = TestNode.start(address);
  await waitFor("a periodic task to fail", () =>
    calls.mock.calls.some(
      ([name], index) => name === "versionOfTables" && calls.mock.settledResults[index]?.type === "rejected",
    ),
  );
  await postgres.start();
  const node = await starting;
  await node.close();
  expect(node.logged).toEqual([]);
});
