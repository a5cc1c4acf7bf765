/** What passes between `Recovery` and the rooms that play its raids. */
import type { EventLabel } from "@matchblade/protocol/records";
import type { Raid, Rules, StepInputs } from "@matchblade/sim";
import type { Credits, SeatHolder } from "../results/credits.ts";
import type { FinishedRaid } from "../results/results.ts";
import type { RaidLabel } from "../running-raids/live-raids.ts";
import type { RoomEnding } from "../running-raids/stored-rooms.ts";

export interface SavedParty {
  /** Who holds each seat. A bot has no guest id. */
  seats: SeatHolder[];
  /** A private raid whose party has not chosen to publish a win. */
  unpublished?: boolean;
  isPrivate?: boolean;
  /** Whatever JSON the room needs in order to open again. */
  room: unknown;
  /** Which player did what so far. The recorder adds it, and older data lacks it. */
  credits?: Credits;
}

export interface RaidHolder {
  roomId: string;
  party(): SavedParty;
  /** Called when another node takes the raid. The room must stop stepping, send its players to rejoin, and close. */
  evict(): void;
}

export interface RaidRecorder {
  /** The id of this raid's result and replay. */
  readonly resultId: string;
  /** Call after every step, with that step's inputs. */
  record(inputs: StepInputs): void;
  partyChanged(): void;
  /** Records the result: "abandoned" if the raid is still undecided. Later calls do nothing. */
  finish(): FinishedRaid | undefined;
  /** Call when the room has thrown. The raid is set aside. */
  fail(error: unknown): void;
}

/** Stores a room between raids, so that it can reopen after a restart. */
export interface RoomRecorder {
  /** Call whenever the holder's `party()` may have changed. */
  changed(): void;
  raidEnded(raid: Raid): void;
  /** Call before the members are removed. With no ending, any node may reopen the room. */
  close(ending?: RoomEnding): void;
}

/** A room that lost its node between raids. */
export interface StoredRoom {
  raidId: string;
  party: SavedParty;
  lastRaid: Raid | undefined;
}

export interface NewRaidLabel extends RaidLabel {
  /** True if the seed came from `server.seed`, so that the players could know the board beforehand. */
  fixedSeed?: boolean;
  /** The rules before any pact was laid over them. */
  hostRules?: Rules;
  event?: EventLabel;
}

export interface ResumedRaid extends RaidLabel {
  raid: Raid;
  event?: EventLabel;
  party: SavedParty;
  attach(holder: RaidHolder): RaidRecorder;
}

export interface Adopter {
  canAdopt(): boolean;
  /** Opens a room on this process, which calls `attach`. */
  open(resumed: ResumedRaid): Promise<void>;
  /** Opens a room on this process, or throws `DamagedRecord` if no process can. */
  reopen?(stored: StoredRoom): Promise<void>;
  /** Takes a room of a node that has gone off the list of rooms. */
  unlist?(roomId: string): void;
}
