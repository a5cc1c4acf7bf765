import { blocks, flag, group, points, share, ticks, whole } from "./setting.ts";

export const fallRules = group("What a fall costs, and what keeps one player from sinking the rest.", {
  extraReviveTicks: ticks(40, 0, 1200, "Added to a fighter's revive for each earlier fall in the fight."),
  maxExtraTicks: ticks(120, 0, 1200, "The most that is added."),
  downedReachSteps: whole(1, 0, 48, "steps", "How far the fallen reach for a swap. Matching health gems gets them up."),
  carriedAfter: whole(
    4,
    0,
    99,
    "falls",
    "One who has fallen this much more than a teammate is carried: enemies fight as if the party were without them. 0 is never.",
  ),
  final: flag(false, "Whether the fallen stay down for the rest of the fight."),
});

export const roleRules = group("Roles, and the one ability of each.", {
  form: whole(6, 0, 600, "points", "The form that an ability costs."),
  soulfire: whole(15, 0, 600, "points", "The soulfire that it costs."),
  sharedForm: points(1.5, 600, "The form that it gives to each standing teammate of another role."),
  sharedSoulfire: points(4, 600, "The soulfire that it gives them."),
  bulwark: group("Draws the boss, and shields those nearby.", {
    ticks: ticks(100, 1, 1200, "How long it lasts."),
    restTicks: ticks(120, 0, 1200, "How long afterwards the boss will not be drawn again, by anyone."),
    range: blocks(2, 0, 40, "How near a teammate must be."),
    damageShare: share(0.45, "How much of an enemy's damage gets through."),
  }),
  sapper: group("Merges the two weakest pocketed bombs.", {
    bonus: whole(6, 0, 99, "damage", "Added to their sum."),
    maxDamage: whole(16, 1, 99, "damage", "The most that a merged bomb deals."),
  }),
  mender: group("Heals those nearby, and raises the nearest of the fallen.", {
    range: blocks(3, 0, 40, "How far it reaches."),
    health: points(9, 600, "What it heals."),
  }),
});
