/**
 * Every use of the schema library's and the SDK's private parts, outside the server's room. The test beside this file
 * fails when an upgrade moves one. The server loads this file too, so it imports little of the SDK but types.
 */
import { $values, Metadata, type Schema } from "@colyseus/schema";
import type { Client, Reconciler, Room } from "@colyseus/sdk";
import { Connection } from "@colyseus/sdk/Connection";

const namesByClass = new WeakMap<object, string[]>();

/** A schema instance's field names, in their order on the wire. */
export function fieldNames(wire: Schema): string[] {
  let names = namesByClass.get(wire.constructor);
  if (!names) {
    names = Object.keys(Metadata.getFields(wire.constructor));
    namesByClass.set(wire.constructor, names);
  }
  return names;
}

/**
 * The array in which a schema instance keeps its values, in the order of `fieldNames`. Reading it is many times faster
 * than the instance's accessors. Write only through the accessors, which record the change.
 */
export function fieldValues(wire: Schema): readonly unknown[] {
  return wire[$values];
}

/** The key of that array, for compiled code: a lookup that only one class passes through is faster still. */
export const FIELD_VALUES: symbol = $values;

/** Stops the SDK from logging a warning when this room's socket closes before the join is complete. */
export function expectEarlyClose(room: Room): void {
  (room as unknown as { joinedAtTime: number }).joinedAtTime ||= 1;
}

/** Stops this room from decoding its patches. Each one's acknowledgement is still read. */
export function skipPatches({ serializer }: Room): void {
  serializer.patch = () => [];
}

/**
 * The SDK has no option for a transport, so this replaces it as the room's connection opens. A setter on the room would
 * do too, but redefining a property makes V8 slow at reading all the room's others.
 */
export function replaceTransport(room: Room, create: (events: Connection["events"]) => Connection["transport"]): void {
  const connectRoom = room.connect;
  room.connect = (...args) => {
    const { connect } = Connection.prototype;
    Connection.prototype.connect = function (this: Connection, url, options): void {
      this.transport = create(this.events);
      connect.call(this, url, options);
    };
    try {
      connectRoom.apply(room, args);
    } finally {
      Connection.prototype.connect = connect;
    }
  };
}

/** Shows each of a client's rooms to `prepare` before it connects. The SDK hands a room over only once it has joined. */
export function beforeConnect(client: Client, prepare: (room: Room) => void): void {
  const factory = client as unknown as { createRoom(...args: unknown[]): Room };
  const createRoom = factory.createRoom.bind(client);
  factory.createRoom = (...args) => {
    const room = createRoom(...args);
    prepare(room);
    return room;
  };
}

/** For each predicted field, the part of the last corrections that has yet to fade from the picture. */
export function smoothingOffsets<State extends object>(reconciler: Reconciler<State>): Record<keyof State, number> {
  return (reconciler as unknown as { error: Record<keyof State, number> }).error;
}
