import type { Rules } from "@matchblade/sim";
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
