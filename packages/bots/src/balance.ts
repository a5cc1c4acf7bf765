import { ROLES, type Rules } from "@matchblade/sim";
import type { Cell, Tally } from "./survey.ts";

/** The rows and targets of `simulate --balance`, which every boss must meet. */

export interface BalanceRow {
  cell: Omit<Cell, "bossId">;
  target: string;
  /** `earlier` has the results of the rows above, for the same boss. */
  isMet(result: Tally, earlier: Tally[]): boolean;
  /** Whether these rules and this boss have what the row measures. Left out, they always do. */
  applies?(rules: Rules, bossId: string): boolean;
  /** Whether this row's raids count towards `checkPlay`. */
  typical?: boolean;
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
    typical: true,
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

function atLeast(cell: BalanceRow["cell"], least: number): BalanceRow {
  return { cell, target: `${least}% or more`, isMet: (result) => winPercent(result) >= least };
}

/** Makes a row that must win at least `points` percentage points less often than `row`. */
function behind(row: BalanceRow, change: Partial<Cell>, points: number, name: string): BalanceRow {
  return {
    cell: { ...row.cell, ...change },
    target: `${points} points below ${name}`,
    isMet: (result, earlier) => winPercent(result) <= resultOf(row, earlier) - points,
  };
}

const EXPERTS: BalanceRow = {
  cell: { skill: "expert", difficulty: "hard", party: 4 },
  target: "25–70%",
  isMet: (result) => winsBetween(result, 25, 70),
};

const NOVICE = { skill: "novice" } as const;

export const BALANCE_ROWS: BalanceRow[] = [
  typical(1),
  typical(2),
  FULL_PARTY,
  atLeast({ skill: "novice", difficulty: "easy", party: 4 }, 70),
  EXPERTS,
  halfTheGame("blades-only"),
  halfTheGame("board-only"),
  behind(FULL_PARTY, { strategy: "no-specials" }, 10, "specials"),
  SWORDS,
  {
    cell: { ...FULL_PARTY.cell, weapon: "axe" },
    target: "within 10 points of swords",
    isMet: (result, earlier) => Math.abs(winPercent(result) - resultOf(SWORDS, earlier)) <= 10,
  },
  behind(FULL_PARTY, { strategy: "any-swap" }, 25, "by eye"),
  behind(FULL_PARTY, { strategy: "largest-swap" }, 15, "reading colour"),
  ...[1, 4].map(
    (party): BalanceRow => ({
      cell: { ...FULL_PARTY.cell, party, strategy: "no-dodging" },
      target: "under 25%",
      isMet: (result) => winPercent(result) < 25,
    }),
  ),
  atLeast({ ...FULL_PARTY.cell, person: NOVICE }, 40),
  atLeast({ ...FULL_PARTY.cell, difficulty: "easy", person: NOVICE }, 90),
  {
    cell: { ...FULL_PARTY.cell, person: { skill: "average", strategy: "idler" } },
    target: "within 20 points of four",
    isMet: (result, earlier) => Math.abs(winPercent(result) - resultOf(FULL_PARTY, earlier)) <= 20,
  },
  atLeast({ ...FULL_PARTY.cell, person: { skill: "average", strategy: "feeder" } }, 30),
  {
    ...behind(FULL_PARTY, { strategy: "no-signature" }, 30, "answering it"),
    applies: (rules, bossId) => Object.values(rules.bosses[bossId].attacks).some(({ form }) => form > 0),
  },
  ...ROLES.map((role) => behind(EXPERTS, { roles: [role] }, 10, "one of each")),
  // The first row is the first role alone.
  ...ROLES.slice(1).map(
    (role): BalanceRow => ({
      cell: { ...FULL_PARTY.cell, party: 1, roles: [role] },
      target: "50–85%",
      isMet: (result) => winsBetween(result, 50, 85),
    }),
  ),
];
