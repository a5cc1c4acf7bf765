import { type FeatCounter, type JourneyFight, STARS, type Star } from "@matchblade/sim";
import type { JSX } from "preact";
import { t } from "../language/text.ts";

const FEAT_TEXT: Record<FeatCounter, (goal: number) => string> = {
  bestMatch: (goal) => t("Match {goal} gems", { goal }),
  bestBlast: (goal) => t("Land a bomb of {goal}", { goal }),
  hitsTaken: (goal) =>
    t("{goal, plural, =0 {Take no hits} one {Take at most # hit} other {Take at most # hits}}", { goal }),
  staggers: (goal) => t("{goal, plural, one {Stagger it once} other {Stagger it # times}}", { goal }),
  setUps: (goal) => t("{goal, plural, one {Make # set-up swap} other {Make # set-up swaps}}", { goal }),
  tumorLayers: (goal) => t("{goal, plural, one {Break # tumor layer} other {Break # tumor layers}}", { goal }),
  weakMatches: (goal) =>
    t("{goal, plural, one {Match the weak colour once} other {Match the weak colour # times}}", { goal }),
  tosses: (goal) => t("{goal, plural, one {Toss # minion} other {Toss # minions}}", { goal }),
  partyHits: (goal) =>
    t(
      "{goal, plural, =0 {Let nothing hit everyone} one {Let at most # attack hit everyone} other {Let at most # attacks hit everyone}}",
      { goal },
    ),
  eggsCracked: (goal) => t("{goal, plural, one {Crack # egg} other {Crack # eggs}}", { goal }),
  sigilsBroken: (goal) => t("{goal, plural, one {Break # sigil} other {Break # sigils}}", { goal }),
  reflections: (goal) =>
    t(
      "{goal, plural, =0 {Have no blow sent back} one {Have at most # blow sent back} other {Have at most # blows sent back}}",
      { goal },
    ),
};

export function StarIcon({ isEarned = true }: { isEarned?: boolean }): JSX.Element {
  return (
    <svg class="star" viewBox="0 0 24 24" data-earned={isEarned} aria-hidden="true">
      <path d="m12 2 3.1 6.4 7 1-5.1 4.9 1.2 7L12 18l-6.2 3.3 1.2-7L1.9 9.4l7-1z" />
    </svg>
  );
}

/** A fight's three stars, each with what earns it. */
export function StarGoals(props: { fight: Pick<JourneyFight, "par" | "feat">; earned: readonly Star[] }): JSX.Element {
  const { par, feat } = props.fight;
  const goals: Record<Star, string> = {
    // Translators: a verb, the goal of a fight's first star
    win: t("Win"),
    par: t("{par, plural, one {Within # turn} other {Within # turns}}", { par }),
    feat: FEAT_TEXT[feat.counter](feat.goal),
  };
  return (
    <ul class="star-goals">
      {STARS.map((star) => {
        const isEarned = props.earned.includes(star);
        return (
          <li key={star} data-earned={isEarned}>
            <span role="img" aria-label={isEarned ? t("Star earned") : t("Star not earned")}>
              <StarIcon isEarned={isEarned} />
            </span>
            {goals[star]}
          </li>
        );
      })}
    </ul>
  );
}
