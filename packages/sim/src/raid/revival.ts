import { removeItems } from "../combat/impalement.ts";
import { abandonSwing } from "../combat/swing-state.ts";
import { distanceBetween, roundCenti } from "../math/numbers.ts";
import { type Fighter, type Raid, rulesOf } from "../state/state.ts";

export function downIfFallen(raid: Raid, fighter: Fighter): void {
  if (fighter.health > 0 || fighter.downed) return;
  fighter.downed = true;
  fighter.chargeTick = 0;
  abandonSwing(fighter, raid.tick);
  removeItems(raid, fighter);
  if (raid.tick < raid.enrageTick && !raid.roster.boss.practice) {
    raid.enrageTick = Math.max(raid.tick, raid.enrageTick - raid.rules.bossFight.fallCostTicks);
  }
  raid.events.push({ kind: "downed", target: fighter.id });
}

/** A lone fighter with a rise left does, and so does anyone at practice. */
export function risesUnaided(raid: Raid, fighter: Fighter): boolean {
  return fighter.risesLeft > 0 || raid.roster.boss.practice;
}

function rescuerOf(raid: Raid, fallen: Fighter): Fighter | undefined {
  if (risesUnaided(raid, fallen)) return fallen;
  return raid.fighters.find(
    (other) => !other.downed && distanceBetween(other, fallen) <= rulesOf(raid, other.id).fighter.reviveRange,
  );
}

export function advanceRevive(raid: Raid, fallen: Fighter): void {
  if (!fallen.downed) return;
  const { reviveTicks, reviveShare, reviveGraceTicks, health } = rulesOf(raid, fallen.id).fighter;
  const rescuer = rescuerOf(raid, fallen);
  fallen.reviveTick = rescuer ? fallen.reviveTick || raid.tick : 0;
  if (!rescuer) return;
  // Standing by a friend takes no input, and is not idleness.
  rescuer.activeTick = raid.tick;
  if (raid.tick - fallen.reviveTick < reviveTicks) return;
  if (rescuer === fallen) fallen.risesLeft = Math.max(0, fallen.risesLeft - 1);
  else rescuer.stats.revives++;
  fallen.downed = false;
  fallen.health = roundCenti(health * reviveShare);
  fallen.reviveTick = 0;
  fallen.activeTick = raid.tick;
  fallen.safeUntilTick = raid.tick + reviveGraceTicks;
  raid.events.push({ kind: "revived", by: rescuer.id, target: fallen.id });
}
