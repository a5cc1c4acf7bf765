/** What requests cost on a large database, counted in rows and read from query plans. */
import { DatabaseSync } from "node:sqlite";
import type { CompiledQuery, KyselyPlugin } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { onBothDatabases, postgresAddress } from "../../../testing/recovery/databases.ts";
import { sqliteAddress, TestNode } from "../../../testing/recovery/node.ts";
import { Moderation } from "../../moderation/moderation.ts";
import { connect, type DatabaseAddress } from "../database/connect.ts";
import { databaseFile } from "../database/data-folder.ts";
import type { Database } from "../database/tables.ts";
import { moveBans, writeBans } from "../guests/bans.ts";
import { writeGuestEvents } from "../guests/guest-events.ts";
import { searchGuests } from "../guests/guest-search.ts";
import { writeGuests } from "../guests/guests.ts";
import { awardsOf, wearColour } from "../results/awards.ts";
import { boardKey } from "../results/board-keys.ts";
import { rankedResults } from "../results/boards.ts";
import { guestCounts } from "../results/guest-counts.ts";
import { eraseGuest, finishRewrites, heldRecords, renameGuest } from "../results/guest-data.ts";
import { boardNames } from "../results/past-boards.ts";
import { storeResult } from "../results/results.ts";
import { strikeRecord } from "../results/strikes.ts";
import { WorkerLink } from "./worker-link.ts";

const BOARD = boardKey({ bossId: "gardener", difficulty: "normal", party: 1, league: "standard" }, "one");
const FEATS = { heartDamage: 1, guardDamage: 1, bestMatch: 3, bestCombo: 1, tumorLayers: 0, revives: 0 };

async function open(address: DatabaseAddress): Promise<Database> {
  const database = await connect(address, () => {});
  onTestFinished(() => database.queries.destroy());
  return database;
}

/** Runs some work, and returns its answer with the queries that it made and the number of rows that they returned. */
async function watched<Answer>(database: Database, work: (database: Database) => Promise<Answer>) {
  const statements: CompiledQuery[] = [];
  let rows = 0;
  const plugin: KyselyPlugin = {
    transformQuery({ node, queryId }) {
      statements.push(database.queries.getExecutor().compileQuery(node, queryId));
      return node;
    },
    async transformResult({ result }) {
      rows += result.rows.length;
      return result;
    },
  };
  const answer = await work({ ...database, queries: database.queries.withPlugin(plugin) });
  return { answer, rows, statements };
}

/** Stores a guest's victories, one for each time at which one ended. Each takes as many ticks as its time. */
function storeWins({ queries }: Database, guestId: string, name: string, times: number[], extra = {}) {
  return queries.transaction().execute(async (within) => {
    for (const time of times) {
      const fight = { bossId: "gardener", bossName: "Gardener", ending: "victory", ticks: time };
      const summary: any = {
        ...{ ...fight, id: `${guestId}-${time}`, endedAtMs: time, fights: [fight] },
        ...{ difficulty: "normal", league: "standard", season: "one", ...extra },
        fighters: [{ name, bot: false, role: "mender", ...FEATS }],
      };
      await storeResult(within, {
        raidId: "",
        listed: true,
        placing: "standard",
        guestIds: [guestId],
        summary,
        origin: "",
      });
    }
  });
}

const upTo = (count: number, first = 0) => Array.from({ length: count }, (_, index) => first + index);

