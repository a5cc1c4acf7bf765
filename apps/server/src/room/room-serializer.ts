import { SchemaSerializer } from "@colyseus/core";
import type { RoomState } from "@matchblade/protocol";

/** By the state's class, of which each protocol has one. */
const descriptions = new WeakMap<object, Uint8Array>();

/** Colyseus describes the state's classes anew for each room, and keeps the 4 kB. These rooms share one description. */
export class RoomSerializer extends SchemaSerializer<RoomState> {
  private stateClass!: object;

  override reset(state: RoomState): void {
    this.stateClass = state.constructor;
    super.reset(state);
  }

  override handshake(): Uint8Array {
    const description = descriptions.get(this.stateClass) ?? super.handshake();
    descriptions.set(this.stateClass, description);
    return description;
  }
}
