import { classicRules, DIFFICULTIES, defaultRules, type Rules, resolveRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { isStockSeason, seasonOf } from "./seasons.ts";

const fight = { bossId: "gardener", difficulty: "normal", party: 2 } as const;
const relics = { charm: { name: "Charm", changes: { fighter: { health: 77 } } } };

test("unchanged classic rules are the classic season of every board, and both rulesets are stock", () => {
  for (const bossId of Object.keys(classicRules.bosses)) {
    for (const difficulty of DIFFICULTIES) {
      for (const party of [1, 2, 3, 4]) {
        const board = { bossId, difficulty, party };
        expect(seasonOf(classicRules, board)).toBe("classic");
        expect(isStockSeason(seasonOf(defaultRules, board), board)).toBe(true);
      }
    }
  }
});

test.each<[string, object]>([
  ["a boss of one's own", { bosses: { mine: classicRules.bosses.charger } }],
  ["a minion of one's own", { minions: { mine: classicRules.minions.whelp } }],
  ["a relic of one's own", { relics }],
  ["a pact of one's own", { pacts: { mine: { heat: 5 } } }],
  ["the gauntlet and the daily raid", { gauntlet: { relicOffers: 1 }, daily: { difficulty: "hard" } }],
  [
    "words and looks",
    { bosses: { gardener: { name: "Gus", blurb: "Hi", look: "dummy" } }, minions: { thornling: { name: "Pip" } } },
  ],
  ["another boss", { bosses: { charger: { heart: 1 } } }],
  ["an attack that no phase uses", { bosses: { gardener: { attacks: { spare: { pattern: "slam" } } } } }],
  ["another difficulty", { difficulty: { hard: { damage: 9 } } }],
  ["another party size", { party: { one: { damage: 9 } } }],
])("%s moves no fight to another season", (_, changes) => {
  expect(seasonOf(resolveRules(changes), fight)).toBe(seasonOf(defaultRules, fight));
  expect(seasonOf(resolveRules(changes, "classic"), fight)).toBe("classic");
});

test("each change that bears on a fight has a season of its own", () => {
  const changed = (changes: object): Rules => resolveRules(changes, "classic");
  const seasons = [
    ...[
      { bosses: { gardener: { heart: 1 } } },
      { bosses: { gardener: { heart: 2 } } },
      { bosses: { gardener: { attacks: { scythe: { damage: 1 } } } } },
      { bosses: { gardener: { arena: { tumors: [] } } } },
      { minions: { thornling: { health: 1 } } },
      { difficulty: { normal: { damage: 9 } } },
      { party: { two: { damage: 9 } } },
      { board: { width: 15 } },
    ].map((changes) => seasonOf(changed(changes), fight)),
    ...[1, 2].map((seed) => seasonOf(classicRules, { ...fight, seed })),
    ...[
      [["charm"], []],
      [["charm"], ["charm"]],
    ].map((held) => seasonOf(changed({ relics }), { ...fight, relics: held })),
  ];
  expect(new Set(seasons).size).toBe(seasons.length);
  expect(seasons.filter((season) => isStockSeason(season, fight))).toEqual([]);
});

// Stored boards are named by these ids. If this fails, an upgrade would hide every current leaderboard.
test("a season's id is the same in every release", () => {
  expect(seasonOf(resolveRules({ bosses: { gardener: { heart: 1 } } }, "classic"), fight)).toBe("a44f46c08904");
});

test.each([
  ["gardener", "easy", 1, "253ff7c5ac59"],
  ["charger", "normal", 4, "d85cdf5f3165"],
  ["brood", "hard", 2, "4deff233b0ce"],
] as const)("the boards of %s are still in the season of 0.2.0", (bossId, difficulty, party, season) => {
  expect(seasonOf(defaultRules, { bossId, difficulty, party })).toBe(season);
});

test("a gauntlet's season follows every boss and relic that may come up, and not its first boss", () => {
  const gauntlet = { ...fight, gauntlet: true };
  const changes = [{}, { relics }, { bosses: { brood: { heart: 1 } } }, { gauntlet: { relicOffers: 1 } }];
  expect(new Set(changes.map((each) => seasonOf(resolveRules(each), gauntlet))).size).toBe(changes.length);
  expect(seasonOf(defaultRules, { ...gauntlet, bossId: "brood" })).toBe(seasonOf(defaultRules, gauntlet));
});
