import type { Cell, Tally } from "./survey.ts";

/** What every boss should measure up to. */

export interface BalanceRow {
  cell: Omit<Cell, "bossId">;
  target: string;
  /** `earlier` has the results of the rows above, for the same boss. */
  isMet(result: Tally, earlier: Tally[]): boolean;
}

export function winPercent({ wins, raids }: Tally): number {
  return (100 * wins) / raids;
}

function winsBetween(result: Tally, least: number, most: number): boolean {
  return winPercent(result) >= least && winPercent(result) <= most;
}

function typical(party: number): BalanceRow {
  return {
    cell: { skill: "average", difficulty: "normal", party },
    target: "50–85%, in 3–6 min",
    isMet: (result) => {
      const minutes = (result.medianWinSeconds ?? 0) / 60;
      return winsBetween(result, 50, 85) && minutes >= 3 && minutes <= 6;
    },
  };
}

function halfTheGame(strategy: "blades-only" | "board-only"): BalanceRow {
  return {
    cell: { skill: "expert", difficulty: "normal", party: 4, strategy },
    target: "under 10%",
    isMet: (result) => winPercent(result) < 10,
  };
}

const FULL_PARTY = typical(4);
const SWORDS: BalanceRow = { cell: { ...FULL_PARTY.cell, weapon: "sword" }, target: "", isMet: () => true };

function resultOf(row: BalanceRow, earlier: Tally[]): number {
  return winPercent(earlier[BALANCE_ROWS.indexOf(row)]);
}

export const BALANCE_ROWS: BalanceRow[] = [
  typical(1),
  typical(2),
  FULL_PARTY,
  {
    cell: { skill: "novice", difficulty: "easy", party: 4 },
    target: "70% or more",
    isMet: (result) => winsBetween(result, 70, 100),
  },
  {
    cell: { skill: "expert", difficulty: "hard", party: 4 },
    target: "25–70%",
    isMet: (result) => winsBetween(result, 25, 70),
  },
  halfTheGame("blades-only"),
  halfTheGame("board-only"),
  {
    cell: { ...FULL_PARTY.cell, strategy: "no-specials" },
    target: "10 points below specials",
    isMet: (result, earlier) => winPercent(result) <= resultOf(FULL_PARTY, earlier) - 10,
  },
  SWORDS,
  {
    cell: { ...FULL_PARTY.cell, weapon: "axe" },
    target: "within 10 points of swords",
    isMet: (result, earlier) => Math.abs(winPercent(result) - resultOf(SWORDS, earlier)) <= 10,
  },
];
