import { createBrain } from "@matchblade/bots";
import type { Raid, StepInputs } from "@matchblade/sim";

/** Gives each tick's inputs for a party of expert bots. */
export function botsOf(raid: Raid): () => StepInputs {
  const brains = raid.fighters.map(({ seat }) =>
    createBrain({ seat, seed: raid.setup.seed, skill: "expert" }, raid.rules),
  );
  return () => ({ commands: [], fighters: brains.map((brain) => [brain.think(raid)]) });
}
