/** Tells a room how its last raid ended. */
import { ResultState } from "@matchblade/protocol";
import { type Participant, type Placing, participantsOf, type RaidSummary } from "@matchblade/protocol/records";
import type { Raid } from "@matchblade/sim";
import type { FinishedRaid } from "../records/results.ts";
import { summarisePlay } from "../records/summary.ts";
import type { RoomContext } from "./context.ts";
import type { Member } from "./party.ts";

/** It is stored with the room, where erasing a guest finds their name by the `guestId` beside it. */
export interface LastResult {
  summary: Omit<RaidSummary, "fighters" | "others">;
  placing: Placing;
  party: number;
  rows: (Participant & { guestId: string | null })[];
}

export function lastResultOf({ summary, placing, guestIds }: FinishedRaid): LastResult {
  const { fighters, others: _others, ...rest } = summary;
  const rows = participantsOf(summary).map((participant, row) => ({ ...participant, guestId: guestIds[row] }));
  return { summary: rest, placing, party: fighters.length, rows };
}

/** Fills the state's results, which have one row for each seat. A tutorial has no `result`, and one player throughout. */
export function listResults({ state, party }: RoomContext, raid: Raid, result: LastResult | undefined): void {
  for (const [seat, whole] of summarisePlay(raid).fighters.entries()) {
    const own = result?.rows[seat];
    const { weapon, role = "", heartDamage, guardDamage, bestMatch, bestCombo, tumorLayers, revives } = own ?? whole;
    state.results.push(
      new ResultState().assign({
        name: own?.name ?? party.nameAt(seat),
        // A load bot is nobody in the records, but a guest in its room.
        guestId: own?.guestId ?? party.players[seat]?.guestId ?? "",
        ...{ weapon, role, heartDamage, guardDamage, bestMatch, bestCombo, tumorLayers, revives },
      }),
    );
  }
  for (const member of party.members) sendResult(member, result);
}

export function sendResult({ connection, guestId }: Member, result: LastResult | undefined): void {
  if (!result || !connection) return;
  const rows = result.rows.map(({ guestId: _guestId, ...participant }) => participant);
  const summary = { ...result.summary, fighters: rows.slice(0, result.party), others: rows.slice(result.party) };
  const row = result.rows.findIndex((each) => each.guestId === guestId);
  connection.client.send("result", { summary, placing: result.placing, ...(row >= 0 && { row }) });
}
