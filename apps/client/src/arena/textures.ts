import { paintAtlas } from "../art/atlas.ts";
import { rgb } from "../art/colour.ts";
import { GLOW } from "../art/marks.ts";
import { noise, UNITS_PER_BLOCK } from "../art/path.ts";
import { sceneryOf } from "../content/arenas.ts";
import { type Lamp, paintBackdrop } from "./backdrop.ts";
import { FightArt } from "./custom-art.ts";
import { hump } from "./easing.ts";
import { MeshBrush } from "./mesh-brush.ts";
import { stand } from "./paint-context.ts";
import type { Scene } from "./scene.ts";
import { packColour, SpriteBatch } from "./sprite-batch.ts";

/** The most quads that 16-bit indices can address. The busiest scene uses about a third. */
const MAX_QUADS = 16_000;
/** While a window is dragged to a new size, the old painting is stretched; it is redone once the size holds this long. */
const SETTLE_MS = 200;
/** The atlas has a little more detail than the screen, which keeps turned and enlarged pictures crisp. */
const ATLAS_DETAIL = 1.3;
/** Its scale moves in steps of this ratio, so that a small resize does not repaint it. */
const ATLAS_STEP = 1.2;
const MOTES = 36;

/** The painted textures, kept in step with the size of the screen, and the scenery's lamps and drifting specks. */
export class ArenaTextures {
  readonly backdrop = new SpriteBatch(1);
  readonly figures = new SpriteBatch(MAX_QUADS);
  readonly brush = new MeshBrush(this.figures);
  private painted = { setting: "", layout: "", width: 1, height: 1, block: 1, squash: 1, middleX: 0, middleY: 0 };
  private atlasScale = 0;
  private readonly fightArt = new FightArt();
  private lamps: (Lamp & { tint: number })[] = [];
  private wantedLayout = "";
  private changedMs = -Infinity;
  private hurried = false;

  constructor() {
    this.backdrop.mesh.state.blend = false;
  }

  /** Repaints whatever no longer suits the camera's view of the whole board. A close view stretches that painting. */
  prepare(scene: Scene): void {
    const { camera, boss } = scene;
    if (this.fightArt.update(scene)) {
      this.atlasScale = 0;
      this.painted.setting = "";
    }
    const { width, height, block, middleX, middleY, squash, columns, rows } = camera;
    const setting = `${boss.arena.look} ${columns} ${rows}`;
    const layout = `${width} ${height} ${block} ${middleX} ${middleY} ${squash}`;
    if (setting === this.painted.setting && layout === this.painted.layout) return;
    const realMs = performance.now();
    if (layout !== this.wantedLayout) {
      this.hurried = realMs - this.changedMs < SETTLE_MS * 2;
      this.wantedLayout = layout;
      this.changedMs = realMs;
    }
    if (setting === this.painted.setting && this.hurried && realMs - this.changedMs < SETTLE_MS) return;

    const wanted = Math.max(0.25, Math.max(block * ATLAS_DETAIL, camera.closeBlock) / UNITS_PER_BLOCK);
    if (Math.abs(Math.log(wanted / this.atlasScale)) > Math.log(ATLAS_STEP)) {
      const { canvas, cutouts } = paintAtlas(wanted, this.fightArt.forAtlas());
      this.figures.setCanvas(canvas);
      this.brush.cutouts = cutouts;
      this.atlasScale = wanted;
    }
    const { canvas, lamps } = paintBackdrop(camera, sceneryOf(boss.arena.look));
    this.backdrop.setCanvas(canvas);
    this.lamps = lamps.map((lamp) => ({ ...lamp, tint: rgb(lamp.colour) }));
    this.painted = { setting, layout, width, height, block, squash, middleX, middleY };
    this.changedMs = performance.now();
  }

  drawBackdrop(scene: Scene, tint: number): void {
    const { camera, brush, idle, settings } = scene;
    const { width, height, block, squash, middleX, middleY } = this.painted;
    const scale = camera.block / block;
    const stretch = (scale * camera.squash) / squash;
    this.backdrop.clear();
    const left = camera.middleX - middleX * scale;
    this.backdrop.rectangle(
      left,
      camera.middleY - middleY * stretch,
      width * scale,
      height * stretch,
      packColour(tint, 1),
    );
    for (const [index, lamp] of this.lamps.entries()) {
      const flicker = settings.noFlash
        ? 0
        : Math.sin(idle * 5 + index * 2) * 0.05 + Math.sin(idle * 11.3 + index) * 0.03;
      stand(scene, lamp.x, lamp.z);
      brush.light(GLOW, lamp.tint, 0.26 + flicker, 0, lamp.height, 1.7 + flicker);
      brush.close();
    }
  }

  /** Fireflies, embers or spores. They keep to the sides, so that nothing drifts over the gems. */
  drawMotes({ camera, brush, idle, boss, settings }: Scene): void {
    const margin = camera.screenX(0, camera.rows / 2);
    if (settings.reducedMotion || camera.block > this.painted.block) return;
    const { colour, rise } = sceneryOf(boss.arena.look).motes;
    const tint = rgb(colour);
    const unit = camera.block / UNITS_PER_BLOCK;
    for (let mote = 0; mote < MOTES; mote++) {
      const across = noise(mote) * margin + Math.sin(idle * 0.6 + mote) * 24 * unit;
      const x = mote % 2 === 0 ? across : camera.width - across;
      const y = (((noise(mote + 99) - idle * rise * (0.6 + noise(mote + 7))) % 1) + 1) % 1;
      const alpha = hump(y) * (0.55 + Math.sin(idle * 1.3 + mote * 5) * 0.45);
      brush.light(GLOW, tint, alpha * 0.7, x, y * camera.height, unit * 0.34);
      brush.light(GLOW, 0xffffff, alpha, x, y * camera.height, unit * 0.1);
    }
  }
}
