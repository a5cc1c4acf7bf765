import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { NO_TILE, swapsInReach, tilesInReach } from "../index.ts";

const THREE = `
  r r . .
  . . r .`;

describe("a swap", () => {
  test("clears its match at once and leaves holes until the turn ends", () => {
    const tale = story({ board: THREE });
    tale.swap([2, 1], [2, 0]);
    expect(tale.row(0).slice(0, 3)).toBe("___");
    expect(tale.me.swapSpent).toBe(true);
    tale.wait(30);
    expect(tale.row(0).slice(0, 3)).toBe("___");
    tale.endTurn();
    expect(tale.row(0)).not.toContain("_");
  });

  test("is valid when either gem makes the run", () => {
    const tale = story({ board: THREE });
    tale.swap([2, 0], [2, 1]);
    expect(tale.events("match")).toMatchObject([{ size: 3, tile: tale.tile(2, 0) }]);
  });

  test("can make two matches, one for each gem", () => {
    const tale = story({ board: "r r b g \n b b r g \n g p y p" });
    tale.swap([2, 0], [2, 1]);
    expect(
      tale
        .events("match")
        .map((match) => match.gem)
        .sort(),
    ).toEqual([1, 2]);
  });

  test("leaves holes that can be walked on", () => {
    const tale = story({ board: "_ _ _" });
    tale.wait(10, { moveX: 127 });
    expect(tale.me.x).toBeCloseTo(2.65);
  });

  test.each([
    ["health", "r", 100],
    ["shards", "b", 10],
    ["toughness", "g", 20],
    ["soulfire", "y", 100],
    ["form", "p", 10],
  ])("restores 3%% a tile of the swapper's %s, and nobody else's", (gauge, gem, max) => {
    const tale = story({ party: 2, board: `x x _ _ \n _ _ x _ \n _ _ _ _ \n _ _ _ _`.replaceAll("x", gem) });
    tale.raid.board.gems[2] = gem === "r" ? 2 : 1;
    for (const fighter of tale.raid.fighters) fighter[gauge] = 1;
    tale.swap([2, 1], [2, 0]);
    expect(tale.raid.fighters.map((fighter) => fighter[gauge])).toEqual([expect.closeTo(1 + 0.09 * max), 1]);
  });
});

describe("runs that share a tile are one match", () => {
  test.each([
    ["a line of 4", 4, ". . r . . \n r r . r ."],
    ["a line of 5", 5, ". . r . . \n r r . r r"],
    ["an L of 3 + 3", 5, ". . r . . \n r r . . . \n . . r . . \n . . r . ."],
    ["a T of 4 + 3", 6, ". . r . . \n r r . r . \n . . r . . \n . . r . ."],
    ["a T of 5 + 3", 7, ". . r . . \n r r . r r \n . . r . . \n . . r . ."],
  ])("%s is X%i", (_, size, board) => {
    const tale = story({ board });
    tale.swap([2, 0], [2, 1]);
    expect(tale.events("match")).toMatchObject([{ size }]);
    expect(tale.events("gemCleared")).toHaveLength(size);
    expect(tale.me.stats.bestMatch).toBe(size);
  });

  test("a gem that only touches a run stays", () => {
    const tale = story({ board: ". . r . \n r r . . \n r . . ." });
    tale.swap([2, 0], [2, 1]);
    expect(tale.mark(0, 2)).toBe("r");
  });

  test("a tumor stops a run", () => {
    const tale = story({ board: ". . . r . \n r r 1 . r" });
    tale.swap([3, 0], [3, 1]);
    expect([tale.events("swap").length, tale.events("match")]).toEqual([1, []]);
  });
});

describe("a refused swap changes nothing, spends nothing and says why", () => {
  const BOARD = `
    r r . 1 . . . r r . .
    . . r . _ . . . . r .`;

  test.each([
    ["swapTumor", [2, 0], [3, 0], {}],
    ["swapEmpty", [4, 1], [4, 0], {}],
    ["swapOutOfReach", [9, 1], [9, 0], {}],
    ["swapNotAdjacent", [2, 1], [1, 0], {}],
    ["swapNotAdjacent", [12, 0], [0, 1], {}],
    ["swapNoMatch", [0, 0], [1, 0], {}],
    ["swapStale", [2, 1], [2, 0], { swapFromGem: 5 }],
    ["swapOffBoard", [2, 1], [2, 40], {}],
  ])("%s", (reason, from, to, more) => {
    const tale = story({ board: BOARD });
    const before = structuredClone(tale.raid.board);
    tale.tick({ ...tale.swapInput(from, to), ...more });
    expect(tale.refusals()).toEqual([reason]);
    expect(tale.raid.board).toEqual(before);
    expect(tale.me).toMatchObject({ swapSpent: false, setUpsLeft: 1 });
  });

  test("swapNoneLeft", () => {
    const tale = story({ board: BOARD });
    tale.me.swapSpent = true;
    tale.swap([2, 1], [2, 0]);
    expect(tale.refusals()).toEqual(["swapNoneLeft"]);
    expect(tale.mark(2, 1)).toBe("r");
  });

  test("two fighters who race for one swap: one gets it, and the other keeps theirs", () => {
    const tale = story({ board: THREE, party: 2 });
    const input = tale.swapInput([2, 1], [2, 0]);
    tale.tick(input, input);
    expect(tale.raid.fighters.filter((fighter) => fighter.swapSpent)).toHaveLength(1);
    expect(tale.refusals()).toEqual(["swapEmpty"]);
  });
});

