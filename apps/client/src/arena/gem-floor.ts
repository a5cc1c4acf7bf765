import { type BoardView, Gem, NO_TILE } from "@matchblade/sim";
import { blendRgb } from "../art/colour.ts";
import { FLOOR_GEMS, JEWELS } from "../art/gems.ts";
import { GLOW, TILE } from "../art/marks.ts";
import { noise } from "../art/path.ts";
import { WEAK_GEMS } from "../art/signs.ts";
import { clamp01, easeOut, hump, lerp, smooth, spring } from "./easing.ts";
import type { TilePair } from "./frame.ts";
import { LONG_AGO, lay, stand } from "./paint-context.ts";
import { PARTICLES } from "./particles.ts";
import { isTile, middleX, middleZ, type Scene } from "./scene.ts";
import { GEM_TINTS, TINT } from "./tints.ts";

/** How long each animation lasts, in seconds. A slide must end before the next cascade begins. */
const SWAP = 0.13;
const SLIDE = 0.22;
const POP = 0.26;
const SHUFFLE = 0.6;
/** A swap that the server has not answered by now is taken back. */
const SWAP_TIMEOUT_SECONDS = 1;
/** The gems are dim in the clash, so that fighters and warnings stand out. */
const DIM_TINT = 0xa49cb8;

/** A gem fills more of a small tile, so that its shape can still be told. */
function gemScale({ camera }: Scene): number {
  return lerp(0.86, 1.06, camera.smallness);
}

function gemSquash({ camera }: Scene): number {
  return Math.min(1, camera.squash * 1.1);
}

/** A gem on its way to its tile, from `dx`, `dz` tiles away. */
interface Glide {
  dx: number;
  dz: number;
  startAt: number;
  seconds: number;
  /** A new gem fades in as it passes this row, which is the top of its part of the column. */
  topRow: number;
}

/** How a gem is drawn a second time, over whatever stands on it. */
interface Overlay {
  alpha: number;
  tint: number;
}

const STILL: Glide = { dx: 0, dz: 0, startAt: LONG_AGO, seconds: 1, topRow: -Infinity };

/** For each row of a column after a slide: how many rows its gem fell, and the top row of its part of the column. */
export function slideFalls(board: BoardView, column: number, holes: number): { fall: number; topRow: number }[] {
  const falls = Array.from({ length: board.height }, () => ({ fall: 0, topRow: 0 }));
  for (let bottom = board.height - 1; bottom >= 0; bottom--) {
    let topRow = bottom + 1;
    while (topRow > 0 && board.tiers[(topRow - 1) * board.width + column] === 0) topRow--;
    let source = bottom;
    for (let row = bottom; row >= topRow; row--, source--) {
      while (source >= topRow && (holes >> source) & 1) source--;
      falls[row] = { fall: row - source, topRow };
    }
    bottom = topRow - 1;
  }
  return falls;
}

/** The gems: where each is drawn while it swaps, pops and slides. The board itself is always the snapshot's. */
export class GemFloor {
  private readonly glides = new Map<number, Glide>();
  /** Gems that have left the board and not yet finished popping. */
  private ghosts: { tile: number; gem: number; popAt: number; glide: Glide }[] = [];
  private pending: (TilePair & { startAt: number }) | undefined;
  private shuffledAt = LONG_AGO;
  /** The time at which the latest swap's gems arrive. Its match pops no sooner. */
  private settledAt = LONG_AGO;

  reset(): void {
    this.glides.clear();
    this.ghosts = [];
    this.pending = undefined;
    this.shuffledAt = LONG_AGO;
    this.settledAt = LONG_AGO;
  }

  /** Seconds until a match made now is seen to pop. */
  popDelay(scene: Scene): number {
    return Math.max(0, this.settledAt - scene.now);
  }

  start(scene: Scene, from: number, to: number): void {
    if (!isTile(scene, from) || !isTile(scene, to)) return;
    this.takeBack(scene);
    this.pending = { from, to, startAt: scene.now };
    scene.playSound("swap", middleX(scene, from));
  }

  /** Moves the gems back after the server has refused the player's swap. */
  takeBack(scene: Scene): void {
    if (this.pending) this.exchange(scene, this.pending.from, this.pending.to, scene.now, SWAP * 1.6);
    this.pending = undefined;
  }

  swapped(scene: Scene, from: number, to: number): void {
    const { pending } = this;
    const predicted =
      pending && Math.min(from, to) === Math.min(pending.from, pending.to) && from + to === pending.from + pending.to;
    const startAt = predicted ? pending.startAt : scene.now;
    if (predicted) this.pending = undefined;
    else scene.playSound("swap", middleX(scene, from), 0.5);
    this.exchange(scene, from, to, startAt, SWAP);
    this.settledAt = startAt + SWAP;
  }

