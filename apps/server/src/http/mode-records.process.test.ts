import { Control, dailyRaid, defaultRules, type RaidSetup, resolveRules, utcDate } from "@matchblade/sim";
import { expect, onTestFinished, test, vi } from "vitest";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { newRaid } from "../../testing/recovery/fights.ts";
import { TestNode } from "../../testing/recovery/node.ts";
import { serveRecords, win } from "../../testing/recovery/records.ts";
import { fields } from "../admin/requests.ts";
import { verifyReplay } from "../persistence/replays/verify.ts";

const DAY_MS = 86_400_000;

function raidOf(setup: Partial<RaidSetup>, guests = ["one", "two"], hostRules = defaultRules) {
  return { raid: newRaid(setup, hostRules), guests, hostRules };
}

const idsOf = ({ raids }: any) => raids.map(({ id }: any) => id);

onBothDatabases((fresh) => {
  test("a board ranks by heat and then by time, and a pact that the host changed is under changed rules", async () => {
    const node = await TestNode.start(await fresh());
    const { json, settings } = await serveRecords(node);
    const cold = await win(node, 5, raidOf({}, ["a", "b"]));
    const pacts = ["zeal", "fury"];
    await win(node, 4, raidOf({}));
    const slow = await win(node, 30, raidOf({ pacts }));
    await win(node, 3, raidOf({ pacts: ["zeal"] }));
    const fast = await win(node, 20, raidOf({ pacts }, ["c", "d"]));
    settings.rules = resolveRules({ pacts: { zeal: { heat: 9 } } });
    const inflated = await win(node, 5, raidOf({ pacts: ["zeal"] }, undefined, settings.rules));

    const board = (league: string) => json(`leaderboard?boss=gardener&difficulty=easy&party=2&league=${league}`);
    expect((await board("standard")).raids).toMatchObject([
      { id: fast },
      { id: slow, pacts, heat: defaultRules.pacts.zeal.heat + defaultRules.pacts.fury.heat, ticks: 30 },
      { id: cold },
    ]);
    expect(idsOf(await board("custom"))).toEqual([inflated]);
    expect(await node.store.ask("heldRecords", "c")).toMatchObject([{ ticks: 20 }]);
  });

  test("a gauntlet is one result on a board of its own, timed without its drafts, which a moderator can reset", async () => {
    const node = await TestNode.start(await fresh());
    const { json } = await serveRecords(node);
    const id = await win(node, 10, raidOf({ gauntlet: true }));
    const { raids } = await json("leaderboard?mode=gauntlet&difficulty=easy&party=2");
    expect(raids).toMatchObject([{ id, mode: "gauntlet", league: "standard", fightTicks: 30 }]);
    const [{ fights, fighters, bossId }] = raids;
    expect(fights).toMatchObject(Array(3).fill({ ending: "victory", ticks: 10 }));
    expect(fighters[0].relics).toHaveLength(3);
    expect(idsOf(await json(`leaderboard?boss=${bossId}&difficulty=easy&party=2`))).toEqual([]);
    expect((await json("me", "signed:one")).profile).toMatchObject({ raids: 1, victories: 1 });
    expect((await json("me/awards", "signed:one")).badges).toMatchObject([{ bossId: null, heat: 0 }]);

    await win(node, 5, raidOf(dailyRaid("2027-01-01", defaultRules)));
    const boards = await node.store.ask("listBoards");
    expect(boards).toHaveLength(2);
    for (const board of boards) expect(await node.store.ask("resetBoard", fields.board.parse(board.id))).toBe(1);
  });

  test("a replay verifies its mode and heat", async () => {
    const node = await TestNode.start(await fresh());
    for (const setup of [{}, { gauntlet: true, pacts: ["fury"] }, dailyRaid("2027-01-01", defaultRules)]) {
      const fight = node.begin(raidOf(setup)).play(20);
      await node.finish(fight);
      const replay = await node.replayOf(fight.id);
      expect(verifyReplay(replay).message).toMatch(/^Verified/);
      replay.header.summary.heat = 20;
      expect(verifyReplay(replay).message).toMatch("its result is not the one");
    }
  });

  test("the daily raid has a board for each party size and league, and a streak of the days on which its raids began", async () => {
    // Noon, with the clock still running, so that no day turns by itself.
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.parse(`${utcDate(Date.now())}T12:00Z`) });
    onTestFinished(() => void vi.useRealTimers());
    const node = await TestNode.start(await fresh());
    const { json, get, settings } = await serveRecords(node);
    const daily = (daysAgo: number) => dailyRaid(utcDate(Date.now() - daysAgo * DAY_MS), defaultRules);
    const { daily: date, bossId, pacts } = daily(0);
    const empty = await json("daily", "forged");
    expect(empty).toMatchObject({ date, bossId, pacts, raids: [] });
    expect(empty.streak).toBeUndefined();
    expect(Math.round(empty.msLeft / 3_600_000)).toBe(12);

    for (const daysAgo of [6, 5, 4, 2]) await win(node, 5, raidOf(daily(daysAgo)));
    expect((await json("daily", "signed:one")).streak).toEqual({ days: 0, longest: 3, wonToday: false });
    const yesterdays = await win(node, 5, raidOf(daily(1)));
    expect(await json("daily", "signed:one")).toMatchObject({ raids: [], streak: { days: 2, wonToday: false } });
    expect(idsOf(await json(`leaderboard?mode=daily&date=${daily(1).daily}`))).toEqual([yesterdays]);

    const pair = await win(node, 20, { ...raidOf(daily(0)), fixedSeed: true });
    await win(node, 25, raidOf(daily(0)));
    const solo = await win(node, 9, raidOf({ ...daily(0), fighters: [{ control: Control.Human }] }, ["solo"]));
    const withBot = [Control.Human, Control.Bot].map((control) => ({ control }) as const);
    const helped = await win(node, 8, raidOf({ ...daily(0), fighters: withBot }, ["helped"]));
    expect(await json("daily", "signed:one")).toMatchObject({
      ...{ party: 2, league: "standard", raids: [{ id: pair, hasReplay: true }] },
      streak: { days: 3, longest: 3, wonToday: true },
      best: { id: pair, ticks: 20, rank: 1 },
    });
    expect(await json("daily", "signed:solo")).toMatchObject({ party: 1, raids: [{ id: solo }], best: { rank: 1 } });
    const queries = ["", "party=1", "party=4", "party=2&league=standard", "party=2&league=bots"];
    const boards = await Promise.all(queries.map((query) => json(`leaderboard?mode=daily&${query}`)));
    expect(boards.map(idsOf)).toEqual([[pair], [solo], [], [pair], [helped]]);

    const hidden = await win(node, 4, { ...raidOf(daily(0), ["shy", "coy"]), unpublished: true });
    expect(await json("daily", "signed:shy")).toMatchObject({
      raids: [{ id: pair }],
      streak: { days: 1 },
      best: { id: hidden, rank: null },
    });
    expect((await json("me/awards", "signed:shy")).badges).toHaveLength(1);
    expect((await json("leaderboard?mode=daily&date=2027-02-30")).error).toMatch('"date" must be a day');

    settings.server.hiddenBosses = [bossId];
    expect(await json("daily")).toMatchObject({ bossId, raids: [{ id: pair }] });
    await node.crash();
    expect(await json("daily")).toMatchObject({ date, raids: null });
    settings.server.modes.daily = false;
    expect((await get("daily")).status).toBe(404);
  });

  test("victories earn badges, bests and colours, and only an earned colour can be worn", async () => {
    const node = await TestNode.start(await fresh());
    const { json, get } = await serveRecords(node);
    const wear = async (colour: unknown) => (await get("me/colour", "signed:one", { colour })).status;
    await node.finish(node.begin().play(3));
    expect([await wear("ivory"), await wear("plaid"), await wear(undefined)]).toEqual([403, 400, 400]);
    await win(node, 9);
    await win(node, 7, raidOf({ difficulty: "hard" }));
    await win(node, 8, raidOf({ bossId: "charger", pacts: ["fury"] }));

    expect([await wear("gold"), await wear("ivory"), await wear("crimson")]).toEqual([403, 200, 200]);
    const { badges, roles, colour } = await json("me/awards", "signed:one");
    expect(badges).toMatchObject([
      { bossId: "gardener", heat: 0, difficulty: "hard" },
      { bossId: "charger", heat: defaultRules.pacts.fury.heat, difficulty: "easy" },
    ]);
    expect(roles.filter(({ victories }: any) => victories > 0)).toMatchObject([{ victories: 3, fastestTicks: 7 }]);
    expect(colour).toBe("crimson");
    await node.store.ask("eraseGuest", "one");
    expect(await json("me/awards", "signed:one")).toMatchObject({ badges: [], colour: null });
  });
});
