import { StrainGauge } from "../measure/strain.ts";
import { Meter } from "../measure/tally.ts";
import type { Slice } from "../measure/timeline.ts";
import { TickScheduler } from "./tick-scheduler.ts";

/** The bots to start for one party. A party's members all run in one process. */
export interface BotGroupSpec {
  index: number;
  /** The run-wide number of its first player. */
  firstBot: number;
  players: number;
  spectators: number;
}

export interface BotGroup {
  /** Kills every member's socket. They come back by themselves. */
  cut(): void;
  /** How many well-behaved members are not on the server: they never joined, or were refused or dropped. */
  countMissing(): number;
  /** Settles within seconds, whatever the server does. */
  leave(): Promise<void>;
}

/** What the parties of one process share. */
export interface GeneratorContext {
  scheduler: TickScheduler;
  behaved: Meter;
  misbehaving: Meter;
}

export type BotGroupFactory = (spec: BotGroupSpec, context: GeneratorContext) => BotGroup;

export type Command<Setup> =
  | { kind: "prepare"; setup: Setup }
  | { kind: "start" }
  | { kind: "add"; spec: BotGroupSpec }
  | { kind: "cut" }
  | { kind: "stop" };

export type Report =
  | { kind: "ready" }
  | { kind: "second" | "last"; slice: Slice; missingBots: number }
  | { kind: "printed"; text: string }
  | { kind: "failed"; message: string };

/** Runs parties in this process, and gives what they measured once a second. */
export class Generator {
  readonly #makeParty: BotGroupFactory;
  readonly #gauge = new StrainGauge();
  readonly #parties: BotGroup[] = [];
  readonly #context: GeneratorContext;

  constructor(makeParty: BotGroupFactory, onSecond: (slice: Slice) => void) {
    this.#makeParty = makeParty;
    const scheduler = new TickScheduler(
      (lagMs) => this.#gauge.ranLate(lagMs),
      () => onSecond(this.#take()),
    );
    this.#context = { scheduler, behaved: new Meter(), misbehaving: new Meter() };
  }

  add(spec: BotGroupSpec): void {
    this.#parties.push(this.#makeParty(spec, this.#context));
  }

  cut(): void {
    for (const party of this.#parties) party.cut();
  }

  countMissing(): number {
    return this.#parties.reduce((sum, party) => sum + party.countMissing(), 0);
  }

  /** Gives what was measured since the last whole second. */
  async stop(): Promise<Slice> {
    await Promise.all(this.#parties.map((party) => party.leave()));
    this.#context.scheduler.stop();
    return this.#take();
  }

  #take(): Slice {
    const { behaved, misbehaving } = this.#context;
    return { behaved: behaved.take(), misbehaving: misbehaving.take(), strain: this.#gauge.take() };
  }
}

/** Runs a `Generator` in this child process, driven by messages from the parent's `Swarm`. */
export function serveGenerator<Setup>(prepare: (setup: Setup) => BotGroupFactory | Promise<BotGroupFactory>): void {
  const report = (message: Report): void => void process.send?.(message);
  let makeParty: BotGroupFactory;
  let generator: Generator;
  // Ctrl-C reaches the whole process group. The parent answers it, and needs the bots to leave in good order.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  process.on("message", async (command: Command<Setup>) => {
    if (command.kind === "prepare") {
      makeParty = await prepare(command.setup);
      report({ kind: "ready" });
    } else if (command.kind === "start") {
      generator = new Generator(makeParty, (slice) =>
        report({ kind: "second", slice, missingBots: generator.countMissing() }),
      );
    } else if (command.kind === "add") generator.add(command.spec);
    else if (command.kind === "cut") generator.cut();
    else report({ kind: "last", missingBots: generator.countMissing(), slice: await generator.stop() });
  });
}
