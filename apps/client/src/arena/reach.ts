/** The gems that the player can swap. Those that a body stands in front of are shown through it. */

import { fighterRules, manhattan, Outcome, swapReach, tileAt, tilesInReach } from "@matchblade/sim";
import { RISE } from "../art/path.ts";
import type { BossRenderer } from "./boss.ts";
import { approach } from "./easing.ts";
import type { GemFloor } from "./gem-floor.ts";
import type { Actor } from "./interpolation.ts";
import { middleX, middleZ, outlineTile, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

/** About how much of the floor a fighter's picture covers, in blocks: to each side, and behind its feet. */
const FIGHTER_COVER = { side: 0.42, behind: 1.45 };
/** A gem can still be read with this much of it covered. */
const SLACK_BLOCKS = 0.18;
/** How strongly covered gems show while the player waits for their next swap. */
const WAITING_STRENGTH = 0.6;

function hasBomb({ view }: Scene, tile: number): boolean {
  return view.bombs.some((bomb) => bomb.tile === tile);
}

function covers(actor: Actor, scene: Scene, tile: number, { side, behind } = FIGHTER_COVER): boolean {
  const depth = actor.z - (actor.y * RISE) / scene.camera.squash - middleZ(scene, tile);
  const isLevel = Math.abs(middleX(scene, tile) - actor.x) < side;
  return isLevel && depth > -SLACK_BLOCKS && depth < behind * (1 - actor.fallen * 0.6);
}

function isCovered(scene: Scene, tile: number, boss: BossRenderer): boolean {
  const { view, actors } = scene;
  return (
    boss.hides(scene, middleX(scene, tile), middleZ(scene, tile)) ||
    hasBomb(scene, tile) ||
    view.fighters.some(({ id }) => covers(actors.of(id), scene, tile)) ||
    view.minions.some(({ id }) => {
      const minion = actors.of(id);
      return covers(minion, scene, tile, { side: minion.width / 2, behind: minion.height });
    })
  );
}

/** Outlines a fallen player's reach. It is so small that it is always shown. */
export function drawFallenReach(scene: Scene): void {
  const { view, local, rules } = scene;
  const fighter = local && view.fighters[local.seat];
  if (!fighter?.downed || fighter.swapSpent) return;
  const tiles = tilesInReach(view, fighter, fighterRules(rules, fighter));
  for (const tile of tiles) outlineTile(scene, tile, (other) => tiles.includes(other), 7, TINT.white, 0.9);
}

export class CoveredGems {
  /** By tile, how far its gem shows through, from 0 to 1. It fades, so that a passing body does not make it blink. */
  private readonly shown = new Map<number, number>();
  private fresh = true;

  reset(): void {
    this.shown.clear();
    this.fresh = true;
  }

  update(scene: Scene, boss: BossRenderer): void {
    const { view, local, rules } = scene;
    if (!local || view.outcome !== Outcome.Running) {
      this.reset();
      return;
    }
    const fighter = view.fighters[local.seat];
    const strength = fighter.swapSpent ? WAITING_STRENGTH : 1;
    const footTile = tileAt(view.board, local.x, local.z);
    // Only one of a swap's two gems need be in reach.
    const reach = swapReach(fighter, fighterRules(rules, fighter)) + 1;
    for (const tile of view.board.gems.keys()) {
      const matters = manhattan(view.board, footTile, tile) <= reach && isCovered(scene, tile, boss);
      const shown = approach(this.shown.get(tile) ?? 0, matters ? strength : 0, 14, this.fresh ? 10 : scene.elapsed);
      if (shown > 0.02) this.shown.set(tile, shown);
      else this.shown.delete(tile);
    }
    this.fresh = false;
  }

  /** Draws the covered gems. Those behind the player's own fighter are smaller, so that the fighter stays visible. */
  draw(scene: Scene, gems: GemFloor, onOwnFighter: boolean): void {
    if (!scene.local) return;
    const { board, minions } = scene.view;
    const own = scene.actors.of(scene.local.seat + 1);
    for (const [tile, alpha] of this.shown) {
      if (covers(own, scene, tile) !== onOwnFighter) continue;
      const inCorner = hasBomb(scene, tile) || minions.some(({ x, z }) => tileAt(board, x, z) === tile);
      gems.drawGem(scene, tile, { alpha, size: inCorner || onOwnFighter ? 0.5 : 0.66, inCorner });
    }
  }
}
