/** Enemies that do not look like the stock ones: in other colours, or drawn from a pack's picture. */

import { type BossPuppet, drawHeart } from "../art/bosses/puppet.ts";
import type { Brush } from "../art/brush.ts";
import { HEART } from "../art/gems.ts";
import { type Art, group, type Layer } from "../art/layers.ts";
import { GLOW } from "../art/marks.ts";
import type { MinionPuppet } from "../art/minions.ts";
import { RISE, UNITS_PER_BLOCK } from "../art/path.ts";
import { type Colours, colourChanger, recoloured } from "../art/recolour.ts";
import { pictureOf } from "./pictures.ts";

/** A boss's or a minion's rules, or the name of a stock look. */
export type Appearance =
  string | ({ look: string; picture?: string; width?: number; height?: number } & Partial<Colours>);

/** Art that is made while the game runs. Until an atlas takes it in, it has the index of the art that stands in for it. */
export interface CustomArt extends Art {
  standIn: Art;
}

/** A picture is drawn no wider than this many times the body. */
const MAX_WIDTH_FACTOR = 1.8;

export function customArt(layer: Layer, standIn: Art): CustomArt {
  return { ...group(layer), index: standIn.index, standIn };
}

export function lookOf(appearance: Appearance): string {
  return typeof appearance === "string" ? appearance : appearance.look;
}

interface Design {
  /** A cache key, equal for two designs that are drawn alike. */
  key: string;
  image: ImageBitmap | undefined;
  colours: Colours | undefined;
  width: number;
  height: number;
}

/** Returns undefined if the stock figure should be drawn, as it is until a pack's picture has arrived. */
function designOf(appearance: Appearance): Design | undefined {
  if (typeof appearance === "string") return undefined;
  const { look, picture, width = 1, height = 1, hue = 0, saturation = 1, brightness = 1 } = appearance;
  const image = pictureOf(picture);
  const isRecoloured = hue !== 0 || saturation !== 1 || brightness !== 1;
  if (!image && !isRecoloured) return undefined;
  const key = [look, hue, saturation, brightness, ...(image ? [picture, width, height] : [])].join(" ");
  return { key, image, colours: isRecoloured ? { hue, saturation, brightness } : undefined, width, height };
}

export function appearanceKey(appearance: Appearance): string {
  return designOf(appearance)?.key ?? lookOf(appearance);
}

interface Puppet<Pose> {
  colour: string;
  draw(brush: Brush, pose: Pose): void;
}

/** A puppet in other colours. Its heart and its glow are not recoloured. */
function recolouredPuppet<Pose>(stock: Puppet<Pose>, colours: Colours): Puppet<Pose> {
  const parts = new Map<Art, Art>([HEART, GLOW].map((part) => [part, part]));
  const substitute = (part: Art): Art => {
    const own = parts.get(part) ?? customArt(recoloured(part, colours), part);
    parts.set(part, own);
    return own;
  };
  const rgb = Uint8ClampedArray.from([1, 3, 5], (at) => Number.parseInt(stock.colour.slice(at, at + 2), 16));
  colourChanger(colours)(rgb, 0);
  return {
    colour: `#${[...rgb].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`,
    draw(brush: Brush, pose: Pose): void {
      brush.substitute = substitute;
      stock.draw(brush, pose);
      brush.substitute = undefined;
    },
  };
}

/** The picture as tall as the body, with the middle of its lower edge at the origin. */
function pictureArt(image: ImageBitmap, { colours, width, height }: Design): CustomArt {
  const scale =
    UNITS_PER_BLOCK * Math.min((height * RISE * 1.2) / image.height, (width * MAX_WIDTH_FACTOR) / image.width);
  const [wide, tall] = [image.width * scale, image.height * scale];
  const layer: Layer = {
    bounds: { left: -wide / 2, top: -tall, right: wide / 2, bottom: 0 },
    paint(pen): void {
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, -wide / 2, -tall, wide, tall);
    },
  };
  return customArt(colours ? recoloured(layer, colours) : layer, GLOW);
}

function pictureBoss(figure: Art, { width, height }: Design, colour: string): BossPuppet {
  const [wide, tall] = [figure.bounds.right * 2, -figure.bounds.top];
  const face = Math.max(Math.min(wide, tall), tall * 0.6) * 1.05;
  const whole = Math.max(wide, tall) * 1.08;
  return {
    width,
    height,
    colour,
    portrait: { x: 0, y: -tall + face * 0.46, size: face },
    figure: { x: 0, y: -whole * 0.47, size: whole },
    draw(brush, pose): void {
      const lean = Math.sin(pose.stride) * pose.gait * 0.05 - (pose.rear + pose.arm) * 0.11 + pose.slump * 0.12;
      const squash = Math.sin(pose.time * 2.4) * 0.012 + pose.crouch * 0.07 + pose.slump * 0.2;
      brush.open(0, 0, lean, 1 + squash * 0.5, 1 - squash);
      brush.put(figure);
      drawHeart(brush, pose, 0, -tall * 0.36, Math.min(0.75, tall / 340));
      brush.close();
    },
  };
}

function pictureMinion(figure: Art, { height }: Design, colour: string): MinionPuppet {
  return {
    height,
    colour,
    draw(brush, { stride, gait, windup }): void {
      const lean = Math.sin(stride) * (gait * 0.12 + windup * 0.06) - windup * 0.25;
      brush.put(figure, 0, -Math.abs(Math.sin(stride)) * gait * 5, lean, 1, 1 + windup * 0.12);
    },
  };
}

/** Makes the function that turns a stock puppet into an appearance's own, once for each design. */
function styler<Kind extends Puppet<never>>(
  fromPicture: (figure: Art, design: Design, colour: string) => Kind,
): (stock: Kind, appearance: Appearance) => Kind {
  const made = new Map<string, Kind>();
  return (stock, appearance) => {
    const design = designOf(appearance);
    if (!design) return stock;
    let puppet = made.get(design.key);
    if (!puppet) {
      const { image, colours } = design;
      const base = colours ? { ...stock, ...recolouredPuppet(stock, colours) } : stock;
      puppet = image ? fromPicture(pictureArt(image, design), design, base.colour) : base;
      made.set(design.key, puppet);
    }
    return puppet;
  };
}

export const styledBoss = styler(pictureBoss);
export const styledMinion = styler(pictureMinion);
