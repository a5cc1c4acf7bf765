/** A guest's level is the difficulty that quick play looks for: easy until their first win, and then normal. */
import pTimeout from "p-timeout";
import type { Store } from "../persistence/store/index.ts";
import type { Listed } from "./listings.ts";

export type Level = "easy" | "normal";

/** Short enough that nobody notices a database which does not answer. */
const RECORD_DEADLINE_MS = 150;

/** A guest whose record cannot be read at once counts as new: too easy a raid does less harm than too hard a one. */
export async function levelOf(guestId: string, store: Pick<Store, "ask">): Promise<Level> {
  const hasWon = store.ask("hasWon", guestId).catch(() => false);
  return (await pTimeout(hasWon, { milliseconds: RECORD_DEADLINE_MS, fallback: () => false })) ? "normal" : "easy";
}

const ORDERS = { easy: ["easy", "normal", "hard"], normal: ["normal", "easy", "hard"] };

/** Sorts raids of the guest's level first, and hard ones last. With no level, it keeps their order. */
export function byLevel(level: Level | undefined): (a: Listed, b: Listed) => number {
  const rank = ({ metadata }: Listed): number => (level ? ORDERS[level].indexOf(metadata.difficulty) : 0);
  return (a, b) => rank(a) - rank(b);
}
