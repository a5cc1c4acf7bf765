/**
 * A party is plain state, and this folder's functions change it. They read the server through `PartyEnv`, count time
 * in `party.tick`, and leave whatever must reach a socket, the log or the database in `party.effects`.
 */
import type { Brain, IdleWatch } from "@matchblade/bots";
import type { Failure, NamedGuest, RaidKind, Sentence, ServerMessage, Stage } from "@matchblade/protocol";
import type { InputQueue } from "@matchblade/protocol/input-queue";
import {
  type Difficulty,
  type DraftCommand,
  type FighterInput,
  MAX_FIGHTERS,
  type Mode,
  type Raid,
  type RaidCommand,
  type Role,
  type Rules,
} from "@matchblade/sim";
import type { Capacity } from "../guards/capacity.ts";
import type { Moderation } from "../moderation/moderation.ts";
import type { EventDetails, GuestEvent } from "../persistence/guests/guest-events.ts";
import type { ChatLine, Report } from "../persistence/guests/reports.ts";
import type { Schedule, ScheduledRaid } from "../persistence/results/schedule.ts";
import type { ServerSettings } from "../settings/index.ts";
import type { Results } from "./results.ts";
import type { Ticket } from "./ticket.ts";
import type { Visitor } from "./visitors.ts";

/** What a party reads of the server around it. */
export interface PartyEnv {
  /** A reload replaces these objects, so they are read at each use. */
  settings: { readonly server: ServerSettings; readonly rules: Rules };
  capacity: Pick<Capacity, "draining" | "entryRefusal" | "count">;
  moderation: Pick<Moderation, "sanctionOf" | "renameRefusal" | "chatRefusal" | "mask">;
  schedule: Pick<Schedule, "openEvent" | "today" | "isSettled" | "setupOf">;
  /** Milliseconds since 1970, for chat lines. */
  nowMs(): number;
}

/** The time from a socket's opening to its closing, as the party sees it. */
export interface Session {
  /** The join that opened the socket. The member's own ticket may be newer, from another tab. */
  readonly ticket: Ticket;
  readonly inputs: InputQueue;
}

/** A guest in a party. The member stays while their socket drops and reconnects. */
export interface Member {
  readonly guestId: string;
  readonly visitor: Visitor;
  /** The newest join. */
  ticket: Ticket;
  name: string;
  /** Absent until the player chooses one. */
  role: Role | undefined;
  /** The earned colour that they wear, or empty. */
  colour: string;
  ready: boolean;
  /** Absent while they are away. */
  session: Session | undefined;
  /** False until their first socket opens. */
  hasArrived: boolean;
  /** When they reserved a socket that has not opened yet. */
  reservedTick: number | undefined;
  /** When their last socket closed, or their place was first reserved. */
  awayTick: number;
  idleWatch: IdleWatch | undefined;
  /** They are connected but idle, so a bot plays for them. */
  resting: boolean;
}

/** The raid under way, or else the next one. */
export interface Choices {
  bossId: string;
  difficulty: Difficulty;
  bots: boolean;
  mode: Mode;
  pacts: string[];
  heat: number;
  /** The daily raid's date, or empty. */
  daily: string;
  /** The id and name of the event, or empty. */
  event: string;
  eventName: string;
  /** The id of the journey's fight, or empty. */
  journey: string;
  publish: boolean;
}

/** One raid being played, through all its fights. */
export interface RunningRaid {
  readonly raid: Raid;
  /** What the last step was given, for the journal. */
  readonly inputs: { commands: RaidCommand[]; fighters: (readonly FighterInput[])[] };
  /** How many of the players' inputs the last step left out to shorten their queues. */
  trimmedInputs: number;
  /** By seat, for those that a bot is playing. */
  readonly bots: ({ brain: Brain; inputs: FighterInput[] } | undefined)[];
  /** Each seat's latest pick and vote. They go into the next step. */
  readonly draftChoices: Map<string, DraftCommand>;
}

/** Who a line of the log is about. */
interface LoggedGuest extends NamedGuest {
  address: string;
  limitKey: string;
  loadTest: boolean;
}

/** Something for the room to do. A message with no `to` is for everyone. */
export type Effect =
  | { kind: "send"; to?: Session; message: ServerMessage }
  | { kind: "disconnect"; session: Session; reason: Failure }
  | { kind: "log"; event: GuestEvent["kind"]; guest: LoggedGuest; reason?: string; details?: EventDetails }
  | { kind: "count"; total: "fightsBegun" | "fightsFinished" }
  | { kind: "refused"; cause: "chatRate" | "badRequest" }
  | { kind: "seatFreed"; guestId: string }
  | { kind: "raidBegan"; raid: Raid }
  | { kind: "raidAbandoned" }
  | { kind: "fileReport"; report: Report; from: Member }
  | { kind: "extendReport"; report: Report };

export interface Party {
  /** The invite code. */
  readonly raidId: string;
  readonly kind: RaidKind;
  /** The room is for load bots alone. */
  readonly loadTest: boolean;
  /** The party's age, and its only clock. */
  tick: number;
  /** When somebody last did something. 0 if nobody has. */
  lastActivityTick: number;
  /** Set by any change that the lobby, the raid list or the stored room shows. The room clears it. */
  isChanged: boolean;
  readonly effects: Effect[];

