import { t } from "../language/text.ts";

// Translators: a list, with plain commas, of the first halves of made-up names. Each must suit every animal below.
const TRAITS = t("Bold, Swift, Sly, Grim, Merry, Stout, Keen, Wild, Lucky, Dusky, Rusty, Noble");
// Translators: a list, with plain commas, of the second halves of made-up names. Choose animals of one gender.
const BEASTS = t("Otter, Raven, Badger, Lynx, Heron, Newt, Stoat, Moth, Boar, Wren, Hare, Toad");

function pick(list: string): string {
  const words = list.split(/[,、，]/);
  return words[Math.floor(Math.random() * words.length)].trim();
}

/** A name to start with, so that an invite link needs no form. */
export function defaultName(): string {
  // Translators: a made-up name of at most 20 letters.
  return t("{trait} {beast}", { trait: pick(TRAITS), beast: pick(BEASTS) });
}
