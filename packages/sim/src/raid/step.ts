import { resizeHeart } from "../bombs/heart.ts";
import { advanceBoss } from "../bosses/boss.ts";
import { enterBossState } from "../bosses/boss-states.ts";
import { advanceMinions, buryMinions } from "../bosses/minions.ts";
import { staggerIfBroken } from "../bosses/stagger.ts";
import { advanceWarnings } from "../bosses/strikes.ts";
import { regenerate } from "../combat/aspects.ts";
import { flyItems } from "../combat/flight.ts";
import { advanceImpalements } from "../combat/impalement.ts";
import { advanceSwing } from "../combat/melee.ts";
import { advanceRevive, downIfFallen, risesUnaided } from "../combat/revival.ts";
import { recordTrails } from "../combat/rewind.ts";
import { runHooks } from "../hooks/fighter-hooks.ts";
import { BossState, Outcome } from "../state/codes.ts";
import type { Decoration } from "../state/entities.ts";
import type { RaidEvent } from "../state/events.ts";
import type { RaidCommand, StepInputs } from "../state/input.ts";
import { type Raid, removeWhere } from "../state/state.ts";
import { isDrafting } from "../state/view.ts";
import { defeatCauseOf, noteDelays } from "./defeat.ts";
import { advanceDraft, beginDraft, choose } from "./draft.ts";
import { beginNextFight } from "./fights.ts";
import { takeInputs } from "./intents.ts";
import { runCascade } from "./matching.ts";
import { MAX_RAID_TICKS } from "./setup.ts";
import { countFeat } from "./stars.ts";
import { advanceCalm, endTurnIfDue } from "./turns.ts";

function obey(raid: Raid, command: RaidCommand): void {
  const fighter = raid.fighters[command.seat];
  if (!fighter) return;
  if (command.kind !== "control") {
    choose(raid, fighter, command);
  } else if (fighter.control !== command.control) {
    fighter.control = command.control;
    resizeHeart(raid);
    fighter.activeTick = raid.tick;
    // The next input will not be holding the button, and must not throw what someone else charged.
    fighter.chargeTick = 0;
  }
}

function isBroken(decoration: Decoration): boolean {
  return decoration.health <= 0;
}

function settleWounds(raid: Raid): void {
  // A stagger, or the loot of a minion that dies, sets off more hooks.
  do {
    runHooks(raid);
    for (const fighter of raid.fighters) downIfFallen(raid, fighter);
    staggerIfBroken(raid);
    buryMinions(raid);
  } while (raid.hooks.due.length > 0);
  removeWhere(raid.decorations, isBroken);
}

/** A heart that breaks as the last fighter falls is a victory. */
function judge(raid: Raid): Outcome {
  if (raid.boss.heart === 0) return Outcome.Victory;
  if (raid.fighters.every((fighter) => fighter.downed && !risesUnaided(raid, fighter))) return Outcome.Wiped;
  return raid.tick >= Math.min(MAX_RAID_TICKS, raid.enrageTick + raid.rules.bossFight.enrageGraceTicks)
    ? Outcome.OutOfTime
    : Outcome.Running;
}

function conclude(raid: Raid): void {
  const outcome = judge(raid);
  if (outcome === Outcome.Running || (outcome === Outcome.Victory && beginNextFight(raid))) return;
  if (outcome === Outcome.Victory) enterBossState(raid, BossState.Dead, 0);
  if (outcome === Outcome.Victory && raid.route.length < raid.gauntletFights) {
    raid.wonTicks.push(raid.tick);
    beginDraft(raid);
    return;
  }
  raid.outcome = outcome;
  raid.defeatCause = defeatCauseOf(raid);
  raid.warnings.length = 0;
  raid.pastWarnings.length = 0;
  raid.events.push({ kind: "ended", outcome: raid.outcome });
}

/** Advances a raid by one tick, in place. The list of events is reused by the next call. */
export function step(raid: Raid, inputs: StepInputs): readonly RaidEvent[] {
  if (raid.events.length > 0) raid.events.length = 0;
  if (raid.outcome !== Outcome.Running) return raid.events;
  raid.tick++;
  for (const command of inputs.commands) obey(raid, command);
  if (isDrafting(raid)) {
    advanceDraft(raid);
    return raid.events;
  }

  const isStretching = advanceCalm(raid);
  // Seats take turns at going first, so that none always wins a race for a swap or a bomb.
  const party = raid.fighters.length;
  for (let order = 0; order < party; order++) {
    const fighter = raid.fighters[(raid.tick + order) % party];
    takeInputs(raid, fighter, inputs.fighters[fighter.seat]);
    advanceSwing(raid, fighter);
  }
  flyItems(raid);
  if (!isStretching) advanceImpalements(raid);
  settleWounds(raid);

  advanceBoss(raid);
  advanceMinions(raid);
  advanceWarnings(raid);
  settleWounds(raid);

  runCascade(raid);
  endTurnIfDue(raid);
  settleWounds(raid);

  if (!isStretching) {
    for (const fighter of raid.fighters) advanceRevive(raid, fighter);
    regenerate(raid);
    if (raid.tick === raid.enrageTick) raid.events.push({ kind: "enraged" });
  }
  recordTrails(raid);
  noteDelays(raid);
  countFeat(raid);
  conclude(raid);
  return raid.events;
}
