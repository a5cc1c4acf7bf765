import type { BossRules, Rules } from "@matchblade/sim";
import { attacksOf, type Entry, isInPlay, type Subject } from "../content/codex-entry.ts";
import { BASICS, FINER_POINTS } from "./basics.tsx";
import { DANGERS } from "./dangers.tsx";
import { bossEntry } from "./entries.ts";
import { pactEntries, relicEntries } from "./modes.tsx";
import { PARTY } from "./party.tsx";

export interface CodexPage {
  entry: Entry;
  subject: Subject;
  boss?: BossRules;
}

type Chapter = [heading: string, pages: CodexPage[]];

/** The pages that the rules call for, by heading. The words suit `bossId` where bosses differ. */
export function chaptersOf(rules: Rules, bossId?: string): Chapter[] {
  const bosses = Object.entries(rules.bosses)
    .filter(([id, { practice }]) => !practice || id === bossId)
    .sort(([first], [second]) => Number(second === bossId) - Number(first === bossId))
    .map(([, boss]) => boss);
  const about = (some: BossRules[]): Subject => ({
    rules,
    attacks: some.flatMap((boss) => attacksOf(boss, rules)),
    alone: false,
  });
  const subject = about([...bosses, ...Object.values(rules.bosses)]);
  const pagesOf = (entries: Record<string, Entry> | Entry[]): CodexPage[] =>
    Object.values(entries).flatMap((entry) => (isInPlay(entry, subject) ? { entry, subject } : []));
  const chapters: Chapter[] = [
    ["The fight", pagesOf(BASICS)],
    ["The party", pagesOf(PARTY)],
    ["Dangers", pagesOf(DANGERS)],
    ["Finer points", pagesOf(FINER_POINTS)],
    ["Bosses", bosses.map((boss) => ({ entry: bossEntry(boss), subject: about([boss]), boss }))],
    ["Relics", pagesOf(relicEntries(rules))],
    ["Pacts", pagesOf(pactEntries(rules))],
  ];
  return chapters.filter(([, pages]) => pages.length > 0);
}
