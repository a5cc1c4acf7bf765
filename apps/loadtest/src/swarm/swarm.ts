import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Child } from "../child.ts";
import { CannotRun } from "../errors.ts";
import { addStrains } from "../measure/strain.ts";
import { addTallies } from "../measure/tally.ts";
import { addSlices, type Slice } from "../measure/timeline.ts";
import { addGroups, addTotals, NO_TOTALS, type Totals } from "../measure/totals.ts";
import { MAY_LEAK } from "../out-of-memory.ts";
import { DEFAULT_GROUP } from "../plan/draft.ts";
import type { Load } from "../plan/plan.ts";
import type { ServerSecond } from "../target/metrics.ts";
import type { Command, Reading, Report } from "./generator.ts";
import { Roster } from "./roster.ts";

const PREPARE_SECONDS = 120;
/** The longest that a generator may take to leave, or stay silent, before it is given up for lost. */
const SILENCE_LIMIT_SECONDS = 60;

/** What all the generators measured in one second. */
export type Second = Slice & Totals;

/** Some seconds of a run. */
export class Period {
  totals = NO_TOTALS;
  seconds = 0;

  get slice(): Pick<Slice, "behaved"> {
    return { behaved: addTallies(Object.values(this.totals.groups)) };
  }

  get generators(): Totals["generators"] {
    return this.totals.generators;
  }

  add(second: Totals): void {
    this.seconds++;
    this.totals = addTotals(this.totals, second);
  }
}

type SecondListener = (second: Second) => void;

interface Worker<Setup> {
  name: string;
  child: Child<Command<Setup>, Report>;
  /** One-second reports, held until every other worker has reported the same second. */
  reported: Reading[];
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
  readonly #roster = new Roster();
  readonly #suspect: string | undefined;
  #seconds = 0;
  /** Gives the server's own figures for the second that is ending. */
  takeServerLoad?: () => ServerSecond;

  /** `suspect` names the operator's own code, which is the likely cause if a generator hangs or runs out of memory. */
  constructor(entry: URL, workers: number, interrupt?: AbortSignal, suspect?: string) {
    this.#suspect = suspect;
    const ifOutOfMemory = suspect ? `${suspect} ${MAY_LEAK}` : "Add --workers, or use fewer --clients.";
    this.signal = AbortSignal.any([this.#halt.signal, ...(interrupt ? [interrupt] : [])]);
    this.#workers = Array.from({ length: workers }, (_, i) => {
      const name = workers > 1 ? `${hostname()} worker ${i + 1}` : hostname();
      const worker: Worker<Setup> = {
        name,
        child: new Child(`generator on ${name}`, entry, { ifOutOfMemory }),
        reported: [],
        missingBots: 0,
      };
      worker.child.died.catch((error) => this.halt(error));
      worker.child.listen((report) => {
        if (report.kind === "ready") return;
        if (report.kind === "printed") return void process.stderr.write(report.text);
        if (report.kind === "failed") return this.halt(new CannotRun(report.message));
        worker.missingBots = report.missingBots;
        worker.reported.push(report.reading);
        while (this.#workers.every(({ reported }) => reported.length > 0)) this.#endSecond();
      });
      return worker;
    });
  }

  async start(setup: Setup): Promise<void> {
    const prepared = this.#workers.map(({ child }) => child.ask({ kind: "prepare", setup }, PREPARE_SECONDS));
    await Promise.all(prepared).catch((error) => {
      // Ctrl-C kills a generator that is still loading.
      throw this.signal.reason?.name === "AbortError"
        ? new CannotRun("Interrupted before any bot had started.")
        : error;
    });
    this.#sendAll({ kind: "start" });
    const ifSilent = this.#suspect
      ? `${this.#suspect} never returns, or is too slow for so many --clients.`
      : "Use fewer --clients.";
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

  /** Adds and removes parties at an even pace, until each group has its load. */
  async resize(loads: readonly Load[], seconds: number): Promise<void> {
    const startMs = performance.now();
    const changes = this.#roster.changeTo(loads);
    for (const [i, change] of changes.entries()) {
      this.signal.throwIfAborted();
      this.#workers[change.spec.index % this.#workers.length].child.send(change);
      await this.hold((startMs - performance.now()) / 1000 + (seconds * (i + 1)) / changes.length);
    }
    if (changes.length === 0) await this.hold(seconds);
  }

  /** Resizes a swarm that has one group. */
  grow(players: number, spectators: number, seconds: number): Promise<void> {
    return this.resize([{ group: DEFAULT_GROUP, players, spectators }], seconds);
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
    const stopListening = this.onSecond((second) => {
      period.add(second);
      if (period.seconds < seconds) return;
      stopListening();
      this.signal.removeEventListener("abort", abort);
      resolve(period);
    });
    if (this.signal.aborted) abort();
    else this.signal.addEventListener("abort", abort, { once: true });
    return promise;
  }

  /** Waits until the generators have reported this many seconds since the start. */
  async until(seconds: number): Promise<void> {
    while (this.#seconds < seconds) await this.measure(1);
    this.signal.throwIfAborted();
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
    this.#seconds++;
    const readings = this.#workers.map(({ reported }) => reported.shift() ?? { ...addSlices([]), groups: {} });
    const groups = addGroups(readings.map((reading) => reading.groups));
    const second = {
      groups,
      behaved: addTallies(Object.values(groups)),
      misbehaving: addTallies(readings.map(({ misbehaving }) => misbehaving)),
      strain: addStrains(readings.map(({ strain }) => strain)),
      generators: readings.map(({ strain }, i) => ({ name: this.#workers[i].name, strain })),
      ...this.takeServerLoad?.(),
    };
    for (const listener of this.#listeners) listener(second);
  }

  #sendAll(command: Command<Setup>): void {
    for (const { child } of this.#workers) child.send(command);
  }
}
