import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { Button, bestLobTile, Control, heartDamageAt, NO_TILE } from "../index.ts";

const RIGHT = { moveX: 127 };

describe("picking up", () => {
  test("walking onto a bomb takes it off the list, and it never explodes", () => {
    const tale = story();
    tale.bomb(1, 0, 3, { fuseTurns: 1 });
    tale.until("bombTaken", RIGHT);
    tale.endTurn();
    expect([tale.me.satchel, tale.raid.bombs, tale.events("blast")]).toEqual([[3], [], []]);
  });

  test("jumping over a bomb leaves it, and landing on one takes it", () => {
    const tale = story();
    tale.bomb(1, 0, 3);
    tale.bomb(3, 0, 5);
    tale.tick({ ...RIGHT, buttons: Button.Jump });
    while (tale.me.y > 0) tale.tick(RIGHT);
    expect(tale.me.satchel).toEqual([5]);
    expect(tale.raid.bombs).toMatchObject([{ damage: 3 }]);
  });

  test("a bomb that appears underfoot stays until the fighter hops", () => {
    const tale = story();
    tale.bomb(0, 0, 3);
    tale.wait(5);
    expect(tale.me.satchel).toEqual([]);
    tale.tick({ buttons: Button.Jump });
    tale.wait(12);
    expect(tale.me.satchel).toEqual([3]);
  });

  test("a pickup in the tick that ends the turn wins", () => {
    const tale = story();
    tale.place(tale.me, 0.9, 0.5);
    tale.bomb(1, 0, 3, { fuseTurns: 1 });
    tale.wait(tale.rules.turns.clashTicks - 1);
    const kinds = tale.tick(RIGHT).map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(["bombTaken", "turnEnded"]));
    expect(kinds).not.toContain("blast");
  });

  test("a downed fighter who is pushed onto a bomb leaves it", () => {
    const tale = story();
    tale.bomb(1, 0, 3);
    Object.assign(tale.me, { downed: true, health: 0, pushX: 0.6 });
    tale.wait(1);
    expect([Math.floor(tale.me.x), tale.raid.bombs.length]).toEqual([1, 1]);
  });

  test("a lobbed bomb stays where it lands, so that no lob's bonus can be had twice", () => {
    const tale = story();
    tale.bomb(1, 0, 3, { lobbed: true });
    tale.wait(10, RIGHT);
    expect([tale.me.satchel, tale.raid.bombs.length]).toEqual([[], 1]);
  });

  test.each([
    ["hands a bomb to the person with the fewest", Control.Human, [[5], [3], []]],
    ["keeps a bomb in a party of bots", Control.Bot, [[5], [], [3]]],
  ])("a bot %s", (_, control, satchels) => {
    const tale = story({ party: 3, loadouts: [{ control }, { control }, { control: Control.Bot }] });
    tale.me.satchel.push(5);
    tale.bomb(5, 0, 3);
    tale.until("bombTaken", {}, {}, RIGHT);
    expect(tale.raid.fighters.map(({ satchel }) => satchel)).toEqual(satchels);
  });

  test("the satchel holds 3, and a fourth discards the weakest", () => {
    const tale = story();
    for (const damage of [2, 7, 1, 4]) tale.bomb(1, 0, damage);
    tale.until("bombTaken", RIGHT);
    expect([tale.me.satchel, tale.raid.bombs]).toEqual([[7, 4, 2], []]);
  });
});

describe("lobbing", () => {
  const lobAt = (tale, column, row) => tale.tick({ buttons: Button.Lob, lobTile: tale.tile(column, row) });

  test("sends the strongest bomb up to 5 tiles, over anything, to explode as the turn ends", () => {
    const tale = story({ board: ". 7 7" });
    tale.me.satchel.push(6, 2);
    lobAt(tale, 5, 0);
    expect(tale.raid.bombs).toMatchObject([{ tile: 5, damage: 6, fuseTurns: 1, lobbed: true, owner: tale.me.id }]);
    expect(tale.me.satchel).toEqual([2]);
  });

  test.each([
    ["lobOutOfRange", [6, 0], [4]],
    ["lobOutOfRange", [4, 4], [4]],
    ["lobOutOfRange", [0, 90], [4]],
    ["lobOnTumor", [1, 0], [4]],
    ["lobNoBomb", [3, 0], []],
  ])("is refused as %s at %j, and loses no bomb", (reason, [column, row], satchel) => {
    const tale = story({ board: ". 7" });
    tale.me.satchel.push(...satchel);
    lobAt(tale, column, row);
    expect([tale.refusals(), tale.me.satchel]).toEqual([[reason], satchel]);
  });

  test("waits while the floor is full, and loses no bomb", () => {
    const tale = story({ rules: { bombs: { maxOnFloor: 8 } } });
    for (let column = 0; column < 8; column++) tale.bomb(column, 5, 1);
    tale.me.satchel.push(4);
    lobAt(tale, 3, 0);
    expect([tale.refusals(), tale.me.satchel, tale.raid.bombs.length]).toEqual([["lobTooSoon"], [4], 8]);
  });

  test("lobs are 8 ticks apart", () => {
    const tale = story();
    tale.me.satchel.push(1, 1, 1);
    for (let tick = 0; tick < 20; tick++) lobAt(tale, 3, 3);
    expect(tale.events("bombLobbed").map(({ tick }) => tick)).toEqual([1, 9, 17]);
  });

  test("aims itself under the boss, and the preview is what the heart then loses", () => {
    const tale = story();
    tale.me.satchel.push(5);
    expect(bestLobTile(tale.raid, tale.me, tale.rules)).toBe(NO_TILE);
    tale.place(tale.boss, 4.5, 1.5);
    const tile = bestLobTile(tale.raid, tale.me, tale.rules);
    expect([tile, heartDamageAt(tale.raid, tile, 5, tale.rules)]).toEqual([tale.tile(4, 1), 5]);
    lobAt(tale, 4, 1);
    expect(tale.until("heartHit").amount).toBe(5);
    expect(tale.me.stats.heartDamage).toBe(5);
  });
});
