import { TICK_MS } from "@matchblade/sim";
import { MAX_BACKLOG_MS } from "../measure/strain.ts";

/** `dueMs` is when the call was due, on the clock of `performance.now()`. It returns the milliseconds to the next call. */
export type TickCallback = (dueMs: number) => number;

/** One for each millisecond, and more than the longest step. */
const SLOTS = 2 * TICK_MS;
/** The timer sleeps through empty slots, but no longer than this. */
const MAX_SLEEP_MS = 10;

/**
 * Calls every bot once a tick, each at its own millisecond of the tick, from one timer. A late call
 * does not move the ones after it, so the load offered never depends on how quickly the server answers.
 */
export class TickScheduler {
  readonly #slots: { call?: TickCallback }[][] = Array.from({ length: SLOTS }, () => []);
  readonly #startMs: number;
  readonly #onLag: (lagMs: number) => void;
  readonly #onSecond: () => void;
  #playedMs = 0;
  /** The slot for which the timer was set. */
  #wakeMs = 1;
  #timer: NodeJS.Timeout | undefined;

  constructor(onLag: (lagMs: number) => void, onSecond: () => void) {
    this.#startMs = performance.now();
    this.#onLag = onLag;
    this.#onSecond = onSecond;
    this.#timer = setTimeout(this.#play, 1);
  }

  /** `phase` is a share of the tick. Returns a function that stops the calls. */
  add(phase: number, call: TickCallback): () => void {
    const entry: { call?: TickCallback } = { call };
    const nextTickMs = (Math.floor(this.#playedMs / TICK_MS) + 1) * TICK_MS;
    this.#slots[(nextTickMs + Math.floor(phase * TICK_MS)) % SLOTS].push(entry);
    return () => {
      entry.call = undefined;
    };
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  readonly #play = (): void => {
    // Play only what is due now, so that an overloaded generator still gets back to its sockets.
    const untilMs = performance.now() - this.#startMs;
    while (this.#playedMs + 1 <= untilMs) {
      const dueMs = this.#startMs + ++this.#playedMs;
      const lagMs = Math.max(0, performance.now() - this.#startMs - Math.max(this.#playedMs, this.#wakeMs));
      this.#onLag(lagMs);
      for (const entry of this.#slots[this.#playedMs % SLOTS].splice(0)) {
        if (!entry.call) continue;
        const stepMs = lagMs < MAX_BACKLOG_MS ? entry.call(dueMs) : TICK_MS;
        this.#slots[(this.#playedMs + stepMs) % SLOTS].push(entry);
      }
      if (this.#playedMs % 1000 === 0) this.#onSecond();
    }
    let wakeMs = this.#playedMs + 1;
    while (wakeMs < this.#playedMs + MAX_SLEEP_MS && this.#slots[wakeMs % SLOTS].length === 0) wakeMs++;
    this.#wakeMs = wakeMs;
    this.#timer &&= setTimeout(this.#play, Math.max(1, Math.round(this.#startMs + wakeMs - performance.now())));
  };
}
