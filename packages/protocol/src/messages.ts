import type { Difficulty, Role, Rules, Scene, Weapon } from "@matchblade/sim";
import type { Sentence } from "./text.ts";

/** `hold` also makes the bots keep their swaps. */
export const CALLS = {
  hold: "Hold the turn!",
  go: "End the turn!",
  help: "Help me!",
  bombs: "Bombs ready!",
  thanks: "Thanks!",
} as const;
export type Call = keyof typeof CALLS;

export interface RaidChoices {
  bossId?: string;
  difficulty?: Difficulty;
  /** Whether bots fill the empty seats. */
  bots?: boolean;
}

/** What a seated player may send. Spectators send none of them. One that comes at the wrong stage is ignored. */
export interface ClientMessages {
  /** In the lobby or the results. The fight begins when every connected player is ready. */
  ready: { ready: boolean };
  weapon: { weapon: Weapon };
  role: { role: Role };
  rename: { name: string };
  /** The leader's. */
  choose: RaidChoices;
  /** The leader's. The player cannot come back to this raid. */
  kick: { seat: number };
  chat: { text: string };
  /** Tells the moderators about a guest who is in the room or spoke lately. The room's recent chat goes with it. */
  report: { guestId: string; reason?: string };
  /** A mark on the floor, in blocks. */
  ping: { x: number; z: number };
  call: { call: Call };
  /** In a tutorial. */
  stage: { scene: Scene };
}

/** `motd` follows a join. `refused` answers one player's message, as when they chat too fast; `reported`, their report. */
export type NoticeKind = "motd" | "announcement" | "draining" | "refused" | "reported";

export interface ServerMessages {
  /** Sent on joining, and again before the patch that begins a fight under other rules. */
  rules: Rules;
  chat: { seat: number; guestId: string; name: string; text: string };
  ping: { seat: number; guestId: string; x: number; z: number };
  call: { seat: number; guestId: string; call: Call };
  /** A `motd` or an `announcement` is in the host's own words, and so has no `textCode`. */
  notice: { kind: NoticeKind } & Sentence;
}

export type ServerMessage = {
  [Type in keyof ServerMessages]: { type: Type; payload: ServerMessages[Type] };
}[keyof ServerMessages];

/** A client's message is JSON, sent with the SDK's `sendBytes`. In MessagePack, five bytes can ask for a huge array. */
export function encodeMessage(payload: ClientMessages[keyof ClientMessages]): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(payload));
}
