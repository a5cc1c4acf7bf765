import { cosOf, sinOf } from "../math/angles.ts";
import type { Vector } from "../math/numbers.ts";
import { roundCenti } from "../math/numbers.ts";
import { refuse } from "../raid/refuse.ts";
import type { Enemy, Fighter, Raid } from "../raid/state.ts";
import { ItemKind, WEAPONS } from "../raid/view.ts";
import { launchItem } from "./flight.ts";
import { slopeToward } from "./hit-test.ts";
import { abandonSwing } from "./melee.ts";
import { NEVER, timeToEnter } from "./sweep.ts";
import { chargeShare } from "./throw-power.ts";
import { exposedEnemies } from "./wounds.ts";

const WEAPON_ITEMS = { sword: ItemKind.Sword, axe: ItemKind.Axe };

/** Level, unless the first enemy along the aim is shorter than the eye. Then it allows for the fall on the way. */
function throwSlope(raid: Raid, eye: Vector, aim: number, speed: number): number {
  const along = { x: cosOf(aim), y: 0, z: sinOf(aim) };
  let first: Enemy | undefined;
  let nearest = NEVER;
  for (const enemy of exposedEnemies(raid)) {
    const distance = timeToEnter({ x: eye.x, y: enemy.y, z: eye.z }, along, enemy, raid.rules.throws.itemRadius);
    if (distance >= nearest) continue;
    first = enemy;
    nearest = distance;
  }
  const slope = first ? slopeToward(eye, first) : 0;
  return slope === 0 ? 0 : Math.min(0, slope + (raid.rules.throws.gravity * nearest) / (2 * speed * speed));
}

function release(raid: Raid, fighter: Fighter): void {
  const { throws } = raid.rules;
  const speed = throws.minSpeed + (throws.maxSpeed - throws.minSpeed) * chargeShare(raid, fighter, raid.rules);
  const kind = fighter.hasRubble ? ItemKind.Rubble : WEAPON_ITEMS[WEAPONS[fighter.weapon]];
  fighter.chargeTick = 0;
  if (fighter.hasRubble) {
    fighter.hasRubble = false;
  } else if (fighter.soulfire < throws.soulfire) {
    refuse(raid, fighter, "throwNoSoulfire");
    return;
  } else {
    fighter.soulfire = roundCenti(fighter.soulfire - throws.soulfire);
    fighter.armedTick = raid.tick + throws.returnTicks;
    abandonSwing(raid, fighter);
  }
  const eye = { x: fighter.x, y: fighter.y + raid.rules.fighter.eyeHeight, z: fighter.z };
  const slope = throwSlope(raid, eye, fighter.facing, speed);
  launchItem(raid, { kind, owner: fighter.id, from: eye, aim: fighter.facing, slope, speed });
}

/** Holding charges the throw, and letting go releases it. */
export function holdThrow(raid: Raid, fighter: Fighter, held: boolean): void {
  if (!held && fighter.chargeTick !== 0) release(raid, fighter);
  else if (held && fighter.chargeTick === 0 && (fighter.hasRubble || raid.tick >= fighter.armedTick)) {
    fighter.chargeTick = raid.tick;
  }
}
