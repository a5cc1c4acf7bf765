import { RaidReader, type RoomState } from "@matchblade/protocol";
import type { RaidView } from "@matchblade/sim";

/**
 * Turns a party's decoded states into the view that brains read. Copies of one tick give the same view, so it is made
 * once for whoever asks first: made by each bot, it was a third of the generator's work.
 */
export class Lookout {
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

  /** A raid that resumes may play some ticks again, differently. */
  forget(): void {
    this.#view = undefined;
    this.#reader.forget();
  }
}
