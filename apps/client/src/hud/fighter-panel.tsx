import {
  type FighterView,
  type Gauges,
  Gem,
  minionInReach,
  type RaidView,
  type Rules,
  rubbleInReach,
} from "@matchblade/sim";
import type { JSX } from "preact";
import { bombIcon, gemIcon } from "../art/icons.ts";
import type { Action, ContextAction } from "../controls/bindings.ts";
import { Prompt } from "../controls/prompt.tsx";
import type { RaidProps } from "./boss-bar.tsx";
import { Meter } from "./meter.tsx";

const GAUGES: Record<keyof Gauges, { name: string; gem: number }> = {
  health: { name: "Health", gem: Gem.Health },
  shards: { name: "Shards", gem: Gem.Shards },
  toughness: { name: "Toughness", gem: Gem.Toughness },
  soulfire: { name: "Soulfire", gem: Gem.Soulfire },
  form: { name: "Form", gem: Gem.Form },
};

/** `rules` are the fighter's own. */
interface FighterProps extends RaidProps {
  fighter: FighterView;
}

export function FighterPanel({ fighter, rules }: FighterProps): JSX.Element {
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
            <b>{fighter.satchel[slot]}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the context action would do from where the fighter stands. */
export function contextAction(view: RaidView, fighter: FighterView, rules: Rules): ContextAction | undefined {
  if (minionInReach(view, fighter, rules)) return "toss";
  return !fighter.hasRubble && rubbleInReach(view, fighter, rules) ? "take" : undefined;
}

/** Every move with its key. One that cannot be made just now is dimmed. */
export function MoveList({ view, rules, fighter, onPad }: FighterProps & { onPad: boolean }): JSX.Element {
  const armed = view.tick >= fighter.armedTick;
  const action = contextAction(view, fighter, rules);
  const canThrow = fighter.hasRubble || (armed && fighter.soulfire >= rules.throws.soulfire);
  const moves: [key: Action | { text: string }, label: string, able: boolean][] = [
    ["attack", "Swing", armed],
    [{ text: "Hold" }, fighter.hasRubble ? "Throw rubble" : "Throw", canThrow],
    [onPad ? "takeSwap" : { text: "Right drag" }, "Swap", !fighter.swapSpent],
    ["nextSwap", onPad ? "Next swap" : "Find a swap", !fighter.swapSpent],
    ["pass", "Pass", !fighter.swapSpent],
    ["lob", "Lob bomb", fighter.satchel.length > 0],
    ["jump", "Jump", true],
    ["dash", "Dash", fighter.form >= rules.movement.dashForm],
    ["action", action === "take" ? "Take rubble" : "Toss minion", action !== undefined],
  ];
  if (!onPad) moves.splice(4, 0, ["takeSwap", "Take it", !fighter.swapSpent]);
  return (
    <ul class="move-list" aria-label="Moves">
      {moves.map(([key, label, able]) => (
        <li key={label} data-able={able && !fighter.downed}>
          <span>{label}</span>
          {typeof key === "string" ? <Prompt action={key} /> : <kbd>{key.text}</kbd>}
        </li>
      ))}
    </ul>
  );
}
