/** What a room needs of Colyseus beyond its public API. */
import { type Client, Protocol, type Room } from "@colyseus/core";
import { TICKS_PER_SECOND } from "@matchblade/sim";

type FrameHandler = (client: Client, frame: Buffer) => void;

interface RoomInternals {
  _onMessage: FrameHandler;
  _serializer: {
    encoder: { sharedBuffer: Uint8Array };
    fullEncodeBuffer: Uint8Array;
    needFullEncode: boolean;
    getFullState(...args: unknown[]): Uint8Array;
  };
}

/** Many times the largest state that any rules allow. */
const ENCODING_BYTES = 64 * 1024;
const patchBuffer = new Uint8Array(ENCODING_BYTES);
const stateBuffer = new Uint8Array(ENCODING_BYTES).fill(Protocol.ROOM_STATE, 0, 1);

function internalsOf(room: Room): RoomInternals {
  return room as unknown as RoomInternals;
}

/** There is no hook that sees a frame before it is decoded. Colyseus gets only those for which `read` returns false. */
export function interceptFrames(room: Room, read: (client: Client, frame: Buffer) => boolean): void {
  const internals = internalsOf(room);
  const decode = internals._onMessage;
  internals._onMessage = (client, frame) => {
    if (!read(client, frame)) decode.call(room, client, frame);
  };
}

/**
 * Tells clients the tick rate and leaves the room with no timer of its own. Colyseus's reads the wall clock and drops
 * ticks without a sign. The order matters: with no timestep set, `patchRate = null` starts a 60 Hz timer.
 */
export function stopOwnTimers(room: Room): void {
  room.setFixedTimestep(() => {}, TICKS_PER_SECOND);
  room.patchRate = null;
  room.setTimestep();
}

/**
 * Colyseus gives each room two buffers of 16 kB, a quarter of all that a raid holds. One pair serves every room,
 * because each frame is copied out for its client at once. Only the cached full state has to be given up.
 */
export function shareBuffers(room: Room): void {
  const serializer = internalsOf(room)._serializer;
  const { getFullState } = serializer;
  serializer.encoder.sharedBuffer = patchBuffer;
  serializer.fullEncodeBuffer = stateBuffer;
  serializer.getFullState = (...args) => {
    serializer.needFullEncode = true;
    return getFullState.apply(serializer, args);
  };
}

/**
 * Sends a patch stamped with `elapsedMs`. Colyseus reads the stamp from the room's clock, which would otherwise follow
 * the wall clock's jumps. It reads `currentTime` for `maxMessagesPerSecond`.
 */
export function broadcastPatchAt(room: Room, elapsedMs: number): void {
  room.clock.elapsedTime = elapsedMs;
  room.clock.currentTime = Date.now();
  room.broadcastPatch();
}
