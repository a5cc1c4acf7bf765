import { DefeatCause, Outcome, type RaidView, type Rules } from "@matchblade/sim";
import type { JSX } from "preact";
import { BOSS_ENTRIES, MECHANICS } from "../bosses/index.ts";
import { type Entry, isInPlay, type Subject, subjectOf } from "../content/codex-entry.ts";
import { at, Picture } from "../content/codex-pictures.tsx";
import { pactIcon } from "../content/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { t } from "../language/text.ts";
import type { RoomView } from "../play/room-view.ts";
import { ENTRIES, type EntryId } from "./entries.ts";

interface Explanation {
  why: string;
  /** The entries to recommend. The first that was part of the fight is shown. */
  remedies: EntryId[];
}

/** Explains a defeat by a signature, in words that suit this boss's signatures. */
function signatureReason(boss: string, { attacks }: Subject): string {
  const healed = t("{boss} healed too much of the damage.", { boss });
  const reasons = MECHANICS.filter(({ pattern, includes }) =>
    attacks.some((attack) => attack.pattern === pattern && (includes?.(attack) ?? true)),
  ).map(({ defeat }) => defeat?.(boss) ?? healed);
  if (new Set(reasons).size > 1) return t("{boss} was never answered: its signatures cost too much.", { boss });
  return reasons[0] ?? healed;
}

function explanations(boss: string, subject: Subject): Record<Exclude<DefeatCause, 0>, Explanation> {
  return {
    [DefeatCause.Attacks]: {
      why: t("{boss} landed too many blows.", { boss }),
      remedies: ["strikes", "waves", "gauges"],
    },
    [DefeatCause.Marks]: { why: t("Marks did the most harm."), remedies: ["soak", "stack", "spread"] },
    [DefeatCause.Minions]: { why: t("Minions did the most harm."), remedies: ["minions", "spikes"] },
    [DefeatCause.Signature]: {
      why: signatureReason(boss, subject),
      remedies: Object.keys(BOSS_ENTRIES) as EntryId[],
    },
    [DefeatCause.Falls]: { why: t("The party spent too long down."), remedies: ["falls", "rallying", "strikes"] },
    [DefeatCause.WeakBombs]: {
      why: t("Too little reached the heart in time."),
      remedies: ["weakColour", "setUps", "ward", "bombs"],
    },
  };
}

/** For a raid that names no cause, or one that has no explanation here. */
function byOutcome(outcome: Outcome): Explanation {
  return outcome === Outcome.OutOfTime
    ? { why: t("The heart outlasted the clock."), remedies: ["falls", "ward", "bombs"] }
    : { why: t("Everyone was down at once."), remedies: ["strikes", "falls", "gauges"] };
}

type Remedy = Pick<Entry, "title" | "picture" | "line">;

/** What the room has chosen for its next raid. */
type NextRaid = Pick<RoomView, "mode" | "event" | "pacts">;

/** Names the fight's hottest pact that the party can drop. An event's and the daily raid's are fixed. */
function lighterPacts(view: RaidView, rules: Rules, { mode, event, pacts }: NextRaid): Remedy[] {
  if (event || mode === "daily") return [];
  return Object.entries(rules.pacts)
    .filter(([id], index) => pacts.includes(id) && view.pacts.includes(index))
    .sort(([, one], [, other]) => other.heat - one.heat)
    .slice(0, 1)
    .map(([id, { name }]) => ({
      title: name,
      picture: () => at(pactIcon(id)),
      line: () => t("Or lower the heat: try without {pact}.", { pact: name }),
    }));
}

export function explainDefeat(
  view: RaidView,
  rules: Rules,
  next: NextRaid,
): { why: string; remedies: Remedy[]; subject: Subject } {
  const subject = { ...subjectOf(view, rules), alone: view.fighters.length < 2 };
  const { why, remedies } =
    entryOf(explanations(rules.bosses[view.bossId].name, subject), view.defeatCause) ?? byOutcome(view.outcome);
  const entries = remedies
    .filter((id) => !(subject.alone && id === "falls"))
    .map((id): Entry => ENTRIES[id])
    .filter((entry) => isInPlay(entry, subject));
  return { why, remedies: [...entries.slice(0, 1), ...lighterPacts(view, rules, next)], subject };
}

export function DefeatAdvice({ view, rules, next }: { view: RaidView; rules: Rules; next: NextRaid }): JSX.Element {
  const { why, remedies, subject } = explainDefeat(view, rules, next);
  return (
    <section class="defeat-advice" aria-label={t("Why you lost")}>
      <p>
        <strong>{why}</strong> {t("Next time:")}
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
