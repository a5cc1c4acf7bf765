import { type InputHandle, Protocol } from "@colyseus/sdk";
import { type FighterInput, type RaidEvent, type Rules, TICK_MS } from "@matchblade/sim";
import { FAILURES, type Failure, failureOfCloseCode, RaidError } from "../failures.ts";
import { encodeInput, InputWire } from "../input.ts";
import { InputClock } from "../input-timing.ts";
import { type JoinOptions, type JoinReply, parseRaidId } from "../joining.ts";
import { type ClientMessages, encodeMessage, type ServerMessage, type ServerMessages } from "../messages.ts";
import { takeEvents } from "../state/events.ts";
import { RaidReader } from "../state/read.ts";
import { NO_SEAT, type RaidKind, ROOM_NAME, type RoomState } from "../state/room.ts";
import type { Sentence } from "../text.ts";
import { PROTOCOL_VERSION } from "../version.ts";
import { requestJson, type ServerAccess } from "./api.ts";
import { complete, keepRules, keptRules, type RulesStore, toComplete } from "./kept-rules.ts";
import { Outbox } from "./outbox.ts";
import { abandonSocket, openSocket, type RaidSocket } from "./socket.ts";

export type { RaidSocket };

const OPEN_TIMEOUT_MS = 10_000;
const REJOIN_FOR_MS = 120_000;
const WAIT_FOR_MOVE_MS = 30_000;
const MOVE_POLL_MS = 700;
const REJOIN_PAUSES_MS = [100, 300, 600, 1000, 1500];
/** The server patches at least every four seconds, so this many silent checks in a row mean a dead connection. */
const SILENT_CHECKS = 4;
const SILENCE_CHECK_MS = 1500;
const LEAVE_TIMEOUT_MS = 1000;

/** Every link builds its inputs here, since a socket copies what it is given. */
const inputFrame = new Uint8Array(32).fill(Protocol.ROOM_INPUT_RELIABLE, 0, 1);

/** Quick play, a new raid of some kind, or one raid by its id or invite code as typed. */
export type Destination = "quick" | { create: RaidKind } | { raidId: string };

export interface LinkOptions
  extends ServerAccess,
    Omit<JoinOptions, "version" | "kind" | "tab" | "resume" | "shortPatches" | "keptRules"> {
  /** How long to keep trying after a drop. 0 never rejoins. */
  rejoinForMs?: number;
  /** Where the last rules are kept, so that a join need not fetch them again. By default, in this process's memory. */
  rulesStore?: RulesStore;
  /** Sees each of the SDK's rooms before it connects, so that a load bot can put its own socket under it. */
  prepareRoom?(room: RaidSocket): void;
  /** A socket is ready, the first or a later one. `room`, `state` and `input` are new, so rebuild what held them. */
  onConnect?(link: RaidLink): void;
  /** After `onConnect` and after every patch: twenty a second in a fight, and otherwise at least one in four seconds. */
  onPatch?(link: RaidLink, events: readonly RaidEvent[]): void;
  onMessage?(link: RaidLink, message: ServerMessage): void;
  /** The socket was lost, and the link is trying to rejoin. */
  onDrop?(link: RaidLink, reason: Failure): void;
  /** The link is over for good. It is not called after `leave`. */
  onEnd?(link: RaidLink, error: RaidError): void;
}

/** Resolves once the state and the rules have arrived, after `onConnect`. It rejects only with a `RaidError`. */
export async function joinRaid(destination: Destination, options: LinkOptions): Promise<RaidLink> {
  const link = new RaidLink(options);
  await link.join(destination);
  return link;
}

/** A connection to a room, which rejoins after a lost socket, a server's restart or a move between nodes. */
export class RaidLink {
  status: "joining" | "connected" | "reconnecting" | "ended" = "joining";
  raidId = "";
  /** Keep it, and pass it to later joins, to stay the same guest. */
  token = "";
  room!: RaidSocket;
  /** Has the acknowledgements. A client that predicts sends through it, and then never through `sendInput`. */
  input!: InputHandle<InputWire>;
  rules!: Rules;
  /** Turns this link's `state` into a `RaidView`. */
  readonly reader = new RaidReader();
  /** Says how long to wait between inputs, so that each arrives just before the room's tick. */
  readonly clock = new InputClock();
  readonly outbox = new Outbox();

  private options: LinkOptions;
  private readonly tab = Math.random().toString(36).slice(2, 14);
  /** Why the server is about to close this socket, if it has said. */
  private farewell: Sentence | undefined;
  private sentInputs = 0;
  private lastInput: number[] = [];
  private silentChecks = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private cancelWait: (() => void) | undefined;

  constructor(options: LinkOptions) {
    this.options = options;
  }

