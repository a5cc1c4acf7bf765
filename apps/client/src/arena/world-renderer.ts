import { BOSS_ID, DECORATION_KINDS, Outcome } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { DECORATIONS } from "../art/decorations.ts";
import type { Art } from "../art/layers.ts";
import { DISC } from "../art/marks.ts";
import { MARK_COLOURS } from "../art/palette.ts";
import { Bombs } from "./bombs.ts";
import { BossRenderer } from "./boss.ts";
import { FighterTags } from "./fighter-tags.ts";
import { FighterRenderer } from "./fighters.ts";
import { GemFloor } from "./gem-floor.ts";
import { Guides } from "./guides.ts";
import { drawHitboxes } from "./hitboxes.ts";
import { drawFlyingItem } from "./items.ts";
import { drawMinion, drawMinionFloorMarks } from "./minions.ts";
import { lay, stand } from "./paint-context.ts";
import { PartyMarks } from "./party-marks.ts";
import { CoveredGems, drawFallenReach } from "./reach.ts";
import { RelicShows } from "./relic-shows.ts";
import { type MechanicLayer, middleX, middleZ, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";
import { TumorRenderer } from "./tumors.ts";
import { dangerTint, drawWarningEdges, drawWarnings } from "./warnings.ts";

const Kind = { Tumor: 0, Decoration: 1, Bomb: 2, Minion: 3, Boss: 4, Fighter: 5, Item: 6 } as const;
type Kind = (typeof Kind)[keyof typeof Kind];

/** A standing thing's depth, kind and index share one number, so that a typed array can sort them. */
const INDICES = 1024;
const KINDS = 8;
const MAX_STANDING = 1024;

/** Everything in a raid that is drawn, in the order that it is drawn. */
export class WorldRenderer {
  readonly gems = new GemFloor();
  readonly tumors = new TumorRenderer();
  readonly bombs = new Bombs();
  readonly boss = new BossRenderer();
  readonly fighters = new FighterRenderer();
  readonly guides = new Guides();
  readonly tags = new FighterTags();
  readonly relics = new RelicShows();
  private readonly marks = new PartyMarks();
  private readonly covered = new CoveredGems();
  private readonly standing = new Float64Array(MAX_STANDING);
  private count = 0;

  reset(): void {
    const { gems, tumors, bombs, boss, fighters, guides, tags, relics, marks, covered } = this;
    for (const part of [gems, tumors, bombs, boss, fighters, guides, tags, relics, marks, covered]) part.reset();
  }

  /**
   * Draws a frame. Gems in reach, the edges of attacks and the player's own fighter go last, so that nothing hides
   * them.
   */
  draw(scene: Scene): void {
    const { view, local } = scene;
    const running = view.outcome === Outcome.Running;
    const own = local && view.fighters[local.seat];
    this.fighters.update(scene);
    this.boss.update(scene);
    this.covered.update(scene, this.boss);
    if (running) this.marks.update(scene);
    else this.marks.reset();
    const danger = running ? this.dangerTo(scene) : undefined;

    this.drawFloor(scene, running);
    this.drawStanding(scene);
    scene.particles.draw(scene, false);
    this.covered.draw(scene, this.gems, false);
    this.drawBehindBoss(scene);
    if (running) drawWarningEdges(scene);
    this.marks.drawRims(scene);
    drawMechanics(scene, "overCreatures");
    for (const fighter of view.fighters) if (fighter !== own) this.tags.draw(scene, fighter);
    scene.floaters.draw(scene);
    if (own) {
      this.fighters.drawFloorMarks(scene, own, danger);
      this.fighters.drawTrail(scene, own);
      this.fighters.draw(scene, own);
      this.covered.draw(scene, this.gems, true);
      this.tags.draw(scene, own, danger);
    }
    this.relics.draw(scene);
    this.marks.drawSigns(scene);
    drawMechanics(scene, "top");
    this.guides.drawOnTop(scene);
    if (scene.settings.hitboxes) drawHitboxes(scene, this.fighters);
  }

  private dangerTo(scene: Scene): number | undefined {
    const isInSpread = this.marks.placed.some(
      ({ mark, inside }) => mark === "spread" && inside.some(({ seat }) => seat === scene.local?.seat),
    );
    const ofMechanic = scene.mechanics.map((mechanic) => mechanic.dangerTint?.(scene)).find(Boolean);
    return dangerTint(scene) ?? ofMechanic ?? (isInSpread ? rgb(MARK_COLOURS.spread) : undefined);
  }

  private drawFloor(scene: Scene, running: boolean): void {
    const { board, fighters, minions } = scene.view;
    drawMechanics(scene, "underGems");
    if (running) this.bombs.drawZones(scene);
    this.gems.draw(scene);
    for (let tile = 0; tile < board.tiers.length; tile++) if (board.tiers[tile] > 0) this.tumors.drawBase(scene, tile);
    this.guides.drawOnFloor(scene);
    this.boss.drawFloorMarks(scene);
    scene.particles.draw(scene, true);
    drawMechanics(scene, "floor");
    if (running) drawWarnings(scene);
    if (running) drawFallenReach(scene);
    this.marks.drawOnFloor(scene);
    for (const minion of minions) drawMinionFloorMarks(scene, minion);
    for (const fighter of fighters) {
      if (fighter.seat !== scene.local?.seat) this.fighters.drawFloorMarks(scene, fighter);
      this.fighters.drawRanges(scene, fighter);
    }
  }

  private queue(z: number, kind: Kind, index: number): void {
    if (this.count < MAX_STANDING)
      this.standing[this.count++] = (Math.round(Math.max(0, z) * 100) * KINDS + kind) * INDICES + index;
  }

  private drawStanding(scene: Scene): void {
    const { view, actors } = scene;
    const { tiers } = view.board;
    const boss = actors.of(BOSS_ID);
    this.count = 0;
    for (let tile = 0; tile < tiers.length; tile++)
      if (tiers[tile] > 0) this.queue(middleZ(scene, tile), Kind.Tumor, tile);
    for (const [index, { z }] of view.decorations.entries()) this.queue(z - 0.3, Kind.Decoration, index);
    for (const [index, { tile }] of view.bombs.entries()) this.queue(middleZ(scene, tile), Kind.Bomb, index);
    for (const [index, { id }] of view.minions.entries()) this.queue(actors.of(id).z, Kind.Minion, index);
    for (const { id, seat } of view.fighters)
      if (seat !== scene.local?.seat) this.queue(actors.of(id).z, Kind.Fighter, seat);
    for (const [index, { z }] of view.items.entries()) this.queue(z + 1, Kind.Item, index);
    this.queue(boss.z - boss.width * 0.2, Kind.Boss, 0);

    for (const key of this.standing.subarray(0, this.count).sort()) {
      const index = key % INDICES;
      switch (Math.floor(key / INDICES) % KINDS) {
        case Kind.Tumor:
          this.tumors.draw(scene, index);
          break;
        case Kind.Decoration: {
          const { kind, x, z } = view.decorations[index];
          // Draws something that stands still, shifted towards the nearer wall so that the gem under it stays visible.
          drawStill(
            scene,
            DECORATIONS[DECORATION_KINDS[kind] ?? DECORATION_KINDS[0]],
            x + (x < view.board.width / 2 ? -0.28 : 0.28),
            z - 0.2,
          );
          break;
        }
        case Kind.Bomb:
          this.bombs.draw(scene, view.bombs[index]);
          break;
        case Kind.Minion:
          drawMinion(scene, view.minions[index]);
          break;
        case Kind.Boss:
          drawMechanics(scene, "behindBoss");
          this.boss.draw(scene);
          drawMechanics(scene, "beforeBoss");
          break;
        case Kind.Fighter:
          this.fighters.draw(scene, view.fighters[index]);
          this.fighters.drawTrail(scene, view.fighters[index]);
          break;
        case Kind.Item:
          drawFlyingItem(scene, view.items[index]);
      }
    }
  }

  private drawBehindBoss(scene: Scene): void {
    const { view, actors } = scene;
    const isHidden = (x: number, z: number): boolean => z < actors.of(BOSS_ID).z && this.boss.hides(scene, x, z);
    for (const bomb of view.bombs) {
      if (isHidden(middleX(scene, bomb.tile), middleZ(scene, bomb.tile))) this.bombs.draw(scene, bomb, 0.85);
    }
    // Show eggs and thieves through the boss, since players must find them. Other minions soon walk into view.
    for (const minion of view.minions) {
      const { x, z } = actors.of(minion.id);
      if ((minion.hatchTick > 0 || minion.loot > 0) && isHidden(x, z)) drawMinion(scene, minion, 0.85);
    }
  }
}

function drawMechanics(scene: Scene, layer: MechanicLayer): void {
  if (scene.view.outcome === Outcome.Running) for (const { draw } of scene.mechanics) draw?.[layer]?.(scene);
}

function drawStill(scene: Scene, picture: Art, x: number, z: number): void {
  lay(scene, x, z);
  scene.brush.wash(DISC, TINT.ink, 0.45, 0, 2, 0.62, 0.42);
  scene.brush.close();
  stand(scene, x, z);
  scene.brush.put(picture, 0, 0, 0, 0.9);
  scene.brush.close();
}
