/** What passes between `Recovery` and the rooms that play its raids. */
import type { Raid, StepInputs } from "@matchblade/sim";
import type { RaidLabel } from "../journal/leases.ts";

export interface SavedParty {
  /** By seat. A bot has no guest id. */
  seats: { guestId: string | null; name: string }[];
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

export interface ResumedRaid extends RaidLabel {
  raid: Raid;
  party: SavedParty;
  attach(holder: RaidHolder): RaidRecorder;
}

export interface Adopter {
  canAdopt(): boolean;
  /** Opens a room on this process, which calls `attach`. */
  open(resumed: ResumedRaid): Promise<void>;
}
