import { RENAMED_PACTS, RETIRED_RELICS } from "./retired-content.ts";

const TURN = "A turn is a calm and then a clash. See rules.turns.calmTicks and rules.turns.clashTicks.";
const SEAL = "There is no seal. The weak colour strips the guard: see rules.weakness.guardShare.";
const BOMB_BONUS = "The weak colour multiplies a match's bomb. See rules.weakness.bombFactor.";
const BLASTS = "Blasts never hurt fighters.";
const RUBBLE = "There is no rubble. A fighter throws only the weapon.";
const GIFTS = "A role's gift is always at work, and costs nothing. See rules.roles.";
const MIRROR = "A mirror throws no spike: it hurts the attacker at once.";

/**
 * Settings that a release had and this one lacks, each with what holds now. A file, variable or pack that sets one gets
 * a warning. A `*` stands for any id or any entry of a list, as in `rules.bosses.*.phases.*.restTicks`.
 * An entry can name a whole group, or after an `=` one value of a setting.
 * Saves and replays need no entry, since they drop any rule that is unknown.
 */
export const RETIRED_SETTINGS: Record<string, string> = {
  "rules.ruleset": "There is one game now. Your other rule changes apply to it.",
  "rules.board.calmRefill": "New gems never make a match.",
  "rules.turns.fullLength": TURN,
  "rules.bossFight.minionCrossPushesAway": "A minion's cross always pushes fighters away from the minion.",
  "rules.bossFight.fallCostTicks": "A fall no longer brings the enrage nearer. See rules.falls.extraReviveTicks.",
  "rules.falls.keepsProgress": "A revive always pauses when the helper steps away.",
  "rules.falls.downedSwaps": "The fallen can always swap. See rules.falls.downedReachSteps.",
  "rules.falls.idleByDeeds": "A player who neither fights nor goes anywhere always counts as idle.",
  "rules.falls.explainsDefeat": "A lost raid always names what most led to it.",
  "rules.roles.enabled": "Fighters always have roles.",
  "rules.turns.minTicks": TURN,
  "rules.turns.maxTicks": TURN,
  "rules.turns.staggerMaxTicks": "A stagger lasts until the turn ends. See rules.bossFight.staggerTicks.",
  "rules.weakness.sealGems": SEAL,
  "rules.weakness.sealGemsPerTeammate": SEAL,
  "rules.weakness.sealFrom": SEAL,
  "rules.weakness.bonus": BOMB_BONUS,
  "rules.weakness.staggerBonus": BOMB_BONUS,
  "rules.weakness.maxDamage": BOMB_BONUS,
  "rules.bombs.fighterFactor": BLASTS,
  "rules.bombs.friendlyFire": BLASTS,
  "rules.bombs.claimTicks": "A bot hands the bombs that it picks up to a person.",
  "rules.tumors.maxRubble": RUBBLE,
  "rules.throws.itemCosts": RUBBLE,
  "rules.throws.rubbleRange": RUBBLE,
  "rules.roles.form": GIFTS,
  "rules.roles.soulfire": GIFTS,
  "rules.roles.sharedForm": GIFTS,
  "rules.roles.sharedSoulfire": GIFTS,
  "rules.roles.bulwark.ticks": GIFTS,
  "rules.roles.bulwark.restTicks": GIFTS,
  "rules.roles.sapper.maxDamage": "The Sapper merges no bombs. See rules.roles.sapper.bonus.",
  "rules.roles.mender.range": "The Mender heals the whole party as each calm begins.",
  "rules.bosses.mirror.attacks.riposte.speed": MIRROR,
  "rules.bosses.mirror.attacks.riposte.height": MIRROR,
  ...Object.fromEntries([
    ...Object.entries(RETIRED_RELICS).flatMap(([id, instead]) => [
      [`rules.relics.${id}`, instead],
      [`rules.relics.*.effect=${id}`, `The effect ${id} is gone. ${instead}`],
    ]),
    ...Object.entries(RENAMED_PACTS).map(([id, now]) => [`rules.pacts.${id}`, `The pact ${now} took its place.`]),
  ]),
};

type Path = readonly (string | number)[];

const folded = (name: string | number): string =>
  String(name)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** Looks up a setting by its path in a file and its value as written, in any spelling. `key` is the proper spelling of its last part. */
export function retiredSetting(path: Path, text = ""): { key: string; instead: string } | undefined {
  // Relics and pacts change rules under the same keys.
  const isChange = ["relics", "pacts"].includes(String(path[1])) && path[3] === "changes";
  const wanted = (isChange ? ["rules", ...path.slice(4)] : path).map(folded);
  for (const [entry, instead] of Object.entries(RETIRED_SETTINGS)) {
    const [name, value] = entry.split("=");
    if (value !== undefined && value !== folded(text)) continue;
    const parts = name.split(".");
    if (parts.length === wanted.length && parts.every((part, at) => part === "*" || folded(part) === wanted[at])) {
      return { key: parts[parts.length - 1], instead };
    }
  }
  return undefined;
}

/** What holds now in place of the setting that an environment variable names, if it is retired. */
export function retiredVariable(variable: string): string | undefined {
  // A variable's first words name the groups that it is in.
  const names = variable.split("_").map((_, at, words) => folded(words.slice(0, at + 1).join("")));
  const isNamed = (name: string): boolean =>
    [name, name.replace(/^server\./, "")].some((each) => names.includes(folded(`matchblade${each}`)));
  return Object.entries(RETIRED_SETTINGS).find(([name]) => isNamed(name))?.[1];
}

/** A copy of some settings with the retired ones left out, inside lists too. */
export function withoutRetired(value: unknown, path: Path): unknown {
  if (Array.isArray(value)) return value.map((entry, at) => withoutRetired(entry, [...path, at]));
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value).filter(([key]) => !retiredSetting([...path, key]));
  return Object.fromEntries(kept.map(([key, child]) => [key, withoutRetired(child, [...path, key])]));
}
