import {
  type ClientMessages,
  type Failure,
  type JoinOptions,
  NO_SEAT as NONE,
  RaidError,
  type RoomState,
  type ServerMessage,
} from "@matchblade/protocol";
import { type Destination, joinRaid as join, type ServerAccess } from "@matchblade/protocol/link";
import type { FighterInput, RaidEvent, Rules } from "@matchblade/sim";
import type { RaidView, Seat } from "./seats.ts";

// These types repeat the protocol's link without its Colyseus objects, which would pull in the types of a whole server.

export interface RaidLink {
  readonly status: "joining" | "connected" | "reconnecting" | "ended";
  /** The room's invite code. */
  readonly raidId: string;
  /** Keep it, and pass it to later joins, to stay the same guest. */
  readonly token: string;
  readonly rules: Rules;
  readonly state: RoomState;
  /** Turns `state` into a view, if there is a raid. `refresh` reuses one object, and `snapshot` makes a new one. */
  readonly reader: Record<"refresh" | "snapshot", (state: RoomState) => RaidView | undefined>;
  /** It equals `NO_SEAT` for a spectator, and while waiting for a seat. It may change as a fight begins. */
  readonly seat: Seat;
  /** Sends one tick's input, and gives its number, or 0 if there is no connection. */
  sendInput(input: FighterInput): number;
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void;
  /** Gives up the seat. */
  leave(): Promise<void>;
}

export interface LinkOptions
  extends Omit<ServerAccess, "url">,
    Omit<JoinOptions, "version" | "kind" | "tab" | "resume" | "shortPatches" | "automated"> {
  /** The server's address. It may be undefined, as `process.argv[2]` is, and the join then says that it is missing. */
  url: string | undefined;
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

/** Resolves once the state and the rules have arrived. It rejects only with a `RaidError`. Its raids rank with the bots. */
export async function joinRaid(destination: Destination, options: LinkOptions): Promise<RaidLink> {
  if (!options.url) throw new RaidError("badRequest", "Give the server's address as `url`.");
  return (await join(destination, { ...options, automated: true } as Parameters<typeof join>[1])) as RaidLink;
}

/** The value of `link.seat` without a seat. */
export const NO_SEAT: number = NONE;
