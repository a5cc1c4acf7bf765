import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { stateHash } from "@matchblade/sim";
import { repositoryRoot, runMatchblade, start, startMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { zeroPageOf } from "../../../testing/recovery/damage.ts";
import { crashEveryNode, sqliteAddress, TestNode } from "../../../testing/recovery/node.ts";
import { databaseFile } from "../database/data-folder.ts";
import { backUp } from "./backup.ts";
import { restore } from "./restore.ts";
import { scheduledBackups } from "./scheduled-backups.ts";

afterEach(crashEveryNode);

const EVERY_SECOND = 1 / 3600;

function oldBackup(): string {
  const file = join(tempFolder(), "a backup.db");
  copyFileSync(join(repositoryRoot, "fixtures/0.1.0/backup/matchblade.db"), file);
  return file;
}

function change(file: string, statements: string): string {
  const database = new DatabaseSync(file);
  database.exec(statements);
  database.close();
  return file;
}

test("`restore` puts a backup in place of a killed server's database, and keeps that one whole", async () => {
  const address = sqliteAddress();
  const node = await TestNode.start(address);
  const early = node.begin().play(20);
  await node.flush();
  const { file } = backUp(address.dataDir, join(tempFolder(), "monday.db"));
  const late = node.begin().play(20);
  await node.finish(late);
  const command = ["restore", file, "--data-dir", address.dataDir, "--json"];
  expect(await runMatchblade(command)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Another Matchblade"),
  });
  await node.crash();

  const { rows, replaced } = JSON.parse((await runMatchblade(command)).stdout);
  expect(rows).toMatchObject({ results: 0, live_raids: 1 });
  expect((await restore(tempFolder(), replaced)).rows.results).toBe(1);
  const again = await TestNode.start(address);
  expect(again.store.secret).toEqual(node.store.secret);
  expect(stateHash((await again.awaitResumed(1))[0].raid)).toBe(stateHash(early.raid));
});

test("what is no sound backup is refused with the cause, and changes nothing", async () => {
  const dataDir = tempFolder();
  await restore(dataDir, oldBackup());
  const before = readFileSync(databaseFile(dataDir));
  const holding = (content: string | Buffer) => {
    const file = join(tempFolder(), "backup.db");
    writeFileSync(file, content);
    return file;
  };
  const laterVersions = Array.from({ length: 99 }, (_, at) => `(${100 + at})`);
  const damaged = oldBackup();
  zeroPageOf(damaged, "results_by_raid");
  for (const [file, cause] of [
    [join(dataDir, "mistyped.db"), /There is no file/],
    [tempFolder(), /There is no file/],
    [holding(""), /not a Matchblade database/],
    [holding("words ".repeat(1000)), /is no database/],
    [holding(before.subarray(0, before.length / 2)), /is damaged/],
    [change(holding(""), "create table other (id)"), /not a Matchblade database/],
    [change(oldBackup(), `insert into schema_versions values ${laterVersions}`), /Run the newer release/],
    [damaged, /is damaged.*--repair/],
  ] as const) {
    await expect(restore(dataDir, file)).rejects.toThrow(cause);
  }
  expect(readFileSync(databaseFile(dataDir)).equals(before)).toBe(true);
  expect(readdirSync(dataDir).sort()).toEqual(["matchblade.db", "server.lock"]);
});

/** A server whose clock and uptime the test moves, with a daily backup. */
async function withMovingClock(keep: number) {
  const [realNow, realUptime] = [Date.now, performance.now.bind(performance)];
  let [errorMs, passedMs] = [0, 0];
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + passedMs + errorMs);
  vi.spyOn(performance, "now").mockImplementation(() => realUptime() + passedMs);
  onTestFinished(() => void vi.restoreAllMocks());
  const address = sqliteAddress();
  const start = async () =>
    (await TestNode.start(address, { backups: { everyHours: 24, keep, sameDiskMegabytes: 100, folder: "" } })) as any;
  let node = await start();
  return {
    dataDir: address.dataDir,
    async restart() {
      await node.close();
      node = await start();
    },
    async pass(days: number, errorDays = 0) {
      [errorMs, passedMs] = [errorDays * 86_400_000, passedMs + days * 86_400_000];
      for (const task of [node.store.backups.checks, node.store.expiry]) await task.runNow();
      return scheduledBackups(address.dataDir).map(({ serial }) => serial);
    },
  };
}

