/** What floats above a fighter: health, name, danger and what they say. */
import { AttackState, type FighterView, fighterRules, Gem, TICKS_PER_SECOND } from "@matchblade/sim";
import { JEWELS } from "../art/gems.ts";
import { PADLOCK } from "../art/items.ts";
import { EMBLEMS, POINTER } from "../art/marks.ts";
import { BULWARK_SIGN, FALLEN_SIGN } from "../art/signs.ts";
import { areFallsFinal, reviveOf } from "../content/fighter-status.ts";
import { LEDGE_HEIGHT } from "./camera.ts";
import { clamp01, lerp } from "./easing.ts";
import { drawNumber } from "./floaters.ts";
import { bulwarkOver } from "./gifts.ts";
import { stand } from "./paint-context.ts";
import type { Scene } from "./scene.ts";
import { PALE_SEAT_TINTS, SEAT_TINTS, TINT } from "./tints.ts";

/** How high a tag floats, in art units for each block of the fighter's height. */
const TAG_HEIGHT = 72;
const SAY_SECONDS = 2.4;
const MAX_SAID_CHARACTERS = 80;
/** A teammate this near to anyone else, in blocks, shows no name, since it would cover them. */
const CROWD_BLOCKS = 1.6;

function isCrowded({ view, actors }: Scene, { id }: FighterView): boolean {
  const { x, z } = actors.of(id);
  return [view.boss, ...view.fighters].some((other) => {
    const near = actors.of(other.id);
    return other.id !== id && Math.hypot(near.x - x, near.z - z) - near.width / 2 < CROWD_BLOCKS;
  });
}

/**
 * Marks a fallen fighter with a cross, or with the seconds left of a revive. A heart means that they need no helper.
 */
function drawFallen(scene: Scene, fighter: FighterView): void {
  const { ticks, doneTicks, isRunning } = reviveOf(scene.view, fighter, scene.rules);
  const seconds = Math.max(1, Math.ceil((ticks - doneTicks) / TICKS_PER_SECOND));
  const hop = isRunning ? 0 : Math.abs(Math.sin(scene.idle * 4)) * 5;
  const heart = fighter.rallying ? JEWELS[Gem.Health] : undefined;
  drawNumber(scene.brush, isRunning ? String(seconds) : "+", TINT.good, 0, -4 - hop, 1.1, heart);
}

function drawStanding(scene: Scene, fighter: FighterView, isBrief: boolean): void {
  const { brush } = scene;
  const health = clamp01(fighter.health / fighterRules(scene.rules, fighter).fighter.health);
  const isLow = health <= 0.3;
  const edge = isBrief && !isLow ? 8 : 30;
  if (!isBrief || isLow) {
    brush.bar(-26, -6, 56, 12, TINT.ink);
    brush.bar(-23, -3, 50, 6, 0x4a3f66);
    brush.bar(-23, -3, 50 * health, 6, isLow ? TINT.danger : TINT.good);
  }
  brush.wash(EMBLEMS[fighter.seat], SEAT_TINTS[fighter.seat], 1, 8 - edge * 1.27, 0, 0.9);
  if (fighter.pinned) brush.put(PADLOCK, edge + 18, 0, 0, 0.9);
  else if (!isBrief && bulwarkOver(scene, fighter)) brush.put(BULWARK_SIGN, edge + 16, 0, 0, 0.34);
}

export class FighterTags {
  private readonly bubbles = new Map<number, { text: string; at: number }>();

  reset(): void {
    this.bubbles.clear();
  }

  say(scene: Scene, seat: number, text: string): void {
    this.bubbles.set(seat, { text: [...text].slice(0, MAX_SAID_CHARACTERS).join(""), at: scene.now });
  }

  /** `danger` is the colour of an attack that the player stands in. */
  draw(scene: Scene, fighter: FighterView, danger?: number): void {
    const { brush, camera, labels, now } = scene;
    const { seat } = fighter;
    const actor = scene.actors.of(fighter.id);
    const mine = seat === scene.local?.seat;
    const isBrief = !mine && isCrowded(scene, fighter);
    const y = lerp(-TAG_HEIGHT * actor.height * (mine ? 1.06 : 0.95), -64, actor.fallen);
    stand(scene, actor.x, actor.z, actor.y);
    brush.open(0, y);
    if (fighter.downed && areFallsFinal(scene.view, scene.rules)) brush.put(FALLEN_SIGN, 0, -4, 0, 0.6);
    else if (fighter.downed) drawFallen(scene, fighter);
    else {
      brush.alpha = 1 - scene.calm;
      drawStanding(scene, fighter, isBrief);
      brush.alpha = 1;
    }
    if (mine && fighter.combo > 0 && fighter.attackState !== AttackState.Idle) {
      drawNumber(brush, `x${fighter.combo + 1}`, TINT.gold, -actor.side * 60, 40, 0.55);
    }
    if (mine && !fighter.downed) {
      const hop = Math.abs(Math.sin(scene.idle * 3)) * 4;
      brush.wash(POINTER, danger ?? TINT.white, 1, 0, -9 - hop, danger === undefined ? 1 : 1.35);
      if (danger !== undefined) drawNumber(brush, "!", TINT.white, 0, -32 - hop, 0.75);
    }
    brush.close();
    brush.close();

    const screenX = camera.screenX(actor.x, actor.z);
    const screenY = camera.screenY(actor.z, actor.y) + (y - (fighter.downed ? 24 : 8)) * camera.unit(actor.z);
    const bubble = this.bubbles.get(seat);
    if (bubble && now - bubble.at < SAY_SECONDS) {
      const alpha = (SAY_SECONDS - now + bubble.at) * 5;
      const atY = lerp(screenY - labels.lineHeight * 0.8, camera.screenY(camera.ledge(0).z, LEDGE_HEIGHT), scene.calm);
      labels.show(bubble.text, "bubble", screenX, atY, mine ? TINT.white : PALE_SEAT_TINTS[seat], alpha);
    } else if (!mine && !isBrief) {
      const atY = screenY - labels.lineHeight / 2;
      labels.show(scene.names[seat] ?? "", "tag", screenX, atY, PALE_SEAT_TINTS[seat], 1 - scene.calm);
    }
  }
}
