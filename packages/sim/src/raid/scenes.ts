import { deal, type Planting } from "../board/deal.ts";
import { tilesFromBody } from "../board/footprint.ts";
import { swapsInReach } from "../board/swaps.ts";
import { isBlocked, manhattan, tileAt, tileX, tileZ } from "../board/tiles.ts";
import { windUp } from "../bosses/boss.ts";
import { cancelWarnings } from "../bosses/boss-states.ts";
import { restoreGuard } from "../bosses/stagger.ts";
import { BOSS_ID, BossState, Gem } from "../state/codes.ts";
import type { Fighter } from "../state/entities.ts";
import type { Scene } from "../state/input.ts";
import type { Raid } from "../state/state.ts";
import { isCalm, isSignalled } from "../state/view.ts";
import { beginCalm } from "./turns.ts";

/** What a tutorial lays out against the practice boss. */

type Offsets = readonly (readonly [column: number, row: number])[];

/** Gems of one colour around a gap at 0, 0. Swapping the one above it down completes the match. */
const MATCH_3: Offsets = [
  [0, -1],
  [-1, 0],
  [1, 0],
];
const MATCH_4: Offsets = [...MATCH_3, [-2, 0]];
/** Near enough to reach, and far enough not to be hidden by the pupil. */
const STAGE_DISTANCE_TILES = 2;
const REDEALS = 30;
/** Long enough that a newcomer can read the lesson and try it. */
const HELD_CALM_TICKS = 2400;

/** Tiles from which no blast reaches the boss, best first. */
function stageTiles({ board, boss, rules }: Raid, pupil: Fighter): number[] {
  const here = tileAt(board, pupil.x, pupil.z);
  const misfit = (tile: number): number => Math.abs(manhattan(board, here, tile) - STAGE_DISTANCE_TILES - 0.1);
  return [...board.gems.keys()]
    .filter(
      (tile) =>
        tile !== here &&
        board.tiers[tile] === 0 &&
        tilesFromBody(board, tile, boss, boss.width) > rules.bombs.radiusTiles,
    )
    .sort((first, second) => misfit(first) - misfit(second));
}

function plantingAt({ board }: Raid, gap: number, offsets: Offsets): Planting | undefined {
  const places = offsets.map(([column, row]) => [tileX(board, gap) + column, tileZ(board, gap) + row]);
  if (places.some(([column, row]) => isBlocked(board, column, row))) return undefined;
  return { gap, tiles: places.map(([column, row]) => tileAt(board, column, row)) };
}

/** Returns the colour of the match, or `Gem.None` if there was no room for it. */
function plantMatch(raid: Raid, pupil: Fighter, offsets: Offsets): number {
  for (const gap of stageTiles(raid, pupil)) {
    const planting = plantingAt(raid, gap, offsets);
    if (!planting) continue;
    deal(raid.board, raid.random, raid.rules, planting);
    // So that a hint points at the lesson's match, and not at a larger one that chance has dealt.
    for (let tries = 0; tries < REDEALS && swapsInReach(raid, pupil, raid.rules)[0]?.size > offsets.length; tries++) {
      raid.board.gems.fill(Gem.None);
      deal(raid.board, raid.random, raid.rules, planting);
    }
    raid.cascadeTick = 0;
    raid.warnings.length = 0;
    raid.pastWarnings.length = 0;
    beginCalm(raid);
    raid.turn.calmEndTick = raid.tick + HELD_CALM_TICKS;
    raid.events.push({ kind: "reshuffle" });
    return raid.board.gems[planting.tiles[0]];
  }
  return Gem.None;
}

/** Sounds the horn now, if it has not sounded. */
function endCalm(raid: Raid, pupil: Fighter): void {
  if (isSignalled(raid, raid.rules)) return;
  // Otherwise the calm would stretch.
  pupil.swapSpent = true;
  raid.turn.calmEndTick = raid.tick + raid.rules.turns.signalTicks;
}

const STAGE: Record<Scene, (raid: Raid, pupil: Fighter) => void> = {
  match3: (raid, pupil) => plantMatch(raid, pupil, MATCH_3),
  match4: (raid, pupil) => plantMatch(raid, pupil, MATCH_4),
  clash: endCalm,
  /** The boss's last attack, which no phase of the practice boss uses: a wave to jump. */
  attack(raid, pupil) {
    if (raid.roster.attacks.length === 0) return;
    if (raid.boss.state === BossState.Staggered) restoreGuard(raid);
    cancelWarnings(raid, BOSS_ID);
    if (isCalm(raid)) raid.turn.calmEndTick = raid.tick;
    windUp(raid, raid.roster.attacks.length - 1, pupil);
  },
  weakMatch(raid, pupil) {
    const { board, boss } = raid;
    const planted = plantMatch(raid, pupil, MATCH_3);
    if (boss.weakGem === Gem.None || planted === Gem.None) return;
    // Exchanging two colours everywhere makes no new match.
    for (const [tile, gem] of board.gems.entries()) {
      if (gem === planted) board.gems[tile] = boss.weakGem;
      else if (gem === boss.weakGem) board.gems[tile] = planted;
    }
  },
  finale(raid, pupil) {
    endCalm(raid, pupil);
    raid.boss.heart = Math.min(raid.boss.heart, 1);
    raid.heartHolds = false;
  },
};

export function stageScene(raid: Raid, pupil: Fighter, scene: Scene): void {
  if (!raid.roster.boss.practice || !Object.hasOwn(STAGE, scene)) return;
  raid.heartHolds = true;
  STAGE[scene](raid, pupil);
}
