import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { makeBomb } from "./fuses.ts";

const DUE = { fuseTurns: 1 };

describe("a new bomb", () => {
  test("lies on the swapped tile, and explodes at the end of the turn after its own", () => {
    const tale = story({ board: ". . r . \n r r . r" });
    tale.swap([2, 0], [2, 1]);
    const [bomb] = tale.raid.bombs;
    expect(bomb).toMatchObject({ tile: tale.tile(2, 1), fuseTurns: 2, owner: tale.me.id });
    tale.endTurn();
    expect(bomb).toMatchObject({ tile: tale.tile(2, 1), fuseTurns: 1 });
    expect(tale.events("blast")).toEqual([]);
    tale.endTurn();
    expect(tale.events("blast")[0]).toMatchObject({ tile: bomb.tile, damage: bomb.damage });
    expect(tale.raid.bombs).not.toContain(bomb);
  });

  test("does not come from a match of 3", () => {
    const tale = story({ board: ". . r . \n r r . ." });
    tale.swap([2, 0], [2, 1]);
    expect([tale.events("match").length, tale.raid.bombs.length]).toEqual([1, 0]);
  });

  test.each([4, 5, 6, 7])("from X%i rolls both ends of its range evenly", (size) => {
    const { raid } = story();
    const rolls = Array.from({ length: 1000 }, () => {
      makeBomb(raid, size, 0, 0, 1);
      return raid.bombs.pop().damage;
    });
    const low = 2 * size - 7;
    expect(new Set(rolls)).toEqual(new Set([low, low + 1]));
    expect(rolls.filter((roll) => roll === low).length).toBeGreaterThan(440);
    expect(rolls.filter((roll) => roll === low).length).toBeLessThan(560);
  });
});

describe("a blast", () => {
  test("takes the map's value × 10 from minions, past armour, and nothing from fighters", () => {
    const tale = story({ party: 3 });
    const minions = [tale.minion("whelp", 1.5, 1.5), tale.minion("whelp", 1.5, 2.5)];
    tale.bomb(1, 0, 2, DUE);
    tale.place(tale.raid.fighters[1], 3.5, 0.5);
    tale.endTurn();
    expect(tale.raid.fighters.map(({ health, shards, toughness }) => [health, shards, toughness])).toEqual([
      [100, 10, 20],
      [100, 10, 20],
      [100, 10, 20],
    ]);
    expect(minions.map(({ health }) => tale.rules.minions.whelp.health - health)).toEqual([20, 10]);
  });

  test("hurts a tumor, sets off no other bomb and clears no gems", () => {
    const tale = story({ board: ". 7 . r r . \n . . . . . r" });
    const gems = [...tale.raid.board.gems];
    tale.bomb(2, 0, 8, DUE);
    const other = tale.bomb(2, 0, 8);
    tale.endTurn();
    expect(tale.raid.board.tumorHp[1]).toBe(6);
    expect(tale.raid.bombs).toEqual([other]);
    expect(tale.raid.board.gems).toEqual(gems);
  });

  test("hits the boss once, at the distance of the nearest tile under it", () => {
    const tale = story();
    tale.place(tale.boss, 7, 5);
    for (const column of [6, 5, 4, 3]) tale.bomb(column, 4, 6, DUE);
    tale.endTurn();
    expect(tale.events("heartHit").map(({ amount }) => amount)).toEqual([6, 6, 3]);
    expect(tale.boss.health).toBe(tale.boss.maxHealth);
  });

  test("that is due with others goes oldest first, each on the result of the one before", () => {
    const tale = story({ bossId: "practice" });
    tale.bomb(12, 8, 8, DUE);
    tale.bomb(12, 8, 2, DUE);
    tale.endTurn();
    expect(tale.events("heartHit")).toMatchObject([
      { amount: 5, spared: 1 },
      { amount: 1, spared: 0 },
    ]);
  });
});
