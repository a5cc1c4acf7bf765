import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import {
  Control,
  createRaid,
  dailyRaid,
  dateOfDay,
  dayNumber,
  defaultRules,
  isDrafting,
  Outcome,
  ROLES,
  raidResult,
  rankedBossIds,
  resolveRules,
  restoreRaid,
  saveRaid,
  stateHash,
  step,
} from "../index.ts";

const { Human, Bot } = Control;
const { draftTicks, settleTicks } = defaultRules.gauntlet;
const BOSS_IDS = Object.keys(defaultRules.bosses);

function raidOf(choices, controls = [Human], rules = defaultRules) {
  const fighters = controls.map((control) => ({ control }));
  return createRaid({ seed: 1, bossId: "gardener", difficulty: "normal", fighters, ...choices }, rules);
}

const command = (raid, ...commands) => step(raid, { commands, fighters: [] });

function finishDraft(raid) {
  while (isDrafting(raid)) command(raid);
}

function winFight(raid) {
  raid.boss.heart = 0;
  command(raid);
}

describe("a gauntlet", () => {
  test("takes each fighter's pick and the people's vote, and begins soon after the last choice", () => {
    const raid = raidOf({ gauntlet: true }, [Human, Bot, Bot, Bot]);
    const [relic, boss] = [raid.fighters[0].relicOffers[2], raid.bossOffers[1]];
    const outvote = [1, 2, 3].map((seat) => ({ kind: "vote", seat, boss: raid.bossOffers[0] }));
    command(raid, { kind: "pick", seat: 0, relic }, { kind: "vote", seat: 0, boss }, ...outvote);
    finishDraft(raid);
    expect([raid.tick, raid.bossId, raid.fighters[0].relics]).toEqual([1 + settleTicks, BOSS_IDS[boss], [relic]]);
    expect(raid.fighters.map(({ relics }) => relics.length)).toEqual([1, 1, 1, 1]);
  });

  test("chooses for one who does not, or who asks for what is not on offer", () => {
    const raid = raidOf({ gauntlet: true });
    const offers = [...raid.fighters[0].relicOffers];
    const relic = [0, 1, 2, 3].find((other) => !offers.includes(other));
    command(
      raid,
      { kind: "pick", seat: 0, relic },
      { kind: "vote", seat: 0, boss: 99 },
      { kind: "pick", seat: 7, relic },
    );
    finishDraft(raid);
    expect([raid.tick, offers]).toEqual([draftTicks, expect.arrayContaining(raid.fighters[0].relics)]);
    expect(raid.fighters[0].relics).toHaveLength(1);
  });

  test("ignores a choice that comes after its draft", () => {
    const raid = raidOf({ gauntlet: true }, [Bot]);
    const [relic] = raid.fighters[0].relicOffers;
    finishDraft(raid);
    const twin = restoreRaid(saveRaid(raid).state, raid.rules);
    command(raid, { kind: "pick", seat: 0, relic }, { kind: "vote", seat: 0, boss: 0 });
    command(twin);
    expect(stateHash(raid)).toBe(stateHash(twin));
  });

  test("has three different bosses and three relics that suit each role, and one result without the drafts' time", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const raid = raidOf({ seed, gauntlet: true }, [Bot, Bot, Bot, Bot]);
      while (raid.outcome === Outcome.Running) {
        finishDraft(raid);
        winFight(raid);
      }
      const { outcome, fights, fightTicks, mode } = raidResult(raid);
      expect([outcome, mode, fightTicks]).toEqual([Outcome.Victory, "gauntlet", 3]);
      expect(new Set(fights.map(({ bossId }) => bossId)).size).toBe(3);
      for (const { relics, role } of raid.fighters) {
        const suited = relics.filter((relic) => ["any", ROLES[role]].includes(raid.roster.relics[relic].role));
        expect(new Set(suited).size).toBe(3);
      }
    }
  });

  test("ends with its first defeat", () => {
    const raid = raidOf({ gauntlet: true }, [Bot, Bot]);
    finishDraft(raid);
    winFight(raid);
    finishDraft(raid);
    for (const fighter of raid.fighters) fighter.health = 0;
    command(raid);
    expect(raidResult(raid).fights.map(({ outcome }) => outcome)).toEqual([Outcome.Victory, Outcome.Wiped]);
  });

  test("saved in a draft goes on as if it never was", () => {
    const raid = raidOf({ gauntlet: true, pacts: ["maze"] }, [Human, Human]);
    finishDraft(raid);
    winFight(raid);
    command(raid, { kind: "pick", seat: 1, relic: raid.fighters[1].relicOffers[1] });
    const twin = restoreRaid(saveRaid(raid).state, raid.rules);
    for (const each of [raid, twin]) finishDraft(each);
    expect([twin.fight, stateHash(twin)]).toEqual([1, stateHash(raid)]);
  });

  test("repeats a boss only on a server that has too few", () => {
    const bosses = Object.fromEntries(BOSS_IDS.slice(1).map((id) => [id, { practice: true }]));
    const raid = raidOf({ gauntlet: true }, [Bot], resolveRules({ bosses }));
    finishDraft(raid);
    winFight(raid);
    finishDraft(raid);
    expect(raid.route).toEqual([0, 0]);
  });
});

