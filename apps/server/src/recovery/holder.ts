/** What passes between `Recovery` and the rooms that play its raids. */
import type { Raid, StepInputs } from "@matchblade/sim";
import type { RaidLabel } from "../journal/live-raids.ts";

export interface SavedParty {
  /** By seat. A bot has no guest id. `loadBot` marks one that plays over a socket, as a person would. */
  seats: { guestId: string | null; name: string; loadBot?: boolean }[];
  /** Whatever JSON the room needs in order to open again. */
  room: unknown;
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
  finish(): void;
  /** The room threw, so the raid is set aside. */
  fail(error: unknown): void;
}

export interface NewRaidLabel extends RaidLabel {
  /** Its seed came from `server.seed`, so its players could know the board beforehand. */
  fixedSeed?: boolean;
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
  /** Takes a room of a node that has gone off the list of rooms. */
  unlist?(roomId: string): void;
}
