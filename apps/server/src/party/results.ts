/** What a party's results screen shows. */
import type { NamedGuest, ServerMessage } from "@matchblade/protocol";
import { type Participant, type Placing, participantsOf, type RaidSummary } from "@matchblade/protocol/records";
import type { Raid, Role } from "@matchblade/sim";
import type { FinishedRaid } from "../persistence/results/results.ts";
import { summarisePlay } from "../persistence/results/summary.ts";

type Figure = "heartDamage" | "guardDamage" | "bestMatch" | "bestCombo" | "tumorLayers" | "revives";

/** One seat's figures. A bot's `guestId` is empty. */
export type ResultRow = NamedGuest & Pick<Participant, Figure | "weapon"> & { role: Role | "" };

/** The raid as the records have it. Each name has its `guestId` beside it, because that is how an erasure finds it. */
export interface LastResult {
  summary: Omit<RaidSummary, "fighters" | "others">;
  placing: Placing;
  party: number;
  rows: (Participant & { guestId: string | null })[];
}

export interface Results {
  fightId: string;
  rows: ResultRow[];
  /** Absent if the raid had already left this process. */
  last: LastResult | undefined;
}

export function lastResultOf({ summary, placing, guestIds }: FinishedRaid): LastResult {
  const { fighters, others: _others, ...rest } = summary;
  const rows = participantsOf(summary).map((participant, row) => ({ ...participant, guestId: guestIds[row] }));
  return { summary: rest, placing, party: fighters.length, rows };
}

/** `seats` names whoever is in each seat now, for where the records have no name or id. */
export function resultsOf(raid: Raid, seats: NamedGuest[], fightId: string, last: LastResult | undefined): Results {
  const rows = summarisePlay(raid).fighters.map((whole, seat): ResultRow => {
    const own = last?.rows[seat];
    const { weapon, role = "", heartDamage, guardDamage, bestMatch, bestCombo, tumorLayers, revives } = own ?? whole;
    return {
      name: own?.name ?? seats[seat].name,
      // A load bot has no guest id in the records, but has one in its party.
      guestId: own?.guestId ?? seats[seat].guestId,
      ...{ weapon, role, heartDamage, guardDamage, bestMatch, bestCombo, tumorLayers, revives },
    };
  });
  return { fightId, rows, last };
}

export function resultMessage(last: LastResult, receiverId: string): ServerMessage {
  const rows = last.rows.map(({ guestId: _guestId, ...participant }) => participant);
  const summary = { ...last.summary, fighters: rows.slice(0, last.party), others: rows.slice(last.party) };
  const row = last.rows.findIndex(({ guestId }) => guestId === receiverId);
  return { type: "result", payload: { summary, placing: last.placing, ...(row >= 0 && { row }) } };
}
