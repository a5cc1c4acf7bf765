import type { DataChange } from "@colyseus/schema";
import type { SchemaSerializer } from "@colyseus/sdk";
import { RaidReader, type RoomState, type Stage } from "@matchblade/protocol";
import type { RaidSocket } from "@matchblade/protocol/link";
import { type RaidView, TICK_MS, TICKS_PER_SECOND } from "@matchblade/sim";

const MAX_WAITING_PATCHES = TICKS_PER_SECOND;
/** Teammates get their patches at the same moment. One that is further behind than this has lost its connection. */
const MAX_BEHIND_MS = 2 * TICK_MS;

/**
 * One socket's decoded state. While a teammate's copy shows the same fight, this one lets its patches wait, and decodes a
 * second's worth at a time. That is several times cheaper, because the state and the SDK's room are then in the
 * processor's cache. Every patch is still decoded, unless the socket closes first, so checksums are still compared.
 */
export class StateCopy {
  readonly state: RoomState;
  /** Copies of three fields of `state`, which are cheaper to read than its accessors. */
  stage: Stage;
  fightId: string;
  tick: number;
  /** The copy to play from: this one, or the teammate's. */
  current: StateCopy = this;
  #patchMs = 0;
  readonly #waiting: Uint8Array[] = [];
  readonly #teammate: () => StateCopy | undefined;
  readonly #decode: (frame: Uint8Array) => void;
  readonly #decoder: SchemaSerializer["decoder"];
  readonly #reader = new RaidReader();
  /** The cached view. A patch clears it. */
  #view: RaidView | undefined;
  /** The changes of the one patch since the view was made. After a second patch the view is read in full. */
  #changes: DataChange[] | undefined;
  readonly #keepChanges = (changes: DataChange[]): void => {
    this.#changes = changes;
  };

  /** `teammate` gives a copy that may stand in for this one. `decode` passes a frame on to `room`. */
  constructor(room: RaidSocket, teammate: () => StateCopy | undefined, decode: (frame: Uint8Array) => void) {
    this.state = room.state;
    this.stage = room.state.stage;
    this.fightId = room.state.fightId;
    this.tick = room.state.tick;
    this.#teammate = teammate;
    this.#decode = decode;
    this.#decoder = (room.serializer as SchemaSerializer).decoder;
  }

  receivePatch(frame: Uint8Array, nowMs: number): void {
    this.#patchMs = nowMs;
    const other = this.#teammate();
    if (this.#waiting.push(frame) === MAX_WAITING_PATCHES || !this.#isShownBy(other)) this.#catchUp();
    // Check again, since the patches just decoded may have ended the fight.
    if (other && this.#isShownBy(other)) this.current = other;
  }

  receiveMessage(frame: Uint8Array): void {
    this.#catchUp();
    this.#decode(frame);
  }

  /** What brains read. It is valid until the next patch. */
  get view(): RaidView | undefined {
    this.#view ??= this.#reader.refresh(this.state, this.#changes);
    return this.#view;
  }

  /**
   * Decodes what waits, if the teammate's copy has stopped standing in for this one. The next patch would do that too,
   * but after the one that ends a fight none may come for seconds.
   */
  settle(): void {
    const { current } = this;
    if (current !== this && (current !== this.#teammate() || !this.#isShownBy(current))) this.#catchUp();
  }

  #catchUp(): void {
    const { state } = this;
    this.current = this;
    for (const frame of this.#waiting.splice(0)) {
      this.#decoder.triggerChanges = this.#view && this.#keepChanges;
      this.#view = undefined;
      this.#changes = undefined;
      this.#decode(frame);
      this.stage = state.stage;
      this.fightId = state.fightId;
      this.tick = state.tick;
    }
  }

  #isShownBy(other: StateCopy | undefined): boolean {
    return (
      this.stage === "fighting" &&
      other?.stage === "fighting" &&
      other.fightId === this.fightId &&
      other.current === other &&
      this.#patchMs - other.#patchMs < MAX_BEHIND_MS
    );
  }
}
