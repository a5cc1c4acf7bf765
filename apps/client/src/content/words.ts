import type { Difficulty } from "@matchblade/sim";
import { LANGUAGE, t } from "../language/text.ts";
import { entryOf } from "./lookup.ts";

export const DIFFICULTY_NAMES: Record<Difficulty, string> = { easy: t("Easy"), normal: t("Normal"), hard: t("Hard") };

/** The gems' names, indexed by `Gem`. Each has the colour and the shape. */
export const GEM_NAMES = [
  "",
  t("red hearts"),
  t("blue diamonds"),
  t("yellow shields"),
  t("violet flames"),
  t("green stars"),
  t("white rings"),
];

const STORED_NAMES = { Bot: t("Bot"), "Former player": t("Former player") };

/** A name from the records, which have English ones for a bot and for a guest who deleted their data. */
export function recordedName(name: string): string {
  return entryOf(STORED_NAMES, name) ?? name;
}

/** In English a `narrow` list has no "and". */
export function listText(names: readonly string[], style?: "narrow"): string {
  return new Intl.ListFormat(LANGUAGE, { style }).format(names);
}
