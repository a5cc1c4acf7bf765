import type { BossRules, Rules } from "@matchblade/sim";
import { attacksOf, type Entry, isInPlay, type Subject } from "../content/codex-entry.ts";
import { t } from "../language/text.ts";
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
    [t("The fight"), pagesOf(BASICS)],
    [t("The party"), pagesOf(PARTY)],
    [t("Dangers"), pagesOf(DANGERS)],
    [t("Finer points"), pagesOf(FINER_POINTS)],
    [t("Bosses"), bosses.map((boss) => ({ entry: bossEntry(boss), subject: about([boss]), boss }))],
    [t("Relics"), pagesOf(relicEntries(rules))],
    [t("Pacts"), pagesOf(pactEntries(rules))],
  ];
  return chapters.filter(([, pages]) => pages.length > 0);
}
