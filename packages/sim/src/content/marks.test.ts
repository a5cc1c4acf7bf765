import { describe, expect, test } from "vitest";
import { bossWith, STILL, story } from "../../testing/story.ts";
import { DefeatCause, NOBODY, Threat } from "../index.ts";

/** A party in a row, two blocks apart, as a mark of 10 damage past armour is laid. */
function marked(pattern, party, more = {}) {
  const attack = { pattern, size: 1, damage: 10, shards: 0, toughness: 0, ...more };
  const tale = story({ party, rules: STILL, boss: bossWith(attack) });
  tale.wait(tale.rules.bossFight.openingTicks);
  tale.wounds = () => {
    tale.until("struck");
    tale.tick();
    return tale.raid.fighters.map(({ health }) => 100 - health);
  };
  return tale;
}

describe("a stack", () => {
  test("follows one fighter, and is shared by those inside", () => {
    const tale = marked("stack", 4);
    const [{ follows }] = tale.raid.warnings;
    const seats = [follows - 1, follows % 4];
    for (const seat of seats) tale.place(tale.raid.fighters[seat], 3.5, 6.5);
    expect(tale.wounds()).toEqual([0, 1, 2, 3].map((seat) => (seats.includes(seat) ? 20 : 0)));
  });

  test("is a soak for a fighter alone", () => {
    const tale = marked("stack", 1);
    expect([tale.raid.warnings[0].threat, tale.wounds()]).toEqual([Threat.Soak, [20]]);
  });
});

describe("a spread", () => {
  test("hits only those in another's circle, and each of them once", () => {
    const tale = marked("spread", 4);
    for (const fighter of tale.raid.fighters.slice(1)) tale.place(fighter, 6.5, 4.5);
    expect(tale.wounds()).toEqual([0, 10, 10, 10]);
  });

  test("stays put for a fighter alone, who can step out", () => {
    const [stays, leaves] = [marked("spread", 1), marked("spread", 1)];
    leaves.place(leaves.me, 4.5, 4.5);
    expect([stays.raid.warnings[0].follows, stays.wounds(), leaves.wounds()]).toEqual([NOBODY, [10], [0]]);
  });
});

describe("a soak", () => {
  test.each([
    [2, 0],
    [1, 10],
    [0, 20],
  ])("with %d of two circles held costs everyone %d", (held, damage) => {
    const tale = marked("soak", 4);
    tale.raid.warnings.slice(0, held).forEach(({ x, z }, seat) => void tale.place(tale.raid.fighters[seat], x, z));
    expect(tale.wounds()).toEqual(Array(4).fill(damage));
  });

  test("that wipes the party is named as the cause", () => {
    const tale = marked("soak", 2, { damage: 200 });
    tale.until("ended");
    expect(tale.raid.defeatCause).toBe(DefeatCause.Marks);
  });
});
