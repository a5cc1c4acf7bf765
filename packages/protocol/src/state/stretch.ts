/**
 * While a calm stretches, its end and the enrage move on with every tick. The wire then holds them still, and says in
 * `stretchTick` since when they have been moving.
 */
import type { RaidView } from "@matchblade/sim";
import type { RaidWire } from "./raid.ts";

export function writeStretch(wire: RaidWire, { tick, turn, enrageTick }: RaidView): void {
  const { stretchTick, turnCalmEndTick } = wire;
  const since = stretchTick || tick - 1;
  const isStretching = since > 0 && tick > since && turn.calmEndTick === turnCalmEndTick + tick - since;
  const moved = isStretching ? tick - since : 0;
  if (isStretching !== stretchTick > 0) wire.stretchTick = isStretching ? since : 0;
  if (turnCalmEndTick !== turn.calmEndTick - moved) wire.turnCalmEndTick = turn.calmEndTick - moved;
  if (wire.enrageTick !== enrageTick - moved) wire.enrageTick = enrageTick - moved;
}

export function readStretch(wire: RaidWire, view: RaidView): void {
  const { stretchTick } = wire;
  const moved = stretchTick > 0 ? view.tick - stretchTick : 0;
  view.turn.calmEndTick = wire.turnCalmEndTick + moved;
  view.enrageTick = wire.enrageTick + moved;
}
