import type { Pattern } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import { DREAD_SIGN, EGG_SIGN, GROW_SIGN, HORNS_SIGN } from "../art/signs.ts";
import { entryOf } from "./lookup.ts";

/** A signature is an attack that a boss pays for with its form. */
export interface SignatureContent {
  name: string;
  sign: Art;
}

const SIGNATURE_CONTENT: Partial<Record<Pattern, SignatureContent>> = {
  grow: { name: "Bloom", sign: GROW_SIGN },
  rampage: { name: "Rampage", sign: HORNS_SIGN },
  summon: { name: "Clutch", sign: EGG_SIGN },
};

/** A host can make a signature of any pattern. */
export function signatureContent(pattern: string): SignatureContent {
  return entryOf(SIGNATURE_CONTENT, pattern) ?? { name: "Signature", sign: DREAD_SIGN };
}
