import { defaultRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../../testing/recovery/databases.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { DATA_TABLES } from "../database/tables.ts";
import { MAX_OPEN_REPORTS, type Report } from "../guests/reports.ts";
import { verifyReplay } from "../replays/verify.ts";
import { currentSeason } from "./seasons.ts";

const BOARD = { bossId: "gardener", difficulty: "easy", party: 2, league: "standard" } as const;

/** The heart is simply broken, so the replay of such a victory would not verify. */
async function win(node: TestNode, ticks: number, guests: string[]) {
  const fight = node.begin({ guests }).play(ticks - 1);
  fight.raid.boss.heart = 0;
  await node.finish(fight.play(1));
  return fight.id;
}

async function teamsOnBoard({ store }: TestNode) {
  const { raids } = await store.ask("leaderboard", {
    ...BOARD,
    season: currentSeason(defaultRules, BOARD, "standard"),
  });
  return raids.map(({ fighters }) => fighters.map(({ name }) => name).join("+"));
}

function visit({ store }: TestNode, names: Record<string, string>) {
  const visits = Object.entries(names).map(([guestId, name], index) => ({ guestId, name, atMs: 1000 + index }));
  return store.ask("writeGuests", visits);
}

function reportBy(guestId: string, id: string): Report {
  const [reporter, target] = [guestId, "accused"].map((each) => ({ guestId: each, name: each }));
  return { version: 1, id, atMs: Date.now(), raidId: "RAID", reporter, target, reason: "", chat: [] };
}

onBothDatabases((fresh) => {
  test("a new name reaches history, boards and replays, which still verify, and raids that were under way", async () => {
    const node = await TestNode.start(await fresh());
    const { store } = node;
    await visit(node, { slur: "Polite now", two: "ÉLODIE", other: "100%" });
    await win(node, 20, ["slur", "two"]);
    const [played, unlisted, underWay] = [false, true, false].map((loadTest) =>
      node.begin({ guests: ["two", "slur"], loadTest }).play(30),
    );
    await node.finish(played);
    await node.finish(unlisted);

    const found = async (search: string) => (await store.ask("searchGuests", search)).map(({ guestId }) => guestId);
    expect([await found("elodie"), await found("oth"), await found("%"), await found("\0'")]).toEqual([
      ["two"],
      ["other"],
      ["other"],
      [],
    ]);
    expect(await store.ask("searchGuests", "SLUR")).toMatchObject([{ name: "Polite now", boardName: "slur" }]);

    expect(await store.ask("renameGuest", "slur", "Renamed")).toBe(3);
    await node.finish(underWay);
    await visit(node, { slur: "slur" });
    expect(await teamsOnBoard(node)).toEqual(["Renamed+two"]);
    for (const guestId of ["slur", "two"]) {
      expect(JSON.stringify(await store.ask("guestRecord", guestId, Number.MAX_SAFE_INTEGER))).not.toContain("slur");
    }
    for (const { id } of [played, unlisted, underWay]) {
      const replay = await node.replayOf(id);
      expect(replay.header.summary.fighters.map(({ name }) => name)).toEqual(["two", "Renamed"]);
      expect(verifyReplay(replay).verified).toBe(true);
    }
  });

  test("a ban takes a guest's teams off the board while it lasts; a strike and a reset do so for good", async () => {
    const node = await TestNode.start(await fresh());
    const { store } = node;
    const struck = await win(node, 10, ["a", "b"]);
    await win(node, 11, ["a", "c"]);
    await win(node, 12, ["c", "d"]);
    const ban = await store.bans.add({ guestId: "a", reason: "" });
    expect(await teamsOnBoard(node)).toEqual(["c+d"]);
    await store.bans.remove(ban.id);

    const [{ id, records }] = await store.ask("listBoards");
    expect([records, await store.ask("strikeRecord", struck), await store.ask("strikeRecord", struck)]).toEqual([
      3,
      id,
      undefined,
    ]);
    expect(await teamsOnBoard(node)).toEqual(["a+c", "c+d"]);
    expect((await store.ask("boardEntries", id))[0]).toMatchObject({
      ticks: 11,
      guests: [{ guestId: "a" }, { guestId: "c" }],
    });
    expect(await store.ask("resetBoard", id)).toBe(2);
    expect(await teamsOnBoard(node)).toEqual([]);
    expect((await store.ask("guestData", "a")).history).toHaveLength(2);
  });

  test("erasing a guest leaves no row that names them, and their teammates' records whole", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const { store } = node;
    await visit(node, { leaver: "leaver", two: "two" });
    await win(node, 10, ["leaver", "two"]);
    await node.finish(node.begin({ guests: ["leaver", "two"], loadTest: true }).play(5));
    const underWay = node.begin({ guests: ["leaver", "two"] }).play(5);
    await store.ask("addReport", reportBy("leaver", "1"));
    expect(await store.ask("guestData", "leaver")).toMatchObject({
      profile: { name: "leaver", victories: 1 },
      records: [{ ticks: 10 }],
      reportsMade: [{ about: "accused" }],
    });

    await store.ask("eraseGuest", "leaver");
    await node.finish(underWay);
    await visit(node, { leaver: "leaver" });
    expect(await teamsOnBoard(node)).toEqual(["Former player+two"]);
    expect((await store.ask("guestData", "two")).history).toHaveLength(2);
    await withQueries(address, async (queries) => {
      for (const table of DATA_TABLES.filter((each) => each !== "revocations")) {
        expect(JSON.stringify(await queries.selectFrom(table).selectAll().execute()), table).not.toContain("leaver");
      }
    });
    await store.ask("eraseGuest", "two");
    expect(await teamsOnBoard(node)).toEqual([]);
  });

  test("the queue of reports is bounded, and old reports expire", async () => {
    const address = await fresh();
    const { store } = await TestNode.start(address);
    const old = Array.from({ length: MAX_OPEN_REPORTS - 1 }, (_, id) => ({
      id: `${id}`,
      at_ms: 1,
      reporter_id: "",
      report: "{}",
    }));
    await withQueries(address, (queries) => queries.insertInto("reports").values(old).execute());
    expect([
      await store.ask("addReport", reportBy("a", "last")),
      await store.ask("addReport", reportBy("a", "over")),
    ]).toEqual([true, false]);
    await store.ask("pruneModeration", 2);
    expect(await store.ask("openReports", 5)).toMatchObject({ count: 1, reports: [{ id: "last" }] });
  });
});
