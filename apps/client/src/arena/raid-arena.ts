import { BossState, Outcome, type RaidEvent, type RaidView } from "@matchblade/sim";
import type { Mood } from "../sound/cues.ts";
import type { Sound } from "../sound/index.ts";
import { Camera } from "./camera.ts";
import { Cast } from "./cast.ts";
import { Chalk } from "./chalk.ts";
import { clamp01, lerp } from "./easing.ts";
import { Floaters } from "./floaters.ts";
import type { Arena, ArenaFrame, ArenaSettings, ArenaStats, FloorPoint, Insets, ScreenPoint } from "./frame.ts";
import { Labels } from "./labels.ts";
import { Particles } from "./particles.ts";
import { react } from "./reactions.ts";
import type { Scene } from "./scene.ts";
import type { Sheet } from "./sheet.ts";
import { Stage } from "./stage.ts";
import type { Surface } from "./surface.ts";
import { Troupe } from "./troupe.ts";

/** More than a second of the busiest play. Past this the page has stalled, and old effects are dropped. */
const MAX_WAITING_EVENTS = 600;
const MAX_WAITING_CUES = 32;
/** The farthest that the picture shakes, in blocks, and how much of a shake dies away each second. */
const SHAKE_BLOCKS = 0.2;
const SHAKE_DECAY = 2.2;
const MIN_FONT_CSS_PIXELS = 11;
const NO_MARKS = {};

export function moodOf({ outcome, boss, tick, enrageTick }: RaidView): Mood {
  if (outcome !== Outcome.Running) return "silence";
  if (tick >= enrageTick) return "enraged";
  if (boss.state === BossState.Staggered) return "staggered";
  return boss.phase === 0 ? "phase1" : boss.phase === 1 ? "phase2" : "phase3";
}

export class RaidArena implements Arena {
  readonly canvas: HTMLCanvasElement;
  private readonly surface: Surface;
  private readonly sound: Sound | undefined;
  private readonly camera = new Camera();
  private readonly stage = new Stage();
  private readonly labels = new Labels();
  private readonly chalk = new Chalk(this.stage.brush, this.camera);
  private readonly particles = new Particles();
  private readonly floaters = new Floaters();
  private readonly cast = new Cast();
  private readonly troupe = new Troupe();
  private readonly sheets: Sheet[] = [this.stage.backdrop, this.stage.figures, this.labels.sheet];
  private settings: ArenaSettings = { reducedMotion: false, noFlash: false, hitboxes: false };
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private events: RaidEvent[] = [];
  /** What was asked for between frames, to be done once the next frame's scene is known. */
  private cues: ((scene: Scene) => void)[] = [];
  private lastSeconds: number | undefined;
  private shaking = 0;

  constructor(surface: Surface, sound: Sound | undefined) {
    this.surface = surface;
    this.canvas = surface.canvas;
    this.sound = sound;
    for (const sheet of this.sheets) surface.add(sheet);
  }

  draw(frame: ArenaFrame): void {
    const { surface, camera, stage, labels, canvas } = this;
    if (!frame.backdrop) this.sound?.setMood(moodOf(frame.current));
    if (!surface.prepare()) {
      this.reset();
      return;
    }
    const { ratio } = surface;
    const { top, right, bottom, left } = this.insets;
    const insets = { top: top * ratio, right: right * ratio, bottom: bottom * ratio, left: left * ratio };
    camera.fit(canvas.width, canvas.height, insets, frame.current.board.width, frame.current.board.height);
    const scene = this.sceneOf(frame);
    stage.prepare(scene);
    this.advance(scene);

    const { middleX, middleY } = camera;
    const shake = this.settings.reducedMotion ? 0 : this.shaking ** 2 * SHAKE_BLOCKS * camera.block;
    camera.middleX += Math.round(Math.sin(scene.now * 71) * shake);
    camera.middleY += Math.round(Math.cos(scene.now * 89) * shake);
    stage.figures.clear();
    stage.brush.closeAll();
    labels.begin(Math.round(Math.max(MIN_FONT_CSS_PIXELS * ratio, camera.block * 0.18)), canvas.width);
    stage.drawBackdrop(scene);
    this.troupe.draw(scene);
    stage.drawMotes(scene);
    // The pointer is read against the steady picture.
    camera.middleX = middleX;
    camera.middleY = middleY;
    for (const sheet of this.sheets) sheet.finish();
    surface.render();
  }

