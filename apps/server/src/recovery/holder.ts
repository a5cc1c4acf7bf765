/** What passes between `Recovery` and the rooms that play its raids. */
import type { Raid, Rules, StepInputs } from "@matchblade/sim";
import type { RaidLabel } from "../journal/live-raids.ts";
import type { RoomEnding } from "../journal/stored-rooms.ts";
import type { Credits, SeatHolder } from "../records/credits.ts";
import type { FinishedRaid } from "../records/results.ts";

export interface SavedParty {
  /** By seat. A bot has no guest id. */
  seats: SeatHolder[];
  /** A private raid whose party has not chosen to publish a win. */
  unpublished?: boolean;
  /** Whatever JSON the room needs in order to open again. */
  room: unknown;
  /** Added by the recorder. A release before 0.3.0 stored none. */
  credits?: Credits;
}

export interface RaidHolder {
  roomId: string;
  party(): SavedParty;
  /** The raid goes on elsewhere. Stop stepping at once, send the players to rejoin it, and close. */
  evict(): void;
}

export interface RaidRecorder {
  /** Names this raid's result and replay. */
  readonly resultId: string;
  /** Call after every step, with that step's inputs. */
  record(inputs: StepInputs): void;
  partyChanged(): void;
  /** Records the result: "abandoned" if the raid is still undecided. Later calls do nothing. */
  finish(): FinishedRaid | undefined;
  /** The room threw, so the raid is set aside. */
  fail(error: unknown): void;
}

/** Keeps a room, so that it can open again between raids. */
export interface RoomRecorder {
  /** Call when what `party` gives may have changed. */
  changed(): void;
  raidEnded(raid: Raid): void;
  /** Call while the party is still whole. With no ending, the room is left for any node to open again. */
  close(ending?: RoomEnding): void;
}

/** A room that lost its node between raids. */
export interface StoredRoom {
  raidId: string;
  party: SavedParty;
  lastRaid: Raid | undefined;
}

export interface NewRaidLabel extends RaidLabel {
  /** Its seed came from `server.seed`, so its players could know the board beforehand. */
  fixedSeed?: boolean;
  /** The rules before any pact was laid over them. */
  hostRules?: Rules;
}

export interface ResumedRaid extends RaidLabel {
  raid: Raid;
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
