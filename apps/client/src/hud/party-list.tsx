import { Control, type FighterView, fighterRules, type RaidView, type Rules } from "@matchblade/sim";
import type { JSX } from "preact";
import { canSwap, reviveOf } from "../content/fighter-status.ts";
import { bombIcon, fighterFace, roleIcon } from "../content/icons.ts";
import { ROLE_CONTENT, roleOf } from "../content/roles.ts";
import type { RaidProps } from "./boss-bar.tsx";
import { Meter } from "./meter.tsx";

const STATUS_TEXT = {
  reviving: "Reviving",
  rallying: "Rallying",
  down: "Down",
  away: "Away",
  idle: "Idle",
  swapped: "Swapped",
  hasSwap: "Has swap",
};

function statusOf(view: RaidView, fighter: FighterView, rules: Rules): keyof typeof STATUS_TEXT {
  if (fighter.downed && fighter.rallying) return "rallying";
  if (fighter.downed) return reviveOf(view, fighter, rules).isRunning ? "reviving" : "down";
  if (fighter.control === Control.StandIn) return "away";
  if (fighter.idle) return "idle";
  return canSwap(fighter) ? "hasSwap" : "swapped";
}

function RoleBadge({ fighter }: { fighter: FighterView }): JSX.Element | undefined {
  const role = roleOf(fighter);
  return role && <img class="role-badge" src={roleIcon(role)} alt={ROLE_CONTENT[role].name} />;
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
          data-status={statusOf(view, fighter, rules)}
          data-own={fighter.seat === seat}
        >
          <img class="face" src={fighterFace(fighter)} alt="" />
          <RoleBadge fighter={fighter} />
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
              <span class="party-status">{STATUS_TEXT[statusOf(view, fighter, rules)]}</span>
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
