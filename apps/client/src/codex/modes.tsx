/** Relics and pacts. Each has an entry made from the rules, so that a host's own have one too. */
import { RELIC_COMBINATIONS, type Rules, relicBlurb } from "@matchblade/sim";
import type { Entry } from "../content/codex-entry.ts";
import { at } from "../content/codex-pictures.tsx";
import { pactIcon, relicIcon } from "../content/icons.ts";
import { entryOf } from "../content/lookup.ts";
import { ROLE_CONTENT } from "../content/roles.ts";
import { DIFFICULTY_NAMES } from "../content/words.ts";
import { t, translated } from "../language/text.ts";

/** A sentence for each relic or role that makes more of a relic. */
function combinationsOf(id: string, { relics }: Rules): string[] {
  const nameOf = (other: string): string | undefined => {
    const relic = entryOf(relics, other);
    if (relic) return relic.offered ? relic.name : undefined;
    return entryOf(ROLE_CONTENT, other)?.name;
  };
  return RELIC_COMBINATIONS.flatMap(({ relic, partner, why }) => {
    const name = (relic === id && nameOf(partner)) || (partner === id && nameOf(relic));
    return name ? t("With {partner}: {why}", { partner: name, why: translated(why) }) : [];
  });
}

export function relicEntries(rules: Rules): Entry[] {
  return Object.entries(rules.relics).map(([id, relic]) => ({
    title: relic.name,
    picture: () => at(relicIcon(relic.effect)),
    line: () => relicBlurb(relic),
    page: () => [
      ...combinationsOf(id, rules),
      relic.role !== "any" &&
        t("Offered only to a {role}.", { role: entryOf(ROLE_CONTENT, relic.role)?.name ?? relic.role }),
      relic.from !== "easy" && t("Offered from {difficulty} up.", { difficulty: DIFFICULTY_NAMES[relic.from] }),
      t(
        "Before each fight of a gauntlet you take one relic, and keep it for the run. Its icon rises over you as it fires.",
      ),
    ],
    applies: () => relic.offered,
  }));
}

export function pactEntries(rules: Rules): Entry[] {
  return Object.entries(rules.pacts).map(([id, { name, blurb, heat }]) => ({
    title: name,
    picture: () => at(pactIcon(id)),
    line: () => blurb,
    page: () => [
      t("Heat: {heat}.", { heat }),
      t(
        "A party chooses pacts in the lobby, and the daily raid brings its own. Their heat adds up, and boards rank by heat, then by time.",
      ),
    ],
  }));
}
