import { crackStage } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { DISC, TILE } from "../art/marks.ts";
import { TUMORS } from "../art/tumors.ts";
import { BREAK_EFFECTS } from "../sound/effects.ts";
import { clamp01, spring } from "./easing.ts";
import { LONG_AGO, lay, stand } from "./paint-context.ts";
import { PARTICLES } from "./particles.ts";
import { hitFlash, middleX, middleZ, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const GROW_SECONDS = 0.4;
const WOBBLE_SECONDS = 0.35;
/** Tumors are drawn at this share of their height, so that the gem behind stays visible. */
const SQUAT = 0.86;

/** How hard the screen shakes when a layer of this tier breaks. */
function breakShake(tier: number): number {
  return 0.1 + tier * 0.08;
}

export class TumorRenderer {
  private readonly sownAt = new Map<number, number>();
  private readonly struckAt = new Map<number, number>();

  reset(): void {
    this.sownAt.clear();
    this.struckAt.clear();
  }

  sown(scene: Scene, tile: number, tier: number): void {
    this.sownAt.set(tile, scene.now);
    this.scatter(scene, tile, tier, 5);
    scene.playSound("sow", middleX(scene, tile));
  }

  grew(scene: Scene, tile: number): void {
    this.sownAt.set(tile, scene.now - GROW_SECONDS / 4);
    scene.particles.emit(PARTICLES.twinkle, TINT.growth, middleX(scene, tile), 0.5, middleZ(scene, tile), { count: 3 });
    scene.playSound("sow", middleX(scene, tile), 0.7, 1.3);
  }

  damaged(scene: Scene, tile: number, tier: number): void {
    this.struckAt.set(tile, scene.now);
    this.scatter(scene, tile, tier, 3);
    scene.playSound("crack", middleX(scene, tile), 1, 0.8 + tier * 0.1);
  }

  layerBroken(scene: Scene, tile: number, tier: number): void {
    const x = middleX(scene, tile);
    const z = middleZ(scene, tile);
    const tint = rgb(TUMORS[tier - 1].colour);
    this.scatter(scene, tile, tier, 10 + tier * 2);
    scene.particles.emit(PARTICLES.ring, tint, x, 0, z, { scale: 0.9 + tier * 0.12 });
    if (tier > 2) scene.particles.emit(PARTICLES.sparks, tint, x, 0.6, z, { count: tier * 2 });
    if (tier > 4) scene.particles.emit(PARTICLES.twinkle, TINT.white, x, 0.7, z, { count: tier * 2, scale: 1.4 });
    scene.playSound(BREAK_EFFECTS[tier - 1], x);
    scene.shake(breakShake(tier));
  }

  private scatter(scene: Scene, tile: number, tier: number, count: number): void {
    const { colour, debris } = TUMORS[tier - 1];
    const x = middleX(scene, tile);
    const z = middleZ(scene, tile);
    scene.particles.emit(PARTICLES.debris, rgb(colour), x, 0.5, z, { count, picture: debris });
    scene.particles.emit(PARTICLES.dust, TINT.dust, x, 0.1, z, { count: 4, scale: 1.4 });
  }

  drawBase(scene: Scene, tile: number): void {
    lay(scene, middleX(scene, tile), middleZ(scene, tile));
    scene.brush.wash(TILE, 0x2a1228, 0.7);
    scene.brush.wash(DISC, TINT.ink, 0.6, 4, 20, 1.2, 0.9);
    scene.brush.close();
  }

  draw(scene: Scene, tile: number): void {
    const { brush, view, now } = scene;
    const tier = view.board.tiers[tile];
    const { body, cracks } = TUMORS[tier - 1];
    const stage = Math.min(cracks.length, crackStage(tier, view.board.tumorHp[tile], scene.rules));
    const struckAt = this.struckAt.get(tile) ?? LONG_AGO;
    const wobble = Math.sin((now - struckAt) * 40) * clamp01(1 - (now - struckAt) / WOBBLE_SECONDS) * 0.12;
    const swell = Math.sin(scene.idle * 2.2 + tile) * 0.015 + (scene.settings.reducedMotion ? 0 : wobble);
    const size = spring((now - (this.sownAt.get(tile) ?? LONG_AGO)) / GROW_SECONDS);
    stand(scene, middleX(scene, tile), middleZ(scene, tile));
    brush.open(0, 26, 0, size * (0.97 + swell), size * (SQUAT - swell));
    brush.flash = hitFlash(scene, struckAt);
    brush.put(body, 0, -26);
    if (stage > 0) brush.put(cracks[stage - 1], 0, -26);
    brush.close();
    brush.close();
  }
}
