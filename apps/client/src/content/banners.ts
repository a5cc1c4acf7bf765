import { type EventKind, type EventOf, Outcome, type RaidEvent } from "@matchblade/sim";
import { entryOf } from "./lookup.ts";

export interface Banner {
  title: string;
  detail: string;
  tone: "good" | "bad" | "ward";
}

export const OUTCOME_BANNERS: Record<Exclude<Outcome, typeof Outcome.Running>, Banner> = {
  [Outcome.Victory]: { title: "Victory", detail: "Its heart is broken.", tone: "good" },
  [Outcome.Wiped]: { title: "Defeat", detail: "The whole party is down.", tone: "bad" },
  [Outcome.OutOfTime]: { title: "Out of time", detail: "The boss outlasted you.", tone: "bad" },
};

/** The few events that the whole party should notice. */
const EVENT_BANNERS: { [Kind in EventKind]?: (event: EventOf<Kind>) => Banner | undefined } = {
  staggered: () => ({ title: "Staggered!", detail: "Lob your bombs under it", tone: "good" }),
  phaseBegan: ({ phase }) => ({ title: `Phase ${phase + 1}`, detail: "Warded: break its guard again", tone: "ward" }),
  enraged: () => ({ title: "Enraged!", detail: "Finish it now", tone: "bad" }),
  draftBegan: ({ fight }) => (fight > 0 ? { title: "Boss down", detail: "On to the next", tone: "good" } : undefined),
  fightBegan: ({ fight }) => ({
    title: `Fight ${fight + 1}`,
    detail: "Break its guard, then its heart",
    tone: "good",
  }),
  ended: ({ outcome }) => entryOf(OUTCOME_BANNERS, outcome),
};

/** The banner for these events, if any. It is always a new object, so that the same banner can show twice running. */
export function latestBanner(events: readonly RaidEvent[]): Banner | undefined {
  const banner = events.map((event) => entryOf(EVENT_BANNERS, event.kind)?.(event as never)).findLast(Boolean);
  return banner && { ...banner };
}
