import type { Socket } from "node:net";
import type { WebSocket } from "ws";

/** The first byte of a whole binary message. See RFC 6455, section 5.2. */
const FINAL_BINARY = 0x82;
/** For a payload up to this long, the frame's second byte is its length. */
const MAX_SHORT_BYTES = 125;

/**
 * Sends a short message, as nearly every patch is, in one plain write. `ws` would cork the socket and write the header
 * and the payload apart, which costs more. `ws` queues frames only when it compresses,
 * so the order holds. Returns false if the message is left for `ws` to send.
 */
export function sendShortFrame(socket: WebSocket, payload: Uint8Array): boolean {
  if (payload.length > MAX_SHORT_BYTES || socket.readyState !== socket.OPEN) return false;
  const frame = Buffer.allocUnsafe(2 + payload.length);
  frame[0] = FINAL_BINARY;
  frame[1] = payload.length;
  frame.set(payload, 2);
  (socket as WebSocket & { _socket: Socket })._socket.write(frame);
  return true;
}
