import { tilesFromBody } from "../board/footprint.ts";
import { manhattan, tileAt, tileMiddle } from "../board/tiles.ts";
import { aimPoints, countFor, markTiles, pickTile, warn } from "../bosses/attacks.ts";
import { roomForMinions, spawnMinion } from "../bosses/minions.ts";
import { hitArea, hitFighters, hitOf, smashTumor } from "../bosses/threats.ts";
import { launchItem } from "../combat/flight.ts";
import { angleOf, degreesToAngle, QUARTER_TURN, wrapAngle } from "../math/angles.ts";
import { distanceBetween } from "../math/numbers.ts";
import { randomPick } from "../math/random.ts";
import type { Pattern } from "../rules/pattern-keys.ts";
import { ItemKind, NO_TILE, Shape, Threat } from "../state/codes.ts";
import { type Behaviour, creatureById } from "../state/state.ts";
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
  strike: (raid, warning, attack) => hitArea(raid, warning, attack),
};

const sweep: Behaviour<"sweep"> = {
  announce(attempt) {
    const { x, z, facing } = attempt.attacker;
    const { size: length, arcDegrees } = attempt.attack;
    const width = degreesToAngle(arcDegrees / 2);
    warn(attempt, { shape: Shape.Cone, threat: Threat.Strike, x, z, facing, length, width });
  },
  strike: (raid, warning, attack) => hitArea(raid, warning, attack),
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
  travel: (raid, warning, attack) => hitFighters(raid, warning, attack),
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
  travel: (raid, warning, attack) => hitFighters(raid, warning, attack),
};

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
        const outline = { shape: Shape.Lane, threat: Threat.Spike, x, z, facing, length: attack.size, width };
        warn(attempt, outline, Math.ceil(attack.size / attack.speed));
      }
    }
  },
  strike(raid, warning, attack) {
    launchItem(raid, {
      kind: ItemKind.Spike,
      owner: warning.source,
      from: { x: warning.x, y: raid.rules.fighter.height * attack.height, z: warning.z },
      aim: warning.facing,
      slope: 0,
      speed: attack.speed,
      range: warning.length,
      hit: hitOf(raid, attack),
    });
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
  /** Its lanes begin at the board's edge, so it pushes away from the attacker instead. */
  strike(raid, warning, attack) {
    hitArea(raid, warning, attack, creatureById(raid, warning.source) ?? raid.boss);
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
  strike(raid, warning, attack) {
    hitFighters(raid, warning, attack);
    smashTumor(raid, tileAt(raid.board, warning.x, warning.z));
  },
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
