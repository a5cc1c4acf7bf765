/** The targets that every boss must meet. */

import { ROLES, type Role } from "@matchblade/sim";
import type { PlayCounts } from "./play-counts.ts";
import type { Cell, Tally } from "./survey.ts";

export interface BalanceRow {
  name: string;
  cell: Omit<Cell, "bossId">;
  /** Changes to the rules, for a row that turns something off. */
  changes?: object;
  target?: string;
  /** `rows` has the results of the rows above, for the same boss. */
  isMet?(result: Tally, rows: Map<BalanceRow, Tally>): boolean;
  /** What else is measured in this row's raids. */
  checks?(counts: PlayCounts): PlayCheck[];
}

export interface PlayCheck {
  name: string;
  percent: number;
  target: string;
  met: boolean;
}

/** Every table is played by this player, over this line. */
export const PERSON = { skill: "person", difficulty: "normal", lag: { ms: 100 } } as const;

export function winPercent({ wins, raids }: Tally): number {
  return (100 * wins) / raids;
}

function check(name: string, part: number, whole: number, side: "under" | "at least", bound: number): PlayCheck {
  const percent = Math.round((1000 * part) / Math.max(1, whole)) / 10;
  return { name, percent, target: `${side} ${bound}%`, met: side === "under" ? percent < bound : percent >= bound };
}

function typical(name: string, party: number): BalanceRow {
  return {
    name,
    cell: { ...PERSON, party },
    target: "50–85%, in 3–5 min",
    isMet(result) {
      const minutes = (result.medianWinSeconds ?? 0) / 60;
      return winPercent(result) >= 50 && winPercent(result) <= 85 && minutes >= 3 && minutes <= 5;
    },
  };
}

const [ONE, TWO] = [typical("One", 1), typical("Two", 2)];
const FOUR: BalanceRow = {
  ...typical("Four", 4),
  checks: ({ matches, largeMatches }) => [
    check("Swaps that match four or more", largeMatches, matches, "at least", 35),
  ],
};

function variant(row: BalanceRow, name: string, change: Partial<Cell>): BalanceRow {
  return { name, cell: { ...row.cell, ...change } };
}

function bounded(row: BalanceRow, side: "under" | "at least", bound: number): BalanceRow {
  return { ...row, target: `${side} ${bound}%`, isMet: (result) => winPercent(result) < bound === (side === "under") };
}

/** The row's share of wins, less that of an earlier row, must be from `least` to `most` points. */
function against(row: BalanceRow, other: BalanceRow, target: string, least: number, most: number): BalanceRow {
  return {
    ...row,
    target: `${target} "${other.name}"`,
    isMet(result, rows) {
      const lead = winPercent(result) - winPercent(rows.get(other) as Tally);
      return lead >= least && lead <= most;
    },
  };
}

function below(row: BalanceRow, points: number, name: string, change: Partial<Cell>): BalanceRow {
  return against(variant(row, name, change), row, `${points} below`, -100, -points);
}

const WITH_BOTS = against(variant(ONE, "One with three bots", { bots: 3 }), FOUR, "at most 5 above", -100, 5);
const BEST_SWAP = variant(FOUR, "Quick, best single swap, hard", {
  skill: "quick",
  strategy: "best-swap",
  difficulty: "hard",
});
const NO_LAG = variant(FOUR, "No lag", { lag: undefined });
const NO_GIFT: Record<Role, object> = {
  bulwark: { damageShare: 1 },
  sapper: { bonus: 0 },
  weaver: { guardShare: 0 },
  mender: { health: 0 },
};

export const BALANCE_ROWS: BalanceRow[] = [
  ONE,
  TWO,
  FOUR,
  WITH_BOTS,
  bounded(variant(FOUR, "Slow readers, easy", { skill: "slow", difficulty: "easy" }), "at least", 85),
  bounded(variant(FOUR, "Slow readers", { skill: "slow" }), "at least", 35),
  ...[ONE, TWO, FOUR, WITH_BOTS].map((row) =>
    below(row, 25, `${row.name}, nearest swap`, { strategy: "nearest-swap" }),
  ),
  bounded(variant(WITH_BOTS, "Strolling beside bots, easy", { strategy: "stroller", difficulty: "easy" }), "under", 20),
  against(variant(FOUR, "One idler", { first: { strategy: "idler" } }), FOUR, "within 25 of", -25, 25),
  against(variant(FOUR, "One novice", { first: { skill: "novice" } }), FOUR, "within 25 of", -25, 25),
  bounded(variant(FOUR, "Never dodging", { strategy: "no-dodging" }), "under", 25),
  below(FOUR, 30, "Ignoring the signature", { strategy: "no-signature" }),
  below(FOUR, 15, "Never Attack", { strategy: "no-attack" }),
  below(FOUR, 15, "Never Leap", { strategy: "no-leap" }),
  below(FOUR, 15, "Never Bomb", { strategy: "no-bomb" }),
  ...ROLES.flatMap((role) => {
    const alone = variant(ONE, `One ${role}`, { roles: [role] });
    return [alone, { ...below(alone, 8, `One ${role}, no gift`, {}), changes: { roles: { [role]: NO_GIFT[role] } } }];
  }),
  BEST_SWAP,
  against(variant(BEST_SWAP, "Quick, two swaps, hard", { strategy: "two-swaps" }), BEST_SWAP, "15 above", 15, 100),
  NO_LAG,
  {
    ...against(
      variant(FOUR, "150 ± 40 ms, with stalls", { lag: { ms: 150, jitterMs: 40 } }),
      NO_LAG,
      "within 10 of",
      -10,
      10,
    ),
    checks: ({ floorHits, unfairHits, sentMatches, matches }) => [
      check("Hits on someone who had left or jumped", unfairHits, floorHits, "under", 3),
      check("Valid swaps refused or spoiled", Math.max(0, sentMatches - matches), sentMatches, "under", 6),
    ],
  },
];
