import { slideGems } from "../board/refill.ts";
import { tickBombs } from "../bombs/fuses.ts";
import { shiftWeakness } from "../bosses/weakness.ts";
import type { Fighter } from "../state/entities.ts";
import type { Raid } from "../state/state.ts";
import { canTurnEndEarly, isAwaited, turnLimitTicks } from "./waiting.ts";

export function pass(raid: Raid, fighter: Fighter): void {
  if (fighter.swapSpent) return;
  fighter.swapSpent = true;
  raid.events.push({ kind: "passed", by: fighter.id });
}

export function endTurnIfDue(raid: Raid): void {
  const { turn } = raid;
  const { minTicks } = raid.rules.turns;
  const maxTicks = turnLimitTicks(raid, raid.rules);
  const age = raid.tick - turn.startTick;
  if (age < minTicks || (age < maxTicks && (!canTurnEndEarly(raid) || raid.fighters.some(isAwaited)))) return;
  raid.events.push({ kind: "turnEnded" });
  tickBombs(raid);
  slideGems(raid);
  turn.number++;
  turn.startTick = raid.tick;
  turn.held = false;
  for (const fighter of raid.fighters) fighter.swapSpent = false;
  shiftWeakness(raid);
}
