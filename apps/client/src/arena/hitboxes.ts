import { AttackState, BOSS_ID, fighterRules, NOBODY, SWEEP_STARTS, swingShape } from "@matchblade/sim";
import type { FighterRenderer } from "./fighters.ts";
import type { Actor } from "./interpolation.ts";
import type { Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const LINE_UNITS = 2.4;

/** A box whose footprint starts at x, z and runs along `facing`. */
function drawBox(
  scene: Scene,
  from: { x: number; y: number; z: number },
  facing: number,
  length: number,
  width: number,
  height: number,
  tint: number,
): void {
  const { brush, camera, shapes } = scene;
  const { x, y, z } = from;
  shapes
    .lane(x, z, facing, length, width)
    .stroke(LINE_UNITS, tint, 1, true, y)
    .stroke(LINE_UNITS, tint, 1, true, y + height);
  for (let corner = 0; corner < 4; corner++) {
    const along = corner < 2 ? 0 : length;
    const across = (corner % 2 === 0 ? 0.5 : -0.5) * width;
    const atZ = z + Math.sin(facing) * along + Math.cos(facing) * across;
    const screenX = camera.screenX(x + Math.cos(facing) * along - Math.sin(facing) * across, atZ);
    brush.rule(screenX, camera.screenY(atZ, y), screenX, camera.screenY(atZ, y + height), 2, tint, 0.7);
  }
}

function drawBounds(
  scene: Scene,
  { x, y, z, width, height }: Pick<Actor, "x" | "y" | "z" | "width" | "height">,
  tint: number,
): void {
  drawBox(scene, { x: x - width / 2, y, z }, 0, width, width, height, tint);
}

/** What the simulation tests: each creature's bounds, each swing's box and the spheres along its blade. */
export function drawHitboxes(scene: Scene, fighters: FighterRenderer): void {
  const { view, actors, shapes } = scene;
  drawBounds(scene, actors.of(BOSS_ID), TINT.danger);
  for (const minion of view.minions) drawBounds(scene, actors.of(minion.id), TINT.danger);
  for (const item of view.items) {
    if (item.victim === NOBODY)
      shapes.circle(item.x, item.z, scene.rules.throws.itemRadius).stroke(LINE_UNITS, TINT.gold, 1, true, item.y);
  }
  for (const fighter of view.fighters) {
    const actor = actors.of(fighter.id);
    drawBounds(scene, actor, TINT.good);
    // Where the server last had the local fighter, behind its prediction.
    if (fighter.seat === scene.local?.seat)
      drawBounds(scene, { ...fighter, width: actor.width, height: 0 }, TINT.white);
    const { state, swing, progress } = fighters.swingOf(fighter.seat);
    if (state !== AttackState.Executing) continue;
    const rules = fighterRules(scene.rules, fighter);
    const { x, z, facing } = actor;
    const { reach, width, height } = swingShape(swing, rules);
    const eye = actor.y + rules.fighter.eyeHeight;
    drawBox(scene, { x, y: eye - height / 2, z }, facing, reach, width, height, TINT.gold);
    const across = (SWEEP_STARTS[swing].right * (1 - 2 * progress) * width) / 2;
    const above = (SWEEP_STARTS[swing].up * (1 - 2 * progress) * height) / 2;
    const gaps = Math.ceil(Math.hypot(reach, across, above) / rules.melee.secantRadius);
    for (let sphere = 0; sphere <= gaps; sphere++) {
      const share = sphere / gaps;
      const atX = x + (Math.cos(facing) * reach - Math.sin(facing) * across) * share;
      const atZ = z + (Math.sin(facing) * reach + Math.cos(facing) * across) * share;
      shapes.circle(atX, atZ, rules.melee.secantRadius).stroke(LINE_UNITS, TINT.ward, 0.9, true, eye + above * share);
    }
  }
}
