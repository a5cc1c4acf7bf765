import {
  type AttackRules,
  type BossRules,
  type Difficulty,
  isAtLeast,
  type MinionRules,
  type Pattern,
  type RaidView,
  type Rules,
  type Threat,
} from "@matchblade/sim";
import type { ComponentChildren } from "preact";
import type { Art } from "../art/layers.ts";
import { TUMORS } from "../art/tumors.ts";

/** What an entry's text depends on. Entries give no figures, since a host may change them. */
export interface Subject {
  rules: Rules;
  /** The attacks in question: those of the boss at hand, or of every boss. */
  attacks: readonly AttackRules[];
  /** Whether only one fighter is standing. */
  alone: boolean;
}

/** One mechanic, role or boss: its page in the codex. */
export interface Entry {
  title: string;
  /** The inside of an SVG that is 100 units square. */
  picture(subject: Subject): ComponentChildren;
  /** The line that opens the page, and is the tip if it has one. It must be readable in the middle of a fight. */
  line(subject: Subject): ComponentChildren;
  /** The rest of the page. A sentence that the rules make untrue is `false`. */
  page(subject: Subject): (string | false)[];
  /** Whether the rules have this mechanic. */
  applies?(rules: Rules): boolean;
  /** Whether an attack uses this mechanic. If so, the entry is listed on that boss's page. */
  covers?(attack: AttackRules, subject: Subject): boolean;
  /** Whether its attack is on the floor now. Only an entry with this has a tip. */
  isOnFloor?(view: RaidView, rules: Rules): boolean;
}

function minionOf(attack: AttackRules, rules: Rules): MinionRules | undefined {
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

type Covers = NonNullable<Entry["covers"]>;

export function ofPattern(...patterns: Pattern[]): Covers {
  return ({ pattern }) => patterns.includes(pattern);
}

export function attackOf<Id extends Pattern>(
  { attacks }: Subject,
  id: Id,
): Extract<AttackRules, { pattern: Id }> | undefined {
  return attacks.find((attack): attack is Extract<AttackRules, { pattern: Id }> => attack.pattern === id);
}

/** The weakest tumor that counts for an attack. */
export function tierOf(subject: Subject, id: "charge" | "grow" | "rampage"): { name: string; body: Art } {
  const index = Math.max(1, attackOf(subject, id)?.tier ?? 1) - 1;
  return { name: subject.rules.tumors.tiers[index].name, body: TUMORS[index].body };
}

/** Gives an entry a tip, which is due while a warning of that threat is on the floor. */
export function warnedBy(threat: Threat, covers: Covers): Pick<Entry, "covers" | "isOnFloor"> {
  return { covers, isOnFloor: ({ warnings }) => warnings.some((warning) => warning.threat === threat) };
}

/** Makes an entry for a trait of minions. Its tip is due when such a minion is on the board. */
export function minionsThat(hasTrait: (minion: MinionRules) => boolean): Pick<Entry, "covers" | "isOnFloor"> {
  return {
    covers(attack, { rules }) {
      const minion = minionOf(attack, rules);
      return [minion, rules.minions[minion?.hatchesInto ?? ""]].some((kind) => kind && hasTrait(kind));
    },
    isOnFloor: (view, rules) => view.minions.some(({ kind }) => hasTrait(Object.values(rules.minions)[kind])),
  };
}

export function summoned({ attacks, rules }: Subject): MinionRules[] {
  return attacks.flatMap((attack) => minionOf(attack, rules) ?? []);
}

export function isEgg({ hatchTicks }: MinionRules): boolean {
  return hatchTicks > 0;
}
