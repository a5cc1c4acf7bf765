import type { ModeSwitches } from "@matchblade/protocol";
import type { Ruleset } from "@matchblade/sim";
import type { Settings } from "./services.ts";

const ALL_OFF: ModeSwitches = { gauntlet: false, pacts: false, daily: false };

export function modesOn({ server }: Settings, ruleset: Ruleset): ModeSwitches {
  return ruleset === "classic" ? ALL_OFF : server.modes;
}
