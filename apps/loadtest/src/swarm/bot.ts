import { setTimeout as sleep } from "node:timers/promises";
import { type Brain, type CreateBrain, createBrain, draftChoices } from "@matchblade/bots";
import { ackOf, type Failure, LOAD_TOKEN_HEADER, NO_SEAT, type RoomState, takeVerdict } from "@matchblade/protocol";
import { type Destination, type LinkOptions, RaidLink, replaceTransport } from "@matchblade/protocol/link";
import {
  Button,
  type FighterInput,
  isDrafting,
  NO_CHOICE,
  NO_TILE,
  type RaidEvent,
  type RaidView,
} from "@matchblade/sim";
import { ConnectionMeter } from "../measure/connection-meter.ts";
import { countSwaps } from "../measure/swaps.ts";
import type { Meter } from "../measure/tally.ts";
import { BotSocket } from "../network/bot-socket.ts";
import { type Random, type SimulatedNetwork, stallMs } from "../network/conditions.ts";
import type { Mischief, Skill } from "../plan/choices.ts";
import { type Cause, causeOf, systemCause } from "../target/causes.ts";
import { misbehave } from "./misbehaviour.ts";
import { StateCopy } from "./state-copy.ts";
import type { TickScheduler } from "./tick-scheduler.ts";

/** How long a leaving bot waits for its last acks, beyond what its own network adds. */
const ACK_GRACE_MS = 2000;
/** A join or a reconnection that the end of a run interrupts counts against the server only if it was already slow. */
const SLOW_JOIN_MS = 1000;
const SLOW_RECONNECT_MS = 10_000;

/** A bot's settings, which stay the same from one raid to the next. */
export interface BotProfile {
  meter: Meter;
  scheduler: TickScheduler;
  network: SimulatedNetwork;
  random: Random;
  /** Where in the tick it begins to send, as a share of the tick. */
  phase: number;
  skill: Skill;
  /** Makes the operator's own brain, which replaces the stock one. */
  createBrain?: CreateBrain;
  mischief?: Mischief;
}

/** What a bot tells its owner. A bot knows nothing of its party, and changes nothing outside itself but the meter. */
export interface BotEvents {
  onConnect(): void;
  /** The bot has lost its connection. `isCut` if the run itself cut it. */
  onDisconnect(isCut: boolean): void;
  onStage(state: RoomState): void;
  /** The bot is back in its seat, and the raid is now in another room or process, at this address. */
  onMove(place: string): void;
  /** The bot has decoded a patch of a fight into its own copy of the state. */
  onFightPatch(copy: StateCopy): void;
}

/** One bot in one room, from the request to join until it leaves or the server removes it. */
export class Bot {
  readonly link: RaidLink;
  readonly #profile: Readonly<BotProfile>;
  readonly #events: BotEvents;
  readonly #connection: ConnectionMeter;
  readonly #isSpectator: boolean;
  readonly #ended = Promise.withResolvers<Cause | undefined>();
  /** Resolves to the cause if the server removes the bot for good, or to nothing if the bot leaves. */
  readonly ended = this.#ended.promise;
  #hasFought = false;
  /** The teammate whose copy of the state this bot plays from, when it can. */
  #leader: Bot | undefined;
  #copy!: StateCopy;
  /** The next input, if the brain has already decided it. */
  #input: FighterInput | undefined;
  #socket: BotSocket | undefined;
  #stopTicking: (() => void) | undefined;
  #cutTimer: NodeJS.Timeout | undefined;
  #askedMs = 0;
  #droppedMs = 0;
  #isCutting = false;
  #isLeaving = false;
  #wantsReady = false;
  #saidReady = false;
  #playedTicks = 0;
  #ack = 0;
  /** Swaps that the server has not yet made or refused. The bot reads events only while there is one. */
  #openSwaps = 0;
  #place = "";
  #stage = "";
  #fight: { id: string; seat: number; brain: Brain | undefined; draftTick?: number } | undefined;

