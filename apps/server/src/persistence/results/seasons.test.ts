import { defaultRules, resolveRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { isStockFight, seasonOf } from "./seasons.ts";

const fight = { bossId: "gardener", difficulty: "normal", party: 2 } as const;
const relics = { charm: { name: "Charm", changes: { fighter: { health: 77 } } } };

test.each<[string, object]>([
  ["a boss of one's own", { bosses: { mine: defaultRules.bosses.charger } }],
  ["a minion of one's own", { minions: { mine: defaultRules.minions.whelp } }],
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
  expect([isStockFight(resolveRules(changes), fight), seasonOf(resolveRules(changes), fight)]).toEqual([true, "3"]);
});

test("each change that bears on a fight has a label of its own", () => {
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
    ].map((changes) => seasonOf(resolveRules(changes), fight)),
    ...[1, 2].map((seed) => seasonOf(defaultRules, { ...fight, seed })),
    ...[
      [["charm"], []],
      [["charm"], ["charm"]],
    ].map((held) => seasonOf(resolveRules({ relics }), { ...fight, relics: held })),
  ];
  expect(new Set(seasons).size).toBe(seasons.length);
  expect(seasons).not.toContain(seasonOf(defaultRules, fight));
});

// Stored boards are named by these labels. If this fails, an upgrade would hide every custom leaderboard.
test("a host's change keeps its label", () => {
  expect(seasonOf(resolveRules({ bosses: { gardener: { heart: 1 } } }), fight)).toBe("3-a44f46c08904");
});

test("a gauntlet's season follows every boss and relic that may come up, and not its first boss", () => {
  const gauntlet = { ...fight, gauntlet: true };
  const changes = [{}, { relics }, { bosses: { brood: { heart: 1 } } }, { gauntlet: { relicOffers: 1 } }];
  expect(new Set(changes.map((each) => seasonOf(resolveRules(each), gauntlet))).size).toBe(changes.length);
  expect(seasonOf(defaultRules, { ...gauntlet, bossId: "brood" })).toBe(seasonOf(defaultRules, gauntlet));
});
