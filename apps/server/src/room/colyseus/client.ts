/** What a connection needs of a Colyseus client beyond its public API. */
import type { Client, ClientPrivate } from "@colyseus/core";
import type { WebSocket } from "ws";
import { sendShortFrame } from "../short-frames.ts";

export function socketOf(client: Client): WebSocket {
  return client.ref as WebSocket;
}

/** Passes every outgoing frame through `rewrite`. Colyseus has no hook for that, but sends all frames through `raw`. */
export function rewriteFrames(client: Client, rewrite: (frame: Uint8Array) => Uint8Array): void {
  const send = client.raw;
  const socket = socketOf(client);
  client.raw = (frame, options, done) => {
    const data = rewrite(frame);
    if (done || !sendShortFrame(socket, data)) send.call(client, data, options, done);
  };
}

/** Replaces the transport's listener, which logs a stack trace for each frame that is malformed or too large. */
export function onSocketError(client: Client, listener: () => void): void {
  socketOf(client).removeAllListeners("error").on("error", listener);
}

export interface InputReceipt {
  /** The input number that the next patch acknowledges to the client. */
  consumedCount: number;
}

export function inputReceiptOf(client: Client): InputReceipt {
  return (client as Client & ClientPrivate)._inputBuffer as InputReceipt;
}
