import {
  type FighterView,
  fighterRules,
  isAwaited,
  isCalm,
  isSignalled,
  latestCalmEnd,
  type RaidView,
  type Rules,
} from "@matchblade/sim";
import type { JSX } from "preact";
import { t } from "../language/text.ts";
import { Glyph } from "../widgets/glyph.tsx";
import type { RaidProps } from "./boss-bar.tsx";
import { Ring } from "./meter.tsx";

/** The part of the turn. The style sheets colour the whole HUD by it. */
export function halfOf(view: RaidView, rules: Rules): "calm" | "signal" | "clash" {
  if (!isCalm(view)) return "clash";
  return isSignalled(view, rules) ? "signal" : "calm";
}

/** The calm's ring counts in the time that it would stretch, and drops that once nobody is awaited. */
function shareLeft(view: RaidView, rules: Rules): number {
  const { tick, turn } = view;
  if (!isCalm(view)) return 1 - (tick - turn.calmEndTick) / rules.turns.clashTicks;
  const latestTick = Math.max(turn.calmEndTick, latestCalmEnd(view, rules));
  const mayStretch = !isSignalled(view, rules) && view.fighters.some(isAwaited);
  return ((mayStretch ? latestTick : turn.calmEndTick) - tick) / (latestTick - turn.startTick);
}

const TOKEN_LABELS = {
  match: { left: t("Match to spend"), spent: t("Match spent") },
  setUp: { left: t("Set-up to spend"), spent: t("Set-up spent") },
};

function Token({ glyph, isLeft }: { glyph: "match" | "setUp"; isLeft: boolean }): JSX.Element {
  const label = TOKEN_LABELS[glyph][isLeft ? "left" : "spent"];
  return (
    <span class="token" role="img" aria-label={label} data-left={isLeft}>
      <Glyph name={glyph} />
    </span>
  );
}

/** A ring that runs down through each half of the turn, and the swaps that the player has left in it. */
export function TurnClock({ view, rules, fighter }: RaidProps & { fighter: FighterView | undefined }): JSX.Element {
  const calm = isCalm(view);
  return (
    <section class="turn-clock" aria-label={t("Turn")}>
      <Ring label={calm ? t("Calm") : t("Clash")} share={shareLeft(view, rules)}>
        <Glyph name={halfOf(view, rules) === "calm" ? "gem" : "blades"} />
      </Ring>
      {fighter && <Token glyph="match" isLeft={!fighter.swapSpent} />}
      {fighter && fighterRules(rules, fighter).board.setUps > 0 && (
        <Token glyph="setUp" isLeft={fighter.setUpsLeft > 0} />
      )}
    </section>
  );
}
