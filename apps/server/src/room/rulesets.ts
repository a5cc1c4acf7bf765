/** A room plays one ruleset for its whole life, and that decides which protocol it speaks. */
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION } from "@matchblade/protocol";
import { classicRules, defaultRules, type Rules, type Ruleset } from "@matchblade/sim";
import { withoutHiddenBosses } from "../settings/index.ts";
import type { Settings, Ticket } from "./services.ts";

export function protocolOfRuleset(ruleset: Ruleset): number {
  return ruleset === "classic" ? OLDEST_PROTOCOL_VERSION : PROTOCOL_VERSION;
}

/** A ticket from a node of release 1 names no protocol. */
export function protocolOfClient({ protocolVersion }: Ticket): number {
  return protocolVersion ?? OLDEST_PROTOCOL_VERSION;
}

/** The host's choice, unless the client is too old for it. */
export function defaultRuleset({ rules }: Settings, clientProtocol: number): Ruleset {
  return clientProtocol >= protocolOfRuleset(rules.ruleset) ? rules.ruleset : "classic";
}

/** A ruleset's rules with the host's changes. Only a tutorial has the hidden bosses, since its own may be one. */
export function hostRules({ server, rules, rulesets }: Settings, ruleset: Ruleset, isTutorial = false): Rules {
  const stock = ruleset === "classic" ? classicRules : defaultRules;
  const whole = rules.ruleset === ruleset ? rules : (rulesets?.[ruleset] ?? stock);
  return isTutorial ? whole : withoutHiddenBosses(whole, server.hiddenBosses);
}