onBothDatabases((fresh) => {
  test("searching and counting guests fetch few rows, and an exact name is found among more matches than are listed", async () => {
    const database = await open(await fresh());
    const visits = upTo(1000).map((index) => ({ guestId: `id-${index}.`, name: `Ánna ${index}.`, atMs: 10 + index }));
    await writeGuests(database, [...visits, { guestId: "oldest", name: "ANNA", atMs: 1 }]);
    await writeGuestEvents(
      database,
      visits.map((visit): any => ({ ...visit, id: visit.guestId })),
    );
    await storeWins(database, "id-5.", "Ёжик_1", [100]);
    await storeWins(database, "id-6.", "Ёжик-1", [100]);

    const searches = { "anna 77.": ["id-77."], "id-77.": ["id-77."], olde: ["oldest"], ежик_: ["id-5."], "!": [] };
    for (const [search, ids] of Object.entries(searches)) {
      const { answer, rows } = await watched(database, (each) => searchGuests(each, search));
      expect(answer.map(({ guestId }) => guestId)).toEqual(ids);
      expect(rows).toBeLessThan(60);
    }
    const { answer, rows } = await watched(database, (each) => searchGuests(each, "anna"));
    expect(answer.map(({ guestId }) => guestId)).toEqual(["oldest", ...upTo(49).map((index) => `id-${999 - index}.`)]);
    expect(rows).toBeLessThan(300);

    const counts = await watched(database, (each) => guestCounts(each, 0));
    expect([counts.answer.guests, counts.rows]).toMatchObject([{ began: 1001, firstRaid: 2 }, 3]);

    await renameGuest(database, "id-5.", "Polite");
    expect(await searchGuests(database, "ежик")).toMatchObject([{ guestId: "id-6.", boardName: "Ёжик-1" }]);
    expect(await searchGuests(database, "POLITE")).toMatchObject([{ guestId: "id-5.", name: "Polite" }]);
  });

  test("a veteran's victories are read once, their awards follow new, late and struck ones, and they are erased in parts", async () => {
    const database = await open(await fresh());
    const fastest = async () => (await awardsOf(database, "veteran")).roles.flatMap((role) => role.fastestTicks ?? []);
    await storeWins(database, "veteran", "Name", upTo(120, 100));
    const first = await watched(database, (each) => awardsOf(each, "veteran"));
    const again = await watched(database, (each) => wearColour(each, "veteran", "ivory"));
    expect(again.answer).toEqual({ ...first.answer, colour: "ivory" });
    expect([first.rows > 120, again.rows < 10]).toEqual([true, true]);

    await storeWins(database, "veteran", "Name", [500], { heat: 5, season: "two" });
    const later = await watched(database, (each) => awardsOf(each, "veteran"));
    expect([later.answer.progress.heat, later.rows < 10]).toEqual([5, true]);
    await storeWins(database, "veteran", "Name", [50]);
    expect(await fastest()).toEqual([50]);
    await strikeRecord(database, "veteran-50");
    expect(await fastest()).toEqual([100]);

    const named = database.queries.selectFrom("results").select("id").where("summary", "like", '%:"Name"%');
    expect(await eraseGuest(database, "veteran", 121)).toBe(false);
    expect(await named.execute()).toEqual([{ id: "veteran-50" }]);
    await finishRewrites(database);
    expect(await named.execute()).toEqual([]);
    for (const table of ["totals", "winner_names", "result_fighters", "team_bests"] as const) {
      expect(await database.queries.selectFrom(table).selectAll().execute(), table).toEqual([]);
    }
  });

  test("a rename is done in parts, and gives way to a later rename or a deletion", async () => {
    const database = await open(await fresh());
    const { queries } = database;
    const names = async () => {
      const rows = await queries.selectFrom("results").select("summary").orderBy("ended_at_ms").execute();
      return rows.map(({ summary }) => JSON.parse(summary).fighters[0].name);
    };
    /** Finishes what is pending, but lets `meanwhile` happen once the pending rename has been read. */
    const finishAround = (meanwhile: () => Promise<unknown>) => {
      let happening: Promise<unknown> | undefined;
      const plugin: KyselyPlugin = {
        transformQuery: ({ node }) => node,
        async transformResult({ result }) {
          if (result.rows.some((row) => "seat" in row)) happening ??= meanwhile();
          await happening;
          return result;
        },
      };
      return finishRewrites({ ...database, queries: queries.withPlugin(plugin) });
    };
    await storeWins(database, "veteran", "Rude", upTo(3));
    expect(await renameGuest(database, "veteran", "First", 2)).toBe(3);
    expect(await names()).toEqual(["Rude", "First", "First"]);
    await finishRewrites(database);
    expect(await names()).toEqual(Array(3).fill("First"));
    expect(await watched(database, finishRewrites)).toMatchObject({ rows: 0 });

    await renameGuest(database, "veteran", "Second", 1);
    await finishAround(() => renameGuest(database, "veteran", "Third"));
    expect(await names()).toEqual(Array(3).fill("Third"));
    await renameGuest(database, "veteran", "Fourth", 1);
    await finishAround(() => eraseGuest(database, "veteran"));
    expect(await names()).toEqual(Array(3).fill("Former player"));
  });

  test("a board reads the bans of its own guests alone", async () => {
    const database = await open(await fresh());
    await storeWins(database, "fair", "Name", [20]);
    await storeWins(database, "guest-7", "Name", [10]);
    await writeBans(
      database,
      upTo(50).map((index) => [`${index}`, { id: `${index}`, guestId: `guest-${index}`, reason: "", atMs: 1 }]),
    );
    expect(await watched(database, (each) => rankedResults(each, BOARD))).toMatchObject({
      answer: ["fair-20"],
      rows: 3,
    });
  });
});

