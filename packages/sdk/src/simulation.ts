import { type BotRaid, playRaid as play } from "@matchblade/bots";
import { loadRaid as load } from "@matchblade/formats";
import { createRaid as create, defaultRules, type RaidEvent, type RaidSetup, type Rules } from "@matchblade/sim";
import { loadRules } from "./host-rules.ts";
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

/** The stock rules, unless the options name something that only the host's settings or packs can have. */
function rulesFor({ bossId, journey, relics = [], pacts = [] }: PlayOptions): Rules {
  const wanted = { bosses: [bossId], journey: [journey], relics, pacts };
  const isStock = Object.entries(wanted).every(([catalogue, ids]) =>
    ids.every((id) => !id || id in defaultRules[catalogue as keyof typeof wanted]),
  );
  return isStock ? defaultRules : loadRules();
}

/** Plays a whole raid with no network, and gives its last state. The defaults are `simulate`'s. `watch` sees each tick. */
export function playRaid(
  options: PlayOptions = {},
  rules: Rules = rulesFor(options),
  watch?: (raid: Raid, events: readonly RaidEvent[]) => void,
): Raid {
  const { seed = 1, bossId = Object.keys(rules.bosses)[0], difficulty = "normal", party = 4 } = options;
  const { skill = "average", brain } = options;
  const createBrain = brain && checkedBrains(brain, "The brain");
  return play({ ...options, seed, bossId, difficulty, party, skill, createBrain }, rules, (raid, events) =>
    watch?.(raid as Raid, events),
  ) as Raid;
}
