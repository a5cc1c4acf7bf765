import { type Strain, StrainGauge } from "../measure/strain.ts";
import { Meter, type Tally } from "../measure/tally.ts";
import { TickScheduler } from "./tick-scheduler.ts";

/** The bots to start for one party. A party's members all run in one process. */
export interface PartySpec {
  index: number;
  /** The name of its group in the plan. */
  group: string;
  /** The number of its first player within the group. */
  firstBot: number;
  players: number;
  spectators: number;
}

export interface Party {
  /** Kills every member's socket. They come back by themselves. */
  cut(): void;
  /** How many well-behaved members are not on the server: they never joined, or were refused or dropped. */
  countMissing(): number;
  /** Settles within seconds, whatever the server does. */
  leave(): Promise<void>;
}

/** What the parties of one group share within a process. */
export interface GeneratorContext {
  scheduler: TickScheduler;
  behaved: Meter;
  misbehaving: Meter;
}

export type PartyFactory = (spec: PartySpec, context: GeneratorContext) => Party;

/** What one generator measured in a second. The parent adds up the groups, which would make the bots here late. */
export interface Reading {
  groups: Record<string, Tally>;
  misbehaving: Tally;
  strain: Strain;
}

export type Command<Setup> =
  | { kind: "prepare"; setup: Setup }
  | { kind: "start" }
  | { kind: "add" | "remove"; spec: PartySpec }
  | { kind: "cut" }
  | { kind: "stop" };

export type Report =
  | { kind: "ready" }
  | { kind: "second" | "last"; reading: Reading; missingBots: number }
  | { kind: "printed"; text: string }
  | { kind: "failed"; message: string };

/** Runs parties in this process, and gives what they measured once a second. */
export class Generator {
  readonly #makeParty: PartyFactory;
  readonly #gauge = new StrainGauge();
  readonly #parties = new Map<number, Party>();
  readonly #leaving = new Set<Promise<void>>();
  readonly #meters = new Map<string, Meter>();
  readonly #misbehaving = new Meter();
  readonly #scheduler: TickScheduler;

  constructor(makeParty: PartyFactory, onSecond: (reading: Reading) => void) {
    this.#makeParty = makeParty;
    this.#scheduler = new TickScheduler(
      (lagMs) => this.#gauge.ranLate(lagMs),
      () => onSecond(this.#take()),
    );
  }

  add(spec: PartySpec): void {
    const behaved = this.#meters.get(spec.group) ?? new Meter();
    this.#meters.set(spec.group, behaved);
    const context = { scheduler: this.#scheduler, behaved, misbehaving: this.#misbehaving };
    this.#parties.set(spec.index, this.#makeParty(spec, context));
  }

  remove(index: number): void {
    const leaving = this.#parties.get(index)?.leave();
    if (!leaving) return;
    this.#parties.delete(index);
    this.#leaving.add(leaving);
    void leaving.then(() => this.#leaving.delete(leaving));
  }

  cut(): void {
    for (const party of this.#parties.values()) party.cut();
  }

  countMissing(): number {
    return [...this.#parties.values()].reduce((sum, party) => sum + party.countMissing(), 0);
  }

  /** Gives what was measured since the last whole second. */
  async stop(): Promise<Reading> {
    await Promise.all([...this.#leaving, ...[...this.#parties.values()].map((party) => party.leave())]);
    this.#scheduler.stop();
    return this.#take();
  }

  #take(): Reading {
    const groups = Object.fromEntries([...this.#meters].map(([name, meter]) => [name, meter.take()]));
    return { groups, misbehaving: this.#misbehaving.take(), strain: this.#gauge.take() };
  }
}

/** Runs a `Generator` in this child process, driven by messages from the parent's `Swarm`. */
export function serveGenerator<Setup>(prepare: (setup: Setup) => PartyFactory | Promise<PartyFactory>): void {
  const report = (message: Report): void => void process.send?.(message);
  let makeParty: PartyFactory;
  let generator: Generator;
  // Ctrl-C reaches the whole process group. The parent answers it, and needs the bots to leave in good order.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  process.on("message", async (command: Command<Setup>) => {
    if (command.kind === "prepare") {
      makeParty = await prepare(command.setup);
      report({ kind: "ready" });
    } else if (command.kind === "start") {
      generator = new Generator(makeParty, (reading) =>
        report({ kind: "second", reading, missingBots: generator.countMissing() }),
      );
    } else if (command.kind === "add") generator.add(command.spec);
    else if (command.kind === "remove") generator.remove(command.spec.index);
    else if (command.kind === "cut") generator.cut();
    else report({ kind: "last", missingBots: generator.countMissing(), reading: await generator.stop() });
  });
}
