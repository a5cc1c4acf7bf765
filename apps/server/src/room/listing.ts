import type { OpenRaid, RaidKind } from "@matchblade/protocol";
import type { Control } from "@matchblade/sim";

/** A room's metadata in the matchmaker's driver, which every node of a cluster can read. */
export interface RaidListing extends OpenRaid {
  kind: RaidKind;
  loadTest: boolean;
  /** Whether quick play and the list of open raids offer it. */
  offered: boolean;
}

export interface PlayerReport {
  /** -1 for a spectator. */
  seat: number;
  guestId: string;
  name: string;
  /** Empty while the player is away. */
  address: string;
  connected: boolean;
  loadTest: boolean;
  control?: Control;
}

/** What an operator sees of one raid. */
export interface RaidReport extends RaidListing {
  roomId: string;
  processId: string;
  ageSeconds: number;
  tick: number;
  /** From 0 to 1, in a fight. */
  heartShare?: number;
  people: PlayerReport[];
}