describe("reach", () => {
  test("one of the two gems must be within 4 steps", () => {
    const near = story({ board: ". . . . r . r r" });
    near.swap([4, 0], [5, 0]);
    expect(near.events("match")).toHaveLength(1);
    const far = story({ board: ". . . . . r . r r" });
    far.swap([5, 0], [6, 0]);
    expect(far.refusals()).toEqual(["swapOutOfReach"]);
  });

  test("steps go around tumors", () => {
    const tale = story({
      board: `
        . 1 r . r r
        . 1 . . . .
        . . . . . .`,
    });
    expect(tilesInReach(tale.raid, tale.me, tale.rules)).not.toContain(tale.tile(2, 0));
    tale.swap([2, 0], [3, 0]);
    expect(tale.refusals()).toEqual(["swapOutOfReach"]);
  });

  test("hints list the valid swaps, largest first, and leave the board alone", () => {
    const tale = story({ board: ". . r . . \n r r . r r" });
    const before = structuredClone(tale.raid.board);
    expect(swapsInReach(tale.raid, tale.me, tale.rules)[0]).toEqual({
      from: tale.tile(2, 0),
      to: tale.tile(2, 1),
      size: 5,
    });
    expect(tale.raid.board).toEqual(before);
  });
});

describe("a set-up", () => {
  const BUILDABLE = "r r . r r \n . . . . . \n . . r . .";

  test("needs no match and leaves the turn's match, so a five can be built", () => {
    const tale = story({ board: BUILDABLE });
    expect(tale.swap([2, 2], [2, 1]).map(({ kind }) => kind)).toEqual(["swap", "setUp"]);
    expect(tale.me).toMatchObject({ swapSpent: false, setUpsLeft: 0 });
    tale.swap([2, 1], [2, 0]);
    expect(tale.events("match")).toMatchObject([{ size: 5 }]);
  });

  test("can follow the match, and be finished by a friend", () => {
    const tale = story({ board: BUILDABLE, party: 2 });
    tale.me.swapSpent = true;
    tale.swap([2, 2], [2, 1]);
    tale.tick({}, tale.swapInput([2, 1], [2, 0]));
    expect(tale.events("match")).toMatchObject([{ by: 2, size: 5 }]);
  });

  test("comes once a turn, and is not saved up", () => {
    const tale = story({ board: BUILDABLE });
    tale.swap([2, 2], [2, 1]);
    tale.swap([2, 1], [2, 2]);
    expect(tale.refusals()).toEqual(["swapNoMatch"]);
    tale.endTurn();
    tale.endTurn();
    expect(tale.me.setUpsLeft).toBe(1);
  });

  test("that spoils the board's last match is followed by a reshuffle", () => {
    const tale = story({ board: "r r . r" });
    tale.swap([3, 0], [4, 0]);
    expect(tale.events("reshuffle")).toHaveLength(1);
  });
});

describe("the gem that a player has picked up", () => {
  test.each([
    ["they point off the board", (tale) => tale.tick({ swapFrom: 32_767 })],
    ["they swap", (tale) => tale.swap([2, 1], [2, 0])],
    ["the turn ends", (tale) => tale.endTurn()],
  ])("is shown until %s", (_, act) => {
    const tale = story({ board: THREE });
    tale.tick({ swapFrom: 15 });
    tale.wait(5);
    expect([tale.me.focusTile, tale.log]).toEqual([15, []]);
    act(tale);
    expect(tale.me.focusTile).toBe(NO_TILE);
  });

  test("is no claim: a friend can still swap it", () => {
    const tale = story({ board: THREE, party: 2 });
    tale.tick({ swapFrom: tale.tile(2, 1) });
    tale.tick({}, tale.swapInput([2, 1], [2, 0]));
    expect(tale.events("match")).toMatchObject([{ by: 2 }]);
  });
});
