import type { Difficulty, Mode, Role, Rules } from "@matchblade/sim";
import type { RoomResult } from "./records.ts";
import type { Sentence } from "./text.ts";

export const CALLS = {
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
  /** A gauntlet's bosses are put to the vote. The daily raid takes no `bossId`, `difficulty` or `pacts`. */
  mode?: Mode;
  /** The id of an event that is under way. It decides the mode, boss, difficulty and pacts, until a `mode` is chosen. */
  event?: string;
  /**
   * The id of a journey fight, for a private room. It begins at once, and decides the boss and the rules. An empty id, or
   * any choice of a raid, leaves the journey.
   */
  journey?: string;
  /** With `journey`: wait until the party is ready. */
  gather?: boolean;
  /** Keys of `rules.pacts`. They replace those chosen before. */
  pacts?: string[];
  /** In a private room, whether a win goes on the leaderboards. Off unless chosen. */
  publish?: boolean;
}

/**
 * What a seated player may send. One who waits for a seat may send `chat` and `report`, and a spectator nothing. A message
 * that comes at the wrong stage is ignored. Any payload may also hold a `serial`, to ask for a `receipt`.
 */
export interface ClientMessages {
  /**
   * In the lobby or the results. The fight begins when every connected player is ready. With the state's `revision`, it
   * is refused if the leader has changed the raid since.
   */
  ready: { ready: boolean; revision?: number };
  role: { role: Role | "any" };
  rename: { name: string };
  /** Only the leader may choose. */
  choose: RaidChoices;
  /** The leader removes a guest from this room for good. Prefer `guestId` to `seat`, because seats change hands. */
  kick: { guestId?: string; seat?: number };
  /** The leader lets a kicked guest come back. */
  unkick: { guestId: string };
  /** A vote to remove a public room's leader. It names them, because the lead may have changed hands. */
  vote: { guestId: string };
  chat: { text: string };
  /** Tells the moderators about a guest who is or was in the room. The room's recent chat goes with it. */
  report: { guestId: string; reason?: string };
  /** A mark on the floor, in blocks. */
  ping: { x: number; z: number };
  call: { call: Call };
  /** In a draft: one of the fighter's `relicOffers`. It can be changed until the draft ends. */
  pickRelic: { relic: number };
  /** In a draft: one of the raid's `bossOffers`. It can be changed until the draft ends. */
  voteBoss: { boss: number };
}

/**
 * `motd` follows a join, as do `announcement` and `draining` while they hold.
 * `refused` answers one player's message, as when they chat too fast; `reported`, their report.
 * `party` is news of the party. `removed` says why the socket is about to be closed.
 */
export type NoticeKind = "motd" | "announcement" | "draining" | "refused" | "reported" | "party" | "removed";

export interface NamedGuest {
  guestId: string;
  name: string;
}

/** What a party has beside its seats. */
export interface PartyStatus {
  /** Those who watch until a seat is free, first come first. */
  waiting: NamedGuest[];
  /** The spectators, for the leader alone. Absent if there are none. */
  watching?: NamedGuest[];
  /** The latest guests whom a leader kicked. `unkick` lets them back in. */
  removed: NamedGuest[];
  /** The latest players to have given up a seat, oldest first, so that they can be reported. Absent if there are none. */
  left?: NamedGuest[];
  /** The open vote, and the guest ids of those who are for it. */
  vote?: { against: NamedGuest; voters: string[] };
}

export const QUIET_PARTY: PartyStatus = { waiting: [], removed: [] };

/** What the host and the moderators allow one guest. */
export interface Standing {
  /** Why they may not chat. */
  chatRefusal?: Sentence;
  /** The name that a moderator gave them, which they cannot change. */
  fixedName?: string;
}

/** Two votes are a majority of the leader's teammates, and one stranger alone can remove nobody. */
export const VOTES_TO_REMOVE = 2;

export interface ServerMessages {
  /**
   * Sent on joining, before the patch that begins a raid under other rules, and between raids when the host changes
   * them. Whoever joins during the results gets those of the finished raid first. Of the bosses and minions that the
   * host added it has only outlines.
   */
  rules: Rules;
  /** Completes outlines in the `rules` or `rulesKept` that follows. The link does that, and does not pass it on. */
  enemies: Pick<Rules, "bosses" | "minions">;
  /** In place of `rules` that the client has, from this socket or as the join's `keptRules`. The link passes it on as `rules`. */
  rulesKept: Record<string, never>;
  /** The host has changed the settings, so `api/info` may give another answer. */
  reloaded: Record<string, never>;
  /** `seat` is -1 for one who waits for a seat. */
  chat: { seat: number; guestId: string; name: string; text: string };
  ping: { seat: number; guestId: string; x: number; z: number };
  call: { seat: number; guestId: string; call: Call };
  /** Sent when a raid ends, and on joining during its results. */
  result: RoomResult;
  /** A `motd` or an `announcement` is in the host's own words, and so has no `textCode`. */
  notice: { kind: NoticeKind } & Sentence;
  /** Sent whenever it changes. Each socket starts from `QUIET_PARTY`. */
  party: PartyStatus;
  /** Sent whenever it changes. Each socket starts with an empty one. */
  standing: Standing;
  /** The message with this `serial` has been carried out or refused. Sent again by the same tab, it does nothing. */
  receipt: { serial: number };
  /** Send inputs this much later from now on, or sooner if it is negative. The link passes it to its `clock`. */
  timing: { shiftMs: number };
}

export type ServerMessage = {
  [Type in keyof ServerMessages]: { type: Type; payload: ServerMessages[Type] };
}[keyof ServerMessages];

/** A client's message is JSON, sent with the SDK's `sendBytes`. MessagePack would let five bytes allocate a huge array. */
export function encodeMessage(payload: ClientMessages[keyof ClientMessages]): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(payload));
}
