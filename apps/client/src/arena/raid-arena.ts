import { BossState, isCalm, isDrafting, Outcome, type RaidEvent, type RaidView } from "@matchblade/sim";
import { entryOf } from "../content/lookup.ts";
import type { Mood } from "../sound/cues.ts";
import type { Sound } from "../sound/index.ts";
import { TUNES } from "../sound/tunes.ts";
import { Camera } from "./camera.ts";
import { CloseUp } from "./close-up.ts";
import { approach, clamp01, lerp } from "./easing.ts";
import { showEvents } from "./event-effects.ts";
import { Floaters } from "./floaters.ts";
import { FloorShapes } from "./floor-shapes.ts";
import type { Arena, ArenaFrame, ArenaSettings, ArenaStats, FloorPoint, Insets, ScreenPoint } from "./frame.ts";
import { Actors } from "./interpolation.ts";
import { Labels } from "./labels.ts";
import { calmOf } from "./light.ts";
import { Particles } from "./particles.ts";
import type { ArenaMechanic, Scene } from "./scene.ts";
import type { SpriteBatch } from "./sprite-batch.ts";
import type { Surface } from "./surface.ts";
import { ArenaTextures } from "./textures.ts";
import { WorldRenderer } from "./world-renderer.ts";

/** Over a second of the busiest play. With more events waiting the page has stalled, and they are dropped. */
const MAX_WAITING_EVENTS = 600;
const MAX_DEFERRED = 32;
/** The farthest that the picture shakes, in blocks, and how much of a shake dies away each second. */
const SHAKE_BLOCKS = 0.2;
const SHAKE_DECAY = 2.2;
/** How fast the picture follows a change between calm and clash. */
const CALM_RATE = 10;
const MIN_FONT_CSS_PIXELS = 12;
const NO_MARKS = {};

function moodOf(view: RaidView): Mood {
  const { outcome, boss, tick, enrageTick } = view;
  if (outcome !== Outcome.Running) return "silence";
  if (isDrafting(view)) return "menu";
  if (tick >= enrageTick) return "enraged";
  if (boss.state === BossState.Staggered) return "staggered";
  return boss.phase === 0 ? "phase1" : boss.phase === 1 ? "phase2" : "phase3";
}

export class RaidArena implements Arena {
  readonly canvas: HTMLCanvasElement;
  private readonly surface: Surface;
  private readonly mechanics: readonly ArenaMechanic[];
  private readonly sound: Sound | undefined;
  private readonly camera = new Camera();
  private readonly closeUp = new CloseUp();
  private readonly textures = new ArenaTextures();
  private readonly labels = new Labels();
  private readonly shapes = new FloorShapes(this.textures.brush, this.camera);
  private readonly particles = new Particles();
  private readonly floaters = new Floaters();
  private readonly actors = new Actors();
  private readonly world = new WorldRenderer();
  private readonly batches: SpriteBatch[] = [this.textures.backdrop, this.textures.figures, this.labels.batch];
  private settings: ArenaSettings = { reducedMotion: false, noFlash: false, hitboxes: false };
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private events: RaidEvent[] = [];
  /** What was asked for between frames, to be done once the next frame's scene is known. */
  private deferred: ((scene: Scene) => void)[] = [];
  private lastSeconds: number | undefined;
  private fight = 0;
  private shaking = 0;
  private calm = 0;

  constructor(surface: Surface, mechanics: readonly ArenaMechanic[], sound: Sound | undefined) {
    this.surface = surface;
    this.canvas = surface.canvas;
    this.mechanics = mechanics;
    this.sound = sound;
    for (const batch of this.batches) surface.add(batch);
  }

  get isPullingBack(): boolean {
    return this.closeUp.isReturning;
  }

  draw(frame: ArenaFrame): void {
    const { surface, camera, textures, labels, canvas } = this;
    const { current, rules } = frame;
    const tune = entryOf(TUNES, rules.bosses[current.bossId].look);
    this.sound?.setMood(moodOf(current), tune, isCalm(current) && !isDrafting(current));
    if (!surface.prepare()) {
      this.reset();
      return;
    }
    const { ratio } = surface;
    const { top, right, bottom, left } = this.insets;
    const insets = { top: top * ratio, right: right * ratio, bottom: bottom * ratio, left: left * ratio };
    camera.fit(canvas.width, canvas.height, insets, current.board.width, current.board.height, ratio);
    const scene = this.sceneOf(frame);
    textures.prepare(scene);
    labels.begin(Math.ceil(Math.max(MIN_FONT_CSS_PIXELS * ratio, camera.block * 0.18)), canvas.width);
    this.closeUp.move(camera, frame, scene.elapsed, this.settings.reducedMotion);
    this.advance(scene);

    const { middleX, middleY } = camera;
    const isSteady = this.settings.reducedMotion || frame.marks?.drag !== undefined;
    const shake = isSteady ? 0 : this.shaking ** 2 * SHAKE_BLOCKS * camera.block;
    camera.middleX += Math.round(Math.sin(scene.now * 71) * shake);
    camera.middleY += Math.round(Math.cos(scene.now * 89) * shake);
    textures.figures.clear();
    textures.brush.closeAll();
    textures.brush.minFontPixels = MIN_FONT_CSS_PIXELS * ratio;
    textures.drawBackdrop(scene, this.world.light.sceneryTint(scene));
    this.world.draw(scene);
    textures.drawMotes(scene);
    this.closeUp.drawShade(scene);
    // Undo the shake, so that the pointer is mapped onto a steady board.
    camera.middleX = middleX;
    camera.middleY = middleY;
    for (const batch of this.batches) batch.finish();
    surface.render();
  }

