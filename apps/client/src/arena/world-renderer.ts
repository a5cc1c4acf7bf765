import { BOSS_ID, DECORATION_KINDS, Outcome } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { DECORATIONS } from "../art/decorations.ts";
import type { Art } from "../art/layers.ts";
import { DISC } from "../art/marks.ts";
import { MARK_COLOURS } from "../art/palette.ts";
import { Bombs } from "./bombs.ts";
import { BossRenderer } from "./boss.ts";
import { lerp } from "./easing.ts";
import { FighterTags } from "./fighter-tags.ts";
import { FighterRenderer } from "./fighters.ts";
import { GemFloor } from "./gem-floor.ts";
import { GemMarks } from "./gem-marks.ts";
import { Guides } from "./guides.ts";
import { drawHitboxes } from "./hitboxes.ts";
import { drawFlyingItem } from "./items.ts";
import { drawClashFire, Light } from "./light.ts";
import { drawMinion, drawMinionFloorMarks } from "./minions.ts";
import { lay, stand } from "./paint-context.ts";
import { PartyMarks } from "./party-marks.ts";
import { Reach } from "./reach.ts";
import { RelicShows } from "./relic-shows.ts";
import { type MechanicLayer, middleZ, type Scene } from "./scene.ts";
import { TINT } from "./tints.ts";
import { TumorRenderer } from "./tumors.ts";
import { dangerTint, drawWarningEdges, drawWarnings } from "./warnings.ts";

const Kind = { Tumor: 0, Decoration: 1, Minion: 2, Boss: 3, Fighter: 4, Item: 5 } as const;
type Kind = (typeof Kind)[keyof typeof Kind];

/** A standing thing's depth, kind and index share one number, so that a typed array can sort them. */
const INDICES = 1024;
const KINDS = 8;
const MAX_STANDING = 1024;

/** How solid a body is in the calm. A spectator has no gems to choose from, and wants to see the party. */
const FAINT = { boss: 0.32, other: 0.5, own: 0.8, forSpectator: 0.7 };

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
  readonly gemMarks = new GemMarks();
  readonly light = new Light();
  private readonly marks = new PartyMarks();
  private readonly reach = new Reach();
  private readonly standing = new Float64Array(MAX_STANDING);
  private count = 0;

  reset(): void {
    const { gems, gemMarks, light, tumors, bombs, boss, fighters, guides, tags, relics, marks, reach } = this;
    for (const part of [gems, gemMarks, light, tumors, bombs, boss, fighters, guides, tags, relics, marks, reach])
      part.reset();
  }

  /** Draws a frame. What a player must never lose goes last: warnings' edges, their own fighter, and the calm's gems. */
  draw(scene: Scene): void {
    const { view, local } = scene;
    const running = view.outcome === Outcome.Running;
    const own = local && view.fighters[local.seat];
    this.fighters.update(scene);
    this.boss.update(scene);
    this.reach.update(scene);
    if (running) this.marks.update(scene);
    else this.marks.reset();
    const danger = running ? this.dangerTo(scene) : undefined;

    this.drawFloor(scene, running);
    this.light.drawRays(scene);
    this.drawStanding(scene);
    scene.particles.draw(scene, false);
    if (running) drawWarningEdges(scene);
    this.marks.drawRims(scene);
    drawMechanics(scene, "overCreatures");
    for (const fighter of view.fighters) if (fighter !== own) this.tags.draw(scene, fighter);
    scene.floaters.draw(scene);
    if (own) {
      this.fighters.drawFloorMarks(scene, own, danger);
      this.fighters.drawTrail(scene, own);
      scene.brush.alpha = lerp(1, FAINT.own, scene.calm);
      this.fighters.draw(scene, own);
      scene.brush.alpha = 1;
      this.tags.draw(scene, own, danger);
    }
    this.relics.draw(scene);
    this.reach.drawGems(scene, this.gems);
    if (own) this.fighters.drawCalmRing(scene, own);
    for (const bomb of view.bombs) this.bombs.draw(scene, bomb);
    if (running) this.gemMarks.draw(scene);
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
    if (running) drawClashFire(scene);
    drawMechanics(scene, "underGems");
    this.reach.drawFloor(scene);
    if (running) this.bombs.drawZones(scene);
    this.gems.draw(scene);
    for (let tile = 0; tile < board.tiers.length; tile++) if (board.tiers[tile] > 0) this.tumors.drawBase(scene, tile);
    this.guides.drawOnFloor(scene);
    this.boss.drawFloorMarks(scene);
    scene.particles.draw(scene, true);
    drawMechanics(scene, "floor");
    if (running) drawWarnings(scene);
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
    const faint = (kind: number): number =>
      lerp(1, !scene.local ? FAINT.forSpectator : kind === Kind.Boss ? FAINT.boss : FAINT.other, scene.calm);
    this.count = 0;
    for (let tile = 0; tile < tiers.length; tile++)
      if (tiers[tile] > 0) this.queue(middleZ(scene, tile), Kind.Tumor, tile);
    for (const [index, { z }] of view.decorations.entries()) this.queue(z - 0.3, Kind.Decoration, index);
    for (const [index, { id }] of view.minions.entries()) this.queue(actors.of(id).z, Kind.Minion, index);
    for (const { id, seat } of view.fighters)
      if (seat !== scene.local?.seat) this.queue(actors.of(id).z, Kind.Fighter, seat);
    for (const [index, { z }] of view.items.entries()) this.queue(z + 1, Kind.Item, index);
    this.queue(boss.z - boss.width * 0.2, Kind.Boss, 0);

    for (const key of this.standing.subarray(0, this.count).sort()) {
      const index = key % INDICES;
      const kind = Math.floor(key / INDICES) % KINDS;
      scene.brush.alpha = kind === Kind.Tumor ? 1 : faint(kind);
      switch (kind) {
        case Kind.Tumor:
          this.tumors.draw(scene, index);
          break;
        case Kind.Decoration: {
          const { kind: look, x, z } = view.decorations[index];
          // Draws something that stands still, shifted towards the nearer wall so that the gem under it stays visible.
          drawStill(
            scene,
            DECORATIONS[DECORATION_KINDS[look] ?? DECORATION_KINDS[0]],
            x + (x < view.board.width / 2 ? -0.28 : 0.28),
            z - 0.2,
          );
          break;
        }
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
    // Show eggs and thieves through the boss, since players must find them. Other minions soon walk into view.
    scene.brush.alpha = faint(Kind.Minion) * 0.85;
    for (const minion of view.minions) {
      const { x, z } = actors.of(minion.id);
      const isHidden = z < boss.z && this.boss.hides(scene, x, z);
      if (isHidden && (minion.hatchTick > 0 || minion.loot > 0)) drawMinion(scene, minion);
    }
    scene.brush.alpha = 1;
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
