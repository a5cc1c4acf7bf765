/** Counts a journey fight's feat, and says which stars the fight has earned. */
import { FEAT_COUNTERS, type FeatCounter } from "../rules/feats.ts";
import { STARS, type Star } from "../rules/ideas.ts";
import type { JourneyFight } from "../rules/journey.ts";
import type { Rules } from "../rules/rules.ts";
import { BOSS_ID, Outcome } from "../state/codes.ts";
import { type EventKind, HitCause, type RaidEvent } from "../state/events.ts";
import type { Raid } from "../state/state.ts";
import type { RaidView } from "../state/view.ts";

/** Gives the count after one more event. */
type Count = (count: number, event: RaidEvent, raid: Raid) => number;

const each =
  (kind: EventKind): Count =>
  (count, event) =>
    count + Number(event.kind === kind);

const COUNTS: Record<FeatCounter, Count> = {
  bestMatch: (count, event) => (event.kind === "match" && event.cascade === 0 ? Math.max(count, event.size) : count),
  bestBlast: (count, event) => (event.kind === "heartHit" ? Math.max(count, event.amount) : count),
  hitsTaken: (count, event) =>
    count + Number(event.kind === "hit" && event.target < BOSS_ID && event.cause === HitCause.Enemy),
  staggers: each("staggered"),
  setUps: each("setUp"),
  tumorLayers: each("tumorLayerBroken"),
  weakMatches: (count, event, { boss }) =>
    count + Number(event.kind === "match" && event.cascade === 0 && event.gem === boss.weakGem),
  tosses: each("tossed"),
  partyHits: each("partyHit"),
  eggsCracked: each("eggCracked"),
  sigilsBroken: each("sigilBroken"),
  reflections: each("reflected"),
};

export function featGoalOf({ feat }: Pick<JourneyFight, "feat">, party: number): number {
  return feat.goal * (FEAT_COUNTERS[feat.counter].perFighter ? party : 1);
}

/** Call once a tick, after everything that can add an event. */
export function countFeat(raid: Raid): void {
  if (!raid.journeyId) return;
  const count = COUNTS[raid.rules.journey[raid.journeyId].feat.counter];
  for (const event of raid.events) raid.featCount = count(raid.featCount, event, raid);
}

/** The turns that a fight has taken. A heart breaks only as a turn ends, and by then the next has its number. */
export function turnsTaken({ turn, outcome }: RaidView): number {
  return outcome === Outcome.Victory ? Math.max(1, turn.number - 1) : turn.number;
}

/** Only a journey fight that is won has any. */
export function starsOf(view: RaidView, rules: Rules): Star[] {
  const { journeyId, outcome, featCount, featGoal } = view;
  if (!journeyId || outcome !== Outcome.Victory) return [];
  const { par, feat } = rules.journey[journeyId];
  const earned = {
    win: true,
    par: turnsTaken(view) <= par,
    feat: FEAT_COUNTERS[feat.counter].isLimit ? featCount <= featGoal : featCount >= featGoal,
  };
  return STARS.filter((star) => earned[star]);
}
