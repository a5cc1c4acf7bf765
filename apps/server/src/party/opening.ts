/** The three ways in which a party comes to be: new, around a recovered raid, or from a room stored between raids. */
import type { RaidChoices, RaidKind } from "@matchblade/protocol";
import { newRaidId } from "../identity/raid-ids.ts";
import type { ResumedRaid, StoredRoom } from "../persistence/recovery/holder.ts";
import { choose } from "./choices.ts";
import { beginsAtOnce } from "./journey.ts";
import { createParty, log, type Party, type PartyEnv } from "./party.ts";
import { readSavedRoom, restoreParty } from "./saved-party.ts";
import { resumeRaid } from "./stages.ts";
import type { Ticket } from "./ticket.ts";

/** A request to open a room. Like a ticket, it may come from another node. */
export interface NewRaid extends RaidChoices {
  kind: RaidKind;
  loadTest: boolean;
  /** See `queueOf`. */
  queue?: string;
  /** The ticket of the player who opens it. */
  founder: Ticket;
  /** The node to open it on. */
  processId?: string;
}

export type Opening = { fresh: NewRaid } | { resumed: ResumedRaid } | { stored: StoredRoom };

/** A process that crashes cannot say whom it dropped, so the one that restores the party does. */
function logCrash(party: Party): void {
  if (party.chat.hasLostLines) for (const member of party.awaited) log(party, "dropped", member, "serverCrashed");
}

export function openParty(opening: Opening, env: PartyEnv): Party {
  if ("fresh" in opening) {
    const party = createParty(newRaidId(), opening.fresh.kind, opening.fresh.loadTest, env.settings.rules);
    choose(party, env, opening.fresh);
    party.beginsAtOnce = beginsAtOnce(opening.fresh);
    return party;
  }
  if ("resumed" in opening) {
    const { raidId, raid, event, loadTest, party: saved } = opening.resumed;
    const party = restoreParty(raidId, readSavedRoom(saved, loadTest), env);
    logCrash(party);
    resumeRaid(party, raid, event);
    return party;
  }
  const { raidId, lastRaid } = opening.stored;
  const saved = readSavedRoom(opening.stored.party, false);
  const party = restoreParty(raidId, saved, env);
  logCrash(party);
  party.awaited = [];
  if (lastRaid && saved.results) {
    party.results = { ...saved.results, last: saved.lastResult };
    party.stage = "results";
  }
  return party;
}
