/**
 * Everything that a player can see of a raid, as plain data: the fields that `fields.ts` marks as seen.
 * The simulation's state extends these types and the wire carries a copy, so bots, hints and the
 * renderer read one shape wherever they run.
 */
import type { MinionRules } from "../rules/enemy-rules.ts";
import type { Rules } from "../rules/rules.ts";
import { Control } from "./codes.ts";
import type { PredictedValues, SeenValues } from "./field.ts";
import type { CREATURE_FIELDS, FIELDS } from "./fields.ts";

type Seen<Table extends keyof typeof FIELDS> = SeenValues<(typeof FIELDS)[Table]>;

export type CreatureView = SeenValues<typeof CREATURE_FIELDS>;
export type Gauges = Pick<CreatureView, "health" | "shards" | "toughness" | "soulfire" | "form">;
/** Every field of a fighter that `moveFighter` reads or writes. Prediction needs exact copies of these. */
export type FighterBody = PredictedValues<(typeof FIELDS)["fighters"]>;

export type BoardView = Seen<"board">;
export type TurnView = Seen<"turn">;
export type FighterView = Seen<"fighters">;
export type BossView = Seen<"boss">;
export type MinionView = Seen<"minions">;
export type BombView = Seen<"bombs">;
export type ItemView = Seen<"items">;
export type WarningView = Seen<"warnings">;
export type DecorationView = Seen<"decorations">;

export interface RaidView extends Seen<"raid"> {
  board: BoardView;
  turn: TurnView;
  /** By seat. The party does not change size during a raid. */
  fighters: FighterView[];
  boss: BossView;
  minions: MinionView[];
  /** Oldest first. */
  bombs: BombView[];
  items: ItemView[];
  warnings: WarningView[];
  decorations: DecorationView[];
}

export const MODES = ["raid", "gauntlet", "daily"] as const;
export type Mode = (typeof MODES)[number];

export function modeOf({ gauntletFights, dailyDay }: Pick<RaidView, "gauntletFights" | "dailyDay">): Mode {
  if (gauntletFights > 0) return "gauntlet";
  return dailyDay > 0 ? "daily" : "raid";
}

/** Whether the party is choosing a boss and relics, and so nothing moves. */
export function isDrafting({ draftEndTick }: Pick<RaidView, "draftEndTick">): boolean {
  return draftEndTick > 0;
}

/** Only a bomb can hurt an egg that is whole. */
export function isWholeEgg(minion: MinionView, kind: MinionRules): boolean {
  return minion.hatchTick > 0 && minion.health >= kind.health;
}

/** In the calm nobody attacks. It is followed by the clash. */
export function isCalm({ tick, turn }: Pick<RaidView, "tick" | "turn">): boolean {
  return tick < turn.calmEndTick;
}

/** Whether the signal has sounded: the clash is about to begin, or has begun. */
export function isSignalled({ tick, turn }: Pick<RaidView, "tick" | "turn">, rules: Rules): boolean {
  return tick >= turn.calmEndTick - rules.turns.signalTicks;
}

/** Whether the calm would stretch for this fighter. */
export function isAwaited({ control, swapSpent, downed, idle }: FighterView): boolean {
  return control === Control.Human && !swapSpent && !downed && !idle;
}

/** A bot beside people only helps: it hands them the bombs that it picks up. */
export function isHelper({ fighters }: Pick<RaidView, "fighters">, { control }: FighterView): boolean {
  return control === Control.Bot && fighters.some((other) => other.control !== Control.Bot);
}

/** When the present calm ends if it stretches all that it may. */
export function latestCalmEnd({ turn }: RaidView, { turns }: Rules): number {
  return turn.startTick + turns.calmTicks + turns.stretchTicks;
}
