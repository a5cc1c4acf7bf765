import { setTimeout as sleep } from "node:timers/promises";
import { type Brain, createBrain } from "@matchblade/bots";
import { type Failure, LOAD_TOKEN_HEADER, NO_SEAT, type RoomState, takeVerdict } from "@matchblade/protocol";
import { type Destination, type LinkOptions, RaidLink } from "@matchblade/protocol/link";
import { LineWatch } from "../measure/line-watch.ts";
import type { Meter } from "../measure/tally.ts";
import { BotSocket, putSocketUnder } from "../network/bot-socket.ts";
import { type Chance, stallMs, type Weather } from "../network/conditions.ts";
import { type Cause, causeOf, systemCause } from "../target/causes.ts";
import type { Mischief } from "./choices.ts";
import type { Lookout } from "./lookout.ts";
import type { Metronome } from "./metronome.ts";
import { misbehave } from "./mischief.ts";
import type { Plan } from "./plan.ts";

/** How long a leaving bot waits for its last acks, beyond what its own network adds. */
const ACK_GRACE_MS = 2000;
/** A join or a reconnection that the end of a run interrupts counts against the server only if it was already slow. */
const SLOW_JOIN_MS = 1000;
const SLOW_RECONNECT_MS = 10_000;

/** What stays the same about a bot from one raid to the next. */
export interface Character {
  meter: Meter;
  metronome: Metronome;
  weather: Weather;
  chance: Chance;
  /** Where in the tick it sends, as a share of the tick. */
  phase: number;
  skill: Plan["skill"];
  mischief?: Mischief;
}

/** What a bot tells its party, and asks of it. */
export interface Company {
  lookout: Lookout;
  isGathered(): boolean;
  sawStage(bot: Bot, state: RoomState): void;
  /** The bot is back in its seat, and the raid is now in another room or process, at this address. */
  sawMove(bot: Bot, place: string): void;
}

/** One stay in one raid, from the request to join until the bot leaves or is put out. */
export class Bot {
  readonly link: RaidLink;
  readonly character: Character;
  readonly #company: Company;
  readonly #watch: LineWatch;
  readonly #isSpectator: boolean;
  readonly #ended = Promise.withResolvers<Cause | undefined>();
  /** Gives the cause once the server has put the bot out for good, or nothing once it has left. */
  readonly ended = this.#ended.promise;
  hasFought = false;

  /** The bot whose decoded state this one reads. */
  #eyes: Bot = this;
  #socket: BotSocket | undefined;
  #stopBeating: (() => void) | undefined;
  #cutTimer: NodeJS.Timeout | undefined;
  #askedMs = 0;
  #droppedMs = 0;
  #isCutting = false;
  #isLeaving = false;
  #saidReady = false;
  #playedBeats = 0;
  #place = "";
  #stage = "";
  #fight: { id: string; seat: number; brain: Brain | undefined } | undefined;

