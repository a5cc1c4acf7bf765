import { tilesFromBody } from "../board/footprint.ts";
import { manhattan, tileAt, tileMiddle } from "../board/tiles.ts";
import { aimPoints, countFor, markTiles, pickTile, warn } from "../bosses/attacks.ts";
import { roomForMinions, spawnMinion } from "../bosses/minions.ts";
import { hitIfCaught, hitOf, isCaught, noteHit, runOver, smashTumor, smashUnder } from "../bosses/threats.ts";
import { distanceAlong } from "../bosses/warning-shapes.ts";
import { launchItem } from "../combat/flight.ts";
import { impale } from "../combat/impalement.ts";
import { findObstacle } from "../combat/sweep.ts";
import { strike } from "../combat/wounds.ts";
import { angleOf, cosOf, degreesToAngle, QUARTER_TURN, sinOf, wrapAngle } from "../math/angles.ts";
import { distanceBetween, type Point } from "../math/numbers.ts";
import { randomPick } from "../math/random.ts";
import type { AttackWith } from "../rules/attack-rules.ts";
import type { Pattern } from "../rules/pattern-keys.ts";
import { ItemKind, NO_TILE, NOBODY, Shape, Threat } from "../state/codes.ts";
import type { Item, Warning } from "../state/entities.ts";
import { HitCause } from "../state/events.ts";
import { type Behaviour, creatureById, type Raid, removeWhere } from "../state/state.ts";
import { canSow, sowTumor, weakestTumor } from "../tumors/sowing.ts";
import { sigil } from "./bosses/alchemist.ts";
import { grow } from "./bosses/gardener.ts";
import { rampage } from "./bosses/ironhorn.ts";
import { mirror } from "./bosses/mirror-knight.ts";
import { soak, spread, stack } from "./marks.ts";

/** The attack patterns that bosses and minions are made from. */

const SUMMON_RANGE_TILES = 2;

const slam: Behaviour<"slam"> = {
  announce(attempt) {
    for (const { x, z } of aimPoints(attempt)) {
      warn(attempt, { shape: Shape.Circle, threat: Threat.Strike, x, z, length: attempt.attack.size });
    }
  },
  strike: smashUnder,
  touch: hitIfCaught,
};

const sweep: Behaviour<"sweep"> = {
  announce(attempt) {
    const { x, z, facing } = attempt.attacker;
    const { size: length, arcDegrees } = attempt.attack;
    const width = degreesToAngle(arcDegrees / 2);
    warn(attempt, { shape: Shape.Cone, threat: Threat.Strike, x, z, facing, length, width });
  },
  strike: smashUnder,
  touch: hitIfCaught,
};

const wave: Behaviour<"wave"> = {
  persists: ({ tick }, { strikeTick }) => tick > strikeTick,
  announce(attempt) {
    const { x, z } = attempt.attacker;
    const { size: length, width, speed } = attempt.attack;
    // No thinner than its speed, or it would step over a fighter.
    const outline = { shape: Shape.Ring, threat: Threat.Wave, x, z, length, width: Math.max(width, speed) };
    warn(attempt, { ...outline, jumpable: true }, Math.ceil(length / speed));
  },
  touch: hitIfCaught,
};

const charge: Behaviour<"charge"> = {
  moves: true,
  announce(attempt) {
    const { raid, attacker, attack, target } = attempt;
    const { x, z, facing } = attacker;
    const run = Math.min(attack.size, distanceBetween(attacker, target) + raid.rules.bossFight.overrunBlocks);
    const width = attacker.width + raid.rules.fighter.width;
    const outline = { shape: Shape.Lane, threat: Threat.Charge, x, z, facing, length: run + width / 2, width };
    warn(attempt, outline, Math.ceil(run / attack.speed));
  },
  touch: runOver,
};

function launchSpike(
  raid: Raid,
  lane: Warning,
  { x, z }: Point,
  { height, speed }: AttackWith<"height" | "speed">,
): Item {
  const from = { x, y: raid.rules.fighter.height * height, z };
  return launchItem(raid, {
    kind: ItemKind.Spike,
    owner: lane.source,
    from,
    aim: lane.facing,
    slope: 0,
    speed,
    range: lane.length,
  });
}

