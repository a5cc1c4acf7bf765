/** What the draft's screen and the view of it from outside have in common. */
import { type FighterView, isDrafting, type RaidView, type Rules, TICKS_PER_SECOND } from "@matchblade/sim";
import type { JSX } from "preact";
import { bossPortrait, fighterFace } from "../content/icons.ts";
import { t } from "../language/text.ts";

/** Time to see the last boss fall. */
const FALL_TICKS = 2 * TICKS_PER_SECOND;

export interface DraftProps {
  view: RaidView;
  rules: Rules;
  names: readonly string[];
}

export function showsDraft(view: RaidView, rules: Rules): boolean {
  const fallTicks = view.route.length === 0 ? 0 : Math.min(FALL_TICKS, rules.gauntlet.draftTicks / 4);
  return isDrafting(view) && view.tick - view.draftStartTick >= fallTicks;
}

export function draftTitle(view: RaidView): string {
  return t("Fight {fight} of {fights}", { fight: view.route.length + 1, fights: view.gauntletFights });
}

export function draftSeconds(view: RaidView): number {
  return Math.ceil((view.draftEndTick - view.tick) / TICKS_PER_SECOND);
}

export function Face({ fighter, name = "" }: { fighter: FighterView; name?: string }): JSX.Element {
  return <img class={`face seat-${fighter.seat}`} src={fighterFace(fighter)} alt={name} />;
}

/** A boss that is put to the vote, with those who have voted for it. */
export function BossOffer({ view, rules, names, boss }: DraftProps & { boss: number }): JSX.Element {
  const offered = Object.values(rules.bosses)[boss];
  return (
    <>
      <img class="emblem" src={bossPortrait(offered)} alt="" />
      <b>{offered.name}</b>
      <small>{offered.blurb}</small>
      <span class="voters">
        {view.fighters.map(
          (each) => each.vote === boss && <Face key={each.seat} fighter={each} name={names[each.seat]} />,
        )}
      </span>
    </>
  );
}
