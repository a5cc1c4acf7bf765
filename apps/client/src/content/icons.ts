/** The game's pictures as square PNG data URLs, for menus and the HUD. */

import type { Role, Weapon } from "@matchblade/sim";
import { AT_REST } from "../art/bosses/puppet.ts";
import { Brush } from "../art/brush.ts";
import { drawFighter, drawHead, STANDING } from "../art/fighters.ts";
import { HEART, JEWELS } from "../art/gems.ts";
import { BOMB } from "../art/items.ts";
import { type Art, blankCanvas, type Pen } from "../art/layers.ts";
import { PACT_ART, PLAIN_PACT } from "../art/pacts.ts";
import { RELIC_ART } from "../art/relics.ts";
import { MARK_SIGNS, type Mark, WEAK_GEMS } from "../art/signs.ts";
import { type Appearance, appearanceKey } from "./appearance.ts";
import { bossPuppet } from "./bosses.ts";
import { outfitOf, type Wearer } from "./figures.ts";
import { entryOf } from "./lookup.ts";
import { minionPuppet } from "./minions.ts";
import { ROLE_CONTENT } from "./roles.ts";
import { weaponContent } from "./weapons.ts";

const ICON_PIXELS = 128;
const PORTRAIT_PIXELS = 256;
const EMBLEM_UNITS = 98;

class CanvasBrush extends Brush {
  readonly pen: Pen;

  constructor(pen: Pen) {
    super();
    this.pen = pen;
  }

  protected paint(picture: Art): void {
    // A canvas cannot tint, so coloured light and smoke are left out of portraits.
    if (this.shine > 0 || this.alpha < 1) return;
    this.pen.setTransform(this.a, this.b, this.c, this.d, this.x, this.y);
    picture.paint(this.pen);
  }
}

const painted = new Map<string, string>();

/** Paints the square of side `size` about x, y, once. */
function icon(key: string, pixels: number, x: number, y: number, size: number, draw: (brush: Brush) => void): string {
  let url = painted.get(key);
  if (url === undefined) {
    const brush = new CanvasBrush(blankCanvas(pixels, pixels));
    const scale = pixels / size;
    brush.open(pixels / 2 - x * scale, pixels / 2 - y * scale, 0, scale);
    draw(brush);
    url = brush.pen.canvas.toDataURL();
    painted.set(key, url);
  }
  return url;
}

function whole(key: string, picture: Art): string {
  const { left, top, right, bottom } = picture.bounds;
  const size = Math.max(right - left, bottom - top);
  return icon(key, ICON_PIXELS, (left + right) / 2, (top + bottom) / 2, size, (brush) => brush.stamp(picture));
}

function bossIcon(look: Appearance, framing: "portrait" | "figure", pixels: number): string {
  const puppet = bossPuppet(look);
  const { x, y, size } = puppet[framing];
  return icon(`${framing} ${pixels} ${appearanceKey(look)}`, pixels, x, y, size, (brush) =>
    puppet.draw(brush, { ...AT_REST, time: 0, stride: 0, gait: 0, heat: 0 }),
  );
}

export function bossPortrait(look: Appearance): string {
  return bossIcon(look, "portrait", PORTRAIT_PIXELS);
}

/** The whole boss, with its feet at the bottom. A lobby paints up to 32, so it is small unless `pixels` says otherwise. */
export function bossFigure(look: Appearance, pixels = PORTRAIT_PIXELS): string {
  return bossIcon(look, "figure", pixels);
}

export function fighterPortrait(wearer: Wearer, weapon: Weapon): string {
  const outfit = outfitOf(wearer, wearer.colour);
  return icon(
    `fighter ${outfitOf(wearer).front.index} ${wearer.colour ?? ""} ${weapon}`,
    PORTRAIT_PIXELS,
    16,
    -76,
    172,
    (brush) => drawFighter(brush, outfit, { ...STANDING, held: weaponContent(weapon).picture, heldTurn: -1.15 }),
  );
}

export function fighterFace(wearer: Wearer): string {
  const outfit = outfitOf(wearer, wearer.colour);
  return icon(`face ${outfitOf(wearer).front.index} ${wearer.colour ?? ""}`, ICON_PIXELS, 0, -10, 120, (brush) =>
    drawHead(brush, outfit, STANDING),
  );
}

export function weaponIcon(weapon: Weapon): string {
  const { picture, iconMiddle } = weaponContent(weapon);
  return icon(`weapon ${weapon}`, ICON_PIXELS, iconMiddle.x, iconMiddle.y, 100, (brush) =>
    brush.put(picture, 0, 0, -Math.PI / 4),
  );
}

export function artIcon(picture: Art): string {
  return whole(`art ${picture.index}`, picture);
}

export function minionIcon(look: Appearance): string {
  const { height, draw } = minionPuppet(look);
  return icon(`minion ${appearanceKey(look)}`, PORTRAIT_PIXELS, 0, -height * 45, 60 + height * 60, (brush) =>
    draw(brush, { stride: 0, gait: 0, windup: 0, isHurt: false }),
  );
}

export function gemIcon(gem: number): string {
  return whole(`gem ${gem}`, JEWELS[gem]);
}

export function bombIcon(): string {
  return whole("bomb", BOMB);
}

export function heartIcon(): string {
  return whole("heart", HEART);
}

/** A gem as the floor shows it while the boss is weak to it. */
export function weakGemIcon(gem: number): string {
  return whole(`weak ${gem}`, WEAK_GEMS[gem]);
}

export function markIcon(mark: Mark): string {
  return whole(`mark ${mark}`, MARK_SIGNS[mark]);
}

export function roleIcon(role: Role): string {
  return whole(`role ${role}`, ROLE_CONTENT[role].sign);
}

/** A relic with no effect, or with one that only a newer server knows, is a plain amulet. */
export function relicIcon(effect: string): string {
  const picture = entryOf(RELIC_ART, effect) ?? RELIC_ART.none;
  return icon(`relic ${picture.index}`, ICON_PIXELS, 0, 0, EMBLEM_UNITS, (brush) => brush.stamp(picture));
}

/** A host's own pact has a plain seal. */
export function pactIcon(id: string): string {
  const seal = { ...(entryOf(PACT_ART, id) ?? PLAIN_PACT), index: -1 };
  return icon(`pact ${id}`, ICON_PIXELS, 0, 0, EMBLEM_UNITS, (brush) => brush.stamp(seal));
}
