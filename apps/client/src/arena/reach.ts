/** The gems that the player can swap. In the calm they light up, and every gem is drawn over whatever stands on it. */

import { fighterRules, Outcome, tilesInReach } from "@matchblade/sim";
import { blendRgb } from "../art/colour.ts";
import { TILE } from "../art/marks.ts";
import { approach } from "./easing.ts";
import type { GemFloor } from "./gem-floor.ts";
import { lay } from "./paint-context.ts";
import { middleX, middleZ, outlineTile, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const REACH_TINT = 0xcfe0ff;
const UNLIT_TINT = 0x8c88a8;
/** How brightly the reach is lit for a player who has matched, and has only a set-up left. */
const SET_UP_STRENGTH = 0.45;

export class Reach {
  /** By tile, how brightly it is lit, from 0 to 1. It fades, so that the light follows a walking player smoothly. */
  private lit: number[] = [];
  private tiles: readonly number[] = [];
  private readonly has = (tile: number): boolean => this.tiles.includes(tile);

  reset(): void {
    this.lit = [];
  }

  update(scene: Scene): void {
    const { view, local, rules } = scene;
    let strength = 0;
    this.tiles = [];
    if (local && view.outcome === Outcome.Running) {
      const fighter = { ...view.fighters[local.seat], x: local.x, z: local.z };
      const left = !fighter.swapSpent ? 1 : fighter.setUpsLeft > 0 ? SET_UP_STRENGTH : 0;
      // The fallen have nothing to dodge, so their gems stay lit through the clash.
      strength = left * (fighter.downed ? 1 : scene.calm);
      if (strength > 0) this.tiles = tilesInReach(view, fighter, fighterRules(rules, fighter));
    }
    for (const tile of view.board.gems.keys()) {
      const target = this.has(tile) ? strength : 0;
      this.lit[tile] = approach(this.lit[tile] ?? target, target, 18, scene.elapsed);
    }
  }

  drawFloor(scene: Scene): void {
    for (const tile of scene.view.board.gems.keys()) {
      if (this.lit[tile] < 0.01) continue;
      lay(scene, middleX(scene, tile), middleZ(scene, tile));
      scene.brush.light(TILE, REACH_TINT, 0.2 * this.lit[tile]);
      scene.brush.close();
    }
    for (const tile of this.tiles) outlineTile(scene, tile, this.has, 6, REACH_TINT, this.lit[tile]);
  }

  /** A spectator has no reach, and sees every gem lit. */
  drawGems(scene: Scene, gems: GemFloor): void {
    for (const tile of scene.view.board.gems.keys()) {
      const lit = scene.local ? this.lit[tile] : 1;
      const alpha = scene.local ? Math.max(scene.calm, lit) : scene.calm;
      if (alpha > 0.01) gems.drawGem(scene, tile, { alpha, tint: blendRgb(UNLIT_TINT, TINT.white, lit) });
    }
  }
}