  /** Players, spectators, and those who wait for a seat. */
  readonly members: Member[];
  /** By seat. */
  players: (Member | undefined)[];
  /** Who last held each seat in this raid, so that someone who comes back gets their own fighter. */
  formerGuests: string[];
  leader: Member | undefined;
  /** The guest who leads whenever they are connected. */
  hostId: string | undefined;
  /** When another player began to wait for an absent leader. */
  leaderMissedTick: number | undefined;
  /** The ids of the guests who may not come back. */
  kicked: string[];
  /** The latest guests whom a leader kicked. The leader can undo these kicks. */
  removed: NamedGuest[];
  /** The latest players to have given up a seat, oldest first. They can still be reported. */
  left: NamedGuest[];
  /** The latest guests, by id. */
  readonly visitors: Map<string, Visitor>;
  /** The guest ids and addresses that have reserved a place and never connected. */
  noShows: string[];

  choices: Choices;
  /** Rises with each change of `choices`, modulo 256. */
  revision: number;
  /** Whether the leader made the latest change, and not a reload or a new day. */
  isLeadersChoice: boolean;
  /** While an event, the daily raid or the journey is chosen: the party's own choices, which come back when it chooses another mode. */
  setAside: Pick<Choices, "bossId" | "difficulty" | "pacts"> | undefined;
  /** The event or daily raid that `choices` shows. */
  scheduled: ScheduledRaid | undefined;
  /** The host's rules that `choices` was last checked against. */
  offeredRules: Rules | undefined;
  /** The rules that clients should have: the running raid's, with its pacts, or else those on offer. */
  rules: Rules;

  stage: Stage;
  /** The next raid waits for nobody to be ready. */
  beginsAtOnce: boolean;
  /** When the stage moves on by itself. */
  deadlineTick: number | undefined;
  /** The raid, from its countdown to its last tick. */
  running: RunningRaid | undefined;
  /** The running raid's fighters, by seat. */
  lineup: Role[] | undefined;
  /** The fight that was last logged as begun, until it is logged as ended. */
  fight: { number: number; bossId: string } | undefined;
  /** The running raid is too far along for quick play to send anyone to it. */
  isLate: boolean;
  /** After a recovery, the players who were connected when the raid was cut off. */
  awaited: Member[];
  results: Results | undefined;

  vote: { against: Member; voters: Member[]; endTick: number } | undefined;
  readonly chat: {
    lines: ChatLine[];
    /** Recent reports, to which the next few lines are added. */
    reports: Report[];
    /** The party is moving to another process, so its lines are stored with it. */
    isMoving: boolean;
    /** The party's last process crashed, and its lines went with it. */
    hasLostLines: boolean;
  };
}

/** An empty lobby. Call `choose` next, which fills in the choices. */
export function createParty(raidId: string, kind: RaidKind, loadTest: boolean, rules: Rules): Party {
  return {
    raidId,
    kind,
    loadTest,
    tick: 0,
    lastActivityTick: 0,
    isChanged: true,
    effects: [],
    members: [],
    players: new Array(MAX_FIGHTERS).fill(undefined),
    formerGuests: [],
    leader: undefined,
    hostId: undefined,
    leaderMissedTick: undefined,
    kicked: [],
    removed: [],
    left: [],
    visitors: new Map(),
    noShows: [],
    choices: {
      bossId: "",
      difficulty: "normal",
      bots: true,
      mode: "raid",
      pacts: [],
      heat: 0,
      daily: "",
      event: "",
      eventName: "",
      journey: "",
      publish: false,
    },
    revision: 0,
    isLeadersChoice: true,
    setAside: undefined,
    scheduled: undefined,
    offeredRules: undefined,
    rules,
    stage: "lobby",
    beginsAtOnce: false,
    deadlineTick: undefined,
    running: undefined,
    lineup: undefined,
    fight: undefined,
    isLate: false,
    awaited: [],
    results: undefined,
    vote: undefined,
    chat: { lines: [], reports: [], isMoving: false, hasLostLines: false },
  };
}

/** Puts off the party's expiry. */
export function noteActivity(party: Party): void {
  party.lastActivityTick = party.tick || 1;
}

/** Does nothing if the member is away. */
export function send(party: Party, { session }: Member, message: ServerMessage): void {
  if (session) party.effects.push({ kind: "send", to: session, message });
}

export function broadcast(party: Party, message: ServerMessage): void {
  party.effects.push({ kind: "send", message });
}

export function notice(kind: "party" | "refused" | "reported" | "removed", said: Sentence): ServerMessage {
  return { type: "notice", payload: { kind, ...said } };
}

export function log(
  party: Party,
  event: GuestEvent["kind"],
  member: Member,
  reason?: string,
  details?: EventDetails,
): void {
  const { guestId, address, limitKey, loadTest } = member.session?.ticket ?? member.ticket;
  // The log is quiet about a load bot with no `limitKey`. One in a load test's own room meets no player, so it counts too.
  const guest = { guestId, name: member.name, address, loadTest, limitKey: loadTest && party.loadTest ? "" : limitKey };
  party.effects.push({ kind: "log", event, guest, reason, details });
}
