import { isCalm, isDrafting, type RaidView, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import { type Entry, type Subject, subjectOf } from "../content/codex-entry.ts";
import { ENTRIES } from "./entries.ts";
import { markSeen, tips } from "./tip-store.ts";

/** A tip counts as read after this long on screen. One warning is shorter, so a tip usually comes with a few. */
export const READING_TICKS = 5 * TICKS_PER_SECOND;

export interface Tip {
  id: string;
  entry: Entry;
  subject: Subject;
}

/** Chooses the one tip to show: an unread one whose attack is on the floor. The calm is for gems, and has none. */
export class TipReader {
  private readonly rules: Rules;
  private readonly ticksShown = new Map<string, number>();
  private shown: Tip | undefined;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** Call with every snapshot that the player can see. */
  advance(view: RaidView): Tip | undefined {
    const isDue = (entry: Entry): boolean =>
      !isCalm(view) && !isDrafting(view) && Boolean(entry.isOnFloor?.(view, this.rules));
    if (!this.shown || !isDue(this.shown.entry)) {
      const { seen } = tips.peek();
      const next = Object.entries<Entry>(ENTRIES).find(([id, entry]) => isDue(entry) && !seen.includes(id));
      this.shown = next && { id: next[0], entry: next[1], subject: subjectOf(view, this.rules) };
    }
    if (this.shown) {
      const ticks = (this.ticksShown.get(this.shown.id) ?? 0) + 1;
      this.ticksShown.set(this.shown.id, ticks);
      if (ticks % READING_TICKS === 0) markSeen(this.shown.id);
    }
    return this.shown;
  }
}
