import { type Client, ClientState, CloseCode, Protocol } from "@colyseus/core";
import { decodeInput, type Failure, QUIET_PARTY, ShortPatches } from "@matchblade/protocol";
import { blankInput, isWellFormed, TICKS_PER_SECOND } from "@matchblade/sim";
import type { WebSocket } from "ws";
import type { TokenBucket } from "../guards/token-bucket.ts";
import { type InputReceipt, inputReceiptOf, onSocketError, rewriteFrames, socketOf } from "./colyseus/client.ts";
import { InputQueue } from "./input-queue.ts";
import type { RoomClock } from "./room-clock.ts";
import type { Services, Ticket } from "./services.ts";

export const MAX_FRAME_BYTES = 2048;
/** About two minutes of patches, on top of what the kernel holds. */
export const MAX_UNSENT_BYTES = 256 * 1024;
export const JOIN_TIMEOUT_SECONDS = 10;
const MAX_UNANSWERED_PINGS = 2;
/** Half a second under three and eight, because a room checks only at whole seconds. */
const PING_AFTER_MS = { busy: 2500, idle: 7500 };

const QUIET_PARTY_JSON = JSON.stringify(QUIET_PARTY);
const SHORT_STRING = 0xa0;
const SHORT_STRING_MAX_BYTES = 31;

export interface ConnectionListener {
  onMessage(connection: Connection, type: string, payload: unknown): void;
  closeForFault(connection: Connection, reason: Failure): void;
}

/** One client's socket: its inputs, and the limits on what it sends and fails to read. */
export class Connection {
  readonly client: Client;
  /** The join that opened this socket. Its member's ticket may be newer, from another tab. */
  readonly ticket: Ticket;
  readonly inputs = new InputQueue();
  /** The last `party` message that it was sent, as JSON. */
  partyStatus = QUIET_PARTY_JSON;
  private readonly socket: WebSocket;
  private readonly listener: ConnectionListener;
  private readonly services: Services;
  private readonly ticks: RoomClock;
  private readonly receipt: InputReceipt;
  private readonly openedTick: number;
  private readonly frames: TokenBucket;
  /** Each input frame is a change to the one before. */
  private readonly latest = blankInput();
  private pingedMs = performance.now();
  private unansweredPings = 0;

  constructor(
    client: Client,
    listener: ConnectionListener,
    { services, ticks }: { services: Services; ticks: RoomClock },
    ticket: Ticket,
    frames: TokenBucket,
  ) {
    this.frames = frames;
    this.ticket = ticket;
    this.client = client;
    this.socket = socketOf(client);
    this.listener = listener;
    this.services = services;
    this.ticks = ticks;
    this.openedTick = ticks.elapsed;
    this.receipt = inputReceiptOf(client);

    const patches = ticket.shortPatches ? new ShortPatches() : undefined;
    rewriteFrames(client, (frame) => {
      const data = patches?.shorten(frame) ?? frame;
      services.totals.bytesOut += data.length;
      return data;
    });
    onSocketError(client, () => listener.closeForFault(this, "badFrames"));
    this.socket.on("ping", () => this.withinRate());
    this.socket.on("pong", () => {
      this.unansweredPings = 0;
      this.withinRate();
    });
  }

  /** It has not acknowledged its join, or has stopped reading. Patches build on each other, so none can be skipped. */
  get isStuck(): boolean {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) return true;
    const waitedTicks = this.ticks.elapsed - this.openedTick;
    return this.client.state === ClientState.JOINING && waitedTicks > JOIN_TIMEOUT_SECONDS * TICKS_PER_SECOND;
  }

  /** Pings the client when that is due, and ends a socket that has stopped answering. An idle lobby asks less often. */
  checkPulse(): void {
    const nowMs = performance.now();
    const isIdle = this.ticks.stride > 1 && this.unansweredPings === 0;
    if (nowMs - this.pingedMs < PING_AFTER_MS[isIdle ? "idle" : "busy"]) return;
    this.pingedMs = nowMs;
    if (this.unansweredPings++ < MAX_UNANSWERED_PINGS) this.socket.ping();
    else this.socket.terminate();
  }

  /** Has the next patch tell the client which of its inputs are done with. */
  acknowledge(): void {
    this.receipt.consumedCount = this.inputs.acked;
  }

  /** Why the socket ended with this code, when neither the room nor the guest asked for it. */
  reasonLost(code: number | undefined): string {
    if (code === CloseCode.GOING_AWAY) return "pageClosed";
    if (code !== CloseCode.ABNORMAL_CLOSURE) return "closedByClient";
    return this.unansweredPings > MAX_UNANSWERED_PINGS ? "timedOut" : "connectionLost";
  }

  /** Returns false for the three one-byte frames that Colyseus itself must handle. */
  read(frame: Buffer): boolean {
    this.services.totals.bytesIn += frame.length;
    if (!this.withinRate()) return true;
    const code = frame[0];
    if (code === Protocol.ROOM_INPUT_RELIABLE && decodeInput(frame, 1, this.latest)) this.queueInput();
    else if (code === Protocol.ROOM_DATA_BYTES) this.readMessage(frame);
    else if (frame.length === 1 && isControlFrame(code)) return false;
    else this.listener.closeForFault(this, "badFrames");
    return true;
  }

  private withinRate(): boolean {
    if (this.frames.take(this.ticks.elapsed)) return true;
    this.listener.closeForFault(this, "flooding");
    return false;
  }

  private queueInput(): void {
    if (isWellFormed(this.latest)) {
      this.services.totals.trimmedInputs += this.inputs.push(this.latest);
    } else {
      this.inputs.skip();
      this.services.metrics.refused("badInput");
    }
  }

  /** The frame's code, the message's type as a short string, and then JSON. */
  private readMessage(frame: Buffer): void {
    const typeBytes = frame[1] - SHORT_STRING;
    const hasType = typeBytes > 0 && typeBytes <= SHORT_STRING_MAX_BYTES;
    const payload = hasType ? parseJson(frame.toString("utf8", 2 + typeBytes)) : undefined;
    if (payload === undefined) this.listener.closeForFault(this, "badFrames");
    else this.listener.onMessage(this, frame.toString("utf8", 2, 2 + typeBytes), payload);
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
