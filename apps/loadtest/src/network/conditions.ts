import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";

export const conditionsSchema = z.object({
  /** Added to each round trip, half each way. */
  delayMs: z.number(),
  /** A round trip varies by up to this much, either way. */
  jitterMs: z.number(),
  /** The mean time between stalls, in which nothing passes and nothing is lost. 0 for none. */
  stallEverySeconds: z.number(),
  stallSeconds: z.number(),
  /** The mean time between cuts, in which the socket dies. 0 for none. */
  cutEverySeconds: z.number(),
  /** The share of the bots that have these conditions. The others have no added delay or faults. */
  share: z.number(),
});
export type Conditions = z.infer<typeof conditionsSchema>;

export const PERFECT_NETWORK: Conditions = {
  delayMs: 0,
  jitterMs: 0,
  stallEverySeconds: 0,
  stallSeconds: 0.5,
  cutEverySeconds: 0,
  share: 1,
};

/** Gives a number from 0 up to 1. */
export type Random = () => number;

export function stallMs(conditions: Conditions): number {
  return conditions.stallEverySeconds > 0 ? conditions.stallSeconds * 1000 : 0;
}

/** Draws a number between half the mean and one and a half times it. */
export function around(mean: number, random: Random): number {
  return mean * (0.5 + random());
}

/** Simulates one bot's network: its delay, jitter, stalls and cuts. */
export class SimulatedNetwork {
  readonly conditions: Conditions;
  readonly #random: Random;
  #stallStartMs = Number.POSITIVE_INFINITY;

  constructor(conditions: Conditions, random: Random, nowMs: number) {
    this.conditions = conditions;
    this.#random = random;
    if (stallMs(conditions) > 0) this.#stallStartMs = nowMs + random() * conditions.stallEverySeconds * 1000;
  }

  get delays(): boolean {
    return this.conditions.delayMs + this.conditions.jitterMs + stallMs(this.conditions) > 0;
  }

  /** When something sent now reaches the other end, one way. */
  arrivalMs(nowMs: number): number {
    const { delayMs, jitterMs, stallEverySeconds } = this.conditions;
    const stall = stallMs(this.conditions);
    while (nowMs >= this.#stallStartMs + stall) {
      this.#stallStartMs += stall + around(stallEverySeconds * 1000, this.#random);
    }
    const leavesMs = nowMs >= this.#stallStartMs ? this.#stallStartMs + stall : nowMs;
    return leavesMs + Math.max(0, delayMs + jitterMs * (2 * this.#random() - 1)) / 2;
  }

  /** A `fetch` whose request and answer are each delayed by this network. */
  readonly fetch: typeof fetch = async (url, init) => {
    await this.#travel();
    const response = await fetch(url, init);
    await this.#travel();
    return response;
  };

  async #travel(): Promise<void> {
    const nowMs = performance.now();
    if (this.delays) await sleep(Math.ceil(this.arrivalMs(nowMs) - nowMs));
  }

  msToNextCut(): number | undefined {
    const { cutEverySeconds } = this.conditions;
    return cutEverySeconds > 0 ? around(cutEverySeconds * 1000, this.#random) : undefined;
  }
}

/** One direction of a connection. As in TCP, nothing overtakes what was sent before it. */
export class DelayLine {
  readonly #network: SimulatedNetwork;
  #waiting: { atMs: number; arrive: () => void }[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(network: SimulatedNetwork) {
    this.#network = network;
  }

  send(arrive: () => void): void {
    this.#waiting.push({ atMs: this.#network.arrivalMs(performance.now()), arrive });
    this.#arm();
  }

  /** Discards everything that has not yet arrived. */
  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
  }

  #arm(): void {
    if (this.#timer || this.#waiting.length === 0) return;
    this.#timer = setTimeout(
      () => {
        this.#timer = undefined;
        // A timer may fire up to a millisecond early.
        while (this.#waiting.length > 0 && this.#waiting[0].atMs <= performance.now()) this.#waiting.shift()?.arrive();
        this.#arm();
      },
      Math.max(1, Math.ceil(this.#waiting[0].atMs - performance.now())),
    );
  }
}
