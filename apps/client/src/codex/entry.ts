import {
  type AttackRules,
  type BossRules,
  type Difficulty,
  type FighterView,
  isAtLeast,
  type MinionRules,
  type RaidEvent,
  type RaidView,
  type Rules,
} from "@matchblade/sim";
import type { ComponentChildren } from "preact";

/** What an entry's text depends on. Entries give no figures, since a host may change them. */
export interface Subject {
  rules: Rules;
  /** The attacks in question: those of the boss at hand, or of every boss. */
  attacks: readonly AttackRules[];
  /** Whether only one fighter is standing. */
  alone: boolean;
}

/** A raid as one player sees it now. `events` are those of the last few seconds. */
export interface Moment extends Subject {
  view: RaidView;
  fighter: FighterView;
  events: readonly RaidEvent[];
}

/** One mechanic, role or boss: its tip in a raid, and its page in the codex. */
export interface Entry {
  title: string;
  /** The inside of an SVG that is 100 units square. */
  picture(subject: Subject): ComponentChildren;
  /** The tip, which also opens the page. It must be readable in the middle of a fight. */
  line(subject: Subject): ComponentChildren;
  /** The rest of the page. A sentence that the rules make untrue is `false`. */
  page(subject: Subject): (string | false)[];
  /** Whether the rules have this mechanic. */
  applies?(rules: Rules): boolean;
  /** Whether an attack uses this mechanic. If so, the entry is listed on that boss's page. */
  covers?(attack: AttackRules, subject: Subject): boolean;
  /** Whether the player is meeting it now. Without this, it is met when the boss may use an attack that it covers. */
  isMet?(moment: Moment): boolean;
  /** An urgent tip interrupts another, and is also shown before the attack that it covers first comes. */
  urgent?: boolean;
}

export function happened({ events }: { events: readonly RaidEvent[] }, kind: RaidEvent["kind"]): boolean {
  return events.some((event) => event.kind === kind);
}

export function minionOf(attack: AttackRules, rules: Rules): MinionRules | undefined {
  return attack.pattern === "summon" ? rules.minions[attack.minion] : undefined;
}

/** What a boss can use by a phase on a difficulty, with the attacks of the minions that it summons. */
export function attacksOf(
  boss: BossRules,
  rules: Rules,
  difficulty: Difficulty = "hard",
  phase: number = boss.phases.length,
): AttackRules[] {
  return boss.phases
    .slice(0, phase + 1)
    .flatMap(({ adds }) => adds.map((id) => boss.attacks[id]))
    .filter(({ from }) => isAtLeast(difficulty, from))
    .flatMap((attack) => {
      const minion = minionOf(attack, rules);
      return minion && minion.hatchTicks === 0 ? [attack, { ...minion.attack, from: attack.from, form: 0 }] : [attack];
    });
}

export function subjectOf(view: RaidView, rules: Rules): Subject {
  return {
    rules,
    attacks: attacksOf(rules.bosses[view.bossId], rules, view.difficulty, view.boss.phase),
    alone: view.fighters.filter(({ downed }) => !downed).length < 2,
  };
}

export function isInPlay(entry: Entry, subject: Subject): boolean {
  const { applies, covers } = entry;
  return (applies?.(subject.rules) ?? true) && (!covers || subject.attacks.some((attack) => covers(attack, subject)));
}