const spikes: Behaviour<"spikes"> = {
  announce(attempt) {
    const { raid, attacker, attack } = attempt;
    const { x, z } = attacker;
    const count = countFor(attempt);
    const width = raid.rules.fighter.width + 2 * raid.rules.throws.itemRadius;
    for (const point of aimPoints(attempt)) {
      const middle = point === attacker ? attacker.facing : angleOf(point.x - x, point.z - z);
      for (let spike = 0; spike < count; spike++) {
        const facing = wrapAngle(
          middle + (count > 1 ? degreesToAngle(attack.arcDegrees * (spike / (count - 1) - 0.5)) : 0),
        );
        const along = { x: cosOf(facing), y: 0, z: sinOf(facing) };
        const length = Math.min(attack.size, findObstacle(raid.board, attacker, along, attack.size).time);
        const outline = { shape: Shape.Lane, threat: Threat.Spike, x, z, facing, length, width };
        warn(attempt, outline, Math.ceil(length / attack.speed));
      }
    }
  },
  strike(raid, warning, attack) {
    launchSpike(raid, warning, warning, attack);
    raid.events.push({ kind: "thrown", by: warning.source, itemKind: ItemKind.Spike });
  },
  touch(raid, warning, fighter, tick, attack) {
    const ticksAway = Math.floor(Math.max(0, distanceAlong(warning, fighter.x, fighter.z)) / attack.speed);
    const isUnder = fighter.y < raid.rules.fighter.height * attack.height;
    if (tick !== warning.strikeTick + ticksAway || !isUnder || !isCaught(raid, warning, fighter, tick)) return;
    noteHit(raid, warning, fighter);
    removeWhere(
      raid.items,
      ({ owner, facing, victim }) => owner === warning.source && facing === warning.facing && victim === NOBODY,
    );
    if (!strike(raid, fighter, hitOf(raid, attack), warning.source, HitCause.Enemy)) return;
    if (attack.speed >= raid.rules.impalement.minSpeed && fighter.health > 0)
      impale(raid, launchSpike(raid, warning, fighter, attack), fighter);
  },
};

const cross: Behaviour<"cross"> = {
  announce(attempt) {
    const { board } = attempt.raid;
    const lane = { shape: Shape.Lane, threat: Threat.Strike, width: attempt.attack.width };
    for (const { x, z } of aimPoints(attempt)) {
      warn(attempt, { ...lane, x: 0, z, facing: 0, length: board.width });
      warn(attempt, { ...lane, x, z: 0, facing: QUARTER_TURN, length: board.height });
    }
  },
  strike: smashUnder,
  /** Its lanes begin at the board's edge, so it pushes away from the attacker instead. */
  touch(raid, warning, fighter, tick, attack) {
    hitIfCaught(raid, warning, fighter, tick, attack, creatureById(raid, warning.source) ?? raid.boss);
  },
};

const sow: Behaviour<"sow"> = {
  announce(attempt) {
    markTiles(attempt, Threat.Sow, countFor(attempt), (tile) => canSow(attempt.raid, tile));
  },
  strike(raid, { x, z }) {
    const tier = randomPick(raid.random, raid.roster.boss.phases[raid.boss.phase].sowTiers);
    sowTumor(raid, tileAt(raid.board, x, z), tier);
  },
};

const burst: Behaviour<"burst"> = {
  announce(attempt) {
    const { board } = attempt.raid;
    const tile = weakestTumor(board);
    if (tile === NO_TILE) return;
    const length = attempt.attack.size;
    warn(attempt, { shape: Shape.Circle, threat: Threat.Burst, ...tileMiddle(board, tile), length });
  },
  strike: (raid, warning) => smashTumor(raid, tileAt(raid.board, warning.x, warning.z)),
  touch: hitIfCaught,
};

const summon: Behaviour<"summon"> = {
  announce(attempt) {
    const { raid, attacker, attack } = attempt;
    const { board } = raid;
    const count = Math.min(roomForMinions(raid, raid.roster.minionIds.indexOf(attack.minion)), countFor(attempt));
    const fromBoss = (tile: number): number =>
      board.tiers[tile] > 0 ? 0 : tilesFromBody(board, tile, attacker, attacker.width);
    if (!attack.clustered) {
      markTiles(attempt, Threat.Summon, count, (tile) => fromBoss(tile) > 0 && fromBoss(tile) <= SUMMON_RANGE_TILES);
      return;
    }
    // Around one tile, so that one blast there reaches them all.
    const middle = pickTile(raid, (tile) => fromBoss(tile) === SUMMON_RANGE_TILES + 1);
    const tiles = [...board.tiers.keys()].filter(
      (tile) => middle !== NO_TILE && fromBoss(tile) > 0 && manhattan(board, tile, middle) <= 1,
    );
    for (const tile of tiles.slice(0, count)) {
      warn(attempt, { shape: Shape.Tile, threat: Threat.Summon, ...tileMiddle(board, tile) });
    }
  },
  strike(raid, { x, z }, attack) {
    spawnMinion(raid, raid.roster.minionIds.indexOf(attack.minion), tileAt(raid.board, x, z));
  },
};

export const PATTERNS: { [Id in Pattern]: Behaviour<Id> } = {
  slam,
  sweep,
  wave,
  charge,
  spikes,
  cross,
  sow,
  burst,
  summon,
  stack,
  spread,
  soak,
  grow,
  rampage,
  sigil,
  mirror,
};
