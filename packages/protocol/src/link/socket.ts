import { Client, type Room } from "@colyseus/sdk";
import type { JoinReply } from "../joining.ts";
import { ShortPatches } from "../short-patches.ts";
import { RoomState } from "../state/room.ts";
import { serverBase } from "./api.ts";

export type RaidSocket = Room<unknown, RoomState>;

/** The SDK hands over a room only once it has joined: too late to listen from the start, or to give up on a hang. */
class EagerClient extends Client {
  room: RaidSocket | undefined;
  prepare: ((room: RaidSocket) => void) | undefined;

  protected override createRoom<T>(...args: [string, (new () => T)?]): Room<unknown, T> {
    const room = super.createRoom<T>(...args);
    this.room = room as unknown as RaidSocket;
    restorePatches(this.room);
    this.prepare?.(this.room);
    return room;
  }
}

function restorePatches(room: RaidSocket): void {
  const receiver = room as unknown as { onMessageCallback(event: { data: ArrayBuffer | Uint8Array }): void };
  const receive = receiver.onMessageCallback.bind(room);
  const patches = new ShortPatches();
  receiver.onMessageCallback = ({ data }) =>
    receive({ data: patches.restore(data instanceof Uint8Array ? data : new Uint8Array(data)) });
}

/** Starts to open a reserved seat's socket. A failure arrives as the room's `onError`. */
export function openSocket(url: string, reply: JoinReply, prepare?: (room: RaidSocket) => void): RaidSocket {
  const client = new EagerClient(serverBase(url).href);
  client.prepare = prepare;
  client.consumeSeatReservation(reply, RoomState).catch(() => {});
  const room = client.room as RaidSocket;
  // The SDK's own reconnection needs the same process at the other end. Rejoining by raid id does not.
  room.reconnection.enabled = false;
  return room;
}

/** Closes a socket without waiting for a peer that may never answer, and hears no more from it. */
export function abandonSocket(room: RaidSocket): void {
  room.removeAllListeners();
  if (!room.connection) return;
  const ignore = (): void => {};
  room.connection.events.onmessage = ignore;
  room.connection.events.onerror = ignore;
  // With no time of joining, the SDK would log this close as unexpected.
  (room as unknown as { joinedAtTime: number }).joinedAtTime ||= 1;
  room.connection.close();
}
