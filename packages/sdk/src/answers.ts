// Checks what a user's brain returns, and turns it into the game's inputs.
import { inspect } from "node:util";
import { draftChoices } from "@matchblade/bots";
import {
  blankInput,
  type FighterInput,
  FULL_MOVE,
  NO_CHOICE,
  NO_TILE,
  type RaidView,
  wrapAngle,
} from "@matchblade/sim";

/** One tick's input. Every field is optional: with none, the fighter keeps its aim and stands still. */
export type Intent = { [Name in keyof FighterInput]?: FighterInput[Name] | undefined };

/** A choice that is left out is made at random. */
export interface DraftChoice {
  /** One of the fighter's `relicOffers`. */
  relic?: number | undefined;
  /** One of the view's `bossOffers`. */
  boss?: number | undefined;
}

/** Its message completes "think() returned …". */
export class BadAnswer extends Error {}

const RANGES: Record<keyof FighterInput, [least: number, most: number]> = {
  moveX: [-FULL_MOVE, FULL_MOVE],
  moveZ: [-FULL_MOVE, FULL_MOVE],
  aim: [0, 255],
  buttons: [0, 255],
  lobTile: [NO_TILE, 32_767],
  swapFrom: [NO_TILE, 32_767],
  swapTo: [NO_TILE, 32_767],
  swapFromGem: [0, 255],
  swapToGem: [0, 255],
  seenTick: [0, 65_535],
};
const INPUT_FIELDS = Object.keys(RANGES) as (keyof FighterInput)[];

export function shown(value: unknown): string {
  return inspect(value, { depth: 0, maxArrayLength: 5, maxStringLength: 60, breakLength: Number.POSITIVE_INFINITY });
}

export function refusePromise(answer: unknown): void {
  if (!(answer instanceof Promise)) return;
  answer.catch(() => undefined);
  throw new BadAnswer("a promise. It cannot be async: do slow work at the top of the file.");
}

function checkFields(answer: unknown, fields: string[]): asserts answer is Record<string, unknown> {
  refusePromise(answer);
  if (typeof answer !== "object" || answer === null || Symbol.iterator in answer) {
    throw new BadAnswer(`${shown(answer)}. It must return an object, even if only {}.`);
  }
  const unknown = Object.keys(answer).find((name) => !fields.includes(name));
  if (unknown !== undefined) throw new BadAnswer(`the field ${shown(unknown)}. The fields are ${fields.join(", ")}.`);
}

export function inputOf(intent: unknown, view: RaidView, seat: number): FighterInput {
  checkFields(intent, INPUT_FIELDS);
  const input = blankInput();
  input.aim = view.fighters[seat].facing;
  input.seenTick = view.tick;
  for (const name of INPUT_FIELDS) {
    const value = intent[name];
    if (value === undefined) continue;
    const [least, most] = RANGES[name];
    let whole = typeof value === "number" ? Math.round(value) : Number.NaN;
    if (name === "aim" && Number.isFinite(whole)) whole = wrapAngle(whole);
    if (!(whole >= least && whole <= most)) {
      throw new BadAnswer(`${name}: ${shown(value)}. It must be a number from ${least} to ${most}.`);
    }
    // `| 0` turns −0 into 0, as the wire does.
    input[name] = whole | 0;
  }
  if (intent.swapFromGem === undefined) input.swapFromGem = view.board.gems[input.swapFrom] ?? 0;
  if (intent.swapToGem === undefined) input.swapToGem = view.board.gems[input.swapTo] ?? 0;
  return input;
}

export function choicesOf(choice: unknown, view: RaidView, seat: number, seed: number): Required<DraftChoice> {
  checkFields(choice, ["relic", "boss"]);
  const choices = draftChoices(view, seat, seed);
  const offers = { relic: view.fighters[seat].relicOffers, boss: view.bossOffers };
  for (const name of ["relic", "boss"] as const) {
    const value = choice[name] as number | undefined;
    if (value === undefined || value === NO_CHOICE) continue;
    if (!offers[name].includes(value)) {
      throw new BadAnswer(`${name}: ${shown(value)}, which is not among the offers, ${shown(offers[name])}.`);
    }
    choices[name] = value;
  }
  return choices;
}
