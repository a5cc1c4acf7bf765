/**
 * Warnings strike on the server's clock, but each fighter is tested against a strike only once its player has seen it.
 * A player who claims to be further behind than they are gains `melee.rewindTicks` at most.
 */
import { attackOf, patternOf } from "../hooks/pattern-hooks.ts";
import { clamp } from "../math/numbers.ts";
import type { Fighter, Warning } from "../state/entities.ts";
import { fighterById, type Raid, removeWhere } from "../state/state.ts";

function touchAll(raid: Raid, warnings: Warning[], fighter: Fighter, tick: number): void {
  for (const warning of warnings) {
    if (tick < warning.strikeTick || tick > warning.endTick || fighter.downed || warning.hitSeats & (1 << fighter.seat))
      continue;
    const attack = attackOf(raid, warning);
    patternOf(raid, attack).touch?.(raid, warning, fighter, tick, attack);
  }
}

/** Tests a fighter, where it stands now, against each tick up to `seenTick` that it has not yet been tested against. */
export function judgeUpTo(raid: Raid, fighter: Fighter, seenTick: number): void {
  const oldest = raid.tick - Math.max(1, raid.rules.melee.rewindTicks);
  const last = clamp(seenTick, oldest, raid.tick - 1);
  for (let tick = Math.max(fighter.judgedTick + 1, oldest); tick <= last; tick++) {
    touchAll(raid, raid.warnings, fighter, tick);
    touchAll(raid, raid.pastWarnings, fighter, tick);
  }
  fighter.judgedTick = Math.max(fighter.judgedTick, last);
}

function settleSeen(raid: Raid): void {
  removeWhere(raid.pastWarnings, (warning) => {
    if (raid.fighters.some(({ downed, judgedTick }) => !downed && judgedTick < warning.endTick)) return false;
    const attack = attackOf(raid, warning);
    patternOf(raid, attack).settle?.(raid, warning, attack);
    return true;
  });
}

export function advanceWarnings(raid: Raid): void {
  if (raid.warnings.length === 0 && raid.pastWarnings.length === 0) return;
  removeWhere(raid.warnings, (warning) => warning.endTick < raid.tick && raid.pastWarnings.push(warning) > 0);
  settleSeen(raid);
  for (const warning of raid.warnings) {
    const followed = raid.tick <= warning.strikeTick && fighterById(raid, warning.follows);
    if (raid.tick !== warning.strikeTick && !followed) continue;
    const attack = attackOf(raid, warning);
    const pattern = patternOf(raid, attack);
    if (followed) pattern.follow?.(raid, warning, followed);
    if (raid.tick !== warning.strikeTick) continue;
    raid.events.push({ kind: "struck", warning: warning.id });
    pattern.strike?.(raid, warning, attack);
  }
}

/** Whether an attack has yet to land on someone's screen. */
export function isAttackUnderWay(raid: Raid): boolean {
  return (
    raid.pastWarnings.length > 0 ||
    raid.warnings.some(
      (warning) => warning.strikeTick <= raid.tick || !patternOf(raid, attackOf(raid, warning)).spansTurns,
    )
  );
}
