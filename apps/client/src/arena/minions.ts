import { BOSS_ID, isWholeEgg, MinionState, type MinionView } from "@matchblade/sim";
import { BOMB, PADLOCK } from "../art/items.ts";
import { BUBBLE, CHEVRON, DISC, GLOW } from "../art/marks.ts";
import type { MinionPose } from "../art/minions.ts";
import { RISE, UNITS_PER_BLOCK } from "../art/path.ts";
import { minionPuppet } from "../content/minions.ts";
import { clamp01, easeOut, spring } from "./easing.ts";
import { drawNumber } from "./floaters.ts";
import { drawStuckItems } from "./items.ts";
import { lay, stand } from "./paint-context.ts";
import { hitFlash, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const minionPose: MinionPose = { stride: 0, gait: 0, windup: 0, isHurt: false };

/** The share of an egg's time that is left. */
function timeLeft(scene: Scene, egg: MinionView): number {
  return clamp01((egg.hatchTick - scene.tick) / scene.actors.minionKind(egg.kind).hatchTicks);
}

/** Pink arrows run from a thief to the boss that it is about to feed. */
function drawErrand(scene: Scene, thief: MinionView): void {
  const { x, z, width } = scene.actors.of(thief.id);
  const boss = scene.actors.of(BOSS_ID);
  const angle = Math.atan2(boss.z - z, boss.x - x);
  const distance = Math.hypot(boss.x - x, boss.z - z) - boss.width / 2;
  scene.shapes.circle(x, z, width * 0.58).stroke(9, TINT.heart, 1);
  for (let along = 0.6 + (scene.idle % 0.5); along < distance; along += 0.5) {
    lay(scene, x + Math.cos(angle) * along, z + Math.sin(angle) * along);
    scene.brush.wash(CHEVRON, TINT.heart, 0.9, 0, 0, 0.6, 0.6, angle);
    scene.brush.close();
  }
}

export function drawMinionFloorMarks(scene: Scene, minion: MinionView): void {
  const { x, z, width } = scene.actors.of(minion.id);
  lay(scene, x, z);
  scene.brush.wash(DISC, TINT.ink, 0.6, 0, 0, width * 1.15);
  scene.brush.close();
  if (minion.hatchTick > 0) {
    const left = timeLeft(scene, minion);
    scene.shapes.circle(x, z, 0.52).stroke(14, TINT.ink, 0.7);
    scene.shapes.timer(x, z, 0.52, left).stroke(9, left < 0.25 ? TINT.danger : TINT.summons, 1, false);
  } else if (minion.loot > 0 && scene.actors.minionKind(minion.kind).feedsBoss) drawErrand(scene, minion);
  else scene.shapes.circle(x, z, width * 0.58).stroke(4, TINT.danger, 0.75);
}

export function drawMinion(scene: Scene, minion: MinionView): void {
  const { brush, now } = scene;
  const actor = scene.actors.of(minion.id);
  const kind = scene.actors.minionKind(minion.kind);
  const puppet = minionPuppet(kind);
  const size = (kind.height / puppet.height) * spring((now - actor.bornAt) / 0.3);
  const tall = Math.max(kind.height * RISE * UNITS_PER_BLOCK, 68);
  const windingUp = minion.state === MinionState.WindingUp;
  if (windingUp && actor.windup === 0) scene.playSound("chitter", actor.x);
  actor.windup = windingUp ? Math.min(1, actor.windup + 0.001 + scene.elapsed * 1.6) : 0;
  const isEgg = minion.hatchTick > 0;
  minionPose.stride = isEgg ? scene.idle * 16 : actor.stride;
  minionPose.gait = actor.gait;
  minionPose.windup = isEgg ? (1 - timeLeft(scene, minion)) ** 3 : easeOut(actor.windup);
  minionPose.isHurt = minion.health < kind.health;

  const tossed = minion.state === MinionState.Tossed;
  stand(scene, actor.x, actor.z, actor.y + (tossed ? 0.5 : 0));
  brush.open(0, -tall / 2, tossed ? now * 20 : 0, actor.side * size, size);
  brush.flash = hitFlash(scene, actor.struckAt);
  brush.open(0, tall / 2);
  puppet.draw(brush, minionPose);
  brush.close();
  brush.close();
  // The same bubble as on a boss that is immune to weapons.
  if (isWholeEgg(minion, kind)) brush.light(BUBBLE, TINT.gold, 1, 0, -tall * 0.42, tall / 130);
  let top = -tall - 14;
  if (minion.loot > 0) {
    brush.light(GLOW, TINT.gold, 0.6, 0, top, 1.2);
    brush.put(BOMB, 0, top + 24, 0, 0.75);
    drawNumber(brush, String(minion.loot), TINT.white, 0, top + 4, 0.72);
    top -= 36;
  }
  if (minionPose.isHurt && !isEgg) {
    brush.bar(-24, top - 5, 48, 10, TINT.ink);
    brush.bar(-21, top - 2, (42 * minion.health) / kind.health, 4, TINT.danger);
  }
  if (minion.pinned) brush.put(PADLOCK, 40, top, 0, 0.8);
  brush.close();
  drawStuckItems(scene, minion.id);
}
