import { Control, type FighterView, fighterRules, type RaidView, type Rules } from "@matchblade/sim";
import type { JSX } from "preact";
import { reviveOf } from "../content/fighter-status.ts";
import { fighterFace, roleIcon } from "../content/icons.ts";
import { ROLE_CONTENT, roleOf } from "../content/roles.ts";
import { t } from "../language/text.ts";
import type { RaidProps } from "./boss-bar.tsx";
import { Meter } from "./meter.tsx";

const STATUS_TEXT = {
  reviving: t("Reviving"),
  rallying: t("Rallying"),
  down: t("Down"),
  away: t("Away"),
  idle: t("Idle"),
  swapped: "",
  hasSwap: "",
};

function statusOf(view: RaidView, fighter: FighterView, rules: Rules): keyof typeof STATUS_TEXT {
  if (fighter.downed && fighter.rallying) return "rallying";
  if (fighter.downed) return reviveOf(view, fighter, rules).isRunning ? "reviving" : "down";
  if (fighter.control === Control.StandIn) return "away";
  if (fighter.idle) return "idle";
  return fighter.swapSpent ? "swapped" : "hasSwap";
}

function RoleBadge({ fighter }: { fighter: FighterView }): JSX.Element | undefined {
  const role = roleOf(fighter);
  return role && <img class="role-badge" src={roleIcon(role)} alt={ROLE_CONTENT[role].name} />;
}

interface PartyListProps extends RaidProps {
  names: readonly string[];
  seat: number | undefined;
}

/** Everyone but the player, whose own health is by their controls. A face is ringed while its match is to spend. */
export function PartyList({ view, rules, names, seat }: PartyListProps): JSX.Element {
  const friends = view.fighters.filter((fighter) => fighter.seat !== seat);
  return (
    <ul class="party" aria-label={t("Party")}>
      {friends.map((fighter) => (
        <li key={fighter.seat} class={`seat-${fighter.seat}`} data-status={statusOf(view, fighter, rules)}>
          <img class="face" src={fighterFace(fighter)} alt="" />
          <RoleBadge fighter={fighter} />
          <div>
            <div class="party-line">
              <bdi class="name">{names[fighter.seat]}</bdi>
              <span class="party-status">{STATUS_TEXT[statusOf(view, fighter, rules)]}</span>
              {fighter.control !== Control.Human && <span class="tag">{t("Bot")}</span>}
            </div>
            <Meter
              label={t("Health of {name}", { name: names[fighter.seat] })}
              kind="health"
              value={fighter.health}
              max={fighterRules(rules, fighter).fighter.health}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}
