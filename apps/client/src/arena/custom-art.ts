import { enemiesOf } from "@matchblade/protocol";
import type { BossRules } from "@matchblade/sim";
import { Brush } from "../art/brush.ts";
import { ALL_ART, type Art } from "../art/layers.ts";
import type { CustomArt } from "../content/appearance.ts";
import { bossPuppet } from "../content/bosses.ts";
import { outfitOf } from "../content/figures.ts";
import { minionPuppet } from "../content/minions.ts";
import { loadedPictures } from "../content/pictures.ts";
import type { Scene } from "./scene.ts";

/** Paints nothing, and notes the custom art that it is given. */
class ListingBrush extends Brush {
  readonly found = new Set<CustomArt>();

  protected paint(picture: Art): void {
    if ("standIn" in picture) this.found.add(picture as CustomArt);
  }
}

/** Two extreme poses, which between them show every part of a puppet. */
const POSES = [0, 1].map((end) => ({
  ...{ rear: end, crouch: end, lift: end, arm: end, offArm: end, jaw: end, slump: end },
  ...{ time: 0, stride: 0, gait: end, heat: end, windup: end, isHurt: end === 1 },
}));

/** The art that the present fight needs in the atlas besides the game's own. */
export class FightArt {
  private parts: CustomArt[] = [];
  private boss: BossRules | undefined;
  private pictures: unknown;
  private colours: Scene["colours"];

  /** Whether the atlas must be painted again. */
  update({ rules, boss, view, colours }: Scene): boolean {
    if (boss === this.boss && loadedPictures.peek() === this.pictures && colours === this.colours) return false;
    this.colours = colours;
    this.boss = boss;
    this.pictures = loadedPictures.peek();
    const brush = new ListingBrush();
    for (const enemy of enemiesOf(rules, view.bossId)) {
      for (const pose of POSES) (enemy === boss ? bossPuppet(enemy) : minionPuppet(enemy)).draw(brush, pose);
    }
    for (const fighter of view.fighters) {
      const { front, back, cape, shoulder } = outfitOf(fighter, colours?.[fighter.seat]);
      for (const part of [front, back, cape, shoulder]) brush.stamp(part);
    }
    const { found } = brush;
    if (found.size === this.parts.length && this.parts.every((part) => found.has(part))) return false;
    for (const part of this.parts) part.index = part.standIn.index;
    this.parts = [...found];
    return true;
  }

  /** Returns the game's art and then this fight's, and gives the fight's art its indices. */
  forAtlas(): Art[] {
    for (const [place, part] of this.parts.entries()) part.index = ALL_ART.length + place;
    return [...ALL_ART, ...this.parts];
  }
}
