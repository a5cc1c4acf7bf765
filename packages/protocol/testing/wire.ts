import { Decoder, Encoder } from "@colyseus/schema";
import type { RoomState } from "../src/state/room.ts";

/** A server's state and a client's copy of it, joined by their encoder and decoder with no socket between. */
export function connect(server: RoomState) {
  const encoder = new Encoder(server);
  const join = (): Decoder<RoomState> => {
    const decoder = new Decoder(new (server.constructor as typeof RoomState)());
    decoder.decode(encoder.encodeAll());
    return decoder;
  };
  const first = join();
  encoder.discardChanges();
  return {
    client: first.state,
    decoder: first,
    /** Sends what has changed, and gives its length in bytes. */
    patch(): number {
      const bytes = encoder.encode();
      first.decode(bytes);
      encoder.discardChanges();
      return bytes.length;
    },
    lateJoiner: (): RoomState => join().state,
  };
}
