import type { Difficulty, JourneyFight, Mode, Role } from "@matchblade/sim";
import type { Failure } from "./failures.ts";
import type { RaidChoices } from "./messages.ts";
import type { BossAppearance, PackCredits } from "./pictures.ts";
import type { RaidKind, Stage } from "./state/room.ts";
import type { Translatable } from "./text.ts";

/** Carries the operator's load-test token, which lifts the limits per address. */
export const LOAD_TOKEN_HEADER = "x-load-token";

/** Carries the server's password, percent-encoded, in requests to `api/`. */
export const PASSWORD_HEADER = "x-password";

/** Carries a member's token in requests to `api/`. Unlike `Authorization`, it leaves a proxy's own sign-in alone. */
export const GUEST_TOKEN_HEADER = "x-guest-token";

/** Carries the origin of the page that makes a request, which a tunnel may hide by rewriting `Host`. */
export const PAGE_HEADER = "x-page-origin";

/** Crockford's base 32, which has no letters that look like digits. */
export const RAID_ID_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const RAID_ID_LENGTH = 8;

/** Reads a code as people type one: in any case, with spaces or dashes, and with O, I or L for a digit. */
export function parseBase32(typed: string, length: number): string | undefined {
  const id = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return id.length === length && [...id].every((letter) => RAID_ID_ALPHABET.includes(letter)) ? id : undefined;
}

export function parseRaidId(typed: string): string | undefined {
  return parseBase32(typed, RAID_ID_LENGTH);
}

/** Finds the code in what a friend sent: a code or a link, with whatever a messenger or a sentence put around it. */
export function findRaidId(sent: string): string | undefined {
  const linked = [...sent.matchAll(/\/(?:raid|watch)(?=\/([a-z\d-]+))/gi)].at(-1)?.[1];
  return parseRaidId(linked ?? sent.replace(/[\p{P}\p{S}\p{Cf}]/gu, ""));
}

/** A token is the guest's public id, a dot, and a part that only the server reads. */
export function guestIdOf(token: string): string {
  return token.split(".")[0];
}

/**
 * The body of `POST matchmake/joinOrCreate/raid` (quick play), `matchmake/create/raid` and `matchmake/joinById/RAID_ID`.
 * The choices apply to a raid that the request opens. Quick play also joins only a raid of that `event`, or `mode` and `pacts`.
 */
export interface JoinOptions extends RaidChoices {
  /** The client's `PROTOCOL_VERSION`. */
  version: number;
  /** From an earlier join. Without one, or with one that this server did not sign or has revoked, the player is a new guest. */
  token?: string;
  name?: string;
  /** Without one, the player gets a role that the party lacks. */
  role?: Role;
  password?: string;
  /** For `create`. Private unless given. */
  kind?: RaidKind;
  /** Watch without a seat. Quick play then picks any public raid. */
  spectate?: boolean;
  /** For `joinById`. If the raid under way has no free fighter but the next will have a seat, watch until then. */
  queue?: boolean;
  /** A raid that quick play must skip, such as one that the player left while they were offline. */
  avoid?: string;
  /** Marks a load bot. `apart` keeps it to unlisted raids of other such bots; `mixed` lets it play with people. */
  loadTest?: "apart" | "mixed";
  /** A program plays this seat, so its raids rank with the bots. The SDK always sets it. */
  automated?: boolean;
  /** A random name for this tab or bot. */
  tab?: string;
  /** This is the tab's own retry after a drop, so it must not take the seat back from a newer tab. */
  resume?: boolean;
  /** The client passes every frame through `ShortPatches`. */
  shortPatches?: boolean;
  /** The `rulesDigest` of rules that the client has. If they are the room's, it gets `rulesKept` in their place. */
  keptRules?: number;
}

/** What the SDK's `consumeSeatReservation` needs, and the guest's token. */
export interface JoinReply {
  name: string;
  sessionId: string;
  roomId: string;
  processId: string;
  /** In a cluster, where the raid's node is, as `host/path`. */
  publicAddress?: string;
  raidId: string;
  token: string;
}

/** The body of every refusal over HTTP. `code` repeats the status. */
export interface FailureReply extends Translatable {
  code: number;
  reason: Failure;
  error: string;
}

/** What a party may play besides a plain raid. */
export interface ModeSwitches {
  gauntlet: boolean;
  /** Whether a party may pick pacts. The daily raid has its own either way. */
  pacts: boolean;
  daily: boolean;
}

/** The answer to `GET api/info`. */
export interface OfferedLanguage {
  language: string;
  /** The tag of the game's own, model-made translation that this one is or builds on. */
  modelTranslated?: string | undefined;
}

/** One language's lines, by the `messageKey` of their English text. */
export interface Catalogue {
  language: string;
  messages: Record<string, string>;
}

export interface ServerInfo {
  /** With `?language=TAG`: the host's and the packs' own names in that language, by their English. */
  translations?: Record<string, string> | undefined;
  name: string;
  motd: string;
  /** The host's latest announcement, until it expires. */
  announcement?: string;
  /** With `calls`, typed chat is refused. */
  chat: "open" | "calls";
  keeps: { replayDays: number; reportDays: number };
  /** The server's release, such as 0.4.0. */
  version: string;
  protocolVersion: number;
  /** Both are `protocolVersion`. */
  protocols: { oldest: number; newest: number };
  /** The address for invite links: `publicUrl`. Without one, a caller on the server's own machine gets its LAN address. */
  inviteUrl?: string;
  passwordRequired: boolean;
  membersOnly?: true;
  /** The request lacked a member's token or the password, so the host's messages and content are left out. */
  locked?: boolean;
  lockedBy?: "membersOnly" | "password";
  draining: boolean;
  bosses: { id: string; name: string; blurb: string; practice: boolean; appearance: BossAppearance }[];
  /** The installed packs, each with the ids of its bosses. */
  packs: (PackCredits & { bosses: string[] })[];
  modes: ModeSwitches;
  pacts: { id: string; name: string; blurb: string; heat: number }[];
  /** The fights that are offered, in order. */
  journey: ({ id: string; appearance: BossAppearance } & Pick<
    JourneyFight,
    "name" | "blurb" | "idea" | "par" | "feat" | "opens"
  >)[];
}

/** A public raid. `GET api/raids` gives `{ raids: OpenRaid[] }`. */
export interface OpenRaid {
  raidId: string;
  leaderName: string;
  /** The boss being fought or, between raids, the one chosen. */
  bossId: string;
  difficulty: Difficulty;
  mode: Mode;
  pacts: string[];
  heat: number;
  /** The name of the event that it plays, if any. */
  eventName?: string;
  stage: Stage;
  players: number;
  /** Empty seats, and seats of bots that a player may take over. */
  freeSeats: number;
  spectators: number;
  /** Too far along for a newcomer to earn its victory, or its day or event has ended. Quick play passes it over. */
  late: boolean;
}
