import { canTurnEndEarly, type FighterView, TICKS_PER_SECOND, turnLimitTicks } from "@matchblade/sim";
import type { JSX } from "preact";
import { canSwap } from "../content/fighter-status.ts";
import { plural } from "../content/words.ts";
import type { RaidProps } from "./boss-bar.tsx";

export function TurnClock({ view, rules, fighter }: RaidProps & { fighter: FighterView | undefined }): JSX.Element {
  const limit = turnLimitTicks(view, rules);
  const ticksLeft = Math.max(0, view.turn.startTick + limit - view.tick);
  const due = view.bombs.filter((bomb) => bomb.fuseTurns === 1).length;
  const hasSwap = fighter !== undefined && canSwap(fighter);
  const share = (ticksLeft / limit) * 100;
  return (
    <section class="turn-clock" aria-label="Turn clock" data-ready={hasSwap}>
      <div class="dial">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle class="dial-track" cx="20" cy="20" r="16" />
          <circle class="dial-hand" cx="20" cy="20" r="16" pathLength="100" stroke-dasharray={`${share} 100`} />
        </svg>
        <b>{Math.ceil(ticksLeft / TICKS_PER_SECOND)}</b>
      </div>
      <div>
        <strong>
          {fighter === undefined
            ? `Turn ${view.turn.number}`
            : fighter.freeSwap
              ? "Any swap"
              : hasSwap
                ? "Your swap"
                : "Next turn"}
        </strong>
        <small data-urgent={due > 0}>
          {due > 0
            ? plural(due, { one: `${due} bomb due`, other: `${due} bombs due` })
            : view.turn.held && canTurnEndEarly(view)
              ? "Turn held"
              : "No blast due"}
        </small>
      </div>
    </section>
  );
}
