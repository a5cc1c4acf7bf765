import { RaidReader, type RoomState } from "@matchblade/protocol";
import type { RaidView } from "@matchblade/sim";

/**
 * Converts decoded state to the view that brains read, once a tick for a whole party. Every member's state gives the
 * same view, and converting for each bot would be a third of the generator's work.
 */
export class ViewCache {
  readonly #reader = new RaidReader();
  #fightId = "";
  #view: RaidView | undefined;

  /** Valid until the next call. */
  viewOf(state: RoomState): RaidView | undefined {
    if (this.#view?.tick !== state.tick || this.#fightId !== state.fightId) {
      this.#fightId = state.fightId;
      this.#view = this.#reader.refresh(state);
    }
    return this.#view;
  }

  /** Drops the cached view: a raid that resumes may play some ticks again, differently. */
  forget(): void {
    this.#view = undefined;
    this.#reader.forget();
  }
}