test("a jump of the clock neither adds a backup, nor holds one off, nor changes which are the newest", async () => {
  const { dataDir, pass, restart } = await withMovingClock(2);
  expect([await pass(0), await pass(0.1, 400), await pass(0.1, -400)]).toEqual([[1], [1], [1]]);
  expect(await pass(1, -1)).toEqual([2, 1]);
  await restart();
  await pass(0);
  const [newest, older] = scheduledBackups(dataDir);
  renameSync(newest.file, join(dataDir, "backups/scheduled-2999-01-01T000000Z.db"));
  renameSync(older.file, join(dataDir, "backups/scheduled-3000-01-01T000000Z.db"));
  await restart();
  expect(await pass(0)).toEqual([newest.serial + 1, newest.serial]);
  expect(await pass(1)).toEqual([newest.serial + 2, newest.serial + 1]);
});

test("a database that was set aside is deleted after 14 days, and no sooner if the clock jumps", async () => {
  const { dataDir, pass } = await withMovingClock(1);
  const names = [`damaged-${Date.now()}.db`, `damaged-${Date.now()}.db-wal`, `replaced-${Date.now() * 2}.db`];
  for (const name of names) writeFileSync(join(dataDir, name), "");
  const left = () => names.filter((name) => existsSync(join(dataDir, name)));
  await pass(0);
  await pass(0.1, 400);
  await pass(13);
  expect(left()).toEqual(names);
  await pass(1);
  expect(left()).toEqual([]);
});

test("scheduled backups rotate, and spare a host's own files but not what a killed backup left", async () => {
  const address = sqliteAddress();
  const folder = join(address.dataDir, "backups");
  const gone = start(process.execPath, ["--version"]);
  await gone.finished;
  const spared = ["matchblade-2020-01-01T000000.db", `other.db.${process.ppid}.partial`];
  const removed = [
    "scheduled-2020-01-01T000000Z.db",
    "scheduled-2020-01-02T000000Z.db",
    `a.db.${gone.child.pid}.partial`,
  ];
  mkdirSync(folder);
  for (const name of [...spared, ...removed]) writeFileSync(join(folder, name), "");

  const node = await TestNode.start(address, {
    backups: { everyHours: EVERY_SECOND, keep: 2, sameDiskMegabytes: 100, folder: "" },
  });
  await waitFor("the rotation", () => removed.every((name) => !existsSync(join(folder, name))));
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(spared));
  const restored = sqliteAddress();
  await restore(restored.dataDir, scheduledBackups(address.dataDir)[0].file);
  expect((await TestNode.start(restored)).store.secret).toEqual(node.store.secret);
  expect(await runMatchblade(["restore", "--data-dir", address.dataDir])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(join(folder, "scheduled-")),
  });
});

test("a scheduled backup that fails is reported until one succeeds, and none is removed after damage", async () => {
  const address = sqliteAddress();
  const folder = join(tempFolder(), "in the way");
  writeFileSync(folder, "");
  writeFileSync(join(address.dataDir, `damaged-${Date.now()}.db`), "");
  const node = await TestNode.start(address, {
    backups: { everyHours: EVERY_SECOND, keep: 1, sameDiskMegabytes: 100, folder },
  });
  expect(await waitFor("the failure", () => node.store.health().backupProblem)).toContain(folder);
  rmSync(folder);
  await waitFor("three backups", () => scheduledBackups(address.dataDir, folder).length >= 3);
  expect(node.store.health()).toMatchObject({ ok: true, backupProblem: undefined });
});

test("an interrupted backup leaves nothing, and what a killed one leaves goes at the server's next start", async () => {
  const address = sqliteAddress();
  await (await TestNode.start(address)).close();
  const folder = join(address.dataDir, "backups");
  // While the database is locked, a backup waits with its partial file open.
  const lock = new DatabaseSync(databaseFile(address.dataDir));
  lock.exec("pragma locking_mode = exclusive; begin exclusive");
  const left: number[] = [];
  for (const signal of ["SIGINT", "SIGKILL"] as const) {
    const backup = startMatchblade(["backup", join(folder, "mine.db"), "--data-dir", address.dataDir]);
    await waitFor("the backup to begin", () => readdirSync(folder).length > 0, 90_000);
    expect(await backup.stop(signal)).toMatchObject({ signal });
    left.push(readdirSync(folder).length);
  }
  lock.close();
  await TestNode.start(address, { backups: { everyHours: 0, keep: 1, sameDiskMegabytes: 100, folder: "" } });
  expect([...left, readdirSync(folder).length]).toEqual([0, 1, 0]);
});
