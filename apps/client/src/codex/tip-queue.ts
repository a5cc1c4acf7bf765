import { isDrafting, type RaidEvent, type RaidView, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import { type Entry, isInPlay, type Moment, type Subject, subjectOf } from "../content/codex-entry.ts";
import { entriesFor } from "./entries.ts";
import { markSeen, tips } from "./tip-store.ts";

export const READING_TICKS = 6 * TICKS_PER_SECOND;
/** The pause between two tips, unless the second is urgent. */
const PAUSE_TICKS = 2 * TICKS_PER_SECOND;

export interface Tip {
  id: string;
  entry: Entry;
  subject: Subject;
}

function isMet(entry: Entry, moment: Moment): boolean {
  return entry.isMet ? (entry.applies?.(moment.rules) ?? true) && entry.isMet(moment) : isInPlay(entry, moment);
}

/**
 * Chooses the one tip to show in a raid. A warning is too short to learn a rule in, so an urgent tip is shown ahead,
 * when the boss gains its attack, and again as that attack first comes. A tip that is cut short early is shown again.
 */
export class TipQueue {
  private readonly rules: Rules;
  private readonly shownAhead = new Set<string>();
  private recent: { tick: number; event: RaidEvent }[] = [];
  private entries: { bossId: string; all: [id: string, entry: Entry][] } | undefined;
  private shown: Tip | undefined;
  /** The tick at which the tip counts as read or, with none shown, at which the pause ends. */
  private untilTick = 0;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** Call with every snapshot that the player can see. */
  advance(view: RaidView, seat: number, events: readonly RaidEvent[]): Tip | undefined {
    if (isDrafting(view)) return this.interrupt();
    const { tick } = view;
    // Keep events long enough that their tip can wait for another to finish.
    this.recent = this.recent.filter((past) => tick - past.tick <= READING_TICKS + PAUSE_TICKS);
    this.recent.push(...events.map((event) => ({ tick, event })));
    const subject = subjectOf(view, this.rules);
    const moment = { ...subject, view, fighter: view.fighters[seat], events: this.recent.map(({ event }) => event) };
    if (this.shown && tick >= this.untilTick) this.finish(this.shown, tick);

    const { seen } = tips.peek();
    const { bossId } = view;
    if (this.entries?.bossId !== bossId) this.entries = { bossId, all: entriesFor(bossId, this.rules) };
    const unseen = this.entries.all.filter(([id]) => !seen.includes(id));
    const show = ([id, entry]: [string, Entry]): void => {
      this.shown = { id, entry, subject };
      this.untilTick = tick + READING_TICKS;
    };
    const urgent = unseen.find(([, entry]) => entry.urgent && isMet(entry, moment));
    if (urgent && this.mayInterrupt(moment)) {
      if (this.shown && this.untilTick - tick <= READING_TICKS / 3) this.finish(this.shown, tick);
      show(urgent);
      markSeen(urgent[0]);
    } else if (!this.shown && tick >= this.untilTick) {
      const isAhead = (id: string, entry: Entry): boolean =>
        Boolean(entry.urgent && entry.covers) && !this.shownAhead.has(id) && isInPlay(entry, moment);
      const next = unseen.find((each) => isAhead(...each)) ?? unseen.find(([, entry]) => isMet(entry, moment));
      if (next) show(next);
    }
    return this.shown;
  }

  /** Hides the tip while the player is not looking. It does not count as read. */
  interrupt(): undefined {
    this.shown = undefined;
    this.untilTick = 0;
  }

  /** An urgent tip whose moment has come stays for at least a third of its time. */
  private mayInterrupt({ view }: Moment): boolean {
    const isAnswering = this.shown !== undefined && tips.peek().seen.includes(this.shown.id);
    return !isAnswering || this.untilTick - view.tick <= (READING_TICKS * 2) / 3;
  }

  private finish({ id, entry }: Tip, tick: number): void {
    if (entry.urgent) this.shownAhead.add(id);
    else markSeen(id);
    this.shown = undefined;
    this.untilTick = tick + PAUSE_TICKS;
  }
}
