import {
  abilityRefusal,
  canTurnEndEarly,
  type FighterView,
  fighterRules,
  type Gauges,
  Gem,
  minionInReach,
  type RaidView,
  type Rules,
  rubbleInReach,
} from "@matchblade/sim";
import type { JSX } from "preact";
import { canSwap } from "../content/fighter-status.ts";
import { bombIcon, gemIcon, roleIcon } from "../content/icons.ts";
import { ROLE_CONTENT, roleOf } from "../content/roles.ts";
import { Prompt } from "../controls/prompt.tsx";
import type { Action, ContextAction } from "../preferences/bindings.ts";
import type { RaidProps } from "./boss-bar.tsx";
import { Meter } from "./meter.tsx";

const GAUGES: Record<keyof Gauges, { name: string; gem: number }> = {
  health: { name: "Health", gem: Gem.Health },
  shards: { name: "Shards", gem: Gem.Shards },
  toughness: { name: "Toughness", gem: Gem.Toughness },
  soulfire: { name: "Soulfire", gem: Gem.Soulfire },
  form: { name: "Form", gem: Gem.Form },
};

const ABILITY_STATES = { ready: "Ready", waiting: "Not ready", atWork: "At work" };

interface FighterProps extends RaidProps {
  fighter: FighterView;
}

/** The role's ability and what it costs. A cost that the fighter cannot pay is marked. */
function AbilitySlot({ view, fighter, rules }: FighterProps): JSX.Element | null {
  const role = roleOf(fighter);
  if (!role) return null;
  const refusal = abilityRefusal(view, fighter, rules);
  const atWork = fighter.freeSwap || view.tick < fighter.abilityEndTick;
  const state = atWork ? "atWork" : refusal || fighter.downed ? "waiting" : "ready";
  const costs = fighterRules(rules, fighter).roles;
  return (
    <section class="ability" aria-label="Ability" data-state={state}>
      <img class="ability-sign" src={roleIcon(role)} alt={ABILITY_STATES[state]} />
      <strong>{ROLE_CONTENT[role].ability}</strong>
      <small>
        {(["form", "soulfire"] as const).map((gauge) => (
          <span key={gauge} data-urgent={fighter[gauge] < costs[gauge]}>
            <img src={gemIcon(GAUGES[gauge].gem)} alt={GAUGES[gauge].name} />
            {costs[gauge]}
          </span>
        ))}
      </small>
    </section>
  );
}

export function FighterPanel(props: FighterProps): JSX.Element {
  const { fighter } = props;
  const rules = fighterRules(props.rules, fighter);
  return (
    <section class="fighter-panel" aria-label="Your fighter">
      {(Object.keys(GAUGES) as (keyof Gauges)[]).map((gauge) => (
        <div key={gauge} class={`gauge gauge-${gauge}`}>
          <img src={gemIcon(GAUGES[gauge].gem)} alt="" />
          <small>{GAUGES[gauge].name}</small>
          <Meter
            label={GAUGES[gauge].name}
            kind={gauge}
            value={fighter[gauge]}
            max={gauge === "health" ? rules.fighter.health : rules.fighter[gauge].max}
          >
            <span>{gauge === "health" ? Math.ceil(fighter.health) : Math.floor(fighter[gauge])}</span>
          </Meter>
        </div>
      ))}
      <ul class="satchel" aria-label="Satchel">
        {Array.from({ length: rules.bombs.satchelSize }, (_, slot) => (
          <li key={slot} data-empty={slot >= fighter.satchel.length}>
            <img src={bombIcon()} alt={slot < fighter.satchel.length ? "Bomb" : "Empty"} />
            <b key={fighter.satchel[slot]}>{fighter.satchel[slot]}</b>
          </li>
        ))}
      </ul>
      <AbilitySlot {...props} />
    </section>
  );
}

/** What the context action would do from where the fighter stands. */
export function contextAction(view: RaidView, fighter: FighterView, rules: Rules): ContextAction | undefined {
  if (minionInReach(view, fighter, rules)) return "toss";
  return !fighter.hasRubble && rubbleInReach(view, fighter, rules) ? "take" : undefined;
}

/** Every move with its key. One that cannot be made just now is dimmed. */
export function MoveList({ view, rules: raidRules, fighter, onPad }: FighterProps & { onPad: boolean }): JSX.Element {
  const rules = fighterRules(raidRules, fighter);
  const role = roleOf(fighter);
  const standing = !fighter.downed;
  const hasSwap = canSwap(fighter);
  const armed = view.tick >= fighter.armedTick;
  const action = contextAction(view, fighter, rules);
  const canThrow = fighter.hasRubble || (armed && fighter.soulfire >= rules.throws.soulfire);
  const moves: [key: Action | { text: string }, label: string, able: boolean][] = [
    ["attack", "Swing", standing && armed],
    [{ text: "Hold" }, fighter.hasRubble ? "Throw rubble" : "Throw", standing && canThrow],
    [onPad ? "takeSwap" : { text: "Right drag" }, "Swap", hasSwap],
    ["nextSwap", onPad ? "Next swap" : "Find a swap", hasSwap],
    ["pass", "Pass", standing && !fighter.swapSpent && canTurnEndEarly(view)],
    ["lob", "Lob bomb", standing && fighter.satchel.length > 0],
    ["jump", "Jump", standing],
    ["dash", "Dash", standing && fighter.form >= rules.movement.dashForm],
    ["action", action === "take" ? "Take rubble" : "Toss minion", standing && action !== undefined],
  ];
  if (!onPad) moves.splice(4, 0, ["takeSwap", "Take it", hasSwap]);
  if (role) moves.push(["ability", ROLE_CONTENT[role].ability, standing && !abilityRefusal(view, fighter, raidRules)]);
  return (
    <ul class="move-list" aria-label="Moves">
      {moves.map(([key, label, able]) => (
        <li key={label} data-able={able}>
          <span>{label}</span>
          {typeof key === "string" ? <Prompt action={key} /> : <kbd>{key.text}</kbd>}
        </li>
      ))}
    </ul>
  );
}
