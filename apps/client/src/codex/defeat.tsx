import { DefeatCause, Outcome, type RaidView, type Rules } from "@matchblade/sim";
import type { JSX } from "preact";
import { entryOf } from "../content/lookup.ts";
import { ENTRIES, type EntryId } from "./entries.ts";
import { type Entry, isInPlay, type Subject, subjectOf } from "./entry.ts";
import { Picture } from "./pictures.tsx";

interface Explanation {
  why: string;
  /** The first few that were in the fight are what to try. */
  remedies: EntryId[];
}

const MAX_REMEDIES = 3;

function explanations(boss: string, { attacks }: Subject): Record<Exclude<DefeatCause, 0>, Explanation> {
  const rampages = attacks.some(({ pattern }) => pattern === "rampage");
  const heals = attacks.some(({ pattern, form }) => pattern === "grow" || (pattern === "summon" && form > 0));
  return {
    [DefeatCause.Attacks]: { why: `${boss} landed too many blows.`, remedies: ["strikes", "waves", "gauges"] },
    [DefeatCause.Marks]: { why: "Marks did the most harm.", remedies: ["soak", "stack", "spread"] },
    [DefeatCause.Minions]: { why: "Minions did the most harm.", remedies: ["minions", "spikes"] },
    [DefeatCause.Blasts]: { why: "Bomb blasts did the most harm.", remedies: ["blasts", "bombs"] },
    [DefeatCause.Signature]: {
      why: !rampages
        ? `${boss} healed too much of the damage.`
        : heals
          ? `${boss} was never answered: rampages and healing cost too much.`
          : `${boss} crashed into the wrong things, and each crash hit everyone.`,
      remedies: ["rampage", "grow", "eggs", "thieves"],
    },
    [DefeatCause.Seal]: { why: `${boss} stayed sealed for too long.`, remedies: ["seal"] },
    [DefeatCause.Falls]: { why: "The party spent too long down.", remedies: ["falls", "rallying", "strikes"] },
    [DefeatCause.WeakBombs]: {
      why: "Too little reached the heart in time.",
      remedies: ["weakColour", "ward", "bombs"],
    },
  };
}

/** Under rules that name no cause, the outcome alone. */
function byOutcome(outcome: Outcome): Explanation {
  return outcome === Outcome.OutOfTime
    ? { why: "The heart outlasted the clock.", remedies: ["falls", "ward", "bombs"] }
    : { why: "Everyone was down at once.", remedies: ["strikes", "falls", "gauges"] };
}

export function explainDefeat(view: RaidView, rules: Rules): { why: string; remedies: Entry[]; subject: Subject } {
  const subject = { ...subjectOf(view, rules), alone: view.fighters.length < 2 };
  const { why, remedies } =
    entryOf(explanations(rules.bosses[view.bossId].name, subject), view.defeatCause) ?? byOutcome(view.outcome);
  const entries = remedies
    .filter((id) => !(subject.alone && id === "falls"))
    .map((id): Entry => ENTRIES[id])
    .filter((entry) => isInPlay(entry, subject));
  return { why, remedies: entries.slice(0, MAX_REMEDIES), subject };
}

export function DefeatAdvice({ view, rules }: { view: RaidView; rules: Rules }): JSX.Element {
  const { why, remedies, subject } = explainDefeat(view, rules);
  return (
    <section class="defeat-advice" aria-label="Why you lost">
      <p>
        <strong>{why}</strong> Next time:
      </p>
      <ul class="mechanics">
        {remedies.map((entry) => (
          <li key={entry}>
            <Picture>{entry.picture(subject)}</Picture>
            <span>{entry.line(subject)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
