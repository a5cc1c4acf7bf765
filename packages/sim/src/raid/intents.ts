import { lobBomb, pickUpBombs } from "../bombs/satchel.ts";
import { judgeUpTo } from "../bosses/strikes.ts";
import { tossMinion } from "../bosses/toss.ts";
import { pullOut } from "../combat/impalement.ts";
import { swingContext } from "../combat/melee.ts";
import { moveFighter, wouldDash } from "../combat/movement.ts";
import { seesClash } from "../combat/rewind.ts";
import { pressSwing } from "../combat/swing-state.ts";
import { holdThrow } from "../combat/throws.ts";
import { trigger } from "../hooks/fighter-hooks.ts";
import { clamp, roundMilli } from "../math/numbers.ts";
import { NO_TILE } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import { Button, blankInput, type FighterInput, isActive, isWellFormed } from "../state/input.ts";
import { refuse } from "../state/refuse.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import { swapGems } from "./matching.ts";

const IDLE_INPUT = blankInput();
/** Steps left in hand when inputs resume: enough for jitter, while the rest of the grace is free for the next stall. */
const RESUME_STEPS = 2;

/** How many inputs the next step takes from a seat. Each tick earns one, so sending faster gains nothing. */
export function inputAllowance(raid: Raid, seat: number): number {
  return raid.fighters[seat].stepBudget + 1;
}

function move(raid: Raid, fighter: Fighter, input: FighterInput): void {
  const { x, z } = fighter;
  const rules = rulesOf(raid, fighter.id);
  if (wouldDash(fighter, input, rules)) {
    pullOut(raid, fighter, fighter.id);
    trigger(raid, fighter.id, "onDash", fighter);
  } else if (input.buttons & Button.Dash && !fighter.downed && fighter.dashSteps === 0) {
    refuse(raid, fighter, "dashNoForm");
  }
  moveFighter(fighter, input, raid, rules);
  fighter.vx = roundMilli(fighter.x - x);
  fighter.vz = roundMilli(fighter.z - z);
  pickUpBombs(raid, fighter);
}

function act(raid: Raid, fighter: Fighter, input: FighterInput): void {
  const { buttons } = input;
  if (isActive(input)) fighter.activeTick = raid.tick;
  fighter.lagTicks = clamp(raid.tick - input.seenTick, 0, raid.rules.melee.rewindTicks);
  move(raid, fighter, input);
  judgeUpTo(raid, fighter, input.seenTick);
  if (input.swapFrom !== NO_TILE) swapGems(raid, fighter, input);
  if (fighter.downed) return;
  fighter.facing = input.aim;
  holdThrow(raid, fighter, (buttons & Button.Charge) !== 0);
  if (buttons & Button.Swing) pressSwing(fighter, swingContext(raid, fighter));
  if (buttons & Button.Lob) lobBomb(raid, fighter, input.lobTile);
  if (buttons & Button.Action && seesClash(raid, fighter) && !tossMinion(raid, fighter))
    refuse(raid, fighter, "nothingInReach");
}

/**
 * Movement advances once for each input, because prediction counts on it. Late inputs may catch up within the grace;
 * past it idle steps stand in, so that nobody can hang in the air. A malformed input counts as an idle step.
 */
export function takeInputs(raid: Raid, fighter: Fighter, inputs: readonly FighterInput[] | undefined): void {
  const count = Math.min(inputs?.length ?? 0, ++fighter.stepBudget);
  for (let index = 0; inputs && index < count; index++) {
    if (isWellFormed(inputs[index])) act(raid, fighter, inputs[index]);
    else move(raid, fighter, IDLE_INPUT);
  }
  fighter.stepBudget -= count;
  if (count > 0 && fighter.coasting) {
    fighter.coasting = false;
    fighter.stepBudget = Math.min(fighter.stepBudget, RESUME_STEPS);
  } else if (fighter.stepBudget > raid.rules.movement.graceSteps) {
    fighter.coasting = true;
    fighter.stepBudget--;
    move(raid, fighter, IDLE_INPUT);
  }
  judgeUpTo(raid, fighter, 0);
  fighter.idle = raid.tick - fighter.activeTick >= raid.rules.turns.idleTicks;
}
