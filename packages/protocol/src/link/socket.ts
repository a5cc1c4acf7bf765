import { Room } from "@colyseus/sdk";
import { expectEarlyClose } from "../colyseus-internals.ts";
import type { JoinReply } from "../joining.ts";
import { ShortPatches } from "../short-patches.ts";
import { RoomState } from "../state/room.ts";
import { serverBase } from "./api.ts";

export type RaidSocket = Room<unknown, RoomState>;

/**
 * Starts to open a reserved seat's socket. A failure arrives as the room's `onError`. The SDK's `Client` would hand the
 * room over only once it had joined: too late to listen from the start, or to give up on a join that hangs.
 */
export function openSocket(url: string, reply: JoinReply, prepare?: (room: RaidSocket) => void): RaidSocket {
  const room: RaidSocket = new Room(reply.name, RoomState);
  room.roomId = reply.roomId;
  room.sessionId = reply.sessionId;
  // The SDK's own reconnection needs the same process at the other end. Rejoining by raid id does not.
  room.reconnection.enabled = false;
  prepare?.(room);
  room.connect(socketUrl(url, reply), {});

  const { events } = room.connection;
  const receive = events.onmessage as (event: { data: Uint8Array }) => void;
  const patches = new ShortPatches();
  events.onmessage = ({ data }: { data: ArrayBuffer | Uint8Array }) =>
    receive({ data: patches.restore(data instanceof Uint8Array ? data : new Uint8Array(data)) });
  return room;
}

function socketUrl(url: string, { publicAddress, processId, roomId, sessionId }: JoinReply): string {
  const { protocol, host, pathname } = serverBase(url);
  const node = publicAddress ? `${publicAddress}/` : host + pathname;
  return `${protocol.replace("http", "ws")}//${node}${processId}/${roomId}?sessionId=${sessionId}`;
}

/** Closes a socket without waiting for a peer that may never answer, and ignores whatever else arrives on it. */
export function abandonSocket(room: RaidSocket): void {
  room.removeAllListeners();
  if (!room.connection) return;
  const ignore = (): void => {};
  room.connection.events.onmessage = ignore;
  room.connection.events.onerror = ignore;
  expectEarlyClose(room);
  room.connection.close();
}
