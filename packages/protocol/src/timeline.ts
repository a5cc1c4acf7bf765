import { type RaidEvent, type RaidView, TICK_MS } from "@matchblade/sim";

export interface Snapshot {
  view: RaidView;
  events: readonly RaidEvent[];
}

/** The two snapshots around the instant on show, and the events that became due since the last call. */
export interface Moment {
  previous: RaidView;
  current: RaidView;
  blend: number;
  events: RaidEvent[];
  /** Whether playback jumped ahead, in which case running effects should be cleared. */
  skipped: boolean;
}

/** Two seconds of snapshots. Older ones are dropped unseen, as when the tab is hidden. */
const MAX_SNAPSHOTS = 40;
/** The most delay added to smooth out jitter. All delay together must fit in `melee.rewindTicks`. */
const MAX_JITTER_MS = 40;
/** How much faster or slower than real time the picture may run while it finds its place. */
const MAX_SLEW = 0.1;
const MAX_DRIFT_MS = 4 * TICK_MS;

/** Plays a raid's snapshots back evenly, as little behind the newest as the network's jitter allows. */
export class Timeline {
  private snapshots: Snapshot[] = [];
  /** For each recent snapshot, its arrival time minus its tick's time. */
  private lagsMs: number[] = [];
  private sortedLagsMs: number[] = [];
  private targetLagMs = 0;
  private lagMs = 0;
  private lastMs = 0;
  private shownTick = -1;
  private skipped = false;

  get latest(): RaidView | undefined {
    return this.snapshots.at(-1)?.view;
  }

  add(snapshot: Snapshot, nowMs: number): void {
    const { tick } = snapshot.view;
    const latestTick = this.latest?.tick ?? -1;
    if (tick === latestTick) {
      // A paused raid still changes, as when a bot takes a seat. Its clock will start afresh.
      this.snapshots[this.snapshots.length - 1].view = snapshot.view;
      this.lagsMs = [];
      this.sortedLagsMs = [];
      return;
    }
    if (tick < latestTick) this.clear();
    this.snapshots.push(snapshot);
    if (this.snapshots.length > MAX_SNAPSHOTS)
      this.skipped ||= (this.snapshots.shift()?.view.tick ?? 0) > this.shownTick;

    const lagMs = nowMs - tick * TICK_MS;
    const sorted = this.sortedLagsMs;
    if (this.lagsMs.push(lagMs) > MAX_SNAPSHOTS) sorted.splice(sorted.indexOf(this.lagsMs.shift() ?? 0), 1);
    sorted.splice(sorted.findLastIndex((other) => other <= lagMs) + 1, 0, lagMs);
    const usualMs = sorted[Math.floor(sorted.length * 0.9)];
    this.targetLagMs = Math.min(usualMs, sorted[0] + MAX_JITTER_MS) + TICK_MS;
    if (Math.abs(this.targetLagMs - this.lagMs) > MAX_DRIFT_MS || sorted.length === 1) this.lagMs = this.targetLagMs;
  }

  /** The tick on show, with its fraction. */
  tickAt(nowMs: number): number {
    const oldest = this.snapshots[0]?.view.tick ?? 0;
    return Math.max(oldest, Math.min(this.latest?.tick ?? 0, (nowMs - this.lagMs) / TICK_MS));
  }

  advance(nowMs: number): Moment | undefined {
    const slewMs = (nowMs - this.lastMs) * MAX_SLEW;
    this.lastMs = nowMs;
    this.lagMs += Math.max(-slewMs, Math.min(slewMs, this.targetLagMs - this.lagMs));
    if (this.snapshots.length === 0) return undefined;

    const tick = this.tickAt(nowMs);
    const wanted = Math.max(tick, this.shownTick);
    const index = this.snapshots.findIndex(({ view }) => view.tick >= wanted);
    const current = this.snapshots[index].view;
    const previous = this.snapshots[Math.max(0, index - 1)].view;
    const { skipped } = this;
    const due = this.snapshots.slice(skipped ? index : 0, index + 1).filter(({ view }) => view.tick > this.shownTick);
    this.skipped = false;
    this.shownTick = current.tick;
    this.snapshots.splice(0, Math.max(0, index - 1));
    const blend = current === previous ? 1 : Math.max(0, (tick - previous.tick) / (current.tick - previous.tick));
    return { previous, current, blend, events: due.flatMap(({ events }) => events), skipped };
  }

  /** Drops what has not been shown, so that the next moment is the present. */
  skipToPresent(): void {
    this.skipped = true;
  }

  clear(): void {
    this.snapshots = [];
    this.lagsMs = [];
    this.sortedLagsMs = [];
    this.shownTick = -1;
    this.skipped = true;
  }
}
