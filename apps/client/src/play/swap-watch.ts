import { NOBODY, type RaidEvent, type RaidView, REFUSALS, SWAP_REFUSALS, tilesMatched } from "@matchblade/sim";
import type { TilePair } from "../arena/frame.ts";
import { refusalText } from "../content/refusals.ts";
import { t } from "../language/text.ts";

/** Why the player's swap did not do what they meant. */
export type SwapMishap =
  /** `spoiler` is the seat of the friend who moved the gems first. */
  { spoiler: number } | { text: string };

export function isSwapRefusal(reason: number): boolean {
  return SWAP_REFUSALS.some((refusal) => refusal === REFUSALS[reason]);
}

/** Follows a swap from the player's hand to the server's answer, to tell who or what spoiled it on the way. */
export class SwapWatch {
  private sent: { tiles: number[]; wouldMatch: boolean; changedBy?: number } | undefined;
  private matcher: number = NOBODY;

  /** `view` is what the player saw. Every event that is shown after it is news to them. */
  send(view: RaidView, pair: TilePair): void {
    const matched = tilesMatched(view.board, pair);
    this.sent = { tiles: [pair.from, pair.to, ...matched], wouldMatch: matched.length > 0 };
  }

  /** `me` is the creature id of the player's fighter. */
  hear(event: RaidEvent, me: number): SwapMishap | undefined {
    const { sent } = this;
    if (event.kind === "match") this.matcher = event.by;
    if (event.kind === "swap" && event.by !== me) this.noteChange([event.from, event.to], event.by);
    if (event.kind === "gemCleared" && this.matcher !== me) this.noteChange([event.tile], this.matcher);
    const isRefusal = event.kind === "refused" && event.by === me && isSwapRefusal(event.reason);
    if (!isRefusal && !(event.kind === "setUp" && event.by === me && sent?.wouldMatch)) return undefined;
    this.sent = undefined;
    const isSpoiled = !isRefusal || ["swapStale", "swapEmpty", "swapNoMatch"].includes(REFUSALS[event.reason]);
    if (isSpoiled && sent?.changedBy) return { spoiler: sent.changedBy - 1 };
    return { text: isRefusal ? refusalText(event.reason) : t("Those gems just changed. Swap again.") };
  }

  private noteChange(tiles: number[], by: number): void {
    const { sent } = this;
    if (sent && tiles.some((tile) => sent.tiles.includes(tile))) sent.changedBy ??= by;
  }
}
