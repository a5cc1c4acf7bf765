import { defaultRules, heatOf } from "@matchblade/sim";
import { expect, test } from "vitest";
import { MODE_TABLES } from "./mode-balance.ts";

/** Judges a table on made-up results. `outcome` gives a raid's share of wins and its length. */
function missed(name, outcome, count) {
  const { rows, judge } = MODE_TABLES[name](defaultRules, count);
  const played = rows.map(({ cells }) =>
    cells.map((cell, at) => {
      const [share, seconds] = outcome(cell);
      return { won: at < share * cells.length, seconds: seconds + (at % 30), stateHash: "0" };
    }),
  );
  return judge(played)
    .filter(({ met }) => met === false)
    .map(({ name }) => name);
}

test("a relic must win more or sooner beyond noise, and be no worse in the other way", () => {
  const special = { flint: [0.62, 200], leech: [0.6, 180], ghost: [0.4, 150] };
  const outcome = ({ relics: [id] }) => (id ? (special[id] ?? [0.8, 200]) : [0.6, 200]);
  expect(missed("relics", outcome)).toEqual(["Flint", "Ghost Step"]);
});

test("a relic that all the best builds hold is named", () => {
  expect(missed("builds", ({ relics }) => [1, relics.includes("flint") ? 100 : 200])).toEqual(["Flint"]);
});

test("a pact that costs nothing, and a heat that costs no more, are named", () => {
  const outcome = ({ skill, pacts }) => {
    if (skill === "quick") return [1 - Math.min(9, heatOf(defaultRules, pacts)) / 12, 200];
    return [pacts.length === 0 || pacts[0] === "zeal" ? 0.7 : 0.5, 200];
  };
  expect(missed("pacts", outcome)).toEqual([
    expect.stringContaining("Zeal"),
    expect.stringMatching(/^Quick planners at heat/),
  ]);
});

test("a day that is too easy or too hard is named", () => {
  const shares = { "2027-01-05": 0.95, "2027-03-01": 0.2 };
  expect(missed("dailies", ({ daily }) => [shares[daily] ?? 0.6, 200])).toEqual(Object.keys(shares));
});