  private sceneOf(frame: ArenaFrame): Scene {
    const { current, previous, rules } = frame;
    const { camera, settings } = this;
    const now = frame.nowMs / 1000;
    if (now < (this.lastSeconds ?? now)) this.forget();
    const elapsed = now - (this.lastSeconds ?? now);
    const blend = clamp01(frame.blend);
    const sound = frame.backdrop ? undefined : this.sound;
    this.lastSeconds = now;
    return {
      brush: this.stage.brush,
      chalk: this.chalk,
      camera,
      labels: this.labels,
      particles: this.particles,
      floaters: this.floaters,
      cast: this.cast,
      settings,
      view: current,
      previous,
      blend,
      rules,
      boss: rules.bosses[current.bossId],
      names: frame.names,
      local: frame.local,
      marks: frame.marks ?? NO_MARKS,
      now,
      elapsed,
      idle: settings.reducedMotion ? 0 : now,
      tick: lerp(previous.tick, current.tick, blend),
      hear: (effect, x = camera.columns / 2, loudness = 1, pitch = 1): void =>
        sound?.play(effect, { pan: (x / camera.columns - 0.5) * 1.1, loudness, pitch }),
      shake: (strength): void => {
        if (!frame.backdrop) this.shaking = Math.min(1, Math.max(this.shaking, strength) + strength * 0.15);
      },
    };
  }

  private advance(scene: Scene): void {
    this.shaking = Math.max(0, this.shaking - scene.elapsed * SHAKE_DECAY);
    this.particles.advance(scene.elapsed);
    this.cast.update(scene);
    for (const cue of this.cues.splice(0)) cue(scene);
    if (this.events.length > 0) react(scene, this.troupe, this.events.splice(0));
  }

  private cue(act: (scene: Scene) => void): void {
    if (this.cues.push(act) > MAX_WAITING_CUES) this.cues.shift();
  }

  play(events: readonly RaidEvent[]): void {
    if (this.events.length + events.length > MAX_WAITING_EVENTS) this.events = [];
    for (const event of events) this.events.push({ ...event });
  }

  startSwing(): void {
    this.cue((scene) => this.troupe.party.startSwing(scene));
  }

  startSwap(from: number, to: number): void {
    this.cue((scene) => this.troupe.gems.start(scene, from, to));
  }

  bounceSwap(from: number, to: number): void {
    this.cue((scene) => {
      this.troupe.gems.bounce(scene, from, to);
      scene.hear("refused");
    });
  }

  ping(seat: number, x: number, z: number): void {
    this.cue((scene) => this.troupe.guides.ping(scene, seat, x, z));
  }

  say(seat: number, text: string): void {
    this.cue((scene) => this.troupe.party.say(scene, seat, text));
  }

  reset(): void {
    this.events = [];
    this.cues = [];
    this.forget();
  }

  private forget(): void {
    this.lastSeconds = undefined;
    this.shaking = 0;
    for (const part of [this.particles, this.floaters, this.cast, this.troupe]) part.reset();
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
      triangles: this.sheets.reduce((sum, sheet) => sum + sheet.quads * 2, 0),
      ...this.surface.textures(),
      particles: this.particles.count,
      contextLost: this.surface.contextLost,
    };
  }

  destroy(): void {
    for (const sheet of this.sheets) sheet.destroy();
    this.surface.destroy();
  }
}
