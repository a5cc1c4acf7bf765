import { RaidError, sentence } from "@matchblade/protocol";
import pTimeout from "p-timeout";
import { type Guests, newGuest } from "../identity/guests.ts";
import type { Moderation } from "../moderation/moderation.ts";
import { banSentence } from "../moderation/sanction-sentences.ts";
import type { Guest } from "../persistence/guests/revocations.ts";
import type { Store } from "../persistence/store/store.ts";

const STORAGE_DEADLINE_MS = 2000;

interface JoiningGuest extends Guest {
  /** The ids that this browser had before. A room that kicked one of them refuses this guest too. */
  formerIds: string[];
}

/** Decides who a join is from, and throws if they are banned. A revoked token gets a new guest, with the same sanctions. */
export async function joiningGuest(
  { guests, moderation, store }: { guests: Guests; moderation: Moderation; store: Pick<Store, "ask" | "bans"> },
  { signed, address, isRejoin }: { signed: Guest | undefined; address: string; isRejoin: boolean },
): Promise<JoiningGuest> {
  if (signed) await guests.refresh([signed.guestId]);
  const { successorId, formerIds } = guests.statusOf(signed?.guestId ?? "");
  // This node may not have heard yet that a deletion moved a sanction, so every related id counts.
  const relatedIds = [signed?.guestId, successorId, ...formerIds].filter((id) => id !== undefined);
  const ban = [undefined, ...relatedIds].map((id) => store.bans.find(id, address)).findLast(Boolean);
  if (ban) throw new RaidError("banned", banSentence(ban));
  if (!signed) return { ...newGuest(), formerIds };

  if (!guests.isRevoked(signed)) {
    if (formerIds.some((id) => moderation.isSanctioned(id))) await inTime(moderation.change(Promise.resolve()));
    return { ...signed, formerIds };
  }
  // An open tab must not turn into another guest in the middle of a raid.
  if (isRejoin) throw new RaidError("signedOut");
  const guest = newGuest();
  if (relatedIds.some((id) => moderation.isSanctioned(id))) {
    const copied = store.ask("copySanctions", successorId ?? signed.guestId, guest.guestId);
    if (!(await inTime(moderation.change(copied)))) throw new RaidError("signedOut");
  }
  return { ...guest, formerIds: relatedIds };
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return pTimeout(work, {
    milliseconds: STORAGE_DEADLINE_MS,
    fallback: () => {
      throw new RaidError("serverError", sentence("recordsUnavailable"));
    },
  });
}
