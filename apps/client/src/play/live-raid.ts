import type { RaidLink } from "@matchblade/protocol/link";
import { type Snapshot, Timeline } from "@matchblade/protocol/timeline";
import { Control, isDrafting, type RaidEvent, type RaidView, type Rules } from "@matchblade/sim";
import { type Signal, signal } from "@preact/signals";
import type { Arena, ArenaMarks, FloorPoint } from "../arena/frame.ts";
import { type Banner, latestBanner } from "../content/banners.ts";
import { refusalText } from "../content/refusals.ts";
import type { Action } from "../preferences/bindings.ts";
import { PlayerController } from "./player-controller.ts";
import type { RoomView } from "./room-view.ts";
import { isSwapRefusal, type SwapMishap } from "./swap-watch.ts";

interface LiveRaidOptions {
  id: string;
  rules: Rules;
  view: RaidView;
  arena: Arena;
  /** Its `input` is that of the socket that is open now. */
  link: Pick<RaidLink, "input" | "clock">;
  /** The player pressed something that is not a move of their fighter, such as a ping or a call. */
  onAction(action: Action, point: FloorPoint): void;
}

/** One raid as this browser shows it. It takes in snapshots, and draws frames. */
export class LiveRaid {
  readonly id: string;
  readonly rules: Rules;
  /** The snapshot on screen. */
  readonly shown: Signal<RaidView>;
  /** The player's control of their fighter. Absent for a spectator, and while the socket is down. */
  readonly controller = signal<PlayerController | undefined>(undefined);
  readonly banner = signal<Banner | undefined>(undefined);
  /** The latest swap that went wrong, and when. The HUD tells it, since words in the arena would cover the gems. */
  readonly mishap = signal<(SwapMishap & { tick: number }) | undefined>(undefined);
  /** Sums since the raid began, for the overlay. */
  readonly frames = { count: 0, scriptMs: 0 };
  names: readonly string[] = [];
  private colours: readonly string[] = [];
  /** What the coach marks on the floor. */
  pointedOut: Pick<ArenaMarks, "hint" | "beacon"> = {};
  /** The refusals that the coach has answered, which are not told a second time. */
  readonly answered = new WeakSet<RaidEvent>();
  private readonly watchers = new Set<(snapshot: Snapshot) => void>();
  private readonly options: LiveRaidOptions;
  private readonly timeline = new Timeline();
  private seat: number | undefined;

  constructor(options: LiveRaidOptions) {
    this.options = options;
    this.id = options.id;
    this.rules = options.rules;
    this.shown = signal(options.view);
    this.timeline.skipToPresent();
  }

  /** The newest snapshot, which may not be on screen yet. */
  get latest(): RaidView {
    return this.timeline.latest ?? this.shown.peek();
  }

  receive(snapshot: Snapshot, room: RoomView): void {
    const nowMs = performance.now();
    const { view } = snapshot;
    this.timeline.add(snapshot, nowMs);
    if (document.hidden) this.timeline.skipToPresent();
    // Seats may change hands during the results, but the fighters on the floor are still those who fought.
    this.names = (room.results.length > 0 && room.stage === "results" ? room.results : room.seats).map(
      ({ name }) => name,
    );
    const colours = room.seats.map(({ colour }) => colour);
    // Keep the same list unless a colour changed, since a new list makes the arena look for new art.
    if (room.stage !== "results" && String(colours) !== String(this.colours)) this.colours = colours;

    const seat = room.seat !== undefined && room.seat < view.fighters.length ? room.seat : undefined;
    if (seat !== this.seat) this.halt();
    this.seat = seat;
    if (seat !== undefined) {
      const controller = this.controller.peek() ?? this.newController(view, seat);
      controller.live = room.stage === "fighting" && !isDrafting(view);
      controller.prediction.confirm(view, nowMs);
      this.controller.value = controller;
    }
    for (const watcher of this.watchers) watcher(snapshot);
  }

  /** Calls `watcher` with every snapshot as it arrives, drawn or not, until the returned function is called. */
  watch(watcher: (snapshot: Snapshot) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Stops playing the fighter. The next snapshot, from a new socket, takes it up again. */
  halt(): void {
    this.controller.peek()?.dispose();
    this.controller.value = undefined;
  }

  draw(nowMs: number): void {
    const moment = this.timeline.advance(nowMs);
    if (moment === undefined) return;
    const { arena } = this.options;
    const { previous, current, blend, events } = moment;
    const controller = this.controller.peek();
    if (controller) controller.shown = current;
    if (moment.skipped) {
      arena.reset();
      this.banner.value = undefined;
    }
    if (events.length > 0) this.announce(events, current.tick);
    // While a bot plays the fighter there is nothing to predict, and it is drawn like any other.
    const local = current.fighters[this.seat ?? -1]?.control === Control.Human ? controller?.local(nowMs) : undefined;
    const marks = { ...controller?.marks(nowMs), ...this.pointedOut };
    arena.draw({
      nowMs,
      previous,
      current,
      blend,
      rules: this.rules,
      names: this.names,
      colours: this.colours,
      local,
      marks,
    });
    this.shown.value = current;
    this.frames.count++;
    this.frames.scriptMs += performance.now() - nowMs;
  }

  private announce(events: readonly RaidEvent[], tick: number): void {
    const { arena } = this.options;
    arena.play(events);
    this.banner.value = latestBanner(events) ?? this.banner.peek();
    if (this.seat === undefined) return;
    const me = this.seat + 1;
    for (const event of events) {
      const mishap = this.controller.peek()?.swapWatch.hear(event, me);
      if (this.answered.has(event) && !(mishap && "spoiler" in mishap)) continue;
      if (mishap) this.mishap.value = { ...mishap, tick };
      else if (event.kind === "swap" && event.by === me) this.mishap.value = undefined;
      else if (event.kind === "refused" && event.by === me && !isSwapRefusal(event.reason)) {
        arena.say(this.seat, refusalText(event.reason));
      }
    }
  }

  private newController(view: RaidView, seat: number): PlayerController {
    return new PlayerController({
      arena: this.options.arena,
      input: this.options.link.input,
      clock: this.options.link.clock,
      rules: this.rules,
      view,
      seat,
      seenTick: (nowMs) => Math.round(this.timeline.tickAt(nowMs)),
      onOtherAction: this.options.onAction,
    });
  }
}