test("on SQLite a search scans only indexes, and a veteran's requests scan no table that grows with play", async () => {
  const address = sqliteAddress();
  const database = await open(address);
  await writeGuests(database, [{ guestId: "veteran", name: "Name", atMs: 1 }]);
  await storeWins(database, "veteran", "Earlier", [1, 2]);
  const planOf = async (work: (database: Database) => Promise<unknown>) => {
    const { statements } = await watched(database, work);
    using reader = new DatabaseSync(databaseFile(address.dataDir), { readOnly: true });
    return statements
      .filter((statement) => /^(select|update|delete|with)/.test(statement.sql))
      .flatMap(({ sql: text, parameters }) => reader.prepare(`explain query plan ${text}`).all(...(parameters as any)))
      .map(({ detail }) => String(detail));
  };
  const scansIn = (plan: string[]) =>
    [...new Set(plan.filter((step) => /^SCAN (?!matches|changed)[a-z]/.test(step)))].sort();

  expect(scansIn(await planOf((each) => searchGuests(each, "earl")))).toEqual([
    "SCAN guest_events USING COVERING INDEX guest_events_by_name",
    "SCAN guests USING COVERING INDEX guests_by_visit",
    "SCAN winner_names USING COVERING INDEX sqlite_autoindex_winner_names_1",
  ]);
  expect(scansIn(await planOf((each) => searchGuests(each, "veteran")))).toEqual([]);
  const awards = await planOf((each) => awardsOf(each, "veteran"));
  expect(scansIn(awards)).toEqual([]);
  expect(awards).toContain("SEARCH result_fighters USING COVERING INDEX result_fighters_by_guest (guest_id=?)");

  expect(await planOf((each) => boardNames(each, []))).toContainEqual(expect.stringContaining("team_bests_by_time"));

  expect(await planOf((each) => heldRecords(each, "veteran"))).not.toContainEqual(
    expect.stringContaining("TEMP B-TREE"),
  );

  const erasure = await planOf((each) => eraseGuest(each, "veteran"));
  expect(scansIn(erasure).filter((step) => !/rooms|reports/.test(step))).toEqual([]);
  // The guest's rows are listed once, and not again for each batch.
  expect(erasure.filter((step) => step.includes("result_fighters_by_guest"))).toHaveLength(1);
});

test("a cluster's node fetches the bans and the sanctions only when they have changed", async () => {
  const address = await postgresAddress();
  const [{ store }, other] = [await TestNode.start(address), await open(address)];
  const moderation = new Moderation(store, { server: { moderation: { reportDays: 1 } } } as any);
  onTestFinished(() => moderation.stop());
  const calls = vi.spyOn(WorkerLink.prototype, "call");
  onTestFinished(() => calls.mockRestore());
  const look = async () => {
    await Promise.all([store.bans.sync(), moderation.start()]);
    return [...store.bans.list().map(({ guestId }) => guestId), ...moderation.sanctions.map(({ text }) => text)];
  };
  const ban = (id: string): [string, any] => [id, { id, guestId: id, reason: "", atMs: 1 }];
  const mute = (text: string) => store.ask("addSanction", { guestId: "loud", kind: "mute", text, atMs: 1 });

  await Promise.all([writeBans(other, [ban("one")]), mute("Shouts")]);
  expect(await look()).toEqual(["one", "Shouts"]);
  calls.mockClear();
  await look();
  expect(calls.mock.calls.filter(([name]) => name === "bansInForce" || name === "moderationState")).toEqual([]);

  // None of these changes the number of rows.
  await Promise.all([writeBans(other, [ban("two"), ["one", null]]), mute("Swears")]);
  expect(await look()).toEqual(["two", "Swears"]);
  await moveBans(other.queries, "two", "successor");
  expect(await look()).toEqual(["successor", "Swears"]);
});

test("a strike reads its winners' victories before it takes the write lock", async () => {
  const database = await open(sqliteAddress());
  await storeWins(database, "veteran", "Name", upTo(60, 100));
  const { statements } = await watched(database, (each) => strikeRecord(each, "veteran-100"));
  const firstWrite = statements.findIndex((statement) => statement.sql.startsWith("delete"));
  const readsOfResults = (some: CompiledQuery[]) => some.filter((each) => /^select.*"summary"/.test(each.sql)).length;
  expect([readsOfResults(statements), readsOfResults(statements.slice(firstWrite))]).toEqual([2, 0]);
  expect(await rankedResults(database, BOARD)).toEqual(["veteran-101"]);
});
