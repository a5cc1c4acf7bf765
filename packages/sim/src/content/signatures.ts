import { crashAlong, tilesFromBody } from "../board/footprint.ts";
import { tileAt, tileMiddle } from "../board/tiles.ts";
import { pattern, pickTile, warn } from "../bosses/attacks.ts";
import { healHeart } from "../bosses/heart.ts";
import { stripGuard } from "../bosses/stagger.ts";
import { hitFighters, punish } from "../bosses/threats.ts";
import { bossScale } from "../combat/aspects.ts";
import { angleOf } from "../math/angles.ts";
import { type Point, roundMilli } from "../math/numbers.ts";
import type { Raid, Warning } from "../state/state.ts";
import { DefeatCause, NO_TILE, Shape, Threat } from "../state/view.ts";
import { setTumor } from "../tumors/layers.ts";
import { canSow, sowTumor } from "../tumors/sowing.ts";

/** Patterns made for one boss's signature. A host's own boss can use them too. */

/** Every tumor gains a layer. Each that was already of `tier` or above heals the heart. */
export const grow = pattern({
  keys: ["tier", "heal"],
  bossOnly: true,
  announce(attempt) {
    const { board } = attempt.raid;
    for (const [tile, tier] of board.tiers.entries()) {
      if (tier > 0) warn(attempt, { shape: Shape.Tile, threat: Threat.Grow, ...tileMiddle(board, tile) });
    }
  },
  strike(raid, { x, z }, attack) {
    const { board, rules } = raid;
    const tile = tileAt(board, x, z);
    const before = board.tiers[tile];
    if (before === 0) return;
    const tier = Math.min(before + 1, rules.tumors.tiers.length);
    setTumor(board, tile, tier, rules);
    raid.events.push({ kind: "tumorGrew", tile, tier });
    if (before >= attack.tier) healHeart(raid, tile, Math.ceil(attack.heal * bossScale(raid)));
  },
});

/** The end of a rampage's wind-up, in which its lane no longer turns, so that the fighter can step out. */
const LOCKED_TICKS = 24;
/** How far from the boss's body a pillar is raised when there is none. */
const PILLAR_TILES = { nearest: 2, furthest: 4 };

/** Points the lane at a fighter, and ends it where the boss would crash. */
function aimLane({ board, boss }: Raid, lane: Warning, toward: Point): void {
  boss.facing = angleOf(toward.x - boss.x, toward.z - boss.z);
  lane.facing = boss.facing;
  lane.length = roundMilli(crashAlong(board, boss, boss.width, boss.facing).run + boss.width / 2);
}

function ensurePillar(raid: Raid, least: number): void {
  const { board, boss } = raid;
  if (board.tiers.some((tier) => tier >= Math.max(1, least))) return;
  const tile = pickTile(raid, (tile) => {
    const distance = tilesFromBody(board, tile, boss, boss.width);
    return distance >= PILLAR_TILES.nearest && distance <= PILLAR_TILES.furthest && canSow(raid, tile);
  });
  if (tile !== NO_TILE) sowTumor(raid, tile, Math.max(1, least));
}

/**
 * A charge that the hunted fighter steers, and that runs until it crashes. A pillar of `tier` or above costs the boss
 * part of its guard. Anything less, and the crash hits the whole party.
 */
export const rampage = pattern({
  keys: ["speed", "tier", "guardShare", "damage", "shards", "toughness", "soulfire", "knockback"],
  bossOnly: true,
  moves: true,
  announce(attempt) {
    const { raid, attacker, attack } = attempt;
    const { x, z, width, targetSeat } = attacker;
    ensurePillar(raid, attack.tier);
    const windupTicks = Math.max(1, attack.windupTicks - LOCKED_TICKS);
    const lane = { shape: Shape.Lane, x, z, width: width + raid.rules.fighter.width };
    warn({ ...attempt, attack: { ...attack, windupTicks } }, { ...lane, threat: Threat.Lure, follows: targetSeat + 1 });
  },
  follow: aimLane,
  strike(raid, { threat, x, z, facing, length, width }, attack) {
    if (threat !== Threat.Lure) return;
    const windupTicks = raid.boss.stateEndTick - raid.tick;
    const attempt = { raid, attacker: raid.boss, attack: { ...attack, windupTicks }, target: raid.boss };
    const lane = { shape: Shape.Lane, threat: Threat.Charge, x, z, facing, length, width };
    warn(attempt, lane, Math.ceil(length / attack.speed) + 1);
  },
  travel(raid, warning, attack) {
    if (warning.threat === Threat.Charge) hitFighters(raid, warning, attack);
  },
  crash(raid, tile, isDazed, attack) {
    if (!isDazed) {
      raid.events.push({ kind: "partyHit", tile });
      punish(raid, raid.fighters, attack, DefeatCause.Signature);
      return;
    }
    stripGuard(raid, attack.guardShare);
  },
});
