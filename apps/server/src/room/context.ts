import type { Failure, RoomState, Sentence, ServerMessages } from "@matchblade/protocol";
import type { Rules } from "@matchblade/sim";
import type { Party } from "./party.ts";
import type { Services } from "./services.ts";

/** What every part of a room may use of it. `RaidRoom` imports its parts, so they know it only by interfaces. */
export interface RoomContext {
  readonly state: RoomState;
  readonly party: Party;
  readonly services: Services;
  /** What the next raid will be played under. A reload may change it, but not the raid under way. */
  readonly nextRules: Rules;
  readonly loadTest: boolean;
  /** The room's clock: the ticks that it has run. */
  readonly ageTicks: number;
  /** Call after changing anything that the lobby, the raid list or a checkpoint shows. */
  changed(): void;
  tell<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void;
  kick(guestId: string, reason: Failure, said?: Sentence): boolean;
}
