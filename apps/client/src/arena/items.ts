import { type ItemView, NOBODY } from "@matchblade/sim";
import { DISC, STREAK } from "../art/marks.ts";
import { itemContent } from "../content/items.ts";
import { lerp, radians } from "./easing.ts";
import { byId } from "./interpolation.ts";
import { lay, stand } from "./paint-context.ts";
import type { Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

/** How far from a victim's middle an item enters, as a share of its width. */
const ENTRY_SHARE = 0.2;

function screenTurn({ camera }: Scene, facing: number): number {
  return Math.atan2(Math.sin(facing) * camera.squash, Math.cos(facing));
}

export function isImpaled({ view }: Scene, creature: number): boolean {
  for (const item of view.items) if (item.victim === creature) return true;
  return false;
}

export function drawStuckItems(scene: Scene, creature: number): void {
  const actor = scene.actors.of(creature);
  for (const item of scene.view.items) {
    if (item.victim !== creature) continue;
    // Tilt each item a little, so that items thrown from one place do not hide each other.
    const askew = (item.id % 3) - 1;
    const facing = radians(item.facing) + askew * 0.22;
    const entry = actor.width * ENTRY_SHARE;
    // The puppets have large heads, so a wound is drawn lower than it is.
    const height = actor.y + item.y * (actor.height < 2 ? 0.4 : 0.95) * (1 - actor.fallen * 0.7) + askew * 0.1;
    stand(scene, actor.x - Math.cos(facing) * entry, actor.z - Math.sin(facing) * entry, height);
    const quiver = Math.sin(scene.idle * 9 + item.id) * 0.04;
    scene.brush.put(itemContent(item.kind).stuck, 0, 0, screenTurn(scene, facing) + Math.cos(facing) * 0.25 + quiver);
    scene.brush.close();
  }
}

export function drawFlyingItem(scene: Scene, item: ItemView): void {
  if (item.victim !== NOBODY) return;
  const { brush, blend } = scene;
  const before = byId(scene.previous.items, item.id) ?? item;
  const x = lerp(before.x, item.x, blend);
  const z = lerp(before.z, item.z, blend);
  const { picture, middleX, spins } = itemContent(item.kind);
  lay(scene, x, z);
  brush.wash(DISC, TINT.ink, 0.5, 0, 0, 0.7, 0.3, radians(item.facing));
  brush.close();
  stand(scene, x, z, lerp(before.y, item.y, blend) * 0.7);
  brush.open(0, 0, screenTurn(scene, radians(item.facing)));
  brush.light(STREAK, TINT.white, 0.6, -70, 0, 4, 2.6);
  brush.open(0, 0, spins ? scene.now * 26 : 0);
  brush.put(picture, -middleX, 0);
  brush.close();
  brush.close();
  brush.close();
}
