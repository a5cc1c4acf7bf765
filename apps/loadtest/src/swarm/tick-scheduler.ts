import { TICK_MS } from "@matchblade/sim";
import { MAX_BACKLOG_MS } from "../measure/strain.ts";

/** `dueMs` is when the call was due, on the clock of `performance.now()`. */
export type TickCallback = (dueMs: number) => void;

/**
 * Calls every bot once a tick, each at its own millisecond of the tick, from one timer. The schedule is fixed in
 * advance: a late call does not move the ones after it, so the load offered never depends on the server's answers.
 */
export class TickScheduler {
  readonly #slots: Set<TickCallback>[] = Array.from({ length: TICK_MS }, () => new Set());
  readonly #startMs: number;
  readonly #onLag: (lagMs: number) => void;
  readonly #onSecond: () => void;
  #playedMs = 0;
  #timer: NodeJS.Timeout;

  constructor(onLag: (lagMs: number) => void, onSecond: () => void) {
    this.#startMs = performance.now();
    this.#onLag = onLag;
    this.#onSecond = onSecond;
    this.#timer = setInterval(() => this.#play(), 1);
  }

  /** `phase` is a share of the tick. Returns a function that stops the calls. */
  add(phase: number, callback: TickCallback): () => void {
    const slot = this.#slots[Math.floor(phase * TICK_MS) % TICK_MS];
    slot.add(callback);
    return () => void slot.delete(callback);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #play(): void {
    // Play only what is due now, so that an overloaded generator still gets back to its sockets.
    const untilMs = performance.now() - this.#startMs;
    while (this.#playedMs + 1 <= untilMs) {
      const dueMs = this.#startMs + ++this.#playedMs;
      const lagMs = performance.now() - dueMs;
      this.#onLag(lagMs);
      if (lagMs < MAX_BACKLOG_MS) for (const callback of this.#slots[this.#playedMs % TICK_MS]) callback(dueMs);
      if (this.#playedMs % 1000 === 0) this.#onSecond();
    }
  }
}
