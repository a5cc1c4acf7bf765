import { blocks, flag, group, points, share, ticks, whole } from "./setting.ts";

export const fallRules = group("What a fall costs, and what keeps one player from sinking the rest.", {
  extraReviveTicks: ticks(40, 0, 1200, "Added to a fighter's revive for each earlier fall in the fight."),
  maxExtraTicks: ticks(120, 0, 1200, "The most that is added."),
  downedReachSteps: whole(1, 0, 48, "steps", "How far the fallen reach for a swap. Matching health gems gets them up."),
  carriedAfter: whole(
    3,
    0,
    99,
    "falls",
    "One who has fallen this much more than a teammate is carried: enemies fight as if the party were without them. 0 is never.",
  ),
  final: flag(false, "Whether the fallen stay down for the rest of the fight."),
});

export const roleRules = group("Each role's gift, which needs no button.", {
  bulwark: group("Takes less harm, as do those beside it.", {
    range: blocks(2, 0, 40, "How near a teammate must be."),
    damageShare: share(0.75, "How much of an enemy's damage gets through."),
  }),
  sapper: group("Lobs stronger bombs.", { bonus: whole(1, 0, 99, "damage", "Added to each bomb that it lobs.") }),
  weaver: group("Strips the guard with gems of any colour.", {
    guardShare: share(0.04, "How much of one fighter's part of the guard each gem that it matches strips."),
  }),
  mender: group("Heals the party.", { health: points(4, 600, "What everyone standing regains as a calm begins.") }),
});