  /** While reconnecting, the last state seen. */
  get state(): RoomState {
    return this.room.state;
  }

  /** `NO_SEAT` for a spectator, and while waiting for a seat. It may change as a fight begins. */
  get seat(): number {
    return this.options.spectate
      ? NO_SEAT
      : this.state.seats.findIndex((seat) => seat.sessionId === this.room.sessionId);
  }

  /** Sends one step's input. It is acknowledged once `input.lastProcessed` reaches the number returned; 0 means unsent. */
  sendInput(input: FighterInput): number {
    if (this.status !== "connected" || !this.room.connection.isOpen) return 0;
    this.room.connection.send(inputFrame.subarray(0, encodeInput(inputFrame, 1, input, this.lastInput)));
    return ++this.sentInputs;
  }

  /** Chat, reports and the player's own choices arrive once, even across a drop. Others are lost while reconnecting. */
  send<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void {
    this.keepChoice(type, payload);
    this.transmit(type, this.outbox.add(type, payload));
  }

  /** Remembers the role, in case a rejoin finds the seat gone and has to take a new one. */
  private keepChoice(type: keyof ClientMessages, payload: object): void {
    if (type !== "role") return;
    const { role } = payload as ClientMessages["role"];
    this.options = { ...this.options, role: role === "any" ? undefined : role };
  }

  private transmit(type: keyof ClientMessages, payload: ClientMessages[keyof ClientMessages]): void {
    if (this.status === "connected" && this.room.connection.isOpen) this.room.sendBytes(type, encodeMessage(payload));
  }

