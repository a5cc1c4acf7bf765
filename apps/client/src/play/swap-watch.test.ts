import { blankInput, Control, createRaid, resolveRules, step, swapsInReach, tilesMatched } from "@matchblade/sim";
import { expect, test } from "vitest";
import { refusalText } from "../content/refusals.ts";
import { SwapWatch } from "./swap-watch.ts";

/** The first seat sees a match and sends it. `spoil` names the swap that the second seat makes just before it arrives. */
function race(spoil: (swap, raid) => { from: number; to: number } | undefined) {
  const rules = resolveRules({ board: { swapReachSteps: 8 } });
  const fighters = [{ control: Control.Human }, { control: Control.Human }];
  const raid = createRaid({ seed: 3, bossId: "practice", difficulty: "normal", fighters }, rules);
  const { gems } = raid.board;
  const inputOf = ({ from, to }) => ({
    ...blankInput(),
    swapFrom: from,
    swapTo: to,
    swapFromGem: gems[from],
    swapToGem: gems[to],
  });
  const swap = swapsInReach(raid, raid.fighters[0], rules).at(-1);
  const watch = new SwapWatch();
  watch.send(raid, swap);
  const [mine, theirs] = [inputOf(swap), spoil(swap, raid)];
  const events = [...step(raid, { commands: [], fighters: [[], theirs ? [inputOf(theirs)] : []] })];
  events.push(...step(raid, { commands: [], fighters: [[mine]] }));
  return { events, mishaps: events.flatMap((event) => watch.hear(event, raid.fighters[0].id) ?? []) };
}

/** A swap that takes one of the match's other gems out of its line. */
function breakTheLine(swap, { board }) {
  const line = tilesMatched(board, swap);
  const taken = [...line, swap.from, swap.to];
  return line
    .filter((tile) => tile !== swap.from && tile !== swap.to)
    .flatMap((from) => [from - board.width, from + board.width, from + 1].map((to) => ({ from, to })))
    .find(({ from, to }) => !taken.includes(to) && board.gems[to] && board.gems[to] !== board.gems[from]);
}

test("a swap that works needs no word", () => {
  expect(race(() => undefined).mishaps).toEqual([]);
});

test("a friend who took the same gems is named", () => {
  expect(race((swap) => swap).mishaps).toMatchObject([{ spoiler: 1 }]);
});

test("so is one who broke the line, which turns the match into a set-up", () => {
  expect(race(breakTheLine).mishaps).toMatchObject([{ spoiler: 1 }]);
});

test("any other refusal gives its own reason", () => {
  const { events, mishaps } = race((_, raid) => {
    raid.fighters[0].swapSpent = true;
  });
  expect(mishaps).toEqual([{ text: refusalText(events.find(({ kind }) => kind === "refused").reason) }]);
});
