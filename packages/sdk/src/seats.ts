// Types that let `view.fighters[setup.seat]` pass TypeScript's `noUncheckedIndexedAccess`, which `tsc --init` turns on.
import type * as sim from "@matchblade/sim";

/** The seat that a bot plays. */
export type Seat = 0 | 1 | 2 | 3;

/** All that a player can see of a raid. A party of two has fighters only in seats 0 and 1. */
export type RaidView = sim.RaidView & { fighters: Record<Seat, sim.FighterView> };

/** The whole state of a raid. It is also a `RaidView`. */
export type Raid = sim.Raid & { fighters: Record<Seat, sim.Raid["fighters"][number]> };