  private sceneOf(frame: ArenaFrame): Scene {
    const { current, rules } = frame;
    // Do not interpolate between the boards of two fights.
    const previous = frame.previous.fight === current.fight ? frame.previous : current;
    const { camera, settings } = this;
    const now = frame.nowMs / 1000;
    if (now < (this.lastSeconds ?? now) || current.fight !== this.fight) this.forget();
    this.fight = current.fight;
    const elapsed = now - (this.lastSeconds ?? now);
    const blend = clamp01(frame.blend);
    const calm = calmOf(current, rules);
    this.calm = this.lastSeconds === undefined ? calm : approach(this.calm, calm, CALM_RATE, elapsed);
    if (Math.abs(this.calm - calm) < 0.01) this.calm = calm;
    this.lastSeconds = now;
    return {
      brush: this.textures.brush,
      shapes: this.shapes,
      camera,
      labels: this.labels,
      particles: this.particles,
      floaters: this.floaters,
      actors: this.actors,
      mechanics: this.mechanics,
      settings,
      view: current,
      previous,
      blend,
      rules,
      boss: rules.bosses[current.bossId],
      names: frame.names,
      colours: frame.colours,
      local: frame.local,
      marks: frame.marks ?? NO_MARKS,
      now,
      elapsed,
      idle: settings.reducedMotion ? 0 : now,
      tick: lerp(previous.tick, current.tick, blend),
      calm: this.calm,
      playSound: (effect, x = camera.columns / 2, loudness = 1, pitch = 1): void =>
        this.sound?.play(effect, { pan: (x / camera.columns - 0.5) * 1.1, loudness, pitch }),
      shake: (strength): void => {
        this.shaking = Math.min(1, Math.max(this.shaking, strength) + strength * 0.15);
      },
    };
  }

  private advance(scene: Scene): void {
    this.shaking = Math.max(0, this.shaking - scene.elapsed * SHAKE_DECAY);
    this.particles.advance(scene.elapsed);
    this.actors.update(scene);
    for (const act of this.deferred.splice(0)) act(scene);
    if (this.events.length > 0) showEvents(scene, this.world, this.events.splice(0));
  }

  private defer(act: (scene: Scene) => void): void {
    if (this.deferred.push(act) > MAX_DEFERRED) this.deferred.shift();
  }

  play(events: readonly RaidEvent[]): void {
    if (this.events.length + events.length > MAX_WAITING_EVENTS) this.events = [];
    for (const event of events) {
      // Earlier events were about the last fight's board.
      if (event.kind === "fightBegan") {
        this.events = [];
        this.forget();
      }
      this.events.push({ ...event });
    }
  }

  startSwing(): void {
    this.defer((scene) => this.world.fighters.startSwing(scene));
  }

  startSwap(from: number, to: number): void {
    this.defer((scene) => this.world.gems.start(scene, from, to));
  }

  ping(seat: number, x: number, z: number): void {
    this.defer((scene) => this.world.guides.ping(scene, seat, x, z));
  }

  say(seat: number, text: string): void {
    this.defer((scene) => this.world.tags.say(scene, seat, text));
  }

  reset(): void {
    this.events = [];
    this.deferred = [];
    this.forget();
  }

  private forget(): void {
    this.lastSeconds = undefined;
    this.shaking = 0;
    for (const part of [this.particles, this.floaters, this.actors, this.world]) part.reset();
  }

  setInsets(insets: Insets): void {
    this.insets = { ...insets };
  }

  setSettings(settings: ArenaSettings): void {
    this.settings = { ...settings };
    this.particles.reducedMotion = settings.reducedMotion;
    this.particles.noFlash = settings.noFlash;
  }

  toFloor(clientX: number, clientY: number, height = 0): FloorPoint {
    const { box } = this.surface;
    const { camera } = this;
    const x = ((clientX - box.left) * camera.width) / (box.width || 1);
    return camera.toFloor(x, ((clientY - box.top) * camera.height) / (box.height || 1), height);
  }

  toScreen(x: number, z: number, height = 0): ScreenPoint {
    const { box } = this.surface;
    const { camera } = this;
    return {
      x: box.left + (camera.screenX(x, z) * box.width) / camera.width,
      y: box.top + (camera.screenY(z, height) * box.height) / camera.height,
    };
  }

  stats(): ArenaStats {
    return {
      drawCalls: this.surface.drawCalls,
      triangles: this.batches.reduce((sum, batch) => sum + batch.quads * 2, 0),
      ...this.surface.textures(),
      particles: this.particles.count,
      contextLost: this.surface.contextLost,
    };
  }

  destroy(): void {
    for (const batch of this.batches) batch.destroy();
    this.surface.destroy();
  }
}
