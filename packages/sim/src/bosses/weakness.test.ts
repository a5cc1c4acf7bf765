import { expect, test } from "vitest";
import { QUIET, story } from "../../testing/story.ts";
import { Gem } from "../index.ts";

const WEAK = { weakness: { turns: 3, bombFactor: 2, guardShare: 0.05 } };

function weakTo(weakGem, board, party = 1) {
  const tale = story({ board, party, rules: WEAK, boss: { ...QUIET, health: 1000 } });
  tale.boss.weakGem = weakGem;
  return tale;
}

const stripped = ({ boss }) => boss.maxHealth - boss.health;

test("the weak colour changes every few turns to the colour that was shown next", () => {
  const tale = story({ rules: WEAK });
  for (let change = 0; change < 8; change++) {
    const { weakGem, nextWeakGem } = tale.boss;
    expect(nextWeakGem).not.toBe(weakGem);
    expect(tale.until("weakColourChanged").gem).toBe(nextWeakGem);
    expect(tale.raid.turn.number).toBe(4 + 3 * change);
  }
});

test.each([1, 4])("in a party of %i, each weak gem strips a share of one fighter's part of the guard", (party) => {
  const tale = weakTo(Gem.Health, "r r . r", party);
  tale.swap([3, 0], [2, 0]);
  expect([stripped(tale), tale.me.stats.guardDamage, tale.raid.bombs]).toEqual([150, 150, []]);
  expect(tale.events("guardStripped")).toMatchObject([{ amount: 150, tile: 2 }]);
});

test("it multiplies a match's bomb, and another colour does neither", () => {
  const [weak, plain] = [Gem.Health, Gem.Form].map((gem) => weakTo(gem, "r r . r r \n . . r"));
  for (const tale of [weak, plain]) tale.swap([2, 1], [2, 0]);
  expect(weak.raid.bombs[0].damage).toBe(2 * plain.raid.bombs[0].damage);
  expect([stripped(weak), stripped(plain)]).toEqual([250, 0]);
});

test("it can break the guard with no blade", () => {
  const tale = weakTo(Gem.Health, "r r . r");
  tale.boss.health = 100;
  tale.swap([3, 0], [2, 0]);
  expect([tale.boss.health, tale.events("staggered").length]).toEqual([0, 1]);
});

test("a cascade of it makes the stronger bomb, and strips nothing", () => {
  const tale = weakTo(Gem.Health, ". . r . . \n r r _ r r");
  expect([6, 8]).toContain(tale.until("bombMade").damage);
  expect(stripped(tale)).toBe(0);
});
