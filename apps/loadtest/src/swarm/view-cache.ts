import { RaidReader } from "@matchblade/protocol";
import type { RaidView } from "@matchblade/sim";
import type { StateCopy } from "./state-copy.ts";

/**
 * Converts decoded state to the view that brains read, once a tick for a whole party. Every member's state gives the
 * same view, and converting for each bot would be a third of the generator's work.
 */
export class ViewCache {
  readonly #reader = new RaidReader();
  #fightId = "";
  #view: RaidView | undefined;

  /** Valid until the next call. */
  viewOf({ state, tick, fightId }: StateCopy): RaidView | undefined {
    if (this.#view?.tick !== tick || this.#fightId !== fightId) {
      this.#fightId = fightId;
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
