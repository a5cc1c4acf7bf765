import { schema, t } from "@colyseus/schema";
import type { Difficulty, Mode, Role, Weapon } from "@matchblade/sim";
import { MOTION_FIELDS } from "./motion.ts";
import { RaidWire } from "./raid.ts";

export const ROOM_NAME = "raid";
export const NO_SEAT = -1;

/** A public raid is listed and open to quick play. The others are reached only by their id. */
export const RAID_KINDS = ["public", "private"] as const;
export type RaidKind = (typeof RAID_KINDS)[number];

/**
 * lobby → countdown → fighting → results → countdown → … The results take the same messages as the lobby, so a rematch
 * is everyone being ready again. A recovered raid opens as `waiting` for its players, and then counts down.
 */
export type Stage = "lobby" | "countdown" | "fighting" | "results" | "waiting";

export type Occupant = "empty" | "player" | "bot";

export const SeatState = schema(
  {
    occupant: t.string<Occupant>().default("empty"),
    name: t.string().default(""),
    /** A player's public id, which lasts across raids. */
    guestId: t.string().default(""),
    /** The socket that holds the seat. Empty for a bot, and for a player who is away. */
    sessionId: t.string().default(""),
    ready: t.boolean().default(false),
    /** Connected, but has done nothing for so long that a bot is playing. A move or a swap takes the fighter back. */
    resting: t.boolean().default(false),
    /** The role in the raid under way, or else in the next. Empty for an empty seat. */
    role: t.string<Role | "">().default(""),
    /** The player has chosen no role, and gets what the party lacks. */
    anyRole: t.boolean().default(false),
    /** The earned colour that the player wears, or empty. */
    colour: t.string().default(""),
  },
  "Seat",
);

export const ResultState = schema(
  {
    name: t.string(),
    /** Empty for a bot. */
    guestId: t.string(),
    weapon: t.string<Weapon>(),
    heartDamage: t.number(),
    guardDamage: t.number(),
    bestMatch: t.number(),
    bestCombo: t.number(),
    tumorLayers: t.number(),
    revives: t.number(),
    role: t.string<Role | "">().default(""),
  },
  "Result",
);

export const RoomState = schema(
  {
    /** The raid's last tick. `ShortPatches` relies on this field and the places coming first. */
    tick: t.uint16().default(0),
    ...MOTION_FIELDS,
    /** This patch's events; see `takeEvents`. */
    events: t.string().patchOnly(),
    /** Sent every `CHECKSUM_EVERY_TICKS`; see `takeVerdict`. */
    checksum: t.uint32().patchOnly(),
    /** Also the invite code. It stays the same through rematches, restarts and moves between nodes. */
    raidId: t.string().default(""),
    kind: t.string<RaidKind>().default("public"),
    stage: t.string<Stage>().default("lobby"),
    /** Whole seconds until the stage moves on by itself, or 0 when it does not. */
    secondsLeft: t.uint16().default(0),
    /** The leader's choices for the next raid. */
    bossId: t.string().default(""),
    difficulty: t.string<Difficulty>().default("normal"),
    bots: t.boolean().default(true),
    leaderSeat: t.int8().default(NO_SEAT),
    /** Always four. In a raid, seat n plays fighter n; players may move up as it begins, to close gaps. */
    seats: t.array(SeatState),
    spectators: t.uint16().default(0),
    /** Names the present or latest raid, and so its record and replay. Empty until `raid` holds one. */
    fightId: t.string().default(""),
    raid: t.ref(RaidWire),
    /** By fighter, during the results. The outcome and the length are the raid's `outcome` and `tick`. */
    results: t.array(ResultState),
    /** Changes with each change of the leader's choices. */
    revision: t.uint8().default(0),
    /** More of the leader's choices. For the daily raid, `bossId`, `difficulty` and `pacts` are the day's. */
    mode: t.string<Mode>().default("raid"),
    /** Keys of `rules.pacts`, with commas between; see `pactsOf`. */
    pacts: t.string().default(""),
    heat: t.uint16().default(0),
    /** For the daily raid, its day as YYYY-MM-DD. Between raids it follows the server's clock. */
    daily: t.string().default(""),
    /** Whether a win goes on the leaderboards, with its names and replay. Always in a public room. */
    publish: t.boolean().default(false),
    /** The id and name of the event that decides the raid's mode, boss, difficulty and pacts. Both are empty if none does. */
    event: t.string().default(""),
    eventName: t.string().default(""),
    /** The journey fight that is under way, or else the one that `ready` begins. A win moves it on. Empty outside the journey. */
    journey: t.string().default(""),
  },
  "Room",
);

export type SeatState = InstanceType<typeof SeatState>;
export type ResultState = InstanceType<typeof ResultState>;
export type RoomState = InstanceType<typeof RoomState>;

export function pactsOf({ pacts }: RoomState): string[] {
  return pacts ? pacts.split(",") : [];
}
