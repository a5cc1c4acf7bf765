import type { Rules } from "@matchblade/sim";
import type { Problem } from "./problems.ts";
import { fold, nearestName } from "./shape.ts";

/** A cache. Rooms compare rules by identity, so equal inputs must give the same object. */
const offered = new WeakMap<Rules, { hidden: string; rules: Rules }>();

function shownBosses({ bosses }: Rules, hidden: readonly string[]): Rules["bosses"] | undefined {
  const shown = Object.entries(bosses).filter(([id]) => !hidden.some((each) => fold(each) === fold(id)));
  return shown.some(([, boss]) => !boss.practice) ? Object.fromEntries(shown) : undefined;
}

/**
 * The rules that raids are offered. If no boss would be left to raid, none is hidden. They leave out the journey, whose
 * fights may name a hidden boss, and which every join and checkpoint would otherwise carry.
 */
export function withoutHiddenBosses(rules: Rules, hidden: readonly string[]): Rules {
  let known = offered.get(rules);
  if (known?.hidden !== hidden.join()) {
    known = {
      hidden: hidden.join(),
      rules: { ...rules, bosses: shownBosses(rules, hidden) ?? rules.bosses, journey: {} },
    };
    offered.set(rules, known);
  }
  return known.rules;
}

export function hiddenBossWarnings(rules: Rules, hidden: readonly string[], where: string): Problem[] {
  const ids = Object.keys(rules.bosses);
  const messages = hidden
    .filter((each) => !ids.some((id) => fold(each) === fold(id)))
    .map((each) => {
      const near = nearestName(each, ids);
      return `No boss is called "${each}".${near ? ` Did you mean ${near}?` : ""} There are: ${ids.join(", ")}.`;
    });
  if (hidden.length > 0 && !shownBosses(rules, hidden))
    messages.push("This would leave no boss to raid, so none is hidden.");
  return messages.map((message) => ({ where, path: ["server", "hiddenBosses"], message }));
}
