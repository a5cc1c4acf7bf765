import { TICKS_PER_SECOND } from "@matchblade/sim";
import type { Census } from "../guards/load.ts";
import type { Party } from "../party/party.ts";
import { isIdle } from "../party/stages.ts";

/** A lobby this new is taken to be filling up, even if nothing is happening in it. */
const NEW_TICKS = 10 * TICKS_PER_SECOND;

export function censusOf(rooms: Iterable<{ party: Party }>): Census {
  const census = { fights: 0, coming: 0 };
  for (const { party } of rooms) {
    if (party.stage === "fighting") census.fights++;
    else if (party.members.length > 0 && (party.tick < NEW_TICKS || !isIdle(party))) census.coming++;
  }
  return census;
}
