import { type FieldBuilder, schema, t } from "@colyseus/schema";
import type { Difficulty, Mode, Role, Weapon } from "@matchblade/sim";
import { PROTOCOL_VERSION, perProtocol } from "../versions.ts";
import { raidClasses } from "./raid.ts";

export const ROOM_NAME = "raid";
export const NO_SEAT = -1;

/** A public raid is listed and open to quick play. The others are reached only by their id. */
export const RAID_KINDS = ["public", "private", "tutorial"] as const;
export type RaidKind = (typeof RAID_KINDS)[number];

/**
 * lobby → countdown → fighting → results → countdown → … The results take the same messages as the lobby, so a rematch
 * is everyone being ready again. A recovered raid opens as `waiting` for its players, and then counts down.
 */
export type Stage = "lobby" | "countdown" | "fighting" | "results" | "waiting";

export type Occupant = "empty" | "player" | "bot";

const roomClasses = perProtocol((protocol) => {
  /**
   * Marks a field that came with a later protocol. A room of an earlier one does not send it, and its clients read the
   * default, so give it one. The server may still set it there.
   */
  const since = <Field extends FieldBuilder<unknown, true>>(version: number, field: Field): Field =>
    protocol >= version ? field : field.noSync();

  const SeatState = schema(
    {
      occupant: t.string<Occupant>().default("empty"),
      name: t.string().default(""),
      /** A player's public id, which lasts across raids. */
      guestId: t.string().default(""),
      /** The socket that holds the seat. Empty for a bot, and for a player who is away. */
      sessionId: t.string().default(""),
      weapon: t.string<Weapon>().default("sword"),
      ready: t.boolean().default(false),
      /** Connected, but has done nothing for so long that a bot is playing. A move or a swap takes the fighter back. */
      resting: t.boolean().default(false),
      /** In the raid under way, or else in the next. Empty for an empty seat, and under rules with no roles. */
      role: since(2, t.string<Role | "">().default("")),
      /** The player has chosen no role, and gets what the party lacks. */
      anyRole: since(3, t.boolean().default(false)),
      /** The earned colour that the player wears, or empty. */
      colour: since(3, t.string().default("")),
    },
    "Seat",
  );

  const ResultState = schema(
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
      role: since(2, t.string<Role | "">().default("")),
    },
    "Result",
  );

  const RoomState = schema(
    {
      /** The raid's last tick. `ShortPatches` relies on this field and the next being the first two. */
      tick: t.uint16().default(0),
      /** This patch's events; see `takeEvents`. */
      events: t.string().patchOnly(),
      /** Sent now and then; see `takeVerdict`. */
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
      raid: t.ref(raidClasses(protocol).RaidWire),
      /** By fighter, during the results. The outcome and the length are the raid's `outcome` and `tick`. */
      results: t.array(ResultState),
      /** The protocol that this room speaks, for its whole life. */
      protocol: since(2, t.uint8().default(protocol)),
      /** Changes with each change of the leader's choices. */
      revision: since(3, t.uint8().default(0)),
      /** More of the leader's choices. For the daily raid, `bossId`, `difficulty` and `pacts` are the day's. */
      mode: since(3, t.string<Mode>().default("raid")),
      /** Keys of `rules.pacts`, with commas between; see `pactsOf`. */
      pacts: since(3, t.string().default("")),
      heat: since(3, t.uint16().default(0)),
      /** For the daily raid, its UTC day as YYYY-MM-DD. Between raids it follows the server's clock. */
      daily: since(3, t.string().default("")),
    },
    "Room",
  );

  return { SeatState, ResultState, RoomState };
});

/** The newest protocol's classes. A server makes its instances with `createRoomState`, `addSeat` and `addResult`. */
export const { SeatState, ResultState, RoomState } = roomClasses(PROTOCOL_VERSION);
export type SeatState = InstanceType<typeof SeatState>;
export type ResultState = InstanceType<typeof ResultState>;
export type RoomState = InstanceType<typeof RoomState>;

export function createRoomState(protocolVersion: number): RoomState {
  return new (roomClasses(protocolVersion).RoomState)();
}

export function protocolOf(state: RoomState): number {
  return state.protocol;
}

export function pactsOf({ pacts }: RoomState): string[] {
  return pacts ? pacts.split(",") : [];
}

/** Appends an empty seat of the state's own protocol. */
export function addSeat(state: RoomState): SeatState {
  const seat = new (roomClasses(state.protocol).SeatState)();
  state.seats.push(seat);
  return seat;
}

/** Appends a result of the state's own protocol. */
export function addResult(state: RoomState, fields?: ConstructorParameters<typeof ResultState>[0]): void {
  state.results.push(new (roomClasses(state.protocol).ResultState)().assign(fields ?? {}));
}
