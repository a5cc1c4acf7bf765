import { SchemaSerializer } from "@colyseus/core";
import type { RoomState } from "@matchblade/protocol";

let description: Uint8Array | undefined;

/** Colyseus describes the state's classes anew for each room, and keeps the 4 kB. These rooms share one description. */
export class RoomSerializer extends SchemaSerializer<RoomState> {
  override handshake(): Uint8Array {
    description ??= super.handshake();
    return description;
  }
}
