import type { Rules } from "@matchblade/sim";
import type { ServerMessages } from "../messages.ts";
import { rulesDigest } from "../state/checksum.ts";

/** Holds the rules that a server last sent. They are used again only if their digest matches a room's rules. */
export interface RulesStore {
  read(): unknown;
  write(rules: Rules): void;
}

let latest: Rules | undefined;
const inMemory: RulesStore = {
  read: () => latest,
  write(rules) {
    latest = rules;
  },
};

export function keepRules(rules: Rules, store = inMemory): void {
  store.write(rules);
}

export function keptRules(store = inMemory): { rules: Rules; digest: number } | undefined {
  const rules = store.read();
  return typeof rules === "object" && rules ? { rules: rules as Rules, digest: rulesDigest(rules) } : undefined;
}

/** Rules with outlines are copied, since `complete` changes them and the kept ones must stay as they were sent. */
export function toComplete(rules: Rules): Rules {
  const hasOutlines =
    Object.values(rules.bosses).some(({ phases }) => phases.length === 0) ||
    Object.values(rules.minions).some(({ attack }) => !attack);
  return hasOutlines ? structuredClone(rules) : rules;
}

/** Works in place, so that a brain which was given the rules in the lobby knows the boss that is chosen later. */
export function complete(rules: Rules, enemies: ServerMessages["enemies"]): void {
  for (const catalogue of ["bosses", "minions"] as const) {
    for (const [id, outline] of Object.entries(rules[catalogue])) Object.assign(outline, enemies[catalogue][id]);
  }
}
