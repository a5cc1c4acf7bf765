import { playRaid } from "@matchblade/bots";
import { defaultRules } from "@matchblade/sim";
import { expect, test } from "vitest";
import { slideFalls } from "./gem-floor.ts";

/** A column from the top: `o` was a hole, `#` is a tumor. */
function fallsOf(column: string) {
  const rows = [...column];
  const board = {
    width: 1,
    height: rows.length,
    gems: [],
    tumorHp: [],
    revision: 0,
    tiers: rows.map((row) => Number(row === "#")),
  };
  const holes = rows.reduce((bits, row, index) => bits | (Number(row === "o") << index), 0);
  return slideFalls(board, 0, holes).map(({ fall }) => fall);
}

test("gems fall past the holes beneath them, and each stretch refills from its own top", () => {
  expect(fallsOf("..oo.")).toEqual([2, 2, 2, 2, 0]);
  expect(fallsOf(".o.o.")).toEqual([2, 2, 2, 1, 0]);
  expect(fallsOf("..#.o")).toEqual([0, 0, 0, 1, 1]);
  expect(fallsOf("#o##ooo")).toEqual([0, 1, 0, 0, 3, 3, 3]);
});

test("in a real raid, each gem is drawn falling from the tile where the simulation had it", () => {
  let before: number[] = [];
  let checked = 0;
  playRaid(
    { seed: 3, bossId: "gardener", difficulty: "easy", party: 2, skill: "average" },
    defaultRules,
    ({ board }, events) => {
      const onlySlides = events.every(({ kind }) => !/^(swap|reshuffle|tumor)/.test(kind));
      for (const event of events) {
        if (event.kind !== "slide" || !onlySlides) continue;
        for (const [row, { fall, topRow }] of slideFalls(board, event.column, event.holes).entries()) {
          if (fall === 0 || row - fall < topRow) continue;
          expect(board.gems[row * board.width + event.column]).toBe(before[(row - fall) * board.width + event.column]);
          checked++;
        }
      }
      before = [...board.gems];
    },
  );
  expect(checked).toBeGreaterThan(200);
});
