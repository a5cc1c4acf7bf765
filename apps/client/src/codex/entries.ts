import type { BossRules } from "@matchblade/sim";
import type { Entry } from "../content/codex-entry.ts";
import { at } from "../content/codex-pictures.tsx";
import { bossPortrait } from "../content/icons.ts";
import { BASICS, FINER_POINTS } from "./basics.tsx";
import { DANGERS } from "./dangers.tsx";
import { PARTY } from "./party.tsx";

/** Every mechanic and role. Browsers store the keys of those that have a tip, so never rename one. */
export const ENTRIES = { ...BASICS, ...PARTY, ...DANGERS, ...FINER_POINTS };
export type EntryId = keyof typeof ENTRIES;

/** Makes a boss's entry from its rules, so that a host's own boss has one too. */
export function bossEntry(boss: Pick<BossRules, "name" | "blurb" | "look">): Entry {
  const { name, blurb } = boss;
  return {
    title: name,
    picture: () => at(bossPortrait(boss), 50, 50, 100),
    line: () => blurb,
    page: () => [],
  };
}
