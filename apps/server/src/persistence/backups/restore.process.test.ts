import {
  chownSync,
  copyFileSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { repositoryRoot, runMatchblade, serve, tempFolder } from "@matchblade/testing";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { zeroPageOf } from "../../../testing/recovery/damage.ts";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { sqliteAddress, TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { win } from "../../../testing/recovery/records.ts";
import { connect, type Session } from "../database/connect.ts";
import { damagedDatabases, databaseFile, readSecretCopy } from "../database/data-folder.ts";
import { writeActions } from "../guests/audit-log.ts";
import { bansInForce, writeBans } from "../guests/bans.ts";
import { ensureSecret, writeGuests } from "../guests/guests.ts";
import {
  acceptInvitation,
  addInvitation,
  endMembership,
  listMembers,
  openInvitations,
  revokeInvitation,
} from "../guests/members.ts";
import { addModerator, moderationState, removeModerator } from "../guests/moderation.ts";
import { findRecoveryCode, setRecoveryCode } from "../guests/recovery-codes.ts";
import { guestStatuses } from "../guests/revocations.ts";
import { addSanction, liftSanction } from "../guests/sanctions.ts";
import { boardEntries, listBoards, resetBoard } from "../results/boards.ts";
import { beginErasure, finishRewrites, renameGuest } from "../results/guest-data.ts";
import { raidSummary } from "../results/queries.ts";
import { strikeRecord } from "../results/strikes.ts";
import { backUp } from "./backup.ts";
import { restore } from "./restore.ts";
import { restoreIfDamaged } from "./startup-restore.ts";

/** Opens a data folder as a server would, for as long as `use` takes. */
async function inFolder<Value>(dataDir: string, use: (session: Session) => Promise<Value>): Promise<Value> {
  const session = { ...(await connect({ dataDir, postgresUrl: "" }, () => {})), dataDir, report() {} };
  await ensureSecret(session);
  return use(session).finally(() => session.queries.destroy());
}

/** Every action has the same time, so nothing can depend on the clock. */
function audit(session: Session, action: string, target: string) {
  return writeActions(session, [{ id: `${action} ${target}`, atMs: 1, action, target }]);
}

async function ban(session: Session, id: string) {
  await writeBans(session, [[id, { id, guestId: id, reason: "", atMs: 1 }]]);
  await audit(session, "ban", id);
}

/** A server with a ban, a mute and a moderator, and its scheduled backup. */
async function backedUp() {
  const dataDir = tempFolder();
  await inFolder(dataDir, async (session) => {
    await writeGuests(session, [{ guestId: "crude", name: "Crude", atMs: 1 }]);
    await ban(session, "early");
    await addSanction(session, { guestId: "early", kind: "mute", text: "", atMs: 1 });
    await addModerator(session, { name: "early", tokenHash: "1", atMs: 1 });
  });
  return { dataDir, backup: backUp(dataDir, join(dataDir, "backups/scheduled-2020-01-01T000000Z.db"), 1).file };
}

/** Undoes each of those decisions, and makes new ones. */
function decideAnew(dataDir: string) {
  return inFolder(dataDir, async (session) => {
    await writeBans(session, [["early", null]]);
    await ban(session, "late");
    await liftSanction(session, "early", "mute");
    await addSanction(session, { guestId: "late", kind: "mute", text: "", atMs: 1 });
    await removeModerator(session, "early");
    await addModerator(session, { name: "late", tokenHash: "2", atMs: 1 });
  });
}

function decisionsIn(dataDir: string) {
  return inFolder(dataDir, async (session) => {
    const { sanctions, moderators } = await moderationState(session);
    return {
      bans: (await bansInForce(session)).map(({ id }) => id).sort(),
      mutes: sanctions.filter(({ kind }) => kind === "mute").map(({ guestId }) => guestId),
      moderators: moderators.map(({ name }) => name),
    };
  });
}

const EARLY = { bans: ["early"], mutes: ["early"], moderators: ["early"] };
const LATE = { bans: ["late"], mutes: ["late"], moderators: ["late"] };

describe("what was decided after the backup", () => {
  test("is carried over: bans, mutes, moderators and renames, and the lifting of each", async () => {
    const { dataDir, backup } = await backedUp();
    await decideAnew(dataDir);
    await inFolder(dataDir, async (session) => {
      await renameGuest(session, "crude", "Polite");
      await audit(session, "rename", "crude");
    });
    expect(await restore(dataDir, backup)).toMatchObject({ carriedOver: true, settingsFolder: null });
    expect(await decisionsIn(dataDir)).toEqual(LATE);
    const guests = await inFolder(dataDir, ({ queries }) => queries.selectFrom("guests").select("name").execute());
    expect(guests).toEqual([{ name: "Polite" }]);

    await restore(dataDir, backup, { exact: true });
    expect(await decisionsIn(dataDir)).toEqual(EARLY);
  });

  test("is carried over: strikes, resets, replaced codes, sign-outs and deletions, which leave no trace in the file", async () => {
    const address = sqliteAddress();
    const { dataDir } = address;
    const node = await TestNode.start(address);
    const wins = [await win(node, 30), await win(node, 20), await win(node, 10)];
    const [{ id: board }] = await node.store.ask("listBoards");
    await win(node, 10, { raid: newRaid({ difficulty: "hard" }), guests: ["one", "leaver"] });
    await node.close();
    const setCode = (session: Session, guestId: string, codeHash: string, madeAtMs: number, name = guestId) =>
      setRecoveryCode(session, { guestId, generation: 0 }, { name, codeHash, madeAtMs, choices: {} });
    await inFolder(dataDir, async (session) => {
      await setCode(session, "one", "stolen", 2);
      await setCode(session, "leaver", "left", 2, "Unmistakable");
      await ban(session, "leaver");
    });
    const backup = backUp(dataDir, join(tempFolder(), "backup.db")).file;
    const generation = await inFolder(dataDir, async (session) => {
      for (const [atMs, id] of [wins[2], wins[1]].entries()) {
        await strikeRecord(session, id);
        await writeActions(session, [{ id, atMs, action: "strike", target: id }]);
      }
      const hard = (await listBoards(session)).find(({ id }) => id !== board)!.id;
      expect(await resetBoard(session, hard)).toBe(1);
      await audit(session, "reset-board", hard);
      await beginErasure(session, { guestId: "leaver", generation: 0 }, "successor");
      await finishRewrites(session);
      await setCode(session, "newcomer", "first", 3);
      return setCode(session, "one", "replacement", 1);
    });

    const { file, replaced } = await restore(dataDir, backup);
    expect([backup, file, replaced].map((each) => readFileSync(each!).includes("Unmistakable"))).toEqual([
      true,
      false,
      false,
    ]);
    await inFolder(dataDir, async (session) => {
      expect(await listBoards(session)).toEqual([{ id: board, records: 1 }]);
      expect(await boardEntries(session, board)).toMatchObject([{ resultId: wins[0] }]);
      expect(await raidSummary(session, wins[1])).toMatchObject({ struck: true });
      const holderOf = async (code: string) => (await findRecoveryCode(session, code))?.guestId;
      expect(await Promise.all(["stolen", "left", "replacement", "first"].map(holderOf))).toEqual([
        undefined,
        undefined,
        "one",
        "newcomer",
      ]);
      expect(Object.fromEntries(await guestStatuses(session, ["one", "leaver"]))).toMatchObject({
        one: { generation },
        leaver: { isErased: true },
      });
      expect(await bansInForce(session)).toMatchObject([{ guestId: "successor" }]);
    });
  });

  test("is carried over: who became or ceased to be a member, and which invitations work", async () => {
    const dataDir = tempFolder();
    const admit = async (session: Session, id: string) => {
      const untilMs = Date.now() + 3_600_000;
      await addInvitation(session, { id, code: id, note: "", madeBy: "", madeAtMs: 1, untilMs, uses: 5, used: 0 });
      await acceptInvitation(session, id, { guestId: id, name: id });
    };
    await inFolder(dataDir, (session) => admit(session, "early"));
    const backup = backUp(dataDir, join(tempFolder(), "backup.db")).file;
    await inFolder(dataDir, async (session) => {
      await endMembership(session, "early");
      await revokeInvitation(session, "early");
      await admit(session, "late");
    });
    await restore(dataDir, backup);
    await inFolder(dataDir, async (session) => {
      expect((await listMembers(session)).members).toMatchObject([{ guestId: "late", name: "late" }]);
      expect(await openInvitations(session)).toMatchObject([{ id: "late", used: 1 }]);
    });
  });

  test("is not taken from a database that is older than the backup", async () => {
    const { dataDir, backup } = await backedUp();
    const elsewhere = tempFolder();
    await restore(elsewhere, backup);
    await decideAnew(elsewhere);
    await restore(dataDir, databaseFile(elsewhere));
    expect(await decisionsIn(dataDir)).toEqual(LATE);
  });

  test.each(["the same secret", "another secret"])(
    "only adds, from a database that began empty with %s",
    async (how) => {
      const { dataDir, backup } = await backedUp();
      rmSync(databaseFile(dataDir));
      if (how === "another secret") rmSync(join(dataDir, "guest-secret"));
      await inFolder(dataDir, (session) => ban(session, "late"));
      await restore(dataDir, backup);
      expect(await decisionsIn(dataDir)).toEqual({ ...EARLY, bans: ["early", "late"] });
    },
  );

  test("lifts no ban and trusts no moderator whose page is damaged", async () => {
    const { dataDir, backup } = await backedUp();
    await decideAnew(dataDir);
    for (const table of ["bans", "moderators"]) zeroPageOf(databaseFile(dataDir), table);
    await restore(dataDir, backup);
    expect(await decisionsIn(dataDir)).toEqual({ bans: ["early"], mutes: ["late"], moderators: [] });
  });

  test("comes from the newest backup if the database cannot be read", async () => {
    const { dataDir, backup } = await backedUp();
    await decideAnew(dataDir);
    backUp(dataDir, join(dataDir, "backups/scheduled-1999-01-01T000000Z.db"), 2);
    writeFileSync(databaseFile(dataDir), "x".repeat(5000));
    expect((await restore(dataDir, backup)).carriedOver).toBe(false);
    expect(await decisionsIn(dataDir)).toEqual(LATE);
  });
});

describe("a repair", () => {
  /** Returns the number of rows that the zeroed pages held. */
  async function guestsWithBadPages(address, pick: (leaves: number) => number[]): Promise<number> {
    await withQueries(address, (queries) =>
      sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 20000)
      insert into guests select 'guest' || i, 'A name', 0, 0, 'a name' from n`.execute(queries),
    );
    const file = databaseFile(address.dataDir);
    const database = new DatabaseSync(file);
    const leaves: any[] = database.prepare("select * from dbstat where name = 'guests' and pagetype = 'leaf'").all();
    database.close();
    const [bytes, bad] = [readFileSync(file), pick(leaves.length).map((index) => leaves[index])];
    for (const { pgoffset, pgsize } of bad) bytes.fill(0, pgoffset, pgoffset + pgsize);
    writeFileSync(file, bytes);
    return bad.reduce((sum, { ncell }) => sum + ncell, 0);
  }

  test.each<[string, (leaves: number) => number[]]>([
    ["three bad pages", () => [20, 50, 100]],
    ["a bad first and last page", (leaves) => [0, leaves - 1]],
    ["one good page between long runs of bad ones", () => Array.from({ length: 80 }, (_, n) => 10 + n + +(n >= 40))],
  ])("keeps every readable row around %s, and counts the lost ones", async (_, pick) => {
    const address = sqliteAddress();
    const lost = await guestsWithBadPages(address, pick);
    const repaired = await restore(address.dataDir, databaseFile(address.dataDir), { repair: true });
    expect(repaired).toMatchObject({ rows: { guests: 20_000 - lost }, lost: { guests: lost }, incomplete: ["guests"] });
    expect((await restore(tempFolder(), repaired.file)).rows).toEqual(repaired.rows);
  });

  test("reads a file that was cut short, and the command says what was lost", async () => {
    const address = sqliteAddress();
    await guestsWithBadPages(address, () => []);
    const file = databaseFile(address.dataDir);
    truncateSync(file, statSync(file).size - 40 * 4096);
    const { stdout } = await runMatchblade(["restore", "--repair", "--data-dir", address.dataDir]);
    expect(stdout).toMatch(/guests 1\d{4},.*Rows lost from guests: an unknown number/s);
  });
});

describe("a server that starts on a damaged database", () => {
  async function startOn(dataDir: string, backupFolder = ""): Promise<string> {
    const logged: string[] = [];
    const error = (_, message) => void logged.push(message);
    await restoreIfDamaged(dataDir, backupFolder, { error, warn: error, info: error });
    return logged.join();
  }

  test.each<[string, (file: string) => void]>([
    ["overwritten", (file) => writeFileSync(file, "x".repeat(5000))],
    ["empty", (file) => truncateSync(file)],
    ["cut short", (file) => truncateSync(file, 8192)],
    ["missing", (file) => rmSync(file)],
  ])("restores the newest sound backup if the file is %s", async (_, harm) => {
    const { dataDir, backup } = await backedUp();
    zeroPageOf(backUp(dataDir, backup.replace("2020", "2021"), 2).file, "guests");
    expect(await startOn(dataDir)).toBe("");
    harm(databaseFile(dataDir));
    expect(await startOn(dataDir)).toContain(backup);
    expect(await decisionsIn(dataDir)).toEqual(EARLY);
    expect(damagedDatabases(dataDir)).toHaveLength(1);
  });

  test("repairs a bad page of bans, and takes those from the backup", async () => {
    const { dataDir } = await backedUp();
    await decideAnew(dataDir);
    zeroPageOf(databaseFile(dataDir), "bans");
    expect(await startOn(dataDir)).toMatch(/What could be read/);
    expect(await decisionsIn(dataDir)).toEqual({ ...LATE, bans: ["early"] });
  });

  test("refuses to start if its backups are damaged or their disk is gone, and starts empty only if it has none", async () => {
    const { dataDir, backup } = await backedUp();
    const secret = readSecretCopy(dataDir);
    for (const file of [databaseFile(dataDir), backup]) writeFileSync(file, "x".repeat(5000));
    await expect(startOn(dataDir)).rejects.toThrow(/no backup can take its place.*matchblade restore/);
    rmSync(backup);
    await expect(startOn(dataDir, join(tempFolder(), "unmounted"))).rejects.toThrow(/unmounted cannot be found/);
    expect(await startOn(dataDir)).toMatch(/an empty one took its place/);
    expect(readFileSync(damagedDatabases(dataDir)[0], "utf8")).toBe("x".repeat(5000));
    expect(await inFolder(dataDir, ensureSecret)).toBe(secret);
    expect(await startOn(tempFolder(), join(tempFolder(), "not yet made"))).toBe("");
  });
});

test("a backup carries the name, password, rules, packs and languages to a new machine, and the password is never just forgotten", async () => {
  const cwd = tempFolder();
  cpSync(join(repositoryRoot, "docs/examples/lantern-moth"), join(cwd, "packs/moth"), { recursive: true });
  mkdirSync(join(cwd, "languages"));
  writeFileSync(join(cwd, "languages/it.po"), 'msgid "Close"\nmsgstr "Chiudi"\n');
  const settings = { server: { name: "The Burrow" }, rules: { fighter: { health: 77 } } };
  const env = { MATCHBLADE_PASSWORD: "open sesame", MATCHBLADE_ADMIN_TOKEN: "0123456789abcdef" };
  const old = await serve({ cwd, settings, env });
  onTestFinished(() => void old.stop());
  const folder = tempFolder();
  const { file } = backUp(old.dataDir, join(folder, "scheduled-2020-01-01T000000Z.db"));
  const infoOf = async ({ url }) =>
    (await fetch(`${url}/api/info`, { headers: { "x-password": encodeURIComponent("open sesame") } })).json();
  const { name, passwordRequired, bosses } = await infoOf(old);
  expect([name, passwordRequired]).toEqual(["The Burrow", true]);
  await old.stop();

  // The new machine has nothing but the disk of backups.
  const moved = await serve({ settings: { server: { password: "", backups: { folder } } } });
  onTestFinished(() => void moved.stop());
  expect(await infoOf(moved)).toMatchObject({ name, passwordRequired, bosses });
  expect(await (await fetch(`${moved.url}/languages/catalogue.json?wanted=it`)).text()).toContain("Chiudi");
  await moved.stop();
  const printed = JSON.parse((await runMatchblade(["config", "print", "--json", "--data-dir", moved.dataDir])).stdout);
  expect(printed).toMatchObject({ server: { adminToken: "", port: 2567 }, rules: settings.rules });
  expect(readFileSync(join(moved.dataDir, "restored/packs/moth/moth.png"))).toEqual(
    readFileSync(join(cwd, "packs/moth/moth.png")),
  );

  const dataDir = tempFolder();
  copyFileSync(file, databaseFile(dataDir));
  await expect(serve({ dataDir })).rejects.toThrow(/This server had a password/);
  const opened = await serve({ dataDir, settings: { server: { password: "" } } });
  onTestFinished(() => void opened.stop());
  expect((await infoOf(opened)).passwordRequired).toBe(false);
});

test("what root restores or backs up in a data folder belongs to that folder's owner", async () => {
  const { backup } = await backedUp();
  const dataDir = tempFolder();
  // Only root can give a folder away. Anyone else owns the folder already, and must still own the files.
  const owner = process.getuid?.() === 0 ? 65_534 : statSync(dataDir).uid;
  chownSync(dataDir, owner, -1);
  const saved = { version: 1, values: { server: { name: "Moved" } }, packs: [], languages: {} };
  const database = new DatabaseSync(backup);
  database.prepare("insert into secrets values ('settings', ?)").run(JSON.stringify(saved));
  database.close();
  await restore(dataDir, backup);
  backUp(dataDir, join(dataDir, "backups/monday.db"));
  const names = readdirSync(dataDir, { recursive: true }) as string[];
  expect(names).toEqual(expect.arrayContaining(["matchblade.db", "server.lock", "backups", "restored"]));
  expect(names.filter((name) => lstatSync(join(dataDir, name)).uid !== owner)).toEqual([]);
});
