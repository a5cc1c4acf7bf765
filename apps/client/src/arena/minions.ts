import { MinionState, type MinionView } from "@matchblade/sim";
import { BOMB, PADLOCK } from "../art/items.ts";
import { DISC, GLOW } from "../art/marks.ts";
import type { MinionPose } from "../art/minions.ts";
import { UNITS_PER_BLOCK } from "../art/path.ts";
import { minionPuppet } from "../content/minions.ts";
import { RISE } from "./camera.ts";
import { easeOut, spring } from "./easing.ts";
import { drawNumber } from "./floaters.ts";
import { drawStuckItems } from "./items.ts";
import { hitFlash, lay, type Scene, stand } from "./scene.ts";
import { TINT } from "./tints.ts";

const minionPose: MinionPose = { stride: 0, gait: 0, windup: 0 };

export function drawMinionFloorMarks(scene: Scene, minion: MinionView): void {
  const { x, z, width } = scene.actors.of(minion.id);
  lay(scene, x, z);
  scene.brush.wash(DISC, TINT.ink, 0.6, 0, 0, width * 1.15);
  scene.brush.close();
  scene.shapes.circle(x, z, width * 0.58).stroke(4, TINT.danger, 0.75);
}

export function drawMinion(scene: Scene, minion: MinionView): void {
  const { brush, now } = scene;
  const actor = scene.actors.of(minion.id);
  const kind = scene.actors.minionKind(minion.kind);
  const puppet = minionPuppet(kind.look);
  const size = (kind.height / puppet.height) * spring((now - actor.bornAt) / 0.3);
  const tall = Math.max(kind.height * RISE * UNITS_PER_BLOCK, 68);
  const windingUp = minion.state === MinionState.WindingUp;
  if (windingUp && actor.windup === 0) scene.playSound("chitter", actor.x);
  actor.windup = windingUp ? Math.min(1, actor.windup + 0.001 + scene.elapsed * 1.6) : 0;
  minionPose.stride = actor.stride;
  minionPose.gait = actor.gait;
  minionPose.windup = easeOut(actor.windup);

  const tossed = minion.state === MinionState.Tossed;
  stand(scene, actor.x, actor.z, actor.y + (tossed ? 0.5 : 0));
  brush.open(0, -tall / 2, tossed ? now * 20 : 0, actor.side * size, size);
  brush.flash = hitFlash(scene, actor.struckAt);
  brush.open(0, tall / 2);
  puppet.draw(brush, minionPose);
  brush.close();
  brush.close();
  let top = -tall - 14;
  if (minion.loot > 0) {
    brush.light(GLOW, TINT.gold, 0.6, 0, top, 1.2);
    brush.put(BOMB, 0, top + 24, 0, 0.75);
    drawNumber(brush, String(minion.loot), TINT.white, 0, top + 4, 0.72);
    top -= 36;
  }
  if (minion.health < kind.health) {
    brush.bar(-24, top - 5, 48, 10, TINT.ink);
    brush.bar(-21, top - 2, (42 * minion.health) / kind.health, 4, TINT.danger);
  }
  if (minion.pinned) brush.put(PADLOCK, 40, top, 0, 0.8);
  brush.close();
  drawStuckItems(scene, minion.id);
}
