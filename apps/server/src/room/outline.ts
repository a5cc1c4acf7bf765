/**
 * A host may add dozens of bosses and minions, and a raid meets few. So the `rules` message only outlines those, and the
 * `enemies` message completes the ones that a room needs.
 */
import { appearanceOf, enemiesOf, type ServerMessages } from "@matchblade/protocol";
import { type BossRules, defaultRules, type MinionRules, type Rules } from "@matchblade/sim";

function isAdded(catalogue: "bosses" | "minions", id: string): boolean {
  return !Object.hasOwn(defaultRules[catalogue], id);
}

/** What a lobby shows of a boss. Having no phases marks it as an outline. */
function outlineOf(boss: BossRules): Partial<BossRules> {
  const { name, blurb, practice } = boss;
  return { name, blurb, practice, ...appearanceOf(boss), phases: [] };
}

/** Every entry keeps its place, since the state names bosses and minions by position. */
export function outlined(rules: Rules): object {
  const bosses = Object.entries(rules.bosses).map(([id, boss]) => [id, isAdded("bosses", id) ? outlineOf(boss) : boss]);
  const minions = Object.entries(rules.minions).map(([id, kind]) => [id, isAdded("minions", id) ? {} : kind]);
  return { ...rules, bosses: Object.fromEntries(bosses), minions: Object.fromEntries(minions) };
}

/** The outlined enemies that fights with these bosses can have, in full. Undefined if there are none. */
export function enemiesToComplete(rules: Rules, bossIds: readonly string[]): ServerMessages["enemies"] | undefined {
  const met = new Set(bossIds.flatMap((id) => (Object.hasOwn(rules.bosses, id) ? enemiesOf(rules, id) : [])));
  const [bosses, minions] = (["bosses", "minions"] as const).map((catalogue) =>
    Object.entries<BossRules | MinionRules>(rules[catalogue]).filter(
      ([id, enemy]) => met.has(enemy) && isAdded(catalogue, id),
    ),
  );
  if (bosses.length + minions.length === 0) return undefined;
  return { bosses: Object.fromEntries(bosses), minions: Object.fromEntries(minions) } as ServerMessages["enemies"];
}
