import { type EventKind, type EventOf, Outcome, type RaidEvent } from "@matchblade/sim";
import { t } from "../language/text.ts";
import { entryOf } from "./lookup.ts";

export interface Banner {
  title: string;
  detail: string;
  tone: "good" | "bad" | "ward";
}

export const OUTCOME_BANNERS: Record<Exclude<Outcome, typeof Outcome.Running>, Banner> = {
  [Outcome.Victory]: { title: t("Victory"), detail: t("Its heart is broken."), tone: "good" },
  [Outcome.Wiped]: { title: t("Defeat"), detail: t("The whole party is down."), tone: "bad" },
  [Outcome.OutOfTime]: { title: t("Out of time"), detail: t("The boss outlasted you."), tone: "bad" },
};

/** The few events that the whole party should notice. */
const EVENT_BANNERS: { [Kind in EventKind]?: (event: EventOf<Kind>) => Banner | undefined } = {
  staggered: () => ({ title: t("Staggered!"), detail: t("Lob your bombs under it"), tone: "good" }),
  phaseBegan: ({ phase }) => ({
    title: t("Phase {phase}", { phase: phase + 1 }),
    detail: t("Warded: break its guard again"),
    tone: "ward",
  }),
  enraged: () => ({ title: t("Enraged!"), detail: t("Finish it now"), tone: "bad" }),
  draftBegan: ({ fight }) =>
    fight > 0 ? { title: t("Boss down"), detail: t("On to the next"), tone: "good" } : undefined,
  fightBegan: ({ fight }) => ({
    title: t("Fight {fight}", { fight: fight + 1 }),
    detail: t("Break its guard, then its heart"),
    tone: "good",
  }),
  ended: ({ outcome }) => entryOf(OUTCOME_BANNERS, outcome),
};

/** The banner for these events, if any. It is always a new object, so that the same banner can show twice running. */
export function latestBanner(events: readonly RaidEvent[]): Banner | undefined {
  const banner = events.map((event) => entryOf(EVENT_BANNERS, event.kind)?.(event as never)).findLast(Boolean);
  return banner && { ...banner };
}
