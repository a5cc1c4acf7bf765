import { type BotRaid, playRaid as play } from "@matchblade/bots";
import { loadRaid as load } from "@matchblade/formats";
import { createRaid as create, defaultRules, type RaidEvent, type RaidSetup, type Rules } from "@matchblade/sim";
import { type BrainFactory, checkedBrains } from "./own-brain.ts";
import type { Raid } from "./seats.ts";

export function createRaid(setup: RaidSetup, rules: Rules): Raid {
  return create(setup, rules) as Raid;
}

/** Opens what `saveRaid` gave. */
export function loadRaid(saved: unknown): Raid {
  return load(saved) as Raid;
}

export interface PlayOptions extends Partial<Omit<BotRaid, "createBrain">> {
  /** Plays every seat. Left out, the stock brain does. */
  brain?: BrainFactory;
}

/** Plays a whole raid with no network, and gives its last state. The defaults are `simulate`'s. `watch` sees each tick. */
export function playRaid(
  options: PlayOptions = {},
  rules: Rules = defaultRules,
  watch?: (raid: Raid, events: readonly RaidEvent[]) => void,
): Raid {
  const { seed = 1, bossId = Object.keys(rules.bosses)[0], difficulty = "normal", party = 4 } = options;
  const { skill = "average", brain } = options;
  const createBrain = brain && checkedBrains(brain, "The brain");
  return play({ ...options, seed, bossId, difficulty, party, skill, createBrain }, rules, (raid, events) =>
    watch?.(raid as Raid, events),
  ) as Raid;
}
