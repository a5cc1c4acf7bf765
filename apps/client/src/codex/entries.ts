import type { BossRules, Rules } from "@matchblade/sim";
import type { Entry } from "../content/codex-entry.ts";
import { at } from "../content/codex-pictures.tsx";
import { bossPortrait } from "../content/icons.ts";
import { BASICS, FINER_POINTS } from "./basics.tsx";
import { DANGERS } from "./dangers.tsx";
import { pactEntries, relicEntries } from "./modes.tsx";
import { PARTY } from "./party.tsx";

/** Every mechanic and role, in the order of their tips' priority. Browsers store these keys, so never rename one. */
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
    isMet: () => blurb !== "",
  };
}

/** What may be met in a fight, by id. */
export function entriesFor(bossId: string, rules: Rules): [id: string, entry: Entry][] {
  const boss = bossEntry(rules.bosses[bossId]);
  return [...pactEntries(rules), ...Object.entries<Entry>(ENTRIES), [`boss:${bossId}`, boss], ...relicEntries(rules)];
}
