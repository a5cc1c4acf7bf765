import type { FighterBody, FighterView } from "@matchblade/sim";
import { readFighter } from "./read.ts";
import type { RoomState } from "./room.ts";

export const BODY_FIELDS = [
  "x",
  "y",
  "z",
  "vy",
  "pushX",
  "pushZ",
  "dashSteps",
  "form",
  "pinned",
  "downed",
] as const satisfies readonly (keyof FighterBody)[];

/**
 * A seat's body as the server last sent it, in the simulation's units and always up to date. The SDK's reconciler takes
 * it in place of a schema instance:
 *
 *     predict.reconciler(liveBody(link.state, link.seat), {
 *       input: link.input,
 *       fields: BODY_FIELDS,
 *       step: (_, body, input) => moveFighter(body, input, latestView, link.rules),
 *     });
 *
 * Make both anew for each connection and each fight.
 */
export function liveBody(state: RoomState, seat: number): FighterBody {
  const fighter = {} as FighterView;
  const body = {} as FighterBody;
  for (const field of BODY_FIELDS) {
    Object.defineProperty(body, field, {
      enumerable: true,
      get(): number | boolean {
        const wire = state.raid.fighters.find(({ id }) => id === seat + 1);
        if (wire) readFighter(wire, fighter, state.tick);
        return fighter[field];
      },
    });
  }
  return body;
}
