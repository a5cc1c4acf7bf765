/** Marks that show a player what they are pointing at, and where to look. */
import { BOSS_ID, fighterRules, minionInReach, wouldToss } from "@matchblade/sim";
import { HEART } from "../art/gems.ts";
import { BOMB } from "../art/items.ts";
import { BRACKETS, DOT, EMBLEMS, POINTER, SWAP, TILE_EDGE } from "../art/marks.ts";
import { TURN } from "../art/path.ts";
import { BlastZone } from "./bombs.ts";
import { clamp01, hump, lerp } from "./easing.ts";
import { drawNumber } from "./floaters.ts";
import type { FloorPoint, TilePair } from "./frame.ts";
import { lay, stand } from "./paint-context.ts";
import { isTile, middleX, middleZ, pulse, type Scene } from "./scene.ts";
import { SEAT_TINTS, TINT } from "./tints.ts";

const PING_SECONDS = 2.6;
const LOB_DOTS = 11;

export function frameTile(scene: Scene, tile: number | undefined, tint: number, alpha: number, firm: boolean): void {
  if (!isTile(scene, tile)) return;
  lay(scene, middleX(scene, tile), middleZ(scene, tile));
  scene.brush.wash(firm ? BRACKETS : TILE_EDGE, tint, alpha);
  scene.brush.close();
}

export function drawPair(scene: Scene, pair: TilePair | undefined, tint: number, alpha: number): void {
  if (!pair) return;
  frameTile(scene, pair.from, tint, alpha, true);
  frameTile(scene, pair.to, tint, alpha, true);
  if (!isTile(scene, pair.from) || !isTile(scene, pair.to)) return;
  const x = (middleX(scene, pair.from) + middleX(scene, pair.to)) / 2;
  stand(scene, x, (middleZ(scene, pair.from) + middleZ(scene, pair.to)) / 2);
  scene.brush.wash(SWAP, tint, alpha, 0, 0, 0.9, 0.9, x === middleX(scene, pair.from) ? TURN / 4 : 0);
  scene.brush.close();
}

function drawBeacon(scene: Scene, { x, z }: FloorPoint, tint: number, alpha: number): void {
  const ripple = scene.settings.reducedMotion ? 0.5 : (scene.now * 1.2) % 1;
  scene.shapes
    .circle(x, z, 0.55)
    .stroke(13, TINT.ink, alpha * 0.6)
    .stroke(8, tint, alpha);
  scene.shapes.circle(x, z, 0.55 + ripple * 0.6).stroke(5, tint, alpha * (1 - ripple));
  stand(scene, x, z, 0.6 + Math.abs(Math.sin(scene.idle * 5)) * 0.3);
  scene.brush.wash(POINTER, tint, alpha, 0, 0, 1.4);
  scene.brush.close();
}

export class Guides {
  private readonly lobZone = new BlastZone();
  private readonly pings = new Map<number, FloorPoint & { at: number }>();

  reset(): void {
    this.pings.clear();
  }

  /** A seat has one ping at a time. */
  ping(scene: Scene, seat: number, x: number, z: number): void {
    if (SEAT_TINTS[seat] === undefined) return;
    this.pings.set(seat, { x, z, at: scene.now });
    scene.playSound("ping", x);
  }

  drawOnFloor(scene: Scene): void {
    const { marks } = scene;
    this.lobZone.clear(scene);
    if (marks.lob?.allowed && isTile(scene, marks.lob.tile)) this.lobZone.add(scene, marks.lob.tile);
    this.lobZone.draw(scene, TINT.ward, 0.42);
    this.drawTossTarget(scene);
  }

  /** Rings the minion that Bomb would toss. */
  private drawTossTarget(scene: Scene): void {
    const { view, local } = scene;
    const fighter = local && view.fighters[local.seat];
    if (!fighter || fighter.downed) return;
    const rules = fighterRules(scene.rules, fighter);
    const minion = wouldToss(view, fighter, rules) && minionInReach(view, fighter, rules);
    if (minion) {
      const { x, z, width } = scene.actors.of(minion.id);
      scene.shapes.circle(x, z, width * 0.58 + 0.12).stroke(6, TINT.gold, 0.9);
    }
  }

  drawOnTop(scene: Scene): void {
    const { brush, marks, now } = scene;
    drawPair(scene, marks.hint, TINT.gold, 0.65 + pulse(scene, 1) * 0.35);
    frameTile(scene, marks.hoverTile, TINT.white, 0.9, true);
    drawPair(scene, marks.drag, TINT.white, 1);
    this.drawLob(scene);
    for (const [seat, ping] of this.pings) {
      const alpha = clamp01((PING_SECONDS - now + ping.at) * 3);
      if (alpha === 0) continue;
      drawBeacon(scene, ping, SEAT_TINTS[seat], alpha);
      stand(scene, ping.x, ping.z);
      brush.wash(EMBLEMS[seat], SEAT_TINTS[seat], alpha, 0, 0, 1.4);
      brush.close();
    }
    if (marks.beacon) drawBeacon(scene, marks.beacon, TINT.gold, 1);
  }

  private drawLob(scene: Scene): void {
    const { brush, local } = scene;
    const { lob } = scene.marks;
    if (!lob || !local || !isTile(scene, lob.tile)) return;
    const x = middleX(scene, lob.tile);
    const z = middleZ(scene, lob.tile);
    const tint = lob.allowed ? TINT.ward : TINT.danger;
    frameTile(scene, lob.tile, tint, lob.allowed ? 1 : 0.5, true);
    if (!lob.allowed) return;
    for (let dot = 1; dot < LOB_DOTS; dot++) {
      const share = (dot + ((scene.idle * 2) % 1)) / (LOB_DOTS + 0.6);
      stand(scene, lerp(local.x, x, share), lerp(local.z, z, share), hump(share) * 1.6 + (1 - share) * (local.y + 1));
      brush.wash(DOT, TINT.ink, 0.5, 0, 0, 0.56);
      brush.wash(DOT, tint, 0.9, 0, 0, 0.36);
      brush.close();
    }
    stand(scene, x, z + 0.12);
    brush.wash(BOMB, TINT.white, 0.55, 0, 0, 0.7);
    const boss = scene.actors.of(BOSS_ID);
    // Show a zero too. It tells the player that a ward or resistance would absorb a well-aimed bomb.
    const near = Math.abs(boss.x - x) + Math.abs(boss.z - z) <= boss.width + scene.rules.bombs.radiusTiles;
    if (lob.heartDamage > 0) drawNumber(brush, `-${lob.heartDamage}`, 0xffb8d2, 0, -72, 1, HEART);
    else if (near) drawNumber(brush, "0", TINT.muted, 0, -72, 0.8, HEART);
    brush.close();
  }
}
