import { BOSS_ID, DECORATION_KINDS, Outcome } from "@matchblade/sim";
import { DECORATIONS } from "../art/decorations.ts";
import { RUBBLE } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { DISC } from "../art/marks.ts";
import { Bombs } from "./bombs.ts";
import { BossRenderer } from "./boss.ts";
import { FighterRenderer } from "./fighters.ts";
import { GemFloor } from "./gem-floor.ts";
import { Guides } from "./guides.ts";
import { drawHitboxes } from "./hitboxes.ts";
import { drawFlyingItem } from "./items.ts";
import { drawMinion, drawMinionFloorMarks } from "./minions.ts";
import { isTile, lay, middleX, middleZ, type Scene, stand } from "./scene.ts";
import { TINT } from "./tints.ts";
import { TumorRenderer } from "./tumors.ts";
import { drawWarnings } from "./warnings.ts";

const Kind = { Tumor: 0, Rubble: 1, Decoration: 2, Bomb: 3, Minion: 4, Boss: 5, Fighter: 6, Item: 7 } as const;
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
  private readonly standing = new Float64Array(MAX_STANDING);
  private count = 0;

  reset(): void {
    for (const part of [this.gems, this.tumors, this.bombs, this.boss, this.fighters, this.guides]) part.reset();
  }

  draw(scene: Scene): void {
    this.fighters.update(scene);
    this.boss.update(scene);
    this.drawFloor(scene);
    this.drawStanding(scene);
    this.drawHidden(scene);
    scene.particles.draw(scene, false);
    this.guides.drawOnTop(scene);
    for (const fighter of scene.view.fighters) this.fighters.drawTag(scene, fighter);
    scene.floaters.draw(scene);
    if (scene.settings.hitboxes) drawHitboxes(scene, this.fighters);
  }

  private drawFloor(scene: Scene): void {
    const { board, fighters, minions } = scene.view;
    const running = scene.view.outcome === Outcome.Running;
    if (running) this.bombs.drawZones(scene);
    this.gems.draw(scene);
    for (let tile = 0; tile < board.tiers.length; tile++) if (board.tiers[tile] > 0) this.tumors.drawBase(scene, tile);
    this.guides.drawOnFloor(scene);
    this.boss.drawFloorMarks(scene);
    scene.particles.draw(scene, true);
    if (running) drawWarnings(scene);
    for (const minion of minions) drawMinionFloorMarks(scene, minion);
    for (const fighter of fighters) this.fighters.drawFloorMarks(scene, fighter);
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
    for (const [index, { tile }] of view.rubble.entries()) this.queue(middleZ(scene, tile), Kind.Rubble, index);
    for (const [index, { z }] of view.decorations.entries()) this.queue(z - 0.3, Kind.Decoration, index);
    for (const [index, { tile }] of view.bombs.entries()) this.queue(middleZ(scene, tile), Kind.Bomb, index);
    for (const [index, { id }] of view.minions.entries()) this.queue(actors.of(id).z, Kind.Minion, index);
    for (const { id, seat } of view.fighters) this.queue(actors.of(id).z, Kind.Fighter, seat);
    for (const [index, { z }] of view.items.entries()) this.queue(z + 1, Kind.Item, index);
    this.queue(boss.z - boss.width * 0.2, Kind.Boss, 0);

    for (const key of this.standing.subarray(0, this.count).sort()) {
      const index = key % INDICES;
      switch (Math.floor(key / INDICES) % KINDS) {
        case Kind.Tumor:
          this.tumors.draw(scene, index);
          break;
        case Kind.Rubble: {
          const { tile } = view.rubble[index];
          drawStill(scene, RUBBLE, middleX(scene, tile) + 0.16, middleZ(scene, tile) + 0.22);
          break;
        }
        case Kind.Decoration: {
          const { kind, x, z } = view.decorations[index];
          // Pushed towards the nearer side wall, so that it leaves the gem beneath it in sight.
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
          this.boss.draw(scene);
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

  /** Shows through the boss what a player must not lose sight of. */
  private drawHidden(scene: Scene): void {
    const { view, marks } = scene;
    const boss = scene.actors.of(BOSS_ID);
    for (const pair of [marks.drag, marks.selectedSwap, marks.hint]) {
      for (const tile of pair ? [pair.from, pair.to] : []) {
        if (isTile(scene, tile) && this.boss.hides(scene, middleX(scene, tile), middleZ(scene, tile))) {
          this.gems.drawGem(scene, tile, true, 0.85);
        }
      }
    }
    for (const bomb of view.bombs) {
      const z = middleZ(scene, bomb.tile);
      if (z < boss.z && this.boss.hides(scene, middleX(scene, bomb.tile), z)) this.bombs.draw(scene, bomb, 0.85);
    }
    // A teammate's tag says enough of where they are.
    const { local } = scene;
    if (local && local.z < boss.z - boss.width * 0.2 && this.boss.hides(scene, local.x, local.z - 0.4)) {
      this.fighters.draw(scene, view.fighters[local.seat], 0.7);
      this.fighters.drawTrail(scene, view.fighters[local.seat]);
    }
  }
}

function drawStill(scene: Scene, picture: Art, x: number, z: number): void {
  lay(scene, x, z);
  scene.brush.wash(DISC, TINT.ink, 0.45, 0, 2, 0.62, 0.42);
  scene.brush.close();
  stand(scene, x, z);
  scene.brush.put(picture, 0, 0, 0, 0.9);
  scene.brush.close();
}
