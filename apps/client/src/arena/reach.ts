/** The gems that the player can swap. Those that a body stands in front of are shown through it. */
import { BOSS_ID, fighterRules, tileAt, tilesInReach } from "@matchblade/sim";
import { canSwap } from "../content/fighter-status.ts";
import { FLOOR_SQUASH, RISE } from "./camera.ts";
import { approach } from "./easing.ts";
import type { GemFloor } from "./gem-floor.ts";
import type { Actor } from "./interpolation.ts";
import { middleX, middleZ, outlineTile, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

/** About how much of the floor a fighter's picture covers, in blocks: to each side, and behind its feet. */
const FIGHTER_COVER = { side: 0.42, behind: 1.45 };
/** A gem can still be read with this much of it covered. */
const SLACK_BLOCKS = 0.18;
/** Between swaps the gems show through more faintly: enough to plan the next. */
const WAITING_STRENGTH = 0.6;

function hasBomb({ view }: Scene, tile: number): boolean {
  return view.bombs.some((bomb) => bomb.tile === tile);
}

function covers(actor: Actor, x: number, z: number, side: number, behind: number): boolean {
  const depth = actor.z - (actor.y * RISE) / FLOOR_SQUASH - z;
  return Math.abs(x - actor.x) < side && depth > -SLACK_BLOCKS && depth < behind * (1 - actor.fallen * 0.6);
}

export class Reach {
  private tiles = new Set<number>();
  private key = "";
  /** By tile, how far its gem shows through, from 0 to 1. It fades, so that a passing body does not make it blink. */
  private readonly shown = new Map<number, number>();

  reset(): void {
    this.key = "";
    this.shown.clear();
  }

  update(scene: Scene, isBehindBoss: (x: number, z: number) => boolean): void {
    const { view, local, actors } = scene;
    const fighter = local && { ...view.fighters[local.seat], x: local.x, z: local.z };
    const able = fighter && canSwap({ ...fighter, swapSpent: false }, scene.rules);
    const strength = fighter && canSwap(fighter, scene.rules) ? 1 : WAITING_STRENGTH;
    const key = able ? `${view.board.revision} ${tileAt(view.board, fighter.x, fighter.z)} ${fighter.downed}` : "none";
    if (key !== this.key) {
      this.tiles = new Set(able ? tilesInReach(view, fighter, fighterRules(scene.rules, fighter)) : []);
    }
    const seconds = this.key === "" ? 10 : scene.elapsed;
    this.key = key;
    for (const tile of view.board.gems.keys()) {
      const [x, z] = [middleX(scene, tile), middleZ(scene, tile)];
      const isCovered =
        this.tiles.has(tile) &&
        (isBehindBoss(x, z) ||
          hasBomb(scene, tile) ||
          view.fighters.some(({ id }) => covers(actors.of(id), x, z, FIGHTER_COVER.side, FIGHTER_COVER.behind)) ||
          view.minions.some(({ id }) => covers(actors.of(id), x, z, actors.of(id).width / 2, actors.of(id).height)));
      const shown = approach(this.shown.get(tile) ?? 0, isCovered ? strength : 0, 14, seconds);
      if (shown > 0.02) this.shown.set(tile, shown);
      else this.shown.delete(tile);
    }
  }

  /** The fallen reach so little that they are always shown where. */
  drawOnFloor(scene: Scene): void {
    if (!scene.local || !scene.view.fighters[scene.local.seat].downed) return;
    for (const tile of this.tiles) outlineTile(scene, tile, (other) => this.tiles.has(other), 7, TINT.white, 0.9);
  }

  /** The gems behind the player's own fighter come later and smaller, so that the fighter still shows. */
  drawThrough(scene: Scene, gems: GemFloor, onOwnFighter: boolean): void {
    const { board, minions } = scene.view;
    const own = scene.actors.of(scene.local ? scene.local.seat + 1 : BOSS_ID);
    for (const [tile, shown] of this.shown) {
      const isOnOwn = covers(own, middleX(scene, tile), middleZ(scene, tile), FIGHTER_COVER.side, FIGHTER_COVER.behind);
      if (isOnOwn !== onOwnFighter) continue;
      const isShared = hasBomb(scene, tile) || minions.some(({ x, z }) => tileAt(board, x, z) === tile);
      gems.drawGem(scene, tile, { alpha: shown, size: isShared || isOnOwn ? 0.48 : 0.66, inCorner: isShared });
    }
  }
}
