import { trigger } from "../hooks/fighter-hooks.ts";
import { cosOf, sinOf } from "../math/angles.ts";
import { roundCenti, type Vector } from "../math/numbers.ts";
import { WEAPONS } from "../rules/kit.ts";
import { THROWN_AS } from "../state/codes.ts";
import type { Enemy, Fighter } from "../state/entities.ts";
import { refuse } from "../state/refuse.ts";
import { type Raid, rulesOf } from "../state/state.ts";
import { launchItem } from "./flight.ts";
import { slopeToward } from "./hit-test.ts";
import { seesClash } from "./rewind.ts";
import { NEVER, timeToEnter } from "./sweep.ts";
import { abandonSwing } from "./swing-state.ts";
import { chargeShare } from "./throw-power.ts";
import { exposedEnemies } from "./wounds.ts";

/** Level, unless the first enemy along the aim is shorter than the eye. Then it allows for the fall on the way. */
function throwSlope(raid: Raid, fighter: Fighter, eye: Vector, speed: number): number {
  const { itemRadius, gravity } = rulesOf(raid, fighter.id).throws;
  const aim = fighter.facing;
  const along = { x: cosOf(aim), y: 0, z: sinOf(aim) };
  let first: Enemy | undefined;
  let nearest = NEVER;
  for (const enemy of exposedEnemies(raid)) {
    const distance = timeToEnter({ x: eye.x, y: enemy.y, z: eye.z }, along, enemy, itemRadius);
    if (distance >= nearest) continue;
    first = enemy;
    nearest = distance;
  }
  const slope = first ? slopeToward(eye, first) : 0;
  return slope === 0 ? 0 : Math.min(0, slope + (gravity * nearest) / (2 * speed * speed));
}

function release(raid: Raid, fighter: Fighter): void {
  const rules = rulesOf(raid, fighter.id);
  const { throws } = rules;
  const speed = throws.minSpeed + (throws.maxSpeed - throws.minSpeed) * chargeShare(raid, fighter, rules);
  const kind = THROWN_AS[WEAPONS[fighter.weapon]];
  fighter.chargeTick = 0;
  if (fighter.soulfire < throws.soulfire) {
    refuse(raid, fighter, "throwNoSoulfire");
    return;
  }
  fighter.soulfire = roundCenti(fighter.soulfire - throws.soulfire);
  fighter.armedTick = raid.tick + throws.returnTicks;
  abandonSwing(fighter, raid.tick);
  trigger(raid, fighter.id, "onThrow", fighter);
  const eye = { x: fighter.x, y: fighter.y + rules.fighter.eyeHeight, z: fighter.z };
  const slope = throwSlope(raid, fighter, eye, speed);
  launchItem(raid, { kind, owner: fighter.id, from: eye, aim: fighter.facing, slope, speed });
  raid.events.push({ kind: "thrown", by: fighter.id, itemKind: kind });
}

/** Holding charges the throw, and letting go releases it. */
export function holdThrow(raid: Raid, fighter: Fighter, held: boolean): void {
  if (!held && fighter.chargeTick !== 0) release(raid, fighter);
  else if (held && fighter.chargeTick === 0 && raid.tick >= fighter.armedTick && seesClash(raid, fighter)) {
    fighter.chargeTick = raid.tick;
  }
}
