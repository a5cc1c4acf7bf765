import { Encoder, Reflection } from "@colyseus/schema";
import { StateSerializer } from "../src/link/state-serializer.ts";
import type { RoomState } from "../src/state/room.ts";

/** A server's state and a current client's copy of it, joined by their encoder and decoder with no socket between. */
export function connect(server: RoomState) {
  const encoder = new Encoder(server);
  const join = (): StateSerializer => {
    const serializer = new StateSerializer();
    serializer.handshake(Reflection.encode(encoder));
    serializer.setState(encoder.encodeAll());
    return serializer;
  };
  const first = join();
  encoder.discardChanges();
  return {
    client: first.state,
    decoder: first.decoder,
    /** Sends what has changed, and gives its length in bytes. */
    patch(): number {
      const bytes = encoder.encode();
      first.patch(bytes);
      encoder.discardChanges();
      return bytes.length;
    },
    lateJoiner: (): RoomState => join().state,
  };
}