  /** Gives up the seat. To keep it for a while, as a page does when it is refreshed, use `abandon`. */
  async leave(): Promise<void> {
    if (this.status !== "connected" || !this.room.connection.isOpen) return this.abandon();
    this.stop("ended");
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, LEAVE_TIMEOUT_MS);
      this.room.onLeave(() => {
        clearTimeout(timer);
        resolve();
      });
      void this.room.leave();
    });
    abandonSocket(this.room);
  }

  /** Closes the socket without telling the server, as a closed tab would. */
  abandon(): void {
    this.stop("ended");
    if (this.room) abandonSocket(this.room);
  }

  /** Drops the socket and rejoins, as if the network had failed. */
  cut(): void {
    this.lose(this.room, "unreachable");
  }

  /** Use `joinRaid`, unless you need the link at hand to `abandon` a join under way. */
  async join(destination: Destination): Promise<void> {
    const deadline = performance.now() + Math.min(this.options.rejoinForMs ?? WAIT_FOR_MOVE_MS, WAIT_FOR_MOVE_MS);
    while (this.status === "joining") {
      try {
        return await this.open(destination);
      } catch (error) {
        // A page that is refreshed while its raid is being restored waits like one that stayed open.
        if ((error as RaidError).reason !== "moving" || performance.now() > deadline) throw error;
        await this.pause(MOVE_POLL_MS);
      }
    }
  }

  /** One attempt to get in, with no waiting for a raid that is moving. */
  async open(destination: Destination, resume = false): Promise<void> {
    const { token, name, role, password, spectate, loadTest, bossId, difficulty, bots, mode, pacts } = this.options;
    const kept = keptRules(this.options.rulesStore);
    const body: JoinOptions = {
      ...{ name, role, password, spectate, loadTest, bossId, difficulty, bots, mode, pacts, resume },
      version: PROTOCOL_VERSION,
      token: this.token || token,
      event: this.options.event,
      journey: this.options.journey,
      gather: this.options.gather,
      publish: this.options.publish,
      automated: this.options.automated,
      queue: this.options.queue,
      avoid: this.options.avoid,
      tab: this.tab,
      shortPatches: true,
      keptRules: kept?.digest,
      kind: typeof destination === "object" && "create" in destination ? destination.create : undefined,
    };
    const reply = await requestJson<JoinReply>(this.options, matchmakePath(destination), body);
    if (typeof reply.sessionId !== "string" || typeof reply.token !== "string") throw new RaidError("notMatchblade");
    this.token = reply.token;
    this.raidId = reply.raidId;
    if (this.status !== "ended") await this.connect(reply, kept?.rules);
  }

  private connect(reply: JoinReply, kept: Rules | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const room = openSocket(this.options.url, reply, this.options.prepareRoom);
      let joining = true;
      let hasState = false;
      const settle = (): void => {
        joining = false;
        clearTimeout(timer);
        this.cancelWait = undefined;
      };
      const fail = (reason: Failure): void => {
        settle();
        abandonSocket(room);
        reject(new RaidError(reason));
      };
      const timer = setTimeout(() => fail("noWebSocket"), OPEN_TIMEOUT_MS);
      this.cancelWait = () => fail("unreachable");

      room.onError((code) => {
        if (joining) fail(failureOfCloseCode(code) ?? (code >= 520 && code < 530 ? "serverError" : "noWebSocket"));
      });
      room.onLeave((code) => {
        if (joining) fail(failureOfCloseCode(code) ?? "noWebSocket");
        else this.lose(room, failureOfCloseCode(code) ?? "unreachable");
      });
      room.onStateChange((state) => {
        hasState = true;
        this.silentChecks = 0;
        const events = takeEvents(state);
        if (!joining && this.status === "connected") this.options.onPatch?.(this, events);
      });
      // The rules are the first message, and come straight after the first state.
      const receive = (message: ServerMessage): void => {
        if (message.type === "rules") this.rules = message.payload;
        if (joining && hasState && message.type === "rules") {
          settle();
          resolve();
          this.adopt(room);
        }
        if (!joining && this.status === "connected") this.deliver(message);
      };
      let rules: Rules | undefined;
      let enemies: ServerMessages["enemies"] | undefined;
      room.onMessage("*", (type, payload) => {
        if (type === "rules") {
          keepRules(payload, this.options.rulesStore);
          rules = toComplete(payload);
        }
        if (type === "rulesKept") rules ??= kept && toComplete(kept);
        if (type === "enemies") enemies = payload;
        else if (rules && (type === "rules" || type === "rulesKept")) {
          if (enemies) complete(rules, enemies);
          enemies = undefined;
          receive({ type: "rules", payload: rules });
        } else receive({ type, payload } as ServerMessage);
      });
    });
  }

  private deliver(message: ServerMessage): void {
    if (message.type === "receipt") this.outbox.confirm(message.payload.serial);
    else if (message.type === "timing") this.clock.shift(message.payload.shiftMs);
    else if (message.type === "notice" && message.payload.kind === "removed") this.farewell = message.payload;
    else this.options.onMessage?.(this, message);
  }

  private adopt(room: RaidSocket): void {
    this.room = room;
    this.input = room.input<InputWire>({ type: InputWire, mode: "reliable" });
    this.sentInputs = 0;
    this.lastInput = [];
    // The server sends a patch after each tick and has no patch timer, so its handshake names no interval.
    room.clock.setPatchInterval?.(TICK_MS);
    this.reader.forget();
    this.status = "connected";
    this.silentChecks = 0;
    this.watchdog = setInterval(() => {
      if (++this.silentChecks > SILENT_CHECKS) this.lose(room, "unreachable");
    }, SILENCE_CHECK_MS);
    for (const { type, payload } of this.outbox.messages) this.transmit(type, payload);
    this.options.onConnect?.(this);
    if (this.status === "connected") this.options.onPatch?.(this, []);
  }

  private stop(status: "reconnecting" | "ended"): void {
    this.status = status;
    clearInterval(this.watchdog);
    this.cancelWait?.();
  }

  private lose(room: RaidSocket, reason: Failure): void {
    if (room !== this.room || this.status !== "connected") return;
    abandonSocket(room);
    if (!FAILURES[reason].passing || this.options.rejoinForMs === 0) {
      this.end(new RaidError(reason, this.farewell));
      return;
    }
    // The name is taken from the state, because the server may have refused a rename.
    this.options = { ...this.options, name: this.state.seats[this.seat]?.name ?? this.options.name };
    this.stop("reconnecting");
    this.options.onDrop?.(this, reason);
    void this.rejoin();
  }

  private async rejoin(): Promise<void> {
    const deadline = performance.now() + (this.options.rejoinForMs ?? REJOIN_FOR_MS);
    for (let attempt = 0; this.status === "reconnecting"; attempt++) {
      // The random part keeps a whole server's players from coming back in the same instant.
      await this.pause(REJOIN_PAUSES_MS[Math.min(attempt, REJOIN_PAUSES_MS.length - 1)] * (0.5 + Math.random()));
      if (this.status !== "reconnecting") return;
      try {
        return await this.open({ raidId: this.raidId }, true);
      } catch (thrown) {
        const error = thrown instanceof RaidError ? thrown : new RaidError("unreachable", undefined, { cause: thrown });
        if (!FAILURES[error.reason].passing || performance.now() > deadline) this.end(error);
      }
    }
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.cancelWait = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private end(error: RaidError): void {
    if (this.status === "ended") return;
    this.stop("ended");
    this.options.onEnd?.(this, error);
  }
}

function matchmakePath(destination: Destination): string {
  if (destination === "quick") return `matchmake/joinOrCreate/${ROOM_NAME}`;
  if ("create" in destination) return `matchmake/create/${ROOM_NAME}`;
  const raidId = parseRaidId(destination.raidId);
  if (!raidId) throw new RaidError("badCode");
  return `matchmake/joinById/${raidId}`;
}
