import {
  angleOf,
  Control,
  clamp,
  cosOf,
  crashAlong,
  distanceBetween,
  type FighterView,
  FULL_TURN,
  isBodyBlocked,
  isCarried,
  isInArc,
  type Point,
  type RaidView,
  sinOf,
  Threat,
  tileMiddle,
  type WarningView,
  wrapAngle,
} from "@matchblade/sim";
import { bossOf, type Mind, signatureTier } from "./mind.ts";

/** Finds where a bot should stand for a soak, a stack, a rampage or a mirror. */

/** To be safely inside a circle, a bot stands within this share of its radius. */
const INSIDE_SHARE = 0.5;
/** To lead a charge into a pillar, a bot stands this far before or behind it. */
const PILLAR_GAP_BLOCKS = 1.1;

const MIRROR_MARGIN_BLOCKS = 0.1;
const BEHIND_GAP_BLOCKS = 0.6;
const ROUNDING_ANGLE = 44;

function standAt(mind: Mind, { x, z }: Point, slack: number): true {
  Object.assign(mind.spot, { x, z, slack });
  return true;
}

/** Each soak goes to the nearest fighter who has none yet. A person is counted on only once they stand in it. */
function ownSoak(mind: Mind, view: RaidView, me: FighterView): WarningView | undefined {
  if (!mind.habits.marks || !mind.noticed.some(({ threat }) => threat === Threat.Soak)) return undefined;
  let free = view.fighters.filter(({ downed }) => !downed);
  for (const soak of mind.noticed) {
    if (soak.threat !== Threat.Soak) continue;
    const [taker] = free
      .filter(
        (other) =>
          other === me ||
          other.control !== Control.Human ||
          (me.control === Control.Human && !other.idle) ||
          distanceBetween(other, soak) <= soak.length,
      )
      .sort((first, second) => distanceBetween(first, soak) - distanceBetween(second, soak));
    if (taker === me) return soak;
    free = free.filter((other) => other !== taker);
  }
  return undefined;
}

/** The nearest place from which the boss would be led into a pillar. */
function lureSpot(mind: Mind, view: RaidView, me: FighterView): Point | undefined {
  const { board, boss } = view;
  const { width } = bossOf(mind, view);
  const least = Math.max(1, signatureTier(mind, view, "rampage") ?? 0);
  let best: Point | undefined;
  for (let tile = 0; tile < board.tiers.length; tile++) {
    if (board.tiers[tile] < least) continue;
    const pillar = tileMiddle(board, tile);
    const angle = angleOf(pillar.x - boss.x, pillar.z - boss.z);
    if (crashAlong(board, boss, width, angle).tier < least) continue;
    const distance = distanceBetween(boss, pillar);
    for (const along of [distance + PILLAR_GAP_BLOCKS, distance - PILLAR_GAP_BLOCKS, width]) {
      const spot = { x: boss.x + cosOf(angle) * along, z: boss.z + sinOf(angle) * along };
      if (along < width || isBodyBlocked(board, spot.x, spot.z, mind.rules.fighter.width)) continue;
      if (!best || distanceBetween(me, spot) < distanceBetween(me, best)) best = spot;
    }
  }
  return best;
}

function noticedMirror({ noticed, habits }: Mind): WarningView | undefined {
  return habits.signature ? noticed.find(({ threat }) => threat === Threat.Mirror) : undefined;
}

/** Whether the bot has noticed a mirror that would reflect a blow from where it stands. */
export function wouldReflect(mind: Mind, me: FighterView): boolean {
  const mirror = noticedMirror(mind);
  return mirror !== undefined && isInArc(mirror, me, MIRROR_MARGIN_BLOCKS);
}

/**
 * The fighter that a mirror faces holds still, so that it stops turning, as long as a teammate can get behind it. The
 * others walk around to its back in short arcs.
 */
function mirrorSpot(mind: Mind, view: RaidView, me: FighterView, mirror: WarningView): Point {
  const { board, boss, fighters } = view;
  const hasHelp = fighters.some((other) => other !== me && !other.downed && !isCarried(view, other, mind.rules));
  if (mirror.follows === me.id && hasHelp) return me;
  const bearing = angleOf(me.x - boss.x, me.z - boss.z);
  const toBack = wrapAngle(mirror.facing - bearing) - FULL_TURN / 2;
  const gap = bossOf(mind, view).width / 2 + BEHIND_GAP_BLOCKS;
  const spots = [clamp(toBack, -ROUNDING_ANGLE, ROUNDING_ANGLE), -Math.sign(toBack) * ROUNDING_ANGLE].map((turn) => {
    const [dx, dz] = [cosOf(bearing + turn), sinOf(bearing + turn)];
    const along = gap / Math.max(Math.abs(dx), Math.abs(dz));
    return { x: boss.x + dx * along, z: boss.z + dz * along };
  });
  const isFree = ({ x, z }: Point): boolean => !isBodyBlocked(board, x, z, mind.rules.fighter.width);
  return (wouldReflect(mind, me) ? spots : spots.slice(0, 1)).find(isFree) ?? me;
}

/** Sets `mind.spot` to where the bot should stand, and returns whether there is such a place. */
export function findSpot(mind: Mind, view: RaidView, me: FighterView): boolean {
  for (const warning of mind.noticed) {
    if (warning.threat === Threat.Stack && mind.habits.marks) {
      // The marked fighter holds still, and the others come to it.
      return standAt(mind, warning, warning.length * INSIDE_SHARE);
    }
    if (warning.threat === Threat.Lure && warning.follows === me.id && mind.habits.signature) {
      const spot = lureSpot(mind, view, me);
      if (spot) return standAt(mind, spot, 0.1);
    }
  }
  const mirror = noticedMirror(mind);
  if (mirror) return standAt(mind, mirrorSpot(mind, view, me, mirror), 0.1);
  const soak = ownSoak(mind, view, me);
  return soak !== undefined && standAt(mind, soak, soak.length * INSIDE_SHARE);
}
