import { TICK_MS } from "@matchblade/sim";

/** `dueMs` is when the beat should have come, on the clock of `performance.now()`. */
export type Beat = (dueMs: number) => void;

/** After a longer freeze the oldest beats are skipped. The lag still shows, and voids the run. */
const MAX_BACKLOG_MS = 5000;

/**
 * Calls every bot once a tick, each at its own millisecond of the tick, from one timer. The schedule is fixed in
 * advance: a late beat does not move the ones after it, so the load offered never depends on the server's answers.
 */
export class Metronome {
  readonly #slots: Set<Beat>[] = Array.from({ length: TICK_MS }, () => new Set());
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

  /** `phase` is a share of the tick. Returns a function that stops the beats. */
  add(phase: number, beat: Beat): () => void {
    const slot = this.#slots[Math.floor(phase * TICK_MS) % TICK_MS];
    slot.add(beat);
    return () => void slot.delete(beat);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #play(): void {
    // Only what is due now: an overloaded generator must still get back to its sockets.
    const untilMs = performance.now() - this.#startMs;
    while (this.#playedMs + 1 <= untilMs) {
      const dueMs = this.#startMs + ++this.#playedMs;
      const lagMs = performance.now() - dueMs;
      this.#onLag(lagMs);
      if (lagMs < MAX_BACKLOG_MS) for (const beat of this.#slots[this.#playedMs % TICK_MS]) beat(dueMs);
      if (this.#playedMs % 1000 === 0) this.#onSecond();
    }
  }
}
