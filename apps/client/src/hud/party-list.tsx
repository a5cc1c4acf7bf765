import { Control, type FighterView, fighterRules } from "@matchblade/sim";
import type { JSX } from "preact";
import { bombIcon, fighterFace } from "../art/icons.ts";
import type { RaidProps } from "./boss-bar.tsx";
import { Meter } from "./meter.tsx";

const STATUS_TEXT = {
  reviving: "Reviving",
  down: "Down",
  away: "Away",
  idle: "Idle",
  swapped: "Swapped",
  hasSwap: "Has swap",
};

function statusOf(fighter: FighterView): keyof typeof STATUS_TEXT {
  if (fighter.downed) return fighter.reviveTick > 0 ? "reviving" : "down";
  if (fighter.control === Control.StandIn) return "away";
  if (fighter.idle) return "idle";
  return fighter.swapSpent ? "swapped" : "hasSwap";
}

interface PartyListProps extends RaidProps {
  names: readonly string[];
  seat: number | undefined;
}

export function PartyList({ view, rules, names, seat }: PartyListProps): JSX.Element {
  return (
    <ul class="party" aria-label="Party">
      {view.fighters.map((fighter) => (
        <li
          key={fighter.seat}
          class={`seat-${fighter.seat}`}
          data-status={statusOf(fighter)}
          data-own={fighter.seat === seat}
        >
          <img class="face" src={fighterFace(fighter)} alt="" />
          <div>
            <div class="party-line">
              <bdi class="name">{names[fighter.seat]}</bdi>
              {fighter.control !== Control.Human && <span class="tag">Bot</span>}
            </div>
            <Meter
              label={`Health of ${names[fighter.seat]}`}
              kind="health"
              value={fighter.health}
              max={fighterRules(rules, fighter).fighter.health}
            />
            <div class="party-line">
              <span class="party-status">{STATUS_TEXT[statusOf(fighter)]}</span>
              {fighter.satchel.length > 0 && (
                <span class="party-bombs">
                  <img src={bombIcon()} alt="Bombs:" />
                  {fighter.satchel.length}
                </span>
              )}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
