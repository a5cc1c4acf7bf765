import type { Replay } from "@matchblade/protocol/replay";
import { type RaidEvent, type RaidView, TICK_MS } from "@matchblade/sim";
import { type Signal, signal } from "@preact/signals";
import type { Arena } from "../arena/frame.ts";
import { type Banner, latestBanner } from "../content/banners.ts";
import { namesAt } from "./names.ts";

/** A longer gap between frames, as after a hidden tab, counts as this long. */
const MAX_FRAME_MS = 500;

/** Shows the pictures that a replay holds. It steps no simulation, so it outlives any change of the rules. */
export class Playback {
  readonly playing = signal(true);
  readonly speed = signal(1);
  readonly shown: Signal<RaidView>;
  readonly banner = signal<Banner | undefined>(undefined);
  readonly replay: Replay;
  readonly arena: Arena;
  /** The place in the replay, in ticks with a fraction. */
  private position = 0;
  private loadedTick = 0;
  private previous: RaidView;
  /** The arena's clock, which stands still in a pause. */
  private clockMs = 0;
  private lastMs: number | undefined;

  constructor(replay: Replay, arena: Arena) {
    this.replay = replay;
    this.arena = arena;
    this.previous = replay.frameAt(0).view;
    this.shown = signal(this.previous);
    arena.reset();
  }

  get ended(): boolean {
    return this.position >= this.replay.ticks;
  }

  seek(tick: number): void {
    this.position = Math.max(0, Math.min(this.replay.ticks, Math.round(tick)));
    this.loadedTick = this.position;
    this.previous = this.replay.frameAt(this.position).view;
    this.shown.value = this.previous;
    this.banner.value = undefined;
    this.arena.reset();
  }

  toggle(): void {
    if (this.ended) this.seek(0);
    this.playing.value = !this.playing.peek();
  }

  draw(nowMs: number): void {
    const spanMs = Math.min(MAX_FRAME_MS, nowMs - (this.lastMs ?? nowMs)) * this.speed.peek();
    this.lastMs = nowMs;
    if (this.playing.peek()) this.position = Math.min(this.replay.ticks, this.position + spanMs / TICK_MS);
    // The last blow's effects play out after the last tick.
    if (this.playing.peek() || this.ended) this.clockMs += spanMs;
    if (this.ended) this.playing.value = false;

    let current = this.shown.peek();
    const events: RaidEvent[] = [];
    while (this.loadedTick < this.position) {
      const frame = this.replay.frameAt(++this.loadedTick);
      this.previous = current;
      current = frame.view;
      events.push(...frame.events);
    }
    this.arena.play(events);
    this.banner.value = latestBanner(events) ?? this.banner.peek();
    const blend = 1 - (this.loadedTick - this.position);
    const { previous, replay } = this;
    const names = namesAt(replay.header.summary, current);
    this.arena.draw({ nowMs: this.clockMs, previous, current, blend, rules: replay.rules, names });
    this.shown.value = current;
  }
}
