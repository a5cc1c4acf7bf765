import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { story } from "../../testing/story.ts";
import { Control, createRaid, Gem, resolveRules } from "../index.ts";
import { hasMatch } from "./matches.ts";
import { hasValidSwap } from "./swaps.ts";

describe("at a turn's end", () => {
  test("gems slide down into holes, and new ones enter at the top", () => {
    const tale = story({ board: "r . . . . r r . r \n b \n _ \n g \n _ \n y" });
    tale.endTurn();
    expect(tale.column(0).slice(2, 6)).toBe("rbgy");
    expect(tale.column(0)).not.toContain("_");
    expect(tale.events("slide")).toMatchObject([{ column: 0, holes: 0b10100 }]);
  });

  test("new gems make no match", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const tale = story({ seed, board: "_____________\n".repeat(4), rules: { board: { colours: 4 } } });
      tale.endTurn();
      expect([tale.raid.board.gems.includes(Gem.None), tale.raid.cascadeTick]).toEqual([false, 0]);
    }
  });

  test("nothing slides through a tumor, and each stretch refills from its own top", () => {
    const tale = story({ board: "r . . . . r r . r \n b \n 3 \n g \n _ \n y" });
    tale.endTurn();
    expect(tale.column(0)).toMatch(/^rb3[rbgyp]gy/);
  });
});

describe("a cascade", () => {
  const FALLS_INTO_LINE = `
    . . r . .
    r r _ r r`;

  test("follows 6 ticks after the slide, with its bomb on the middle tile", () => {
    const tale = story({ board: FALLS_INTO_LINE });
    const { tick } = tale.endTurn();
    expect(tale.row(1).slice(0, 5)).toBe("rrrrr");
    expect(tale.until("match")).toMatchObject({ tick: tick + 6, size: 5, by: 0, cascade: 1 });
    expect(tale.raid.bombs[0]).toMatchObject({ tile: tale.tile(2, 1), owner: 0 });
  });

  test("restores every standing fighter", () => {
    const tale = story({ board: FALLS_INTO_LINE, party: 3 });
    const [first, second, fallen] = tale.raid.fighters;
    first.health = second.health = 50;
    fallen.health = 0;
    tale.until("match");
    const restored = 50 + 5 * 100 * tale.rules.board.cascadeRestoreShare;
    expect([first.health, second.health, fallen.health]).toEqual([restored, restored, 0]);
  });

  test("lets swaps go on, and leaves their holes in other columns alone", () => {
    const tale = story({ board: `${FALLS_INTO_LINE} \n . . . . . . r r . \n . . . . . . . . r` });
    tale.place(tale.me, 7.5, 3.5);
    tale.endTurn();
    tale.swap([8, 3], [8, 2]);
    tale.until("match");
    expect(tale.row(2).slice(6, 9)).toBe("___");
  });
});

describe("there is always a move", () => {
  test("a new board has no match and a valid swap, whatever its size and colours", () => {
    const side = fc.integer({ min: 6, max: 24 });
    return fc.assert(
      fc.property(fc.nat(), side, side, fc.integer({ min: 4, max: 6 }), (seed, width, height, colours) => {
        const fighters = [{ control: Control.Bot }];
        const rules = resolveRules({ board: { width, height, colours } });
        const { board } = createRaid({ seed, bossId: "charger", difficulty: "normal", fighters }, rules);
        expect([hasMatch(board), hasValidSwap(board)]).toEqual([false, true]);
        expect(board.gems.every((gem, tile) => (gem === 0) === board.tiers[tile] > 0 && gem <= colours)).toBe(true);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each([
    ["reshuffles", 8],
    ["has a swap planted when the reshuffles run out", 0],
  ])("a settled board with no valid swap %s", (_, reshuffleTries) => {
    const tale = story({ board: "2", rules: { board: { reshuffleTries } } });
    tale.place(tale.me, 4.5, 4.5);
    expect(hasValidSwap(tale.raid.board)).toBe(false);
    tale.endTurn();
    expect(tale.events("reshuffle")).toHaveLength(1);
    expect([hasMatch(tale.raid.board), hasValidSwap(tale.raid.board), tale.mark(0, 0)]).toEqual([false, true, "2"]);
  });
});
