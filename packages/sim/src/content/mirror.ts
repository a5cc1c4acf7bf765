import { nearestTile } from "../board/tiles.ts";
import { pattern, warn } from "../bosses/attacks.ts";
import { cancelWarnings, enterBossState } from "../bosses/boss-states.ts";
import { stripGuard } from "../bosses/stagger.ts";
import { hitOf, punish } from "../bosses/threats.ts";
import { isInArc } from "../bosses/warning-shapes.ts";
import { launchItem } from "../combat/flight.ts";
import { knockBack } from "../combat/movement.ts";
import { angleOf, degreesToAngle, HALF_TURN, wrapAngle } from "../math/angles.ts";
import { clamp } from "../math/numbers.ts";
import { ableFighters } from "../raid/roster.ts";
import { HitCause } from "../state/events.ts";
import { BOSS_ID, BossState, DefeatCause, ItemKind, Shape, Threat } from "../state/view.ts";

/** In angle units a tick. A fighter who runs around the boss is about four times as fast, so one alone can get behind. */
const TURN_SPEED = 1;
/** What a blow that comes back does, as a share of the flash. */
const REFLECTED_SHARE = 0.3;
const REFLECTED_PUSH = 0.6;

/**
 * A mirror that turns to face the hunted fighter for the whole wind-up. Blades and throws from in front come back, and
 * `count` hits from behind shatter it, which dazes the boss and costs it part of its guard. Left whole, it hits the party.
 */
export const mirror = pattern({
  keys: [
    "size",
    "arcDegrees",
    "count",
    "countPerTeammate",
    "guardShare",
    "speed",
    "height",
    "damage",
    "shards",
    "toughness",
    "soulfire",
  ],
  bossOnly: true,
  announce(attempt) {
    const { raid, attacker, attack } = attempt;
    const { x, z, facing, targetSeat } = attacker;
    const cone = { shape: Shape.Cone, x, z, facing, length: attack.size, width: degreesToAngle(attack.arcDegrees / 2) };
    const hitsLeft = attack.count + Math.floor(attack.countPerTeammate * Math.max(0, ableFighters(raid).length - 1));
    warn(attempt, { ...cone, threat: Threat.Mirror, follows: targetSeat + 1, hitsLeft });
  },
  follow({ boss }, warning, toward) {
    const offset = wrapAngle(angleOf(toward.x - boss.x, toward.z - boss.z) - warning.facing + HALF_TURN) - HALF_TURN;
    warning.facing = wrapAngle(warning.facing + clamp(offset, -TURN_SPEED, TURN_SPEED));
    boss.facing = warning.facing;
  },
  parry(raid, warning, attacker, cause, attack) {
    const { boss, rules } = raid;
    if (raid.tick > warning.strikeTick) return false;
    if (!isInArc(warning, attacker)) {
      raid.events.push({ kind: "mirrorCracked", by: attacker.id, hitsLeft: --warning.hitsLeft });
      if (warning.hitsLeft > 0) return false;
      cancelWarnings(raid, BOSS_ID);
      enterBossState(raid, BossState.Dazed, rules.bossFight.dazeTicks);
      raid.events.push({ kind: "mirrorShattered" });
      stripGuard(raid, attack.guardShare);
      return false;
    }
    raid.events.push({ kind: "reflected", target: attacker.id });
    const blow = { ...attack, damage: attack.damage * REFLECTED_SHARE };
    if (cause === HitCause.Melee) {
      punish(raid, [attacker], blow, DefeatCause.Signature);
      knockBack(attacker, boss, REFLECTED_PUSH);
    } else {
      const from = { x: boss.x, y: rules.fighter.height * attack.height, z: boss.z };
      const aim = angleOf(attacker.x - boss.x, attacker.z - boss.z);
      launchItem(raid, {
        kind: ItemKind.Spike,
        owner: BOSS_ID,
        from,
        aim,
        slope: 0,
        speed: attack.speed,
        hit: hitOf(raid, blow),
      });
    }
    return true;
  },
  strike(raid, { x, z }, attack) {
    raid.events.push({ kind: "partyHit", tile: nearestTile(raid.board, x, z) });
    punish(raid, raid.fighters, attack, DefeatCause.Signature);
  },
});