  constructor(profile: BotProfile, events: BotEvents, options: LinkOptions) {
    this.#profile = profile;
    this.#events = events;
    this.#isSpectator = options.spectate === true;
    this.#connection = new ConnectionMeter(profile.meter);
    this.link = new RaidLink({
      ...options,
      fetch: profile.network.fetch,
      prepareRoom: (room) =>
        replaceTransport(room, (events) => {
          this.#socket = new BotSocket(events, profile.network, this.#connection);
          if (options.loadToken) this.#socket.headers[LOAD_TOKEN_HEADER] = options.loadToken;
          return this.#socket;
        }),
      onConnect: () => this.#connected(),
      onPatch: (_, events) => this.#decoded(events),
      onDrop: (_, reason) => this.#dropped(reason),
      onEnd: (_, error) => {
        const cause = causeOf(error);
        if (this.#droppedMs > 0) profile.meter.fail("reconnectFailures", cause);
        else this.#dropped(error.reason);
        this.#finish(cause);
      },
    });
  }

  get hasFought(): boolean {
    return this.#hasFought;
  }

  /** If the join fails, counts the failure and returns its cause. */
  async join(destination: Destination): Promise<Cause | undefined> {
    this.#askedMs = performance.now();
    try {
      await Promise.race([this.link.open(destination), this.ended]);
      return undefined;
    } catch (error) {
      if (this.#isLeaving) return undefined;
      const cause = systemCause(this.#socket?.errorCode) ?? causeOf(error);
      this.#profile.meter.fail("joinFailures", cause);
      this.link.abandon();
      this.#finish(cause);
      return cause;
    }
  }

  follow(leader: Bot | undefined): void {
    this.#leader = leader === this ? undefined : leader;
  }

  /** Presses Ready for the bot's first fight: now if it is connected, and again after a rejoin. */
  readyUp(): void {
    this.#wantsReady = true;
    if (this.#saidReady || this.#isSpectator || this.link.status !== "connected") return;
    this.#saidReady = true;
    this.link.send("ready", { ready: true });
  }

  /** Decides the next input ahead of the bot's tick, if the bot plays from `copy`. The brain is still asked only once. */
  thinkAhead(copy: StateCopy): void {
    if (this.#input || this.#isLeaving || this.link.status !== "connected") return;
    if (this.#copy.current !== copy || this.#fight?.id !== copy.fightId) return;
    const { view } = copy;
    if (view && !isDrafting(view)) this.#input = this.#fight.brain?.think(view);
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
    const { meter, network } = this.#profile;
    const startMs = performance.now();
    const deadlineMs = startMs + ACK_GRACE_MS + network.conditions.delayMs + stallMs(network.conditions);
    while (this.#connection.pending > 0 && performance.now() < deadlineMs) await sleep(20);

    const { status } = this.link;
    if (status === "connected") this.#connection.close(performance.now(), "inputsUnacked");
    if (status === "joining" && startMs - this.#askedMs > SLOW_JOIN_MS) {
      meter.samples.joinMs.record(startMs - this.#askedMs);
    }
    if (status === "reconnecting" && startMs - this.#droppedMs > SLOW_RECONNECT_MS) {
      meter.fail("reconnectFailures", "stillAway");
    }
    this.#finish(undefined);
    await this.link.leave();
  }

  #finish(cause: Cause | undefined): void {
    this.#stopTicking?.();
    clearTimeout(this.#cutTimer);
    this.#ended.resolve(cause);
  }

  #connected(): void {
    this.#events.onConnect();
    const { meter, scheduler, phase, network } = this.#profile;
    const { link } = this;
    const place = link.room.connection.url?.split("?")[0] ?? "";
    if (this.#droppedMs === 0) {
      meter.counts.joined++;
      meter.samples.joinMs.record(performance.now() - this.#askedMs);
      this.#stopTicking = scheduler.add(phase, (dueMs) => {
        this.#tick(dueMs);
        return link.clock.nextStepMs();
      });
    } else if (this.#fight?.id === link.state.fightId && this.#fight.seat !== link.seat) {
      meter.fail("reconnectFailures", "otherFighter");
    } else {
      meter.counts.reconnects++;
      meter.samples.reconnectMs.record(performance.now() - this.#droppedMs);
      if (place !== this.#place) this.#events.onMove(place);
    }
    this.#place = place;
    const socket = this.#socket as BotSocket;
    this.#copy = new StateCopy(
      link.room,
      () => this.#leadersCopy(),
      (frame) => socket.deliver(frame),
    );
    socket.onFrame = (frame) => this.#received(frame);
    this.#ack = 0;
    this.#input = undefined;
    this.#droppedMs = 0;
    this.#playedTicks = 0;
    this.#openSwaps = 0;
    this.#saidReady = false;
    // A resumed raid may have gone back a few ticks, which the old brain would not expect.
    this.#fight = undefined;
    const cutMs = network.msToNextCut();
    if (cutMs !== undefined) this.#cutTimer = setTimeout(() => this.cut(), cutMs);
  }

  /** Whether this bot gets each patch with no delay. All such bots in a room see the same state. */
  get #isPrompt(): boolean {
    const { mischief, network } = this.#profile;
    return this.link.status === "connected" && !this.#isLeaving && !mischief && !network.delays;
  }

  #leadersCopy(): StateCopy | undefined {
    const leader = this.#leader;
    if (!leader || !this.#isPrompt) return undefined;
    return leader.#isPrompt ? leader.#copy : undefined;
  }

  #dropped(reason: Failure): void {
    const { meter } = this.#profile;
    clearTimeout(this.#cutTimer);
    this.#droppedMs = performance.now();
    this.#connection.close(this.#droppedMs, this.#isCutting ? "inputsLostToCuts" : "inputsUnacked");
    if (this.#isCutting) meter.counts.cuts++;
    else meter.fail("dropped", reason === "unreachable" ? "lost" : reason);
    this.#events.onDisconnect(this.#isCutting);
  }

  #received(frame: Uint8Array): void {
    const ack = ackOf(frame, this.#ack);
    if (ack === undefined) this.#copy.receiveMessage(frame);
    else this.#patched(frame, ack);
  }

  #patched(frame: Uint8Array, ack: number): void {
    const nowMs = performance.now();
    this.#ack = ack;
    this.#connection.acked(ack, nowMs);
    this.#copy.receivePatch(frame, nowMs);
    const { current } = this.#copy;
    if (current.stage === "fighting") this.#connection.patched(current.tick, nowMs);
    if (current === this.#copy && current.stage === "fighting") this.#events.onFightPatch(current);
  }

  #decoded(events: readonly RaidEvent[]): void {
    const { state } = this.link;
    const { stage } = state;
    if (this.#openSwaps > 0) this.#openSwaps -= countSwaps(events, this.link.seat, this.#profile.meter);
    const matches = takeVerdict(state);
    if (matches !== undefined) this.#profile.meter.counts.checksums++;
    if (matches === false) this.#profile.meter.counts.desyncs++;
    if (stage !== "fighting") this.#connection.rest();
    if (stage !== this.#stage) {
      this.#stage = stage;
      this.#events.onStage(state);
    }
    // A bot that joins people during their results readies up for the rematch.
    if ((stage === "lobby" || stage === "results") && !this.#hasFought && this.#wantsReady) this.readyUp();
  }

  /** Picks and votes once in each draft, and again after a rejoin, since a resumed raid may have lost the choices. */
  #choose(view: RaidView): void {
    const fight = this.#fight;
    if (!fight?.brain || fight.draftTick === view.draftStartTick) return;
    fight.draftTick = view.draftStartTick;
    const seed = Math.floor(this.#profile.random() * 2 ** 31);
    const { relic, boss } = fight.brain.draft?.(view) ?? draftChoices(view, fight.seat, seed);
    if (relic !== NO_CHOICE) this.link.send("pickRelic", { relic });
    if (boss !== NO_CHOICE) this.link.send("voteBoss", { boss });
  }

  #tick(dueMs: number): void {
    const { link } = this;
    const decided = this.#input;
    this.#input = undefined;
    if (link.status !== "connected" || !this.#socket?.isOpen) return;
    const { meter, mischief, random, skill } = this.#profile;
    this.#copy.settle();
    const { current } = this.#copy;
    const view = current.stage === "fighting" && !this.#isSpectator ? current.view : undefined;
    if (view && this.#fight?.id !== current.fightId) {
      const { seat } = link;
      const seed = Math.floor(random() * 2 ** 31);
      const create = this.#profile.createBrain ?? createBrain;
      const brain = seat === NO_SEAT ? undefined : create({ seat, seed, skill }, link.rules);
      this.#hasFought = true;
      this.#fight = { id: current.fightId, seat, brain };
    }
    if (view && isDrafting(view)) this.#choose(view);
    if (!view || isDrafting(view) || !this.#fight?.brain) {
      this.#connection.countTick(this.#isSpectator ? "watchingMs" : "waitingMs");
      return;
    }
    this.#connection.countTick(view.fighters[this.#fight.seat].downed ? "downedMs" : "fightingMs");
    meter.counts.raidAgeSum += view.tick;
    if (this.#isLeaving) return;

    const input = decided ?? this.#fight.brain.think(view);
    const isSwap = input.swapTo !== NO_TILE;
    if (isSwap) this.#openSwaps++;
    this.#connection.sent(link.sendInput(input), dueMs, isSwap || (input.buttons & ~Button.Charge) !== 0);
    if (mischief) {
      const sendInput = (): void => this.#connection.sent(link.sendInput(input), dueMs);
      const context = { link, socket: this.#socket, sendInput, ticks: ++this.#playedTicks, random };
      meter.counts.badFramesSent += misbehave(mischief, context);
    }
  }
}
