/** What passes between the keeper of raids and the rooms that play them. */
import type { Raid, StepInputs } from "@matchblade/sim";

export interface Party {
  /** By seat. A bot has no guest id. */
  seats: { guestId: string | null; name: string }[];
  /** Whatever JSON the room needs in order to open again. */
  room: unknown;
}

export interface RaidHolder {
  roomId: string;
  party(): Party;
  /** The raid goes on elsewhere. Stop stepping at once, send the players to rejoin it, and close. */
  evict(): void;
}

export interface RaidRecorder {
  /** Names this fight's result and replay. */
  readonly resultId: string;
  /** Call after every step, with that step's inputs. */
  record(inputs: StepInputs): void;
  partyChanged(): void;
  /** Records the result: "abandoned" if the raid is still undecided. Later calls do nothing. */
  finish(): void;
  /** The room threw, so the raid is set aside. */
  fail(error: unknown): void;
}

export interface RaidLabel {
  /** What players rejoin by. A rematch may share it. */
  raidId: string;
  loadTest: boolean;
}

export interface ResumedRaid extends RaidLabel {
  raid: Raid;
  party: Party;
  attach(holder: RaidHolder): RaidRecorder;
}

export interface Adopter {
  canAdopt(): boolean;
  /** Opens a room on this process, which calls `attach`. */
  open(resumed: ResumedRaid): Promise<void>;
}

export type Whereabouts =
  | { state: "live"; roomId: string }
  | { state: "resuming" }
  | { state: "finished"; resultId: string }
  | { state: "unknown" };
