import { type Difficulty, type Refusal, TICKS_PER_SECOND } from "@matchblade/sim";

export const REFUSAL_TEXT: Record<Refusal, string> = {
  swapOffBoard: "Off the board",
  swapDowned: "You are down",
  swapNoneLeft: "One swap a turn",
  swapNotAdjacent: "Not side by side",
  swapTumor: "Tumors don't move",
  swapEmpty: "No gem there",
  swapStale: "Those gems just changed",
  swapOutOfReach: "Too far: get closer",
  swapNoMatch: "That makes no match",
  lobNoBomb: "No bomb in your satchel",
  lobTooSoon: "Not so fast",
  lobOutOfRange: "Too far to lob",
  lobOnTumor: "Can't lob onto a tumor",
  throwNoSoulfire: "Not enough soulfire",
  dashNoForm: "Not enough form",
  tossNoForm: "Not enough form",
  nothingInReach: "Nothing to grab here",
};

export const DIFFICULTY_NAMES: Record<Difficulty, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** As minutes and seconds: 3:07. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(Math.max(0, ticks) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
