import type {
  ClientMessages,
  Failure,
  JoinOptions,
  RaidError,
  RaidReader,
  RoomState,
  ServerMessage,
} from "@matchblade/protocol";
import { type Destination, joinRaid as join, type ServerAccess } from "@matchblade/protocol/link";
import type { FighterInput, RaidEvent, Rules } from "@matchblade/sim";

// The protocol's link without the Colyseus SDK's own objects, whose types need a whole server's.

export interface RaidLink {
  readonly status: "joining" | "connected" | "reconnecting" | "ended";
  /** The room's invite code. */
  readonly raidId: string;
  /** Keep it, and pass it to later joins, to stay the same guest. */
  readonly token: string;
  readonly rules: Rules;
  readonly state: RoomState;
  /** Turns `state` into a `RaidView`. */
  readonly reader: Pick<RaidReader, "refresh" | "snapshot">;
  /** `NO_SEAT` for a spectator, and while waiting for a seat. It may change as a fight begins. */
  readonly seat: number;
  /** Sends one tick's input, and gives its number, or 0 if there is no connection. */
  sendInput(input: FighterInput): number;
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void;
  /** Gives up the seat. */
  leave(): Promise<void>;
}

export interface LinkOptions
  extends ServerAccess,
    Omit<JoinOptions, "version" | "kind" | "tab" | "resume" | "shortPatches"> {
  /** How long to keep trying after a drop. 0 never rejoins. */
  rejoinForMs?: number;
  /** A socket is ready, the first or a later one. */
  onConnect?(link: RaidLink): void;
  /** After `onConnect` and after every patch: twenty a second in a fight, and at least two otherwise. */
  onPatch?(link: RaidLink, events: readonly RaidEvent[]): void;
  onMessage?(link: RaidLink, message: ServerMessage): void;
  /** The socket was lost, and the link is trying to rejoin. */
  onDrop?(link: RaidLink, reason: Failure): void;
  /** The link is over for good. It is not called after `leave`. */
  onEnd?(link: RaidLink, error: RaidError): void;
}

/** Resolves once the state and the rules have arrived. It rejects only with a `RaidError`. */
export const joinRaid: (destination: Destination, options: LinkOptions) => Promise<RaidLink> = join;
