import type { EventKind, EventOf, Pattern, Threat, WarningView } from "@matchblade/sim";
import type { Art } from "../art/layers.ts";
import type { Mark } from "../art/signs.ts";
import type { PatternContent } from "../content/boss-stances.ts";
import type { SignatureContent } from "../content/signatures.ts";
import type { Floaters } from "./floaters.ts";
import type { Actors } from "./interpolation.ts";
import type { PaintContext } from "./paint-context.ts";
import type { Particles } from "./particles.ts";

/** What most drawing code is given: the paint context, and the animations that last from frame to frame. */
export interface Scene extends PaintContext {
  particles: Particles;
  floaters: Floaters;
  actors: Actors;
  mechanics: readonly ArenaMechanic[];
}

/** How a warning is drawn, besides its shape. */
export interface ThreatContent {
  /** A mark is drawn and sounded by `arena/party-marks.ts`. */
  mark?: Mark;
  /** The threat has its own drawing code, so the plain warning is not drawn. */
  drawnApart?: boolean;
  /** The colour of a harmless warning. The others are red, or amber if a jump clears them. */
  tint?: number;
  /** A colour that replaces `tint` while the party is doing what the warning asks. */
  tintWhenMet?(scene: Scene): number | undefined;
  /** A picture that stands on the warning and grows until it strikes. */
  sign?: Art;
  /** Arrows run along the shape. */
  arrows?: boolean;
  /** The shape stays until the warning ends, instead of fading as it strikes. */
  lingers?: boolean;
  /** Particles and sound at the strike tick. */
  strike?(scene: Scene, warning: WarningView): void;
}

/** The places in a frame where a mechanic can draw, from the bottom up. Nothing is drawn there once the raid has ended. */
export type MechanicLayer = "underGems" | "floor" | "behindBoss" | "beforeBoss" | "overCreatures" | "top";

/** How the arena shows one boss's own mechanic. They are written in `bosses/`, and handed to `createArena`. */
export interface ArenaMechanic extends SignatureContent {
  /** The attack pattern. Any boss that uses it gets this mechanic, whatever its look. */
  pattern: Pattern;
  stances?: PatternContent;
  threats?: Partial<Record<Threat, ThreatContent>>;
  events?: { [Kind in EventKind]?: (scene: Scene, event: EventOf<Kind>, world: unknown) => void };
  draw?: Partial<Record<MechanicLayer, (scene: Scene) => void>>;
  /** The colour to ring the player with, if they stand where this mechanic would hurt them. */
  dangerTint?(scene: Scene): number | undefined;
}

/** Ticks since `startTick`, with a fraction. A state counts from the moment that its snapshot becomes current. */
export function ticksSince(scene: Scene, startTick: number): number {
  return Math.max(0, scene.view.tick + scene.blend - startTick);
}

/** How far a warning has come towards its strike, from 0 to 1. */
export function progressOf(scene: Scene, { startTick, strikeTick }: WarningView): number {
  return Math.min(1, ticksSince(scene, startTick) / Math.max(1, strikeTick - startTick));
}

export function isMine({ local }: Scene, creature: number): boolean {
  return local !== undefined && creature === local.seat + 1;
}

export function middleX(scene: Scene, tile: number): number {
  return (tile % scene.view.board.width) + 0.5;
}

export function middleZ(scene: Scene, tile: number): number {
  return Math.floor(tile / scene.view.board.width) + 0.5;
}

export function isTile(scene: Scene, tile: number | undefined): tile is number {
  return tile !== undefined && tile >= 0 && tile < scene.view.board.gems.length;
}

/** Whether a point is on the board and clear of its edge. */
export function isOnBoard({ view: { board } }: Scene, x: number, z: number): boolean {
  return x > 0.2 && z > 0.2 && x < board.width - 0.2 && z < board.height - 0.2;
}

export const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Draws those edges of a tile that are the border of a region. */
export function outlineTile(
  scene: Scene,
  tile: number,
  inRegion: (tile: number) => boolean,
  width: number,
  tint: number,
  alpha: number,
): void {
  const { board } = scene.view;
  const x = middleX(scene, tile);
  const z = middleZ(scene, tile);
  for (const [dx, dz] of NEIGHBOURS) {
    const onBoard = x + dx > 0 && x + dx < board.width && z + dz > 0 && z + dz < board.height;
    if (onBoard && inRegion(tile + dz * board.width + dx)) continue;
    scene.shapes
      .begin()
      .to(x + (dx - dz) / 2, z + (dz + dx) / 2)
      .to(x + (dx + dz) / 2, z + (dz - dx) / 2)
      .stroke(width, tint, alpha, false);
  }
}

/** The scale for signs and numbers, which are drawn larger on a small board. */
export function signScale({ camera }: Scene): number {
  return 1 + camera.smallness * 0.45;
}

/** A wave from 0 to 1 and back. It holds steady for players who asked for nothing to flash. */
export function pulse(scene: Scene, hertz: number): number {
  return scene.settings.noFlash ? 0.5 : 0.5 + 0.5 * Math.sin(scene.now * hertz * Math.PI * 2);
}

/** How white something is that was struck at `struckAt`. */
export function hitFlash(scene: Scene, struckAt: number): number {
  return scene.settings.noFlash ? 0 : Math.max(0, 1 - (scene.now - struckAt) / 0.14);
}
