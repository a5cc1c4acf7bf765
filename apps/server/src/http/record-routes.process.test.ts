import { HISTORY_PAGE_LENGTH } from "@matchblade/protocol/records";
import { readReplay } from "@matchblade/protocol/replay";
import { Control, defaultRules, type Raid, resolveRules } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { newRaid } from "../../testing/recovery/fights.ts";
import { TestNode, withQueries } from "../../testing/recovery/node.ts";
import { serveRecords, win } from "../../testing/recovery/records.ts";

function withSecondSeat(control: Control): Raid {
  return newRaid({ fighters: [Control.Human, control].map((each) => ({ control: each })) });
}

onBothDatabases((fresh) => {
  test("a leaderboard has each team's fastest victory, by boss, difficulty, party size and league", async () => {
    const node = await TestNode.start(await fresh());
    const { json, settings } = await serveRecords(node);
    settings.rules = resolveRules({ board: { width: 15 } });
    await win(node, 30);
    const best = await win(node, 20, { guests: ["two", "one"] });
    await win(node, 25);
    const rival = await win(node, 22, { guests: ["one", "three"] });
    const hard = await win(node, 9, { raid: newRaid({ difficulty: "hard" }) });
    const charger = await win(node, 9, { raid: newRaid({ bossId: "charger" }) });
    const alone = await win(node, 9, {
      raid: newRaid({ fighters: [{ control: Control.Human }] }),
      guests: ["one"],
    });
    const withBot = await win(node, 8, { raid: withSecondSeat(Control.Bot), guests: ["one", null] });
    const withStandIn = await win(node, 9, { raid: withSecondSeat(Control.StandIn), guests: ["four", "two"] });
    const custom = await win(node, 9, { raid: newRaid({}, settings.rules) });
    await win(node, 2, { loadTest: true });
    await node.finish(node.begin().play(3));

    const ranked = async (change: object) => {
      const query = new URLSearchParams({ boss: "gardener", difficulty: "easy", party: "2", ...change });
      return (await json(`leaderboard?${query}`)).raids.map((raid: any) => raid.id);
    };
    expect(await ranked({})).toEqual([best, rival]);
    expect(await ranked({ difficulty: "hard" })).toEqual([hard]);
    expect(await ranked({ boss: "charger" })).toEqual([charger]);
    expect(await ranked({ party: "1" })).toEqual([alone]);
    expect(await ranked({ league: "bots" })).toEqual([withBot, withStandIn]);
    expect(await ranked({ league: "custom" })).toEqual([custom]);
    expect(await ranked({ boss: "' or 1=1 --\0" })).toEqual([]);
  });

  test("a change of rules opens a season, and the old boards stay readable", async () => {
    const node = await TestNode.start(await fresh());
    const { json, settings } = await serveRecords(node);
    const board = (query: string) => json(`leaderboard?boss=gardener&difficulty=easy&party=2&${query}`);
    const winUnder = (changes: object, ticks: number) => {
      settings.rules = resolveRules(changes);
      return win(node, ticks, { raid: newRaid({}, settings.rules) });
    };
    const cheap = await winUnder({ bosses: { gardener: { heart: 1 } } }, 5);
    const { season } = await board("league=custom");
    const fair = await winUnder({ bosses: { gardener: { heart: 500 } } }, 20);
    const now = await board("league=custom");
    expect(now).toMatchObject({ raids: [{ id: fair }], seasons: [{ id: now.currentSeason }, { id: season }] });
    expect(await board(`league=custom&season=${season}`)).toMatchObject({ raids: [{ id: cheap, season }] });

    const beside = await winUnder({ bosses: { mine: defaultRules.bosses.charger } }, 4);
    expect((await board("")).raids[0].id).toBe(beside);

    const mine = await win(node, 4, { raid: newRaid({ bossId: "mine" }, settings.rules) });
    settings.rules = defaultRules;
    expect(await json("leaderboard?boss=mine&difficulty=easy&party=2&league=custom")).toMatchObject({
      currentSeason: null,
      raids: [{ id: mine }],
    });
  });

  test("a fixed seed, or a load bot that held a seat for a moment, keeps a raid out of the standard league", async () => {
    const node = await TestNode.start(await fresh());
    const { json, settings } = await serveRecords(node);
    const seeded = await win(node, 5, { fixedSeed: true });
    const mixed = node.begin().play(5);
    const people = mixed.seating;
    for (const seats of [people.seats.with(1, { guestId: null, name: "Bot", automated: true }), people.seats]) {
      mixed.seating = { ...people, seats };
      mixed.recorder.partyChanged();
    }
    mixed.raid.boss.heart = 0;
    await node.finish(mixed.play(1));

    settings.server.seed = mixed.raid.setup.seed;
    const ranked = async (league: string) =>
      (await json(`leaderboard?boss=gardener&difficulty=easy&party=2&league=${league}`)).raids;
    expect(await Promise.all(["standard", "bots", "custom"].map(ranked))).toMatchObject([
      [],
      [{ id: mixed.id }],
      [{ id: seeded }],
    ]);
  });

  test("a guest's history comes in pages with a profile, and leaves out load tests and practice", async () => {
    const node = await TestNode.start(await fresh());
    const { json } = await serveRecords(node);
    await win(node, 2, { loadTest: true });
    await win(node, 2, { raid: newRaid({ bossId: "practice" }) });
    const ids = [await win(node, 10)];
    while (ids.length <= HISTORY_PAGE_LENGTH) {
      const fight = node.begin().play(2);
      await new Promise((resolve) => setTimeout(resolve, 2));
      await node.finish(fight);
      ids.unshift(fight.id);
    }

    const first = await json("me", "signed:two");
    const second = await json(`me?before=${first.history.at(-1).endedAtMs}`, "signed:two");
    expect([first.more, second.more]).toEqual([true, false]);
    expect([...first.history, ...second.history].map((raid) => raid.id)).toEqual(ids);
    expect(first.history[0]).toMatchObject({
      seat: 1,
      ending: "abandoned",
      hasReplay: true,
      fighters: [{ name: "one" }, { name: "two" }],
    });
    expect(first.profile).toMatchObject({ raids: ids.length, victories: 1, ticksPlayed: 10 + 2 * HISTORY_PAGE_LENGTH });
    expect(JSON.stringify(first)).not.toContain("RAID");
    expect(await json("me", "signed:stranger")).toMatchObject({
      profile: { name: null, raids: 0, bestMatch: 0 },
      history: [],
    });
  });

  test("a replay can be fetched from its raid's end until it expires", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const { get, json } = await serveRecords(node);
    const fights = [false, false, false, true].map((loadTest) => node.begin({ loadTest }).play(20));
    const [old, middling, newest, loadTest] = fights.map((fight) => fight.id);
    const statuses = () => Promise.all(fights.map(async ({ id }) => (await get(`replays/${id}`)).status));
    await node.flush();
    expect(await statuses()).toEqual([202, 202, 202, 202]);
    for (const fight of fights) await node.finish(fight);
    expect(await statuses()).toEqual([200, 200, 200, 200]);
    const download = await get(`replays/${newest}`);
    expect(download.headers.get("content-disposition")).toMatch(`matchblade-${newest}.mbreplay`);
    expect(readReplay(await download.bytes()).ticks).toBe(20);

    const bytes = await withQueries(address, async (queries) => {
      for (const [id, days] of [
        [old, 31],
        [middling, 2],
      ] as const) {
        await queries
          .updateTable("replays")
          .set({ ended_at_ms: Date.now() - days * 86_400_000 })
          .where("id", "=", id)
          .execute();
      }
      return (await queries.selectFrom("replays").select("bytes").where("id", "=", newest).executeTakeFirstOrThrow())
        .bytes;
    });
    await node.store.attempt("pruneReplays", { keepDays: 30, keepMegabytes: 1 }, Date.now());
    expect(await statuses()).toEqual([410, 200, 200, 200]);
    await node.store.attempt("pruneReplays", { keepDays: 30, keepMegabytes: (1.5 * bytes) / 1024 / 1024 }, Date.now());
    expect(await statuses()).toEqual([410, 410, 200, 404]);
    expect(await json(`raids/${old}`)).toMatchObject({ id: old, hasReplay: false });
    expect((await get(`raids/${loadTest}`)).status).toBe(404);
    const kept = await withQueries(address, (queries) =>
      queries.selectFrom("segments").select("id").distinct().execute(),
    );
    expect(kept).toEqual([{ id: newest }]);
  });

  test("a bad request is told what is wrong, and so is one that storage cannot answer", async () => {
    const node = await TestNode.start(await fresh());
    const { get } = await serveRecords(node);
    const refusal = async (path: string, token?: string) => {
      const response = await get(path, token);
      return `${response.status} ${((await response.json()) as any).error}`;
    };
    expect(await refusal("leaderboard")).toBe('400 "boss" must name a boss.');
    expect(await refusal("leaderboard?boss=a&party=5")).toBe('400 "party" must be from 1 to 4.');
    expect(await refusal("leaderboard?boss=a&league=a&league=b")).toBe(
      '400 "league" must be one of standard, bots, custom.',
    );
    expect(await refusal("leaderboard?boss=a&season=%00")).toMatch(/^400 "season" must be an id/);
    expect(await refusal("me?before=1e99", "signed:one")).toMatch(/^400 "before"/);
    expect(await refusal("me", "forged")).toMatch(/^401/);
    expect(await refusal("replays/%00")).toMatch(/^404/);
    expect(await refusal("raids/0123456789abcdef")).toMatch(/^404/);

    const flood = await Promise.allSettled(Array.from({ length: 200 }, () => node.store.ask("raidSummary", "")));
    expect(flood.filter(({ status }) => status === "fulfilled")).toHaveLength(64);
    await node.crash();
    await waitFor("the refusal", async () => /^503/.test(await refusal("leaderboard?boss=a")));
  });
});
