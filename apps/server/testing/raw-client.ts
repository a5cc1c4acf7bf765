import { once } from "node:events";
import { connect } from "node:net";
import { waitFor } from "@matchblade/testing";
import { type ClientOptions, WebSocket } from "ws";

const JOIN = 10;
export const MESSAGE = 17;
export const PING = 18;
export const INPUT = 19;

/** A socket with no SDK on it, so that a test can send what the SDK never would. */
export class RawClient {
  readonly socket: WebSocket;
  readonly frames: Buffer[] = [];
  /** The close code. */
  readonly closed: Promise<number>;
  /** The HTTP status, if the upgrade was refused. */
  refusedWith: number | undefined;

  constructor(
    url: string,
    seat: { processId: string; roomId: string; sessionId: string },
    options: ClientOptions = {},
  ) {
    const path = `./${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}&skipHandshake=1`;
    this.socket = new WebSocket(new URL(path, url.replace(/^http/, "ws")), options);
    this.socket.on("message", (frame) => this.frames.push(frame as Buffer));
    this.socket.on("error", (error) => {
      this.refusedWith = Number(/response: (\d+)/.exec(error.message)?.[1]);
    });
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
  }

  /** Waits for the server's offer to join, and accepts it. */
  async join(): Promise<this> {
    if (this.frames.length === 0) await Promise.race([once(this.socket, "message"), this.closed]);
    this.send([JOIN]);
    return this;
  }

  async hasState(): Promise<this> {
    await waitFor("the state", () => this.frames.length > 1);
    return this;
  }

  send(bytes: ArrayLike<number>) {
    this.socket.send(Uint8Array.from(bytes));
  }

  say(type: string, json: string) {
    this.send(messageFrame(type, json));
  }
}

export function messageFrame(type: string, json: string): Buffer {
  return Buffer.concat([Buffer.from([MESSAGE, 0xa0 + Buffer.byteLength(type)]), Buffer.from(type + json)]);
}

/** Sends bytes to the test's own server as they are, and returns all that comes back before it closes. */
export function rawHttp(port: number, request: string | Uint8Array): Promise<string> {
  return new Promise((resolve) => {
    let reply = "";
    const socket = connect(port, "127.0.0.1", () => socket.write(request));
    socket.setEncoding("latin1").on("data", (text) => {
      reply += text;
    });
    socket.on("error", () => {}).on("close", () => resolve(reply));
  });
}

export function httpRequest(line: string, headers: Record<string, string>, body = ""): string {
  const all = { Host: "127.0.0.1", Connection: "close", "Content-Length": String(Buffer.byteLength(body)), ...headers };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${line} HTTP/1.1\r\n${head.join("")}\r\n${body}`;
}

export function statusOf(reply: string): number {
  return Number(reply.split(" ")[1]);
}
