import type { AttackRules } from "../rules/attack-rules.ts";
import { type Fighter, type Match, NOT_A_MINION, type Warning } from "../state/entities.ts";
import type { HitCause } from "../state/events.ts";
import type { PatternDefinition, Raid } from "../state/state.ts";
export function patternOf({ roster }: Raid, attack: AttackRules): PatternDefinition<never> {
  return roster.patterns[attack.pattern];
}

export function attackOf({ roster }: Raid, warning: Warning): AttackRules {
  return warning.minionKind === NOT_A_MINION
    ? roster.attacks[warning.attack]
    : roster.minions[warning.minionKind].attack;
}

export function showMatchToWarnings(raid: Raid, swapper: Fighter, match: Match): void {
  for (const warning of raid.warnings.slice()) {
    const attack = attackOf(raid, warning);
    patternOf(raid, attack).match?.(raid, warning, swapper, match, attack);
  }
}

export function isParried(raid: Raid, attacker: Fighter, cause: HitCause): boolean {
  return raid.warnings.some((warning) => {
    const attack = attackOf(raid, warning);
    return patternOf(raid, attack).parry?.(raid, warning, attacker, cause, attack);
  });
}
