import { StrainGauge } from "../measure/strain.ts";
import { Meter } from "../measure/tally.ts";
import type { Slice } from "../measure/timeline.ts";
import { Metronome } from "./metronome.ts";

/** Bots are handed out a party at a time, so that the members of one share a process. */
export interface PartyOrder {
  index: number;
  /** The run-wide number of its first player. */
  firstBot: number;
  players: number;
  spectators: number;
}

export interface Party {
  /** Kills every member's socket. They come back by themselves. */
  cut(): void;
  /** Settles within seconds, whatever the server does. */
  leave(): Promise<void>;
}

/** What the parties of one process share. */
export interface Field {
  metronome: Metronome;
  behaved: Meter;
  misbehaving: Meter;
}

export type PartyMaker = (order: PartyOrder, field: Field) => Party;

export type Command<Setup> =
  | { kind: "prepare"; setup: Setup }
  | { kind: "start" }
  | { kind: "add"; order: PartyOrder }
  | { kind: "cut" }
  | { kind: "stop" };

export type Report = { kind: "ready" } | { kind: "second" | "last"; slice: Slice };

/** Runs parties in this process, and gives what they measured once a second. */
export class Generator {
  readonly #makeParty: PartyMaker;
  readonly #gauge = new StrainGauge();
  readonly #parties: Party[] = [];
  readonly #field: Field;

  constructor(makeParty: PartyMaker, onSecond: (slice: Slice) => void) {
    this.#makeParty = makeParty;
    const metronome = new Metronome(
      (lagMs) => this.#gauge.lagMs.record(lagMs),
      () => onSecond(this.#take()),
    );
    this.#field = { metronome, behaved: new Meter(), misbehaving: new Meter() };
  }

  add(order: PartyOrder): void {
    this.#parties.push(this.#makeParty(order, this.#field));
  }

  cut(): void {
    for (const party of this.#parties) party.cut();
  }

  /** Gives what was measured since the last whole second. */
  async stop(): Promise<Slice> {
    await Promise.all(this.#parties.map((party) => party.leave()));
    this.#field.metronome.stop();
    return this.#take();
  }

  #take(): Slice {
    const { behaved, misbehaving } = this.#field;
    return { behaved: behaved.take(), misbehaving: misbehaving.take(), strain: this.#gauge.take() };
  }
}

/** Makes this child process a generator that obeys its parent's `Swarm`. */
export function serveGenerator<Setup>(prepare: (setup: Setup) => PartyMaker | Promise<PartyMaker>): void {
  const report = (message: Report): void => void process.send?.(message);
  let makeParty: PartyMaker;
  let generator: Generator;
  // Ctrl-C reaches the whole process group. The parent answers it, and needs the bots to leave in good order.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  process.on("message", async (command: Command<Setup>) => {
    if (command.kind === "prepare") {
      makeParty = await prepare(command.setup);
      report({ kind: "ready" });
    } else if (command.kind === "start") {
      generator = new Generator(makeParty, (slice) => report({ kind: "second", slice }));
    } else if (command.kind === "add") generator.add(command.order);
    else if (command.kind === "cut") generator.cut();
    else report({ kind: "last", slice: await generator.stop() });
  });
}
