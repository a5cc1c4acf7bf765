import { type BombView, blastTiles, type EventOf, Gem } from "@matchblade/sim";
import { blendRgb } from "../art/colour.ts";
import { BOMB, BOMB_MIDDLE_Y, FUSE_TIP, HOT_BOMB } from "../art/items.ts";
import { DISC, DOT, GLOW, SPARKLE, STRIPES, TILE } from "../art/marks.ts";
import { clamp01, hump, lerp, spring } from "./easing.ts";
import { drawNumber } from "./floaters.ts";
import { byId } from "./interpolation.ts";
import { lay, stand } from "./paint-context.ts";
import { PARTICLES } from "./particles.ts";
import { middleX, middleZ, outlineTile, pulse, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";

const LOB_SECONDS = 0.36;
const APPEAR_SECONDS = 0.3;
const ASIDE_SCALE = 0.64;
const ZONE_TINT = 0xfff0d0;

/** Where the other bombs of a pile peep out, in art units. */
const PILE = [
  [-27, -10],
  [27, -12],
  [-6, -38],
] as const;

const Zone = { Clear: 0, Half: 1, Full: 2 } as const;

/** The tiles that some blasts will reach, merged so that overlapping blasts have one outline. */
export class BlastZone {
  private zones = new Uint8Array(0);
  private empty = true;
  private readonly covers = (tile: number): boolean => this.zones[tile] !== Zone.Clear;

  clear(scene: Scene): void {
    const tiles = scene.view.board.gems.length;
    if (this.zones.length === tiles) this.zones.fill(Zone.Clear);
    else this.zones = new Uint8Array(tiles);
    this.empty = true;
  }

  add({ view, rules }: Scene, bombTile: number): void {
    this.empty = false;
    for (const { tile, distance } of blastTiles(view.board, bombTile, rules)) {
      this.zones[tile] = Math.max(this.zones[tile], distance <= rules.bombs.fullRadiusTiles ? Zone.Full : Zone.Half);
    }
  }

  /** Draws tiles that take full damage in a solid colour, and those that take half in stripes. */
  draw(scene: Scene, tint: number, strength: number): void {
    if (this.empty) return;
    const { brush } = scene;
    for (let tile = 0; tile < this.zones.length; tile++) {
      const zone = this.zones[tile];
      if (zone === Zone.Clear) continue;
      lay(scene, middleX(scene, tile), middleZ(scene, tile));
      brush.shine = 0.35;
      brush.wash(zone === Zone.Full ? TILE : STRIPES, tint, strength * (zone === Zone.Full ? 0.42 : 0.28));
      brush.close();
      outlineTile(scene, tile, this.covers, 5, tint, Math.min(1, strength * 1.3));
    }
  }
}

/** How far a bomb has shrunk to its tile's corner, so as to hide neither a gem in the calm nor the player's fighter. */
function asideShare(scene: Scene, tile: number): number {
  const { local, view } = scene;
  const offCentre = local
    ? Math.hypot(middleX(scene, tile) - local.x, (middleZ(scene, tile) - local.z + 0.6) * 0.6)
    : 1;
  return Math.max(view.board.gems[tile] === Gem.None ? 0 : scene.calm, clamp01((0.85 - offCentre) * 4));
}

interface Arrival {
  id: number;
  startAt: number;
  /** The place that the bomb was lobbed from. Absent for a bomb that a match made. */
  from?: { x: number; z: number };
}

export class Bombs {
  private arrivals: Arrival[] = [];
  private readonly due = new BlastZone();
  private readonly later = new BlastZone();

  reset(): void {
    this.arrivals = [];
  }

  arrive(scene: Scene, arrival: Arrival): void {
    this.arrivals = this.arrivals.filter(({ id, startAt }) => id !== arrival.id && scene.now - startAt < 1);
    this.arrivals.push(arrival);
  }

  /** Bombs that go off together make one fire: each tile burns once, however many reach it. */
  blast(scene: Scene, blasts: readonly EventOf<"blast">[]): void {
    const { particles, view, rules } = scene;
    const distances = new Map<number, number>();
    for (const blast of blasts) {
      for (const { tile, distance } of blastTiles(view.board, blast.tile, rules)) {
        distances.set(tile, Math.min(distance, distances.get(tile) ?? distance));
      }
    }
    for (const [tile, distance] of [...distances].sort(([, one], [, other]) => other - one)) {
      const full = distance <= rules.bombs.fullRadiusTiles;
      const x = middleX(scene, tile);
      const z = middleZ(scene, tile);
      const delay = distance * 0.04;
      if (full) particles.emit(PARTICLES.smoke, TINT.smoke, x, 0.5, z, { delay: delay + 0.25 });
      particles.emit(PARTICLES.fire, TINT.white, x, 0.1, z, {
        scale: distance === 0 ? 1.5 : full ? 0.95 : 0.55,
        delay,
      });
      if (distance > 0) continue;
      const share = 1 / Math.sqrt(blasts.length);
      particles.emit(PARTICLES.scorch, TINT.ink, x, 0, z, { scale: 2.2 });
      particles.emit(PARTICLES.flare, blendRgb(0, TINT.fire, share * 0.7), x, 0.4, z, { scale: 3 });
      particles.emit(PARTICLES.impact, 0xfff6c8, x, 0.4, z, { scale: 2.2 });
      particles.emit(PARTICLES.ring, TINT.flame, x, 0, z, { scale: rules.bombs.radiusTiles + 0.6 });
      particles.emit(PARTICLES.sparks, TINT.flame, x, 0.3, z, { count: 16 * share, scale: 1.4 });
    }
    const might = Math.min(1, blasts.reduce((sum, { damage }) => sum + damage, 0) / 12);
    scene.playSound("blast", middleX(scene, blasts[0].tile), 0.65 + might * 0.35, 1.1 - might * 0.35);
    scene.shake(0.32 + might * 0.45);
  }

  drawZones(scene: Scene): void {
    this.due.clear(scene);
    this.later.clear(scene);
    for (const bomb of scene.view.bombs) (bomb.fuseTurns <= 1 ? this.due : this.later).add(scene, bomb.tile);
    // A blast never hurts a fighter, so its zone has no colour of danger.
    const strength = lerp(1, 0.3, scene.calm);
    this.later.draw(scene, ZONE_TINT, 0.2 * strength);
    this.due.draw(scene, ZONE_TINT, (0.45 + pulse(scene, 1.6) * 0.15) * strength);
    // A bomb that has stepped aside for a gem is still pocketed from its own tile.
    for (const { tile } of scene.view.bombs) {
      lay(scene, middleX(scene, tile), middleZ(scene, tile));
      scene.brush.wash(TILE, TINT.gold, 0.45 * scene.calm);
      scene.brush.close();
    }
  }

  private isFlying({ now }: Scene, bomb: BombView): boolean {
    const arrival = byId(this.arrivals, bomb.id);
    return arrival?.from !== undefined && now - arrival.startAt < LOB_SECONDS;
  }

  /** Bombs with the same tile and fuse are drawn as one pile, by the oldest of them, with their total damage. */
  draw(scene: Scene, bomb: BombView): void {
    const { brush, now, idle } = scene;
    let x = middleX(scene, bomb.tile);
    let z = middleZ(scene, bomb.tile) + 0.12;
    let damage = bomb.damage;
    let pile = 1;
    let shift = 0;
    let isOldest = false;
    for (const other of this.isFlying(scene, bomb) ? [] : scene.view.bombs) {
      if (other === bomb) isOldest = true;
      if (other === bomb || other.tile !== bomb.tile || this.isFlying(scene, other)) continue;
      if (other.fuseTurns !== bomb.fuseTurns) shift = Math.sign(bomb.fuseTurns - other.fuseTurns);
      else if (!isOldest) return;
      else {
        damage += other.damage;
        pile++;
      }
    }
    const aside = asideShare(scene, bomb.tile);
    x += lerp(shift * 0.36, shift < 0 ? -0.5 : 0.5, aside);
    z += aside * 0.55;

    let size = (0.95 + Math.min(damage, 10) * 0.03) * (shift === 0 ? 1 : 0.82) * lerp(1, ASIDE_SCALE, aside);
    let height = 0;
    let turn = 0;
    const arrival = byId(this.arrivals, bomb.id);
    if (arrival?.from) {
      const share = clamp01((now - arrival.startAt) / LOB_SECONDS);
      x = lerp(arrival.from.x, x, share);
      z = lerp(arrival.from.z, z, share);
      height = hump(share) * 2 + (1 - share) * 1.4;
      turn = (1 - share) * -5;
    } else if (arrival) size *= spring((now - arrival.startAt) / APPEAR_SECONDS);

    const due = bomb.fuseTurns <= 1;
    lay(scene, x, z);
    brush.wash(DISC, TINT.ink, 0.55, 2, 0, size * 0.75, size * 0.55);
    brush.close();
    stand(scene, x, z, height);
    brush.open(0, 0, turn, size * (1 + Math.sin(idle * (due ? 14 : 4) + bomb.id) * (due ? 0.05 : 0.02)));
    brush.light(GLOW, due ? TINT.danger : TINT.gold, 0.55, 0, BOMB_MIDDLE_Y, 1.5);
    for (let behind = Math.min(pile - 1, PILE.length) - 1; behind >= 0; behind--) {
      brush.put(due ? HOT_BOMB : BOMB, PILE[behind][0], PILE[behind][1], PILE[behind][0] * 0.015, 0.72);
    }
    brush.stamp(due ? HOT_BOMB : BOMB);
    drawNumber(brush, String(damage), TINT.white, 0, BOMB_MIDDLE_Y + 1, damage > 9 ? 0.8 : 0.95);
    if (pile > 1) drawNumber(brush, `x${pile}`, TINT.gold, shift < 0 ? -38 : 38, -2, 0.55);
    brush.light(GLOW, TINT.fire, 0.9, FUSE_TIP.x, FUSE_TIP.y, 0.5);
    brush.wash(SPARKLE, TINT.flame, 1, FUSE_TIP.x, FUSE_TIP.y, 0.5, 0.5, idle * 9);
    // One pip for each turn that is left on the fuse.
    for (let pip = 0; pip < bomb.fuseTurns; pip++) {
      const pipX = (pip - (bomb.fuseTurns - 1) / 2) * 15;
      brush.wash(DOT, TINT.ink, 1, pipX, 8, 0.85);
      brush.wash(DOT, due ? TINT.white : TINT.gold, 1, pipX, 8, 0.52);
    }
    brush.close();
    brush.close();
  }
}
