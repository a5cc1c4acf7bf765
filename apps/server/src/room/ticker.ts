import { TICK_MS } from "@matchblade/sim";

/** A lane is a group of rooms that tick together. Each costs a wake-up a tick, and more lanes make shorter busy spells. */
const LANES = 10;
/** A lane takes this many rooms before the next is used: each room after the first finds the code in the CPU's cache. */
const ROOMS_TO_FILL_LANE = 10;
/** A lane that is further behind than this skips ahead rather than race through the backlog. */
const MAX_BEHIND_TICKS = 5;
/** Node's timers count whole milliseconds, and so may fire this much early. */
const TIMER_SLACK_MS = 1;

export interface Ticking {
  /** When one of its ticks is due. The ticker sets it, and the others are due whole ticks from it. */
  tickMs: number;
  /** Returns whether the room is idle, and so does not mind a late tick. It must not throw. */
  tick(latenessMs: number, droppedTicks: number): boolean;
}

interface Lane {
  dueMs: number;
  rooms: Set<Ticking>;
  /** All its rooms are idle. Idle lanes share one wake-up. */
  isIdle: boolean;
}

/** Ticks every room twenty times a second from one timer, spread over the 50 ms, on a clock that never jumps. */
export class Ticker {
  private readonly lanes: Lane[];
  private timer: NodeJS.Timeout | undefined;
  private readonly now: () => number;

  constructor(now: () => number = () => performance.now()) {
    this.now = now;
    this.lanes = Array.from({ length: LANES }, (_, lane) => ({
      dueMs: (lane * TICK_MS) / LANES,
      rooms: new Set(),
      isIdle: false,
    }));
  }

  add(room: Ticking): void {
    const lane =
      this.lanes.find(({ rooms }) => rooms.size < ROOMS_TO_FILL_LANE) ??
      this.lanes.reduce((best, other) => (other.rooms.size < best.rooms.size ? other : best));
    if (lane.rooms.size === 0) lane.dueMs += Math.max(0, Math.ceil((this.now() - lane.dueMs) / TICK_MS)) * TICK_MS;
    room.tickMs = lane.dueMs;
    lane.rooms.add(room);
    lane.isIdle = false;
    this.arm();
  }

  remove(room: Ticking): void {
    for (const lane of this.lanes) lane.rooms.delete(room);
    this.arm();
  }

  /** A lane that is behind runs once for each turn of the event loop, so that inputs are read between its ticks. */
  private readonly run = (): void => {
    for (const lane of this.lanes) {
      if (lane.rooms.size === 0) continue;
      const latenessMs = this.now() - lane.dueMs;
      if (latenessMs < -TIMER_SLACK_MS) continue;
      const behind = Math.floor(latenessMs / TICK_MS);
      const dropped = behind > MAX_BEHIND_TICKS ? behind : 0;
      lane.dueMs += (1 + dropped) * TICK_MS;
      lane.isIdle = true;
      for (const room of lane.rooms) if (!room.tick(Math.max(0, latenessMs), dropped)) lane.isIdle = false;
    }
    this.arm();
  };

  private arm(): void {
    clearTimeout(this.timer);
    let dueMs = Number.POSITIVE_INFINITY;
    for (const lane of this.lanes) {
      if (lane.rooms.size === 0) continue;
      dueMs = Math.min(dueMs, lane.isIdle ? Math.ceil(lane.dueMs / TICK_MS) * TICK_MS : lane.dueMs);
    }
    if (Number.isFinite(dueMs)) this.timer = setTimeout(this.run, Math.max(1, Math.round(dueMs - this.now())));
  }
}
