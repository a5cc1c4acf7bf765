import { distanceBetween, roundCenti } from "../math/numbers.ts";
import type { Rules } from "../rules/rules.ts";
import type { Fighter } from "../state/entities.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import type { FighterView } from "../state/view.ts";
import { removeItems } from "./impalement.ts";
import { abandonSwing } from "./swing-state.ts";

export function downIfFallen(raid: Raid, fighter: Fighter): void {
  if (fighter.health > 0 || fighter.downed) return;
  fighter.downed = true;
  fighter.chargeTick = 0;
  if (raid.rules.falls.extraReviveTicks > 0 && !raid.roster.boss.practice) fighter.falls++;
  abandonSwing(fighter, raid.tick);
  removeItems(raid, fighter);
  raid.events.push({ kind: "downed", target: fighter.id });
}

/** A lone fighter with a rise left does, and so does one who is rallying, and anyone at practice. */
export function risesUnaided(raid: Raid, fighter: Fighter): boolean {
  return raid.roster.boss.practice || (!raid.rules.falls.final && (fighter.risesLeft > 0 || fighter.rallying));
}

function rescuerOf(raid: Raid, fallen: Fighter): Fighter | undefined {
  if (raid.rules.falls.final && !raid.roster.boss.practice) return undefined;
  const helper = raid.fighters.find(
    (other) => !other.downed && distanceBetween(other, fallen) <= rulesOf(raid, other.id).fighter.reviveRange,
  );
  if (fallen.risesLeft > 0 || raid.roster.boss.practice) return fallen;
  return helper ?? (fallen.rallying ? fallen : undefined);
}

/** How long the revive of a fighter who is down takes. */
export function reviveTicksOf({ falls }: FighterView, rules: Rules): number {
  const { extraReviveTicks, maxExtraTicks } = rules.falls;
  return rules.fighter.reviveTicks + Math.min(maxExtraTicks, extraReviveTicks * Math.max(0, falls - 1));
}

function revive(raid: Raid, fallen: Fighter, rescuer: Fighter): void {
  const { reviveShare, reviveGraceTicks, health } = rulesOf(raid, fallen.id).fighter;
  if (rescuer !== fallen) rescuer.stats.revives++;
  else fallen.risesLeft = Math.max(0, fallen.risesLeft - 1);
  fallen.downed = false;
  fallen.rallying = false;
  fallen.health = roundCenti(health * reviveShare);
  fallen.reviveTick = 0;
  fallen.activeTick = raid.tick;
  fallen.safeUntilTick = raid.tick + reviveGraceTicks;
  raid.events.push({ kind: "revived", by: rescuer.id, target: fallen.id });
}

export function advanceRevive(raid: Raid, fallen: Fighter): void {
  if (!fallen.downed) return;
  const rescuer = rescuerOf(raid, fallen);
  if (!rescuer) {
    // Moving the start along with the clock pauses the revive.
    if (fallen.reviveTick > 0) fallen.reviveTick++;
    return;
  }
  fallen.reviveTick ||= raid.tick;
  // Standing by a friend takes no input, and is not idleness.
  rescuer.activeTick = raid.tick;
  if (raid.tick - fallen.reviveTick >= reviveTicksOf(fallen, rulesOf(raid, fallen.id))) revive(raid, fallen, rescuer);
}
