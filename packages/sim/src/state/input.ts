import { type Control, NO_TILE } from "./codes.ts";

/**
 * `Charge` is held: the throw leaves with the first input that lacks it. Every other button is one press, and acts
 * once for each input that carries it. `Action` tosses a minion. A player has fewer controls: see `Controls`.
 */
export const Button = { Swing: 1, Charge: 2, Jump: 4, Dash: 8, Lob: 16, Action: 32 } as const;

/** The length of a move at full speed. Longer moves are shortened to it. */
export const FULL_MOVE = 127;

/** One step's intent, in whole numbers. */
export interface FighterInput {
  moveX: number;
  moveZ: number;
  /** An angle from 0 to 255. */
  aim: number;
  buttons: number;
  /** Where `Button.Lob` aims. */
  lobTile: number;
  /** `NO_TILE` unless this input swaps. `swapFrom` alone shows friends which gem the player has picked up. */
  swapFrom: number;
  swapTo: number;
  /** The gems that the player saw on those two tiles. */
  swapFromGem: number;
  swapToGem: number;
  /** The tick at which the player was seeing the enemies. */
  seenTick: number;
}

/** A choice among a draft's offers. It can be changed until the draft ends. */
export type DraftCommand = { kind: "pick"; seat: number; relic: number } | { kind: "vote"; seat: number; boss: number };

/** Everything but play that changes a raid. */
export type RaidCommand = { kind: "control"; seat: number; control: Control } | DraftCommand;

export interface StepInputs {
  commands: readonly RaidCommand[];
  /** By seat, oldest first. Inputs past `inputAllowance` are ignored. `step` keeps no reference to any of them. */
  fighters: readonly (readonly FighterInput[] | undefined)[];
}

export function blankInput(): FighterInput {
  return {
    moveX: 0,
    moveZ: 0,
    aim: 0,
    buttons: 0,
    lobTile: NO_TILE,
    swapFrom: NO_TILE,
    swapTo: NO_TILE,
    swapFromGem: 0,
    swapToGem: 0,
    seenTick: 0,
  };
}

/** Whether the player did something. Aim does not count, because it drifts with a resting mouse. */
export function isActive(input: FighterInput): boolean {
  return input.moveX !== 0 || input.moveZ !== 0 || input.buttons !== 0 || input.swapFrom !== NO_TILE;
}

function within(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** Whether every field is of the right kind. Tiles are judged later, so that a refusal can say what was wrong. */
export function isWellFormed(input: FighterInput): boolean {
  return (
    within(input.moveX, -FULL_MOVE, FULL_MOVE) &&
    within(input.moveZ, -FULL_MOVE, FULL_MOVE) &&
    within(input.aim, 0, 255) &&
    within(input.buttons, 0, 255) &&
    within(input.lobTile, NO_TILE, 32_767) &&
    within(input.swapFrom, NO_TILE, 32_767) &&
    within(input.swapTo, NO_TILE, 32_767) &&
    within(input.swapFromGem, 0, 255) &&
    within(input.swapToGem, 0, 255) &&
    within(input.seenTick, 0, 65_535)
  );
}

/** Whether an input is a try at playing. Buttons alone are not, or a weight on one key would hold a seat. */
export function isAttempt(input: FighterInput): boolean {
  return input.moveX !== 0 || input.moveZ !== 0 || input.swapFrom !== NO_TILE;
}
