/** The particles and sounds of an enemy's attack at the tick when it strikes. */

import { Shape, type WarningView } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { GROUND_SPIKES } from "../art/items.ts";
import { MARK_COLOURS } from "../art/palette.ts";
import type { Mark } from "../art/signs.ts";
import type { Effect } from "../sound/effects.ts";
import { radians } from "./easing.ts";
import { PARTICLES, type ParticleStyle } from "./particles.ts";
import { isOnBoard, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const ERUPTION: ParticleStyle = { picture: GROUND_SPIKES, seconds: 0.55, size: 1, endSize: 0, pops: true };

/** Shows the start of an attack that travels, such as a wave. */
export function showLaunch(scene: Scene, { x, z }: WarningView, sound: Effect): void {
  scene.playSound(sound, x);
  scene.particles.emit(PARTICLES.dust, TINT.dust, x, 0.1, z, { count: 10, scale: 2.2 });
  scene.shake(0.3);
}

export function showMarkStrike(scene: Scene, warning: WarningView, mark: Mark): void {
  const { x, z } = scene.actors.find(warning.follows) ?? warning;
  scene.particles.emit(PARTICLES.ring, rgb(MARK_COLOURS[mark]), x, 0, z, { scale: warning.length });
  scene.playSound("slam", x, 0.6, 1.4);
}

/** Shows an attack that hits its whole shape at once. `tint` colours a round one. */
export function showStrike(scene: Scene, warning: WarningView, tint?: number): void {
  const { particles } = scene;
  const { x, z, shape, length } = warning;
  const facing = radians(warning.facing);
  const large = length > 2;
  if (shape === Shape.Cone) {
    const spread = radians(warning.width);
    for (let share = -1; share <= 1; share += large ? 0.125 : 0.5) {
      const atX = x + Math.cos(facing + spread * share) * length * 0.8;
      const atZ = z + Math.sin(facing + spread * share) * length * 0.8;
      const delay = (share + 1) * 0.05;
      particles.emit(PARTICLES.dust, TINT.dust, atX, 0.1, atZ, { delay, scale: 1.6 });
      particles.emit(PARTICLES.sparks, 0xffb0a0, atX, 0.4, atZ, { delay });
    }
    scene.playSound("sweep", x, large ? 1 : 0.5, large ? 1 : 1.8);
  } else if (shape === Shape.Lane) {
    for (let along = 0.4; along < length; along += 0.8) {
      const atX = x + Math.cos(facing) * along;
      const atZ = z + Math.sin(facing) * along;
      if (isOnBoard(scene, atX, atZ))
        particles.emit(PARTICLES.fire, TINT.white, atX, 0.1, atZ, { count: 2, scale: 0.8 });
    }
    scene.playSound("slam", x);
  } else {
    particles.emit(PARTICLES.ring, tint ?? 0xff8a7a, x, 0, z, { scale: length });
    particles.emit(PARTICLES.dust, TINT.dust, x, 0.1, z, { count: 6 + length * 3, scale: 1 + length * 0.5 });
    particles.emit(PARTICLES.debris, tint ?? 0x8d87a3, x, 0.2, z, { count: 4 + length * 3 });
    if (length >= 1 && !large) particles.emit(ERUPTION, TINT.white, x, 0, z + 0.2, { scale: length * 1.3 });
    scene.playSound("slam", x, length < 1 ? 0.4 : 1, length < 1 ? 2 : 1);
  }
  if (length >= 1.7 || (shape === Shape.Circle && length >= 1)) scene.shake(large ? 0.35 : 0.2);
}
