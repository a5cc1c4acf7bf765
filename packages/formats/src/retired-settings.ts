/**
 * Settings that a release had and this one lacks, each with what holds now. A file, variable or pack that sets one gets
 * a warning. A `*` stands for any id or any entry of a list, as in `rules.bosses.*.phases.*.restTicks`.
 * Saves and replays need no entry, since they drop any rule that is unknown.
 */
export const RETIRED_SETTINGS: Record<string, string> = {
  "rules.ruleset": "There is one game now. Your other rule changes apply to it.",
  "rules.board.calmRefill": "New gems never make a match.",
  "rules.turns.fullLength": "A turn ends early only while a lobbed bomb is ticking.",
  "rules.bossFight.minionCrossPushesAway": "A minion's cross always pushes fighters away from the minion.",
  "rules.bossFight.fallCostTicks": "A fall no longer brings the enrage nearer. See rules.falls.extraReviveTicks.",
  "rules.falls.keepsProgress": "A revive always pauses when the helper steps away.",
  "rules.falls.downedSwaps": "The fallen can always swap. See rules.falls.downedReachSteps.",
  "rules.falls.idleByDeeds": "A player who neither fights nor goes anywhere always counts as idle.",
  "rules.falls.explainsDefeat": "A lost raid always names what most led to it.",
  "rules.roles.enabled": "Fighters always have roles.",
};

type Path = readonly (string | number)[];

const folded = (name: string | number): string =>
  String(name)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** Looks up a setting by its path in a file, in any spelling. `key` is the proper spelling of its last part. */
export function retiredSetting(path: Path): { key: string; instead: string } | undefined {
  // Relics and pacts change rules under the same keys.
  const isChange = ["relics", "pacts"].includes(String(path[1])) && path[3] === "changes";
  const wanted = (isChange ? ["rules", ...path.slice(4)] : path).map(folded);
  for (const [name, instead] of Object.entries(RETIRED_SETTINGS)) {
    const parts = name.split(".");
    if (parts.length === wanted.length && parts.every((part, at) => part === "*" || folded(part) === wanted[at])) {
      return { key: parts[parts.length - 1], instead };
    }
  }
  return undefined;
}

/** What holds now in place of the setting that an environment variable names, if it is retired. */
export function retiredVariable(variable: string): string | undefined {
  const isNamed = (name: string): boolean =>
    [name, name.replace(/^server\./, "")].some((each) => folded(`matchblade${each}`) === folded(variable));
  return Object.entries(RETIRED_SETTINGS).find(([name]) => isNamed(name))?.[1];
}

/** A copy of some settings with the retired ones left out, inside lists too. */
export function withoutRetired(value: unknown, path: Path): unknown {
  if (Array.isArray(value)) return value.map((entry, at) => withoutRetired(entry, [...path, at]));
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value).filter(([key]) => !retiredSetting([...path, key]));
  return Object.fromEntries(kept.map(([key, child]) => [key, withoutRetired(child, [...path, key])]));
}
