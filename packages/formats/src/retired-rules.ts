/**
 * Rules that a release had and this one lacks, each with what holds now. A settings file that sets one gets a warning.
 * Saves and replays need no entry, since they drop any rule that is unknown.
 */
export const RETIRED_RULES: Record<string, string> = {
  ruleset: "There is one game now. Your other rule changes apply to it.",
  "board.calmRefill": "New gems never make a match.",
  "turns.fullLength": "A turn ends early only while a lobbed bomb is ticking.",
  "bossFight.minionCrossPushesAway": "A minion's cross always pushes fighters away from the minion.",
  "bossFight.fallCostTicks": "A fall no longer brings the enrage nearer. See rules.falls.extraReviveTicks.",
  "falls.keepsProgress": "A revive always pauses when the helper steps away.",
  "falls.downedSwaps": "The fallen can always swap. See rules.falls.downedReachSteps.",
  "falls.idleByDeeds": "A player who neither fights nor goes anywhere always counts as idle.",
  "falls.explainsDefeat": "A lost raid always names what most led to it.",
  "roles.enabled": "Fighters always have roles.",
};

const folded = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/**
 * Looks up a rule by its path below `rules`, in any letter case and with any separators, as a variable spells it too.
 * Relics and pacts change rules under the same keys.
 */
export function retiredRule(path: readonly (string | number)[]): { name: string; instead: string } | undefined {
  const isChange = ["relics", "pacts"].includes(String(path[0])) && path[2] === "changes";
  const wanted = folded(path.slice(isChange ? 3 : 0).join(""));
  const name = Object.keys(RETIRED_RULES).find((each) => folded(each) === wanted);
  return name === undefined ? undefined : { name, instead: RETIRED_RULES[name] };
}
