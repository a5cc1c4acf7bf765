import { type Client, CloseCode, Protocol } from "@colyseus/core";
import { decodeInput, type Failure, QUIET_PARTY, type ServerMessages, ShortPatches } from "@matchblade/protocol";
import { ArrivalGauge } from "@matchblade/protocol/input-timing";
import { blankInput, isWellFormed, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import type { WebSocket } from "ws";
import { JOIN_TIMEOUT_SECONDS } from "../party/admission.ts";
import type { Member, Session } from "../party/party.ts";
import { type InputReceipt, inputReceiptOf, onSocketError, rewriteFrames, socketOf } from "./colyseus/client.ts";
import type { RoomClock } from "./room-clock.ts";
import type { Services } from "./services.ts";

export const MAX_FRAME_BYTES = 2048;
/** A client may fall this far behind in reading. It is about two minutes of patches, on top of what the kernel holds. */
export const MAX_UNSENT_BYTES = 256 * 1024;
const MAX_UNANSWERED_PINGS = 2;
/** A room checks only at whole seconds, so these give a ping every three seconds and every eight. */
const PING_AFTER_MS = { busy: 2500, idle: 7500 };

const QUIET_PARTY_JSON = JSON.stringify(QUIET_PARTY);
const SHORT_STRING = 0xa0;
const SHORT_STRING_MAX_BYTES = 31;

export interface SocketEvents {
  /** The client has acknowledged its join. What is sent in this call comes straight after its first state. */
  onJoined(connection: Connection): void;
  onMessage(connection: Connection, type: string, payload: unknown): void;
  /** The socket has broken a limit, and should be closed. */
  onFault(connection: Connection, reason: Failure): void;
}

/** One client's socket: its inputs, and the limits on what it sends and fails to read. */
export class Connection {
  readonly client: Client;
  readonly member: Member;
  readonly session: Session;
  /** The last rules that it was sent. */
  rules: Rules | undefined;
  /** The bosses whose enemies it was last sent, with commas between. */
  bossIds = "";
  /** The last `party` message that it was sent, as JSON. */
  partyStatus = QUIET_PARTY_JSON;
  /** The last `standing` message that it was sent, as JSON. */
  standing = "{}";
  private readonly socket: WebSocket;
  private readonly events: SocketEvents;
  private readonly services: Services;
  private readonly clock: RoomClock;
  private readonly receipt: InputReceipt;
  private readonly openedTick: number;
  /** Each input frame is a change to the one before. */
  private readonly latest = blankInput();
  private readonly arrivals = new ArrivalGauge();
  /** The messages that wait for the client to acknowledge its join. Undefined once it has. */
  private held: [type: string, payload: object][] | undefined = [];
  private pingedMs = performance.now();
  private unansweredPings = 0;

  constructor(
    client: Client,
    member: Member,
    session: Session,
    clock: RoomClock,
    services: Services,
    events: SocketEvents,
  ) {
    this.member = member;
    this.session = session;
    this.client = client;
    this.socket = socketOf(client);
    this.events = events;
    this.services = services;
    this.clock = clock;
    this.openedTick = clock.elapsed;
    this.receipt = inputReceiptOf(client);

    const patches = session.ticket.shortPatches ? new ShortPatches() : undefined;
    rewriteFrames(client, (frame) => {
      const data = patches?.shorten(frame) ?? frame;
      services.totals.bytesOut += data.length;
      return data;
    });
    onSocketError(client, () => events.onFault(this, "badFrames"));
    this.socket.on("ping", () => this.withinRate());
    this.socket.on("pong", () => {
      this.unansweredPings = 0;
      this.withinRate();
    });
  }

  get hasJoined(): boolean {
    return !this.held;
  }

  send<Type extends keyof ServerMessages>(type: Type, payload: ServerMessages[Type]): void {
    if (this.held) this.held.push([type, payload]);
    else this.client.send(type, payload);
  }

  private finishJoin(): void {
    const { held } = this;
    if (!held) return;
    this.held = undefined;
    this.events.onJoined(this);
    for (const [type, payload] of held) this.client.send(type, payload);
  }

  /** Call once a second. */
  checkHealth(): void {
    this.checkPulse();
    if (this.isStuck) this.events.onFault(this, "tooSlow");
  }

  /** Whether the client never acknowledged its join, or stopped reading. No patch can be skipped to let it catch up. */
  private get isStuck(): boolean {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) return true;
    const waitedTicks = this.clock.elapsed - this.openedTick;
    return !this.hasJoined && waitedTicks > JOIN_TIMEOUT_SECONDS * TICKS_PER_SECOND;
  }

  /** Pings the client when that is due, and ends a socket that has stopped answering. An idle lobby asks less often. */
  private checkPulse(): void {
    const nowMs = performance.now();
    const isIdle = this.clock.stride > 1 && this.unansweredPings === 0;
    if (nowMs - this.pingedMs < PING_AFTER_MS[isIdle ? "idle" : "busy"]) return;
    this.pingedMs = nowMs;
    if (this.unansweredPings++ < MAX_UNANSWERED_PINGS) this.socket.ping();
    else this.socket.terminate();
  }

  /** Makes the next patch acknowledge the inputs that have been played or dropped. */
  acknowledge(): void {
    this.receipt.consumedCount = this.session.inputs.acked;
  }

  /** Why the socket ended with this code, when neither the room nor the guest asked for it. */
  reasonLost(code: number | undefined): string {
    if (code === CloseCode.GOING_AWAY) return "pageClosed";
    if (code !== CloseCode.ABNORMAL_CLOSURE) return "closedByClient";
    return this.unansweredPings > MAX_UNANSWERED_PINGS ? "timedOut" : "connectionLost";
  }

  /** Returns false for the three one-byte frames that Colyseus itself must handle. */
  read(frame: Buffer): boolean {
    this.clock.stride = 1;
    this.services.totals.bytesIn += frame.length;
    if (!this.withinRate()) return true;
    const code = frame[0];
    if (code === Protocol.JOIN_ROOM && frame.length === 1) this.finishJoin();
    if (code === Protocol.ROOM_INPUT_RELIABLE && decodeInput(frame, 1, this.latest)) this.queueInput();
    else if (code === Protocol.ROOM_DATA_BYTES) this.readMessage(frame);
    else if (frame.length === 1 && isControlFrame(code)) return false;
    else this.events.onFault(this, "badFrames");
    return true;
  }

  private withinRate(): boolean {
    if (this.member.visitor.frameRate.take(this.clock.elapsed)) return true;
    this.events.onFault(this, "flooding");
    return false;
  }

  private queueInput(): void {
    const shiftMs = this.arrivals.arrive(performance.now(), this.clock.tickMs);
    if (shiftMs !== 0) this.send("timing", { shiftMs });
    if (isWellFormed(this.latest)) {
      this.services.totals.trimmedInputs += this.session.inputs.push(this.latest);
    } else {
      this.session.inputs.skip();
      this.services.metrics.refused("badInput");
    }
  }

  /** A message's frame holds its code, the message's type as a short string, and then JSON. */
  private readMessage(frame: Buffer): void {
    const typeBytes = frame[1] - SHORT_STRING;
    const hasType = typeBytes > 0 && typeBytes <= SHORT_STRING_MAX_BYTES;
    const payload = hasType ? parseJson(frame.toString("utf8", 2 + typeBytes)) : undefined;
    if (payload === undefined) this.events.onFault(this, "badFrames");
    else this.events.onMessage(this, frame.toString("utf8", 2, 2 + typeBytes), payload);
  }
}

function isControlFrame(code: number): boolean {
  return code === Protocol.JOIN_ROOM || code === Protocol.PING || code === Protocol.LEAVE_ROOM;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
