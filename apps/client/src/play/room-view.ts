import { type Occupant, pactsOf, type RaidKind, type RoomState, type Stage } from "@matchblade/protocol";
import type { Feats } from "@matchblade/protocol/records";
import type { Difficulty, Mode, Role, Weapon } from "@matchblade/sim";

interface SeatView {
  occupant: Occupant;
  name: string;
  guestId: string;
  /** Empty for a bot, and for a player who is away. */
  sessionId: string;
  /** Empty for an empty seat, and under rules with no roles. */
  role: Role | "";
  /** The earned colour that the player wears, or empty. */
  colour: string;
  /** Whether the player chose no role, and so was given one that the party lacks. */
  anyRole: boolean;
  ready: boolean;
  resting: boolean;
}

interface ResultView extends Feats {
  name: string;
  guestId: string;
  weapon: Weapon;
  role: Role | undefined;
}

/** What the menus need of a room, as plain data. It leaves out the raid, so it seldom changes. */
export interface RoomView {
  raidId: string;
  kind: RaidKind;
  stage: Stage;
  secondsLeft: number;
  bossId: string;
  difficulty: Difficulty;
  bots: boolean;
  mode: Mode;
  /** The event's id and name, or empty. */
  event: string;
  eventName: string;
  /** The journey's fight that is under way or comes next, or empty. */
  journey: string;
  pacts: string[];
  heat: number;
  /** Whether a win goes on the leaderboards. */
  publish: boolean;
  /** A number that changes whenever the next raid's choices do. */
  revision: number;
  leaderSeat: number;
  spectators: number;
  fightId: string;
  seats: SeatView[];
  results: ResultView[];
  /** This player's seat. Absent for a spectator. */
  seat: number | undefined;
}

export function readRoom(state: RoomState, seat: number): RoomView {
  const { raidId, kind, stage, secondsLeft, bossId, difficulty, bots, leaderSeat, spectators, fightId } = state;
  return {
    ...{ raidId, kind, stage, secondsLeft, bossId, difficulty, bots, leaderSeat, spectators, fightId },
    ...{ revision: state.revision, mode: state.mode, pacts: pactsOf(state), heat: state.heat, publish: state.publish },
    ...{ event: state.event, eventName: state.eventName },
    journey: state.journey,
    seats: state.seats.map((each) => each.toJSON() as SeatView),
    results: state.results.map((each) => ({ ...each.toJSON(), role: each.role || undefined }) as ResultView),
    seat: seat < 0 ? undefined : seat,
  };
}

/** Whether a spectator could play here: at once, or else from the next raid. */
export function hasFreeSeat(room: RoomView, waiting: number): boolean {
  return room.seats.filter((seat) => seat.occupant !== "player").length > waiting;
}
