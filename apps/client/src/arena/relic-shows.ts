/** What is seen when a relic fires: its icon over its holder, and things that fly or strike between places. */
import type { Art } from "../art/layers.ts";
import { BUBBLE, DISC, DOT, GLOW } from "../art/marks.ts";
import { noise } from "../art/path.ts";
import { clamp01, easeOut, hump, lerp, smooth, spring } from "./easing.ts";
import type { FloorPoint } from "./frame.ts";
import type { Actor } from "./interpolation.ts";
import { stand } from "./paint-context.ts";
import { type Scene, signScale } from "./scene.ts";
import { TINT } from "./tints.ts";

/** With this many animations running, the oldest is dropped. */
const MAX_SHOWS = 48;
const ICON_SECONDS = 1.3;
const FLIGHT_SECONDS = 0.6;
const BOLT_SECONDS = 0.5;
const BOLT_JOINTS = 7;
const BOLT_HEIGHT = 4.5;
const TRAIL_DOTS = 7;

/** A tile's middle, or a creature, which is followed as it moves. */
export type Place = FloorPoint & Partial<Pick<Actor, "y" | "height">>;

interface Show {
  startAt: number;
  seconds: number;
  /** An icon's holder, and its place in the row above that fighter. */
  icon?: { holder: Actor; picture: Art; slot: number };
  /** `share` runs from 0 to 1. */
  draw(scene: Scene, share: number): void;
}

function middleHeight({ y = 0, height = 0.4 }: Place): number {
  return y + height / 2;
}

function fading(share: number): number {
  return clamp01((1 - share) * 5);
}

export class RelicShows {
  private shows: Show[] = [];

  reset(): void {
    this.shows = [];
  }

  private add({ now }: Scene, seconds: number, draw: Show["draw"], icon?: Show["icon"]): void {
    if (this.shows.push({ startAt: now, seconds, draw, ...(icon && { icon }) }) > MAX_SHOWS) this.shows.shift();
  }

  /** Raises a relic's icon over its holder. A relic that fires again reuses its place in the row. */
  raiseIcon(scene: Scene, holder: Actor, picture: Art, size: number): void {
    this.shows = this.shows.filter(({ icon }) => icon?.holder !== holder || icon.picture !== picture);
    let slot = 0;
    while (this.shows.some(({ icon }) => icon?.holder === holder && icon.slot === slot)) slot++;
    const offsetX = Math.ceil(slot / 2) * (slot % 2 === 0 ? 96 : -96);
    const draw = (now: Scene, share: number): void => {
      const { brush, settings } = now;
      const rise = settings.reducedMotion ? 1 : easeOut(share * 2);
      stand(now, holder.x, holder.z, holder.y + holder.height + 0.55 + rise * 0.4);
      brush.open(0, 0, 0, size * signScale(now));
      brush.open(offsetX, 0, 0, settings.reducedMotion ? 1 : spring(share * 6));
      brush.alpha = fading(share);
      brush.light(GLOW, TINT.gold, 0.9, 0, 0, 2);
      brush.wash(DISC, TINT.ink, 0.85, 0, 0, 1.25);
      brush.stamp(picture);
      for (let joint = 0; joint < 3; joint++) brush.close();
    };
    this.add(scene, ICON_SECONDS, draw, { holder, picture, slot });
  }

  /** A picture flies in an arc, with a trail. Under reduced motion it stands half-way along the whole trail. */
  fly(scene: Scene, picture: Art, tint: number, from: Place, to: Place, spin = 0): void {
    this.add(scene, FLIGHT_SECONDS, (now, share) => {
      const { brush, settings } = now;
      const standAt = (along: number): void => {
        const height = lerp(middleHeight(from), middleHeight(to), along) + hump(along) * 1.3;
        stand(now, lerp(from.x, to.x, along), lerp(from.z, to.z, along), height);
        brush.alpha = fading(share);
      };
      const flown = settings.reducedMotion ? 1 : smooth(share * 1.15);
      for (let dot = 0; dot < TRAIL_DOTS; dot++) {
        standAt((flown * dot) / TRAIL_DOTS);
        brush.wash(DOT, tint, 0.85, 0, 0, 0.35 + (dot / TRAIL_DOTS) * 0.6);
        brush.close();
      }
      standAt(settings.reducedMotion ? 0.5 : flown);
      const { top, bottom } = picture.bounds;
      brush.light(GLOW, tint, 0.8, 0, 0, 1.2);
      brush.open(0, 0, settings.reducedMotion ? 0 : share * spin, (52 / (bottom - top)) * signScale(now));
      brush.put(picture, 0, -(top + bottom) / 2);
      brush.close();
      brush.close();
    });
  }

  /** Lightning from above, which holds one shape and fades. Where nothing may flash it has no white core. */
  strike(scene: Scene, target: Place): void {
    const seed = Math.floor(Math.random() * 1e6);
    this.add(scene, BOLT_SECONDS, ({ brush, camera, settings }, share) => {
      const joints = Array.from({ length: BOLT_JOINTS + 1 }, (_, joint) => {
        const along = joint / BOLT_JOINTS;
        const jag = joint === BOLT_JOINTS ? 0 : (joint % 2 === 0 ? 1 : -1) * (0.05 + noise(seed + joint) * 0.3);
        const height = middleHeight(target) + (1 - along) * BOLT_HEIGHT;
        return { x: camera.screenX(target.x + jag + (1 - along) * 0.7, target.z), y: camera.screenY(target.z, height) };
      });
      const coats = [
        { width: 0.24, tint: 0x4a46c8 },
        { width: 0.13, tint: TINT.ward },
        ...(settings.noFlash ? [] : [{ width: 0.06, tint: TINT.white }]),
      ];
      for (const { width, tint } of coats) {
        for (const [index, { x, y }] of joints.slice(1).entries()) {
          brush.rule(joints[index].x, joints[index].y, x, y, width * camera.block, tint, clamp01((1 - share) * 2));
        }
      }
    });
  }

  /** A bubble around a fighter that nothing can hurt. */
  shelter(scene: Scene, holder: Actor, tint: number, seconds: number): void {
    this.add(scene, seconds, (now, share) => {
      stand(now, holder.x, holder.z, middleHeight(holder));
      for (let coat = 0; coat < 2; coat++) now.brush.light(BUBBLE, tint, fading(share), 0, 0, holder.height * 0.58);
      now.brush.close();
    });
  }

  draw(scene: Scene): void {
    this.shows = this.shows.filter(({ startAt, seconds }) => scene.now - startAt < seconds);
    for (const { startAt, seconds, draw } of this.shows) draw(scene, (scene.now - startAt) / seconds);
  }
}