describe("pacts", () => {
  test("change the raid's rules and not the host's, and add up to a heat", () => {
    const pacts = ["six-colours", "one-pocket"];
    const raid = raidOf({ pacts });
    expect([Math.max(...raid.board.gems), raid.ownRules[0].bombs.satchelSize]).toEqual([6, 1]);
    expect(defaultRules.board.colours).toBe(5);
    expect(raidResult(raid).heat).toBe(defaultRules.pacts[pacts[0]].heat + defaultRules.pacts[pacts[1]].heat);
  });

  test("of the stock twelve never change the same setting", () => {
    const keys = Object.values(defaultRules.pacts).flatMap(({ changes }) =>
      Object.entries(changes).flatMap(([group, values]) => Object.keys(values).map((key) => `${group}.${key}`)),
    );
    expect([Object.keys(defaultRules.pacts).length, new Set(keys).size]).toEqual([12, keys.length]);
  });

  test("can be a host's own, and one that the rules lack is refused by name", () => {
    const rules = resolveRules({ pacts: { frail: { heat: 4, changes: { fighter: { health: 50 } } } } });
    expect(raidOf({ pacts: ["frail"] }, [Human], rules).fighters[0].health).toBe(50);
    expect(() => raidOf({ pacts: ["frail"] })).toThrow('No pact is called "frail"');
  });

  test("that cannot be played together are refused with both names", () => {
    const pacts = { a: { changes: { throws: { minSpeed: 2.5 } } }, b: { changes: { throws: { maxSpeed: 2 } } } };
    expect(() => resolveRules({ pacts })).toThrow(/2.5 is above maxSpeed.*with the pact \W+a\b/);
  });

  test("under No Revives, neither a friend nor a mender raises the fallen", () => {
    const { changes } = defaultRules.pacts["no-revives"];
    const tale = story({
      party: 2,
      rules: { ...changes, roles: { mender: { health: 9 } } },
      loadouts: [{}, { role: "mender" }],
    });
    tale.place(tale.raid.fighters[1], 1, 0.5);
    tale.me.health = 0;
    tale.raid.fighters[1].health = 50;
    tale.wait(400);
    expect([tale.events("healed").length > 0, tale.me.downed]).toEqual([true, true]);
  });
});

describe("the daily raid", () => {
  const days = Array.from({ length: 60 }, (_, day) =>
    dailyRaid(dateOfDay(dayNumber("2028-02-01") + day), defaultRules),
  );

  test("follows from the date alone, with a pact and another boss than yesterday's", () => {
    expect(dailyRaid("2028-02-29", resolveRules({}))).toEqual(days[28]);
    expect(new Set(days.map(({ seed }) => seed)).size).toBe(60);
    expect(new Set(days.map(({ bossId }) => bossId))).toEqual(new Set(rankedBossIds(defaultRules)));
    for (const [at, { bossId, pacts }] of days.entries()) {
      expect(pacts).toHaveLength(1);
      expect(bossId).not.toBe(days[at - 1]?.bossId);
    }
  });

  test("can be a host's own rota, and has another boss in place of one that the rules lack", () => {
    const rota = [{ boss: "brood", pacts: ["fury"] }, { boss: "gone" }];
    const [odd, even] = ["1970-01-02", "1970-01-03"].map((date) => dailyRaid(date, resolveRules({ daily: { rota } })));
    expect([even, odd]).toMatchObject([
      { bossId: "brood", pacts: ["fury"] },
      { bossId: "charger", pacts: [] },
    ]);
  });

  test("keeps its date in its result", () => {
    expect(raidResult(raidOf(days[0]))).toMatchObject({ mode: "daily", daily: "2028-02-01", pacts: expect.any(Array) });
  });

  test.each(["2027-02-29", "27-01-01", "2027-1-1", "tomorrow"])("of %s is refused", (date) => {
    expect(() => dailyRaid(date, defaultRules)).toThrow("YYYY-MM-DD");
  });
});
