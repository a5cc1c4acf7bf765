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
  const decoders = [first];
  encoder.discardChanges();
  return {
    client: first.state,
    decoder: first,
    /** Sends what has changed, and gives its length in bytes. */
    patch(): number {
      const bytes = encoder.encode();
      for (const decoder of decoders) decoder.decode(bytes);
      encoder.discardChanges();
      return bytes.length;
    },
    /** A further client, which gets the whole state now and every later patch. */
    lateJoiner(): RoomState {
      decoders.push(join());
      return decoders[decoders.length - 1].state;
    },
  };
}
