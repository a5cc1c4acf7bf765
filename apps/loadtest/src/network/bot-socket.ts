import { CloseCode } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { DelayLine, type SimulatedNetwork } from "./conditions.ts";

/** The callbacks that the SDK hands to its transport. */
export interface SocketEvents {
  onmessage?: ((event: { data: Uint8Array }) => void) | null;
  onclose?: ((event: { code: number; reason?: string }) => void) | null;
  onerror?: ((event: { code?: string; reason: string }) => void) | null;
}

/** Bytes on the socket, with the WebSocket's framing and without TCP's or TLS's. */
export interface Traffic {
  bytesDown: number;
  bytesUp: number;
}

const HANDSHAKE_TIMEOUT_MS = 10_000;
const CLOSE_TIMEOUT_MS = 2000;
const MASK_BYTES = 4;

function framedBytes(payloadBytes: number): number {
  return payloadBytes + (payloadBytes < 126 ? 2 : payloadBytes < 65_536 ? 4 : 10);
}

/** A real WebSocket in the shape of the SDK's transport, which counts its bytes and applies its bot's simulated network. */
export class BotSocket {
  readonly #events: SocketEvents;
  readonly #traffic: Traffic;
  readonly #lines: { up: DelayLine; down: DelayLine } | undefined;
  #socket: WebSocket | undefined;
  /** Whether the socket is open as the bot sees it. The simulated delay applies to a close too. */
  isOpen = false;
  /** Gets each frame as it arrives. An owner who replaces it must `deliver` them all, in order. */
  onFrame = (frame: Uint8Array): void => this.deliver(frame);
  headers: Record<string, string> = {};
  /** The system's code for a failure to connect, which the SDK does not pass on. */
  errorCode: string | undefined;

  constructor(events: SocketEvents, network: SimulatedNetwork, traffic: Traffic) {
    this.#events = events;
    this.#traffic = traffic;
    if (network.delays) this.#lines = { up: new DelayLine(network), down: new DelayLine(network) };
  }

  get bufferedBytes(): number {
    return this.#socket?.bufferedAmount ?? 0;
  }

  connect(url: string, headers?: Record<string, string>): void {
    const limits = { handshakeTimeout: HANDSHAKE_TIMEOUT_MS, closeTimeout: CLOSE_TIMEOUT_MS };
    const socket = new WebSocket(url, {
      headers: { ...headers, ...this.headers },
      perMessageDeflate: false,
      ...limits,
    });
    this.#socket = socket;
    const down = this.#lines?.down;
    const arrive = (action: () => void): void => {
      if (this.#socket !== socket) return;
      if (down) down.send(action);
      else action();
    };
    socket.on("open", () => {
      this.isOpen = true;
    });
    socket.on("message", (data: Buffer) => {
      if (this.#socket !== socket) return;
      if (down) down.send(() => this.#receive(data));
      else this.#receive(data);
    });
    socket.on("error", (error: NodeJS.ErrnoException) => {
      this.errorCode = error.code;
      if (!this.isOpen) arrive(() => this.#events.onerror?.({ code: error.code, reason: error.message }));
    });
    socket.on("close", (code, reason) => arrive(() => this.#end(code, reason.toString())));
  }

  send(data: Uint8Array): void {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    this.#traffic.bytesUp += framedBytes(data.length) + MASK_BYTES;
    // Copy to a Buffer: the SDK reuses its own, and ws sends only a Buffer in a single write.
    const copy = Buffer.from(data);
    if (this.#lines) this.#lines.up.send(() => socket.send(copy));
    else socket.send(copy);
  }

  deliver(data: Uint8Array): void {
    this.#events.onmessage?.({ data });
  }

  sendUnreliable(data: Uint8Array): void {
    this.send(data);
  }

  close(code?: number, reason?: string): void {
    const socket = this.#socket;
    if (this.#lines) this.#lines.up.send(() => socket?.close(code, reason));
    else socket?.close(code, reason);
  }

  /** Destroys the socket with no close frame, as a lost network does. */
  cut(): void {
    const socket = this.#socket;
    if (!socket) return;
    socket.terminate();
    this.#end(CloseCode.ABNORMAL_CLOSURE, "");
  }

  /** The frames that `ws` reads as the socket closes are dropped too. */
  stopReading(): void {
    this.onFrame = () => undefined;
    this.#socket?.pause();
  }

  #receive(data: Buffer): void {
    this.#traffic.bytesDown += framedBytes(data.length);
    this.onFrame(data);
  }

  #end(code: number, reason: string): void {
    this.#socket = undefined;
    this.isOpen = false;
    this.#lines?.up.clear();
    this.#lines?.down.clear();
    this.#events.onclose?.({ code, reason });
  }
}
