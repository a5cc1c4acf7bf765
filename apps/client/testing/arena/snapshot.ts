import type { Raid, RaidView } from "@matchblade/sim";

/** A copy of what a player can see. */
export function snapshot(raid: Raid): RaidView {
  const { bossId, difficulty, tick, outcome, fight, enrageTick, board, turn, fighters, boss, minions } = raid;
  const { bombs, items, warnings, rubble, decorations } = raid;
  const view = { bossId, difficulty, tick, outcome, fight, enrageTick, board, turn, fighters, boss, minions };
  return structuredClone({ ...view, bombs, items, warnings, rubble, decorations });
}
