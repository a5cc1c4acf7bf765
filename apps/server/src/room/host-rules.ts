import type { Rules } from "@matchblade/sim";
import { withoutHiddenBosses } from "../settings/index.ts";
import type { Settings } from "./services.ts";

/** The rules with the host's changes. Only a tutorial has the hidden bosses, since its own may be one. */
export function hostRules({ server, rules }: Settings, isTutorial = false): Rules {
  return isTutorial ? rules : withoutHiddenBosses(rules, server.hiddenBosses);
}
