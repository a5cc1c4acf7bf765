import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_FIGHTERS } from "@matchblade/sim";
import { Child } from "../child.ts";
import { CannotRun } from "../errors.ts";
import type { ServerLoad } from "../measure/server-load.ts";
import { addStrains, type Strain } from "../measure/strain.ts";
import { addSlices, type Slice } from "../measure/timeline.ts";
import type { Command, Report } from "./generator.ts";

const PREPARE_SECONDS = 120;
/** The longest that a generator may take to leave, or stay silent, before it is given up for lost. */
const SILENCE_LIMIT_SECONDS = 60;

export interface NamedStrain {
  name: string;
  strain: Strain;
}

/** Some seconds of a run: the sum of the measurements, and each generator's own load, since any one may saturate. */
export class Period {
  slice = addSlices([]);
  seconds = 0;
  generators: NamedStrain[] = [];

  add(sum: Slice, parts: readonly NamedStrain[]): void {
    this.seconds++;
    this.slice = addSlices([this.slice, sum]);
    this.generators = addNamedStrains(this.generators, parts);
  }
}

export function addNamedStrains(sums: readonly NamedStrain[], parts: readonly NamedStrain[]): NamedStrain[] {
  return parts.map(({ name, strain }, i) => ({
    name,
    strain: sums[i] ? addStrains([sums[i].strain, strain]) : strain,
  }));
}

type SecondListener = (sum: Slice, parts: NamedStrain[]) => void;

interface Worker<Setup> {
  name: string;
  child: Child<Command<Setup>, Report>;
  /** One-second reports, held until every other worker has reported the same second. */
  reported: Slice[];
  missingBots: number;
}

/** The generators of one run, each in a process of its own. */
export class Swarm<Setup> {
  readonly #workers: Worker<Setup>[];
  readonly #listeners = new Set<SecondListener>();
  readonly #halt = new AbortController();
  /** Aborts when the run is interrupted, or can no longer go on. Every wait then throws its reason. */
  readonly signal: AbortSignal;
  #watchdog: NodeJS.Timeout | undefined;
  #parties = 0;
  players = 0;
  spectators = 0;
  /** Gives the server's own figures for the second that is ending. */
  takeServerLoad?: () => ServerLoad | undefined;

  constructor(entry: URL, workers: number, interrupt?: AbortSignal) {
    this.signal = AbortSignal.any([this.#halt.signal, ...(interrupt ? [interrupt] : [])]);
    this.#workers = Array.from({ length: workers }, (_, i) => {
      const name = workers > 1 ? `${hostname()} worker ${i + 1}` : hostname();
      const worker: Worker<Setup> = {
        name,
        child: new Child(`generator on ${name}`, entry),
        reported: [],
        missingBots: 0,
      };
      worker.child.died.catch((error) => this.halt(error));
      worker.child.listen((report) => {
        if (report.kind === "ready") return;
        if (report.kind === "printed") return void process.stderr.write(report.text);
        if (report.kind === "failed") return this.halt(new CannotRun(report.message));
        worker.missingBots = report.missingBots;
        worker.reported.push(report.slice);
        while (this.#workers.every(({ reported }) => reported.length > 0)) this.#endSecond();
      });
      return worker;
    });
  }

  async start(setup: Setup, ifSilent = "Use fewer --clients."): Promise<void> {
    const prepared = this.#workers.map(({ child }) => child.ask({ kind: "prepare", setup }, PREPARE_SECONDS));
    await Promise.all(prepared).catch((error) => {
      // Ctrl-C kills a generator that is still loading.
      throw this.signal.reason?.name === "AbortError"
        ? new CannotRun("Interrupted before any bot had started.")
        : error;
    });
    this.#sendAll({ kind: "start" });
    const silent = new CannotRun(`A generator was silent for ${SILENCE_LIMIT_SECONDS} s. ${ifSilent}`);
    this.#watchdog = setTimeout(() => this.halt(silent), SILENCE_LIMIT_SECONDS * 1000);
  }

  /** Well-behaved bots that were not on the server at the generators' last reports. */
  get missingBots(): number {
    return this.#workers.reduce((sum, { missingBots }) => sum + missingBots, 0);
  }

  halt(reason: Error): void {
    this.#halt.abort(reason);
  }

  /** Returns a function that stops listening. */
  onSecond(listener: SecondListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Adds parties at an even pace until there are this many bots in all. */
  async grow(players: number, spectators: number, seconds: number): Promise<void> {
    const startMs = performance.now();
    const parties = Math.ceil((players - this.players) / MAX_FIGHTERS);
    for (let i = 0; i < parties; i++) {
      const spec = {
        index: this.#parties++,
        firstBot: this.players,
        players: Math.min(MAX_FIGHTERS, players - this.players),
        spectators: Math.ceil((spectators - this.spectators) / (parties - i)),
      };
      this.signal.throwIfAborted();
      this.#workers[spec.index % this.#workers.length].child.send({ kind: "add", spec });
      this.players += spec.players;
      this.spectators += spec.spectators;
      await this.hold((startMs - performance.now()) / 1000 + (seconds * (i + 1)) / parties);
    }
  }

  async hold(seconds: number): Promise<void> {
    if (seconds > 0) await sleep(seconds * 1000, undefined, { signal: this.signal }).catch(() => undefined);
    this.signal.throwIfAborted();
  }

  /** Collects the generators' next `seconds` one-second reports, starting with the second under way. */
  measure(seconds: number): Promise<Period> {
    const { promise, resolve, reject } = Promise.withResolvers<Period>();
    const period = new Period();
    const abort = (): void => reject(this.signal.reason);
    const stopListening = this.onSecond((sum, parts) => {
      period.add(sum, parts);
      if (period.seconds < seconds) return;
      stopListening();
      this.signal.removeEventListener("abort", abort);
      resolve(period);
    });
    if (this.signal.aborted) abort();
    else this.signal.addEventListener("abort", abort, { once: true });
    return promise;
  }

  cut(): void {
    this.#sendAll({ kind: "cut" });
  }

  /** Has every bot leave, and reports the seconds that are left. */
  async stop(): Promise<void> {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
    const isLast = (report: Report): boolean => report.kind === "last";
    await Promise.all(this.#workers.map(({ child }) => child.ask({ kind: "stop" }, SILENCE_LIMIT_SECONDS, isLast)));
    while (this.#workers.some(({ reported }) => reported.length > 0)) this.#endSecond();
  }

  async end(): Promise<void> {
    clearTimeout(this.#watchdog);
    this.#listeners.clear();
    await Promise.all(this.#workers.map(({ child }) => child.end()));
  }

  #endSecond(): void {
    this.#watchdog?.refresh();
    const slices = this.#workers.map(({ reported }) => reported.shift() ?? addSlices([]));
    const parts = slices.map(({ strain }, i) => ({ name: this.#workers[i].name, strain }));
    const sum = { ...addSlices(slices), server: this.takeServerLoad?.() };
    for (const listener of this.#listeners) listener(sum, parts);
  }

  #sendAll(command: Command<Setup>): void {
    for (const { child } of this.#workers) child.send(command);
  }
}
