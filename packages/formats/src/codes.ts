import { CODES, type Codes, NO_ROLE } from "@matchblade/sim";
import { z } from "zod";

/** The lists of saves and replays up to 0.3.0, which did not store their own. */
const UNSTORED_CODES: Codes = {
  weapon: ["sword", "axe"],
  role: ["bulwark", "sapper", "weaver", "mender"],
  reason: `swapOffBoard swapDowned swapNoneLeft swapNotAdjacent swapTumor swapEmpty swapStale swapOutOfReach swapNoMatch
    lobNoBomb lobTooSoon lobOutOfRange lobOnTumor throwNoSoulfire dashNoForm tossNoForm nothingInReach abilityNoForm
    abilityNoSoulfire abilityNoBombs abilityAtWork abilityTooSoon`.split(/\s+/),
};

const ids = z.array(z.string()).max(256);

export const codesSchema = z.object({ weapon: ids, role: ids, reason: ids }).default(UNSTORED_CODES as never);

/** Today's position of a stored code, or -1 if this release lacks what it stood for. */
function todays(list: keyof Codes, code: number, stored: Codes): number {
  return (CODES[list] as readonly string[]).indexOf(stored[list][code]);
}

/** Changes a stored fighter's codes to today's. A weapon that is gone becomes the first one. */
export function recodeFighter(fighter: { weapon: number; role?: number }, stored: Codes): void {
  fighter.weapon = Math.max(0, todays("weapon", fighter.weapon, stored));
  fighter.role = todays("role", fighter.role ?? NO_ROLE, stored);
}

/** Changes a stored event's codes to today's. Returns false if it names something that is gone. */
export function recodeEvent(event: Record<string, number>, stored: Codes): boolean {
  for (const list of Object.keys(CODES) as (keyof Codes)[]) {
    if (!(list in event)) continue;
    event[list] = todays(list, event[list], stored);
    if (event[list] < 0) return false;
  }
  return true;
}
