import { type AttackRules, type BossRules, isAtLeast, type Pattern, type RaidView } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import { DREAD_SIGN } from "../art/signs.ts";
import { t } from "../language/text.ts";

/** A signature is an attack that a boss pays for with its form. */
export interface SignatureContent {
  name: string;
  sign: Art;
}

/** A signature's name and sign. A host can make one of any pattern, and those get plain ones. */
export function signatureContent(
  pattern: Pattern,
  mechanics: readonly (SignatureContent & { pattern: Pattern })[],
): SignatureContent {
  return mechanics.find((mechanic) => mechanic.pattern === pattern) ?? { name: t("Signature"), sign: DREAD_SIGN };
}

/** The signature that the boss's form is filling towards, if it has one by now, and the form that it costs. */
export function signatureOf(view: RaidView, boss: BossRules): { attack: AttackRules; form: number } | undefined {
  const [attack] = boss.phases
    .slice(0, view.boss.phase + 1)
    .flatMap(({ adds }) => adds.map((id) => boss.attacks[id]))
    .filter(({ form, from }) => form > 0 && isAtLeast(view.difficulty, from))
    .sort((first, second) => first.form - second.form);
  return attack && { attack, form: attack.form * (boss.practice ? 1 : view.fighters.length) };
}