  constructor(character: Character, company: Company, options: LinkOptions) {
    this.character = character;
    this.#company = company;
    this.#isSpectator = options.spectate === true;
    this.#watch = new LineWatch(character.meter);
    this.link = new RaidLink({
      ...options,
      fetch: character.weather.fetch,
      prepareRoom: (room) =>
        putSocketUnder(room, (events) => {
          this.#socket = new BotSocket(events, character.weather, this.#watch);
          if (options.loadToken) this.#socket.headers[LOAD_TOKEN_HEADER] = options.loadToken;
          return this.#socket;
        }),
      onConnect: () => this.#connected(),
      onPatch: () => this.#patched(),
      onDrop: (_, reason) => this.#dropped(reason),
      onEnd: (_, error) => {
        const cause = causeOf(error);
        if (this.#droppedMs > 0) character.meter.fail("reconnectFailures", cause);
        else this.#dropped(error.reason);
        this.#finish(cause);
      },
    });
  }

  /** Gives the cause of a failure, which it has counted. */
  async join(destination: Destination): Promise<Cause | undefined> {
    this.#askedMs = performance.now();
    try {
      await Promise.race([this.link.open(destination), this.ended]);
      return undefined;
    } catch (error) {
      if (this.#isLeaving) return undefined;
      const cause = systemCause(this.#socket?.errorCode) ?? causeOf(error);
      this.character.meter.fail("joinFailures", cause);
      this.link.abandon();
      this.#finish(cause);
      return cause;
    }
  }

  readyUp(): void {
    if (this.#saidReady || this.#isSpectator || this.link.status !== "connected") return;
    this.#saidReady = true;
    this.link.send("ready", { ready: true });
  }

  cut(): void {
    if (this.link.status !== "connected" || this.#isLeaving) return;
    this.#isCutting = true;
    this.#socket?.cut();
    this.#isCutting = false;
  }

  async leave(): Promise<void> {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    const { meter, weather } = this.character;
    const startMs = performance.now();
    const deadlineMs = startMs + ACK_GRACE_MS + weather.conditions.delayMs + stallMs(weather.conditions);
    while (this.#watch.pending > 0 && performance.now() < deadlineMs) await sleep(20);

    const { status } = this.link;
    if (status === "connected") this.#watch.close(performance.now(), "inputsUnacked");
    if (status === "joining" && startMs - this.#askedMs > SLOW_JOIN_MS) {
      meter.samples.joinMs.record(startMs - this.#askedMs);
    }
    if (status === "reconnecting" && startMs - this.#droppedMs > SLOW_RECONNECT_MS) {
      meter.fail("reconnectFailures", "stillAway");
    }
    this.#finish(undefined);
    await this.link.leave();
  }

  /** Stops decoding patches on this connection. Their acks and their bytes still count. */
  lookThrough(teammate: Bot): void {
    this.#eyes = teammate;
    this.link.room.serializer.patch = () => [];
  }

  #finish(cause: Cause | undefined): void {
    this.#stopBeating?.();
    clearTimeout(this.#cutTimer);
    this.#ended.resolve(cause);
  }

  #connected(): void {
    const { meter, metronome, phase, weather } = this.character;
    const { link } = this;
    const place = link.room.connection.url?.split("?")[0] ?? "";
    if (this.#droppedMs === 0) {
      meter.counts.joined++;
      meter.samples.joinMs.record(performance.now() - this.#askedMs);
      this.#stopBeating = metronome.add(phase, (dueMs) => this.#beat(dueMs));
    } else if (this.#fight?.id === link.state.fightId && this.#fight.seat !== link.seat) {
      meter.fail("reconnectFailures", "otherFighter");
    } else {
      meter.counts.reconnects++;
      meter.samples.reconnectMs.record(performance.now() - this.#droppedMs);
      if (place !== this.#place) this.#company.sawMove(this, place);
    }
    this.#place = place;
    this.#eyes = this;
    this.#company.lookout.forget();
    this.#droppedMs = 0;
    this.#playedBeats = 0;
    this.#saidReady = false;
    // A resumed raid may have gone back a few ticks, which the old brain would not expect.
    this.#fight = undefined;
    const cutMs = weather.msToNextCut();
    if (cutMs !== undefined) this.#cutTimer = setTimeout(() => this.cut(), cutMs);
  }

  #dropped(reason: Failure): void {
    const { meter } = this.character;
    clearTimeout(this.#cutTimer);
    this.#droppedMs = performance.now();
    this.#watch.close(this.#droppedMs, this.#isCutting ? "inputsLostToCuts" : "inputsUnacked");
    if (this.#isCutting) meter.counts.cuts++;
    else meter.fail("dropped", reason === "unreachable" ? "lost" : reason);
  }

  #patched(): void {
    if (this.#socket?.isReading === false) return;
    const nowMs = performance.now();
    const { state } = this.#eyes.link;
    this.#watch.acked(this.link.input.lastProcessed, nowMs);
    if (state.stage === "fighting") this.#watch.patched(state.tick, nowMs);
    else this.#watch.rest();
    if (this.#eyes !== this) return;

    const matches = takeVerdict(state);
    if (matches !== undefined) this.character.meter.counts.checksums++;
    if (matches === false) this.character.meter.counts.desyncs++;
    if (state.stage !== this.#stage) {
      this.#stage = state.stage;
      this.#company.sawStage(this, state);
    }
    // A bot that joins people during their results readies up for the rematch.
    if ((state.stage === "lobby" || state.stage === "results") && !this.hasFought && this.#company.isGathered()) {
      this.readyUp();
    }
  }

  #beat(dueMs: number): void {
    const { link } = this;
    const eyes = this.#eyes;
    if (link.status !== "connected" || !this.#socket?.isOpen) return;
    const { meter, mischief, chance, skill } = this.character;
    const { state } = eyes.link;
    const view = state.stage === "fighting" && !this.#isSpectator ? this.#company.lookout.viewOf(state) : undefined;
    if (view && this.#fight?.id !== state.fightId) {
      const { seat } = link;
      const seed = Math.floor(chance() * 2 ** 31);
      const brain = seat === NO_SEAT ? undefined : createBrain({ seat, seed, skill }, eyes.link.rules);
      this.hasFought = true;
      this.#fight = { id: state.fightId, seat, brain };
    }
    if (!view || !this.#fight?.brain) {
      this.#watch.beat(this.#isSpectator ? "watchingMs" : "waitingMs");
      return;
    }
    this.#watch.beat(view.fighters[this.#fight.seat].downed ? "downedMs" : "fightingMs");
    meter.counts.raidAgeSum += view.tick;
    if (this.#isLeaving) return;

    const input = this.#fight.brain.think(view);
    this.#watch.sent(link.sendInput(input), dueMs);
    if (mischief) {
      const sendInput = (): void => this.#watch.sent(link.sendInput(input), dueMs);
      const misdeed = { link, socket: this.#socket, sendInput, beats: ++this.#playedBeats, chance };
      meter.counts.badFramesSent += misbehave(mischief, misdeed);
    }
  }
}
