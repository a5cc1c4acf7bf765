/** What teammates are doing with the gems: one picked up, a set-up just made, and a match that a bot offers. */
import { type FighterView, isAwaited, isHelper, isSignalled, swapsNear } from "@matchblade/sim";
import { EMBLEMS } from "../art/marks.ts";
import { clamp01 } from "./easing.ts";
import type { TilePair } from "./frame.ts";
import { drawPair, frameTile } from "./guides.ts";
import { stand } from "./paint-context.ts";
import { isTile, middleX, middleZ, pulse, type Scene } from "./scene.ts";
import { SEAT_TINTS, TINT } from "./tints.ts";

const SET_UP_SECONDS = 1.6;

/** The match that a helper bot points at while the calm waits for a person. */
function offerOf({ view, rules }: Scene, bot: FighterView): TilePair | undefined {
  if (!isHelper(view, bot) || isSignalled(view, rules) || !view.fighters.some(isAwaited)) return undefined;
  return swapsNear(view.board, bot.focusTile, 0)[0];
}

/** The emblem stands on the tile's corner, where it covers no gem. */
function drawEmblem(scene: Scene, tile: number, seat: number, alpha: number): void {
  stand(scene, middleX(scene, tile) - 0.46, middleZ(scene, tile) - 0.46);
  scene.brush.wash(EMBLEMS[seat], SEAT_TINTS[seat], alpha, 0, 0, 1.3 + scene.camera.smallness * 0.4);
  scene.brush.close();
}

export class GemMarks {
  private readonly swaps = new Map<number, TilePair & { setUpAt?: number }>();
  /** By seat, the picked-up gem that was last heard. */
  private heard: number[] = [];

  reset(): void {
    this.swaps.clear();
    this.heard = [];
  }

  swapped(seat: number, from: number, to: number): void {
    this.swaps.set(seat, { from, to });
  }

  /** Marks a seat's latest swap as a set-up. */
  setUp({ now }: Scene, seat: number): void {
    const swap = this.swaps.get(seat);
    if (swap) swap.setUpAt = now;
  }

  draw(scene: Scene): void {
    for (const fighter of scene.view.fighters) {
      this.drawSetUp(scene, fighter.seat);
      if (fighter.seat !== scene.local?.seat) this.drawFocus(scene, fighter);
    }
  }

  private drawSetUp(scene: Scene, seat: number): void {
    const swap = this.swaps.get(seat);
    if (swap?.setUpAt === undefined) return;
    const alpha = clamp01((SET_UP_SECONDS - scene.now + swap.setUpAt) * 2);
    if (alpha === 0) return;
    for (const tile of [swap.from, swap.to]) frameTile(scene, tile, SEAT_TINTS[seat], alpha, false);
    drawEmblem(scene, Math.min(swap.from, swap.to), seat, alpha);
  }

  private drawFocus(scene: Scene, fighter: FighterView): void {
    const { seat, focusTile } = fighter;
    const isNew = this.heard[seat] !== focusTile;
    this.heard[seat] = focusTile;
    if (!isTile(scene, focusTile)) return;
    const offer = offerOf(scene, fighter);
    if (isNew) scene.playSound(offer ? "offer" : "focus", middleX(scene, focusTile));
    if (offer) drawPair(scene, offer, TINT.gold, 0.75 + pulse(scene, 1) * 0.25);
    else frameTile(scene, focusTile, SEAT_TINTS[seat], 1, true);
    drawEmblem(scene, offer?.from ?? focusTile, seat, 1);
  }
}
