/** Runs in a page: a bot raid played locally and drawn on demand. The shipped client never includes it. */
import { type Brain, createBrain } from "@matchblade/bots";
import { readReplay } from "@matchblade/protocol/replay";
import {
  type BossLook,
  Control,
  createRaid,
  type Difficulty,
  type Raid,
  type RaidEvent,
  type RaidView,
  resolveRules,
  step,
  TICK_MS,
} from "@matchblade/sim";
import { type ArenaFrame, createArena } from "../../src/arena/index.ts";
import { MECHANICS } from "../../src/bosses/index.ts";
import { Playback } from "../../src/replay/playback.ts";
import { EFFECTS, type Effect } from "../../src/sound/effects.ts";
import type { Mood, Sound, Volumes } from "../../src/sound/index.ts";
import { Mixer } from "../../src/sound/mixer.ts";
import { MAIN_TUNE, TUNES } from "../../src/sound/tunes.ts";
import { measureFight, type Take } from "./fight-sound.ts";
import { snapshot } from "./snapshot.ts";
import { allowUnpaintedFrames } from "./unpainted.ts";

export interface HarnessSetup {
  bossId: string;
  laterBossIds?: string[];
  seed?: number;
  difficulty?: Difficulty;
  /** Changes to the default rules. */
  rules?: unknown;
  pacts?: string[];
  /** How many seats are played as people play them. The rest are bots, which then only help. */
  people?: number;
}

const heard: string[] = [];
/** What the latest frame asked to be heard. */
let take: Take;
const listener: Sound = {
  unlock() {},
  setVolumes() {},
  setMood(mood, tune = MAIN_TUNE, isThin = false) {
    player.mood = mood;
    take = { tune, mood, isThin, effects: [] };
  },
  cue() {},
  play(effect, placing) {
    take.effects.push({ effect, placing });
    if (heard.push(effect) > 1000) heard.shift();
  },
};

allowUnpaintedFrames();
const arena = await createArena(document.body, MECHANICS, listener);
let brains: Brain[] = [];

const player = {
  arena,
  heard,
  mood: "silence" as Mood,
  effects: Object.keys(EFFECTS) as Effect[],
  raid: undefined as unknown as Raid,
  previous: undefined as unknown as RaidView,
  current: undefined as unknown as RaidView,
  nowMs: 0,
  /** Values that replace those of every frame. */
  extras: {} as Partial<ArenaFrame>,

  begin({
    bossId,
    laterBossIds = [],
    seed = 1,
    difficulty = "normal",
    rules: changes,
    pacts = [],
    people = 0,
  }: HarnessSetup): void {
    const rules = resolveRules(changes);
    const fighters = [0, 1, 2, 3].map((seat) => ({ control: seat < people ? Control.Human : Control.Bot }));
    this.raid = createRaid({ seed, bossId, laterBossIds, difficulty, fighters, pacts }, rules);
    brains = fighters.map((_, seat) =>
      createBrain({ seat, seed, skill: seat < people ? "person" : "average" }, this.raid.rules),
    );
    this.extras = {};
    arena.reset();
    this.look();
  },

  /** Takes a new snapshot of the raid. Call it after a test has changed the raid's state. */
  look(): void {
    this.current = snapshot(this.raid);
    this.previous = this.current;
  },

  step(): readonly RaidEvent[] {
    return step(this.raid, { commands: [], fighters: brains.map((brain) => [brain.think(this.raid)]) });
  },

  /** Plays on without drawing. */
  skipTo(tick: number): void {
    while (this.raid.tick < tick && this.raid.outcome === 0) this.step();
    arena.reset();
    this.look();
  },

  /** Plays a tick and hands it to the arena. */
  advance(): void {
    arena.play(this.step());
    this.previous = this.current;
    this.current = snapshot(this.raid);
  },

  /** Draws a frame, `afterMs` later than the last. Returns the script time that it took, in milliseconds. */
  draw(afterMs = 0, blend = 1): number {
    this.nowMs += afterMs;
    const { nowMs, previous, current } = this;
    const names = ["Plume", "Horns", "Wings", "Hood"];
    const frame = { nowMs, previous, current, blend, rules: this.raid.rules, names, ...this.extras };
    const before = performance.now();
    arena.draw(frame);
    return performance.now() - before;
  },

  /** Plays and draws, one frame to a tick. */
  run(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      this.advance();
      this.draw(TICK_MS);
    }
  },

  unpainted(act: () => void): void {
    Object.assign(globalThis, { unpainted: true });
    act();
    Object.assign(globalThis, { unpainted: false });
  },

  /** Draws a frame and reads back its pixels, before the browser discards them. Brightness runs from 0 to 255. */
  survey(afterMs = 0, area?: { x: number; y: number; width: number; height: number }) {
    this.draw(afterMs);
    const { x, y, width, height } = area ?? { x: 0, y: 0, width: arena.canvas.width, height: arena.canvas.height };
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
    pen.drawImage(arena.canvas, -Math.round(x), -Math.round(y));
    const { data } = pen.getImageData(0, 0, width, height);
    let checksum = 0;
    let sum = 0;
    for (let at = 0; at < data.length; at++) {
      checksum = (checksum * 31 + data[at]) | 0;
      if (at % 4 < 3) sum += data[at];
    }
    return { checksum, brightness: sum / (width * height * 3) };
  },

  /** Draws a replay, one frame to a second. Gives the triangles of its plainest frame, and each kind of sound. */
  watch(file: Uint8Array) {
    const playback = new Playback(readReplay(file), arena);
    const effects = new Set<Effect>();
    let triangles = Infinity;
    playback.speed.value = 2;
    this.unpainted(() => {
      for (let nowMs = 0; !playback.ended; nowMs += 500) {
        playback.draw(nowMs);
        triangles = Math.min(triangles, arena.stats().triangles);
        for (const { effect } of take.effects) effects.add(effect);
      }
    });
    return { triangles, heard: [...effects] };
  },

  /** The colour at a place in the arena, in the frame that was just drawn. */
  colourAt(x: number, z: number, height = 0): number[] {
    const point = arena.toScreen(x, z, height);
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    pen.drawImage(arena.canvas, -Math.round(point.x), -Math.round(point.y));
    return [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  },

  /** Plays on as seat 0 for some ticks or to the end, and measures all that the player would hear. */
  listenToFight(ticks: number) {
    const takes: Take[] = [];
    this.unpainted(() => {
      while (takes.length < ticks && this.raid.outcome === 0) {
        this.advance();
        const [own] = this.raid.fighters;
        this.extras = { local: { ...own, aim: own.facing } };
        this.draw(TICK_MS);
        takes.push(take);
      }
    });
    return measureFight(takes);
  },

  /** Renders sound with no loudspeaker. `level` is its root mean square. */
  async listen(volumes: Volumes, effects: Effect[], mood: Mood, look: BossLook = "gardener", isThin = false) {
    const seconds = mood === "silence" ? 1.6 : 4;
    const context = new OfflineAudioContext(2, 22_050 * seconds, 22_050);
    const mixer = new Mixer(context, volumes);
    for (const effect of effects) mixer.play(effect, { pan: 0, loudness: 1, pitch: 1 });
    mixer.playMusic(TUNES[look], mood, isThin, seconds);
    const samples = (await context.startRendering()).getChannelData(0);
    return {
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      level: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length),
    };
  },
};

export type Harness = typeof player;

declare global {
  var harness: Harness;
}

globalThis.harness = player;
