import { type AttackRules, type BossRules, isAtLeast, type Pattern, type RaidView } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import {
  DREAD_SIGN,
  EGG_SIGN,
  GROW_SIGN,
  HORNS_SIGN,
  MIRROR_SIGN,
  PILLAR_SIGN,
  RIPE_SIGN,
  SIGIL_SIGN,
} from "../art/signs.ts";
import { entryOf } from "./lookup.ts";

/** A signature is an attack that a boss pays for with its form. */
export interface SignatureContent {
  name: string;
  sign: Art;
  /** The sign on each tumor of the attack's `tier` or above. */
  tumorSign?: Art;
}

const SIGNATURE_CONTENT: Partial<Record<Pattern, SignatureContent>> = {
  grow: { name: "Bloom", sign: GROW_SIGN, tumorSign: RIPE_SIGN },
  rampage: { name: "Rampage", sign: HORNS_SIGN, tumorSign: PILLAR_SIGN },
  summon: { name: "Clutch", sign: EGG_SIGN },
  sigil: { name: "Sigil", sign: SIGIL_SIGN },
  mirror: { name: "Mirror", sign: MIRROR_SIGN },
};

/** A signature's name and sign. A host can make one of any pattern, and those get plain ones. */
export function signatureContent(pattern: string): SignatureContent {
  return entryOf(SIGNATURE_CONTENT, pattern) ?? { name: "Signature", sign: DREAD_SIGN };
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