  cleared(scene: Scene, tile: number, gem: number): void {
    const delay = this.popDelay(scene);
    this.ghosts.push({ tile, gem, popAt: scene.now + delay, glide: this.glides.get(tile) ?? STILL });
    const x = middleX(scene, tile);
    const z = middleZ(scene, tile);
    scene.particles.emit(PARTICLES.shards, GEM_TINTS[gem], x, 0.1, z, {
      count: 4,
      delay: delay + POP * 0.4,
      scale: 0.8,
    });
    scene.particles.emit(PARTICLES.twinkle, GEM_TINTS[gem], x, 0.2, z, { delay });
  }

  slid(scene: Scene, column: number, holes: number): void {
    const { board } = scene.view;
    // Gems wait a moment for those that are popping beneath them.
    const startAt = Math.max(scene.now, (this.ghosts.at(-1)?.popAt ?? LONG_AGO) + POP * 0.3);
    for (const [row, { fall, topRow }] of slideFalls(board, column, holes).entries()) {
      const glide = { dx: 0, dz: -fall, startAt, seconds: SLIDE, topRow };
      if (fall > 0) this.glides.set(row * board.width + column, glide);
    }
  }

  reshuffled(scene: Scene): void {
    this.shuffledAt = scene.now;
  }

  private exchange(scene: Scene, from: number, to: number, startAt: number, seconds: number): void {
    const dx = middleX(scene, to) - middleX(scene, from);
    const dz = middleZ(scene, to) - middleZ(scene, from);
    this.glides.set(from, { ...STILL, dx, dz, startAt, seconds });
    this.glides.set(to, { ...STILL, dx: -dx, dz: -dz, startAt, seconds });
  }

  draw(scene: Scene): void {
    if (this.pending && scene.now - this.pending.startAt > SWAP_TIMEOUT_SECONDS) this.takeBack(scene);
    const { gems } = scene.view.board;
    for (let tile = 0; tile < gems.length; tile++) this.drawGem(scene, tile);

    let kept = 0;
    for (const ghost of this.ghosts) {
      const share = (scene.now - ghost.popAt) / POP;
      if (share >= 1) continue;
      this.ghosts[kept++] = ghost;
      const { brush } = scene;
      const away = awayShare(scene, ghost.glide);
      const x = middleX(scene, ghost.tile);
      const z = middleZ(scene, ghost.tile);
      lay(scene, x, z);
      brush.light(TILE, GEM_TINTS[ghost.gem], hump(share) * (scene.settings.noFlash ? 0.2 : 0.55));
      brush.close();
      stand(scene, x + ghost.glide.dx * away, z + ghost.glide.dz * away, easeOut(share) * 0.3);
      brush.flash = scene.settings.noFlash ? 0 : clamp01(share * 1.4);
      const scale = gemScale(scene) * (1 + hump(share * 1.3) * 0.4) * clamp01((1 - share) * 3);
      brush.put(JEWELS[ghost.gem], 0, 0, 0, scale, scale * gemSquash(scene));
      brush.close();
    }
    this.ghosts.length = kept;
  }

  drawGem(scene: Scene, tile: number, overlay?: Overlay): void {
    const gem = scene.view.board.gems[tile];
    if (gem === Gem.None) return;
    const { brush, marks, now } = scene;
    const glide = this.glides.get(tile) ?? STILL;
    const away = awayShare(scene, glide);
    let x = middleX(scene, tile) + glide.dx * away;
    let z = middleZ(scene, tile) + glide.dz * away;

    let partner = partnerOf(this.pending, tile);
    let lean = this.pending ? smooth((now - this.pending.startAt) / SWAP) : 0;
    if (partner === NO_TILE) {
      partner = partnerOf(marks.drag, tile);
      lean = 0.26;
    }
    if (partner === NO_TILE) {
      partner = partnerOf(marks.hint, tile);
      lean = 0.04 + Math.max(0, Math.sin(scene.idle * 6)) * 0.1;
    }
    if (isTile(scene, partner)) {
      x += (middleX(scene, partner) - middleX(scene, tile)) * lean;
      z += (middleZ(scene, partner) - middleZ(scene, tile)) * lean;
    }

    const bright = partner !== NO_TILE || tile === marks.drag?.from;
    const scale = gemScale(scene) * spring((now - this.shuffledAt) / (SHUFFLE / 2) - noise(tile));
    stand(scene, x, z);
    brush.alpha = (overlay?.alpha ?? 1) * clamp01((z - glide.topRow + 0.1) * 1.7);
    if (bright) brush.light(GLOW, blendRgb(GEM_TINTS[gem], TINT.white, 0.2), 0.5, 0, 0, 1.3, 1.05);
    else brush.tint = overlay?.tint ?? DIM_TINT;
    const look = gem === scene.view.boss.weakGem ? WEAK_GEMS : bright || overlay ? JEWELS : FLOOR_GEMS;
    brush.put(look[gem], 0, -2, 0, scale, scale * gemSquash(scene));
    brush.close();
  }
}

function partnerOf(pair: TilePair | undefined, tile: number): number {
  return pair?.from === tile ? pair.to : pair?.to === tile ? pair.from : NO_TILE;
}

/** The share of its way that a gem has still to go. */
function awayShare({ now }: Scene, glide: Glide): number {
  const share = (now - glide.startAt) / glide.seconds;
  return 1 - smooth(share);
}
