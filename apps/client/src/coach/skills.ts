/** The moves that the coach can show: when each is called for, and what counts as having made it. */
import {
  BossState,
  bossResistance,
  distanceBetween,
  type FighterView,
  gapTo,
  gemsMatched,
  HitCause,
  type Idea,
  isCalm,
  isSignalled,
  lobRefusal,
  type RaidEvent,
  type RaidView,
  type Rules,
  Shape,
  Threat,
  tileAt,
  tileMiddle,
  tilesFromBody,
  type WarningView,
  warningCovers,
  wouldToss,
} from "@matchblade/sim";
import type { FloorPoint, TilePair } from "../arena/frame.ts";
import { findSetUp, goodSwaps, leavesBomb } from "./swaps.ts";

/** One snapshot, as one player has it. `rules` are that fighter's own. */
export interface Moment {
  view: RaidView;
  fighter: FighterView;
  rules: Rules;
  events: readonly RaidEvent[];
}

/** A move to act out. All but a swap go from the fighter to `target`. */
export type Demo =
  | { action: "swap"; pair: TilePair }
  | { action: "move" | "attack" | "bomb"; target: FloorPoint; needsAim?: true }
  | { action: "leap"; isNow: boolean };

export interface Skill {
  /** The idea of the journey that brings it. */
  idea: Idea;
  /** A basic move is shown to a newcomer in any raid. The others are shown only in the fight that brings them. */
  isBasic?: true;
  /** Whether a player who puts the move off is stuck, and so should be shown it again. */
  isNeeded?: true;
  demo(moment: Moment): Demo | undefined;
  isMade(moment: Moment): boolean;
}

/** A leap is asked for this long before it is needed, which leaves a person time to react. */
const LEAP_LEAD_TICKS = 11;

export function isRed({ threat, jumpable }: WarningView): boolean {
  return threat <= Threat.Burst && !jumpable;
}

function did(kind: RaidEvent["kind"]): Skill["isMade"] {
  return ({ events, fighter }) =>
    events.some((event) => event.kind === kind && "by" in event && event.by === fighter.id);
}

function matched(isRight: (match: { gem: number; size: number }, moment: Moment) => boolean): Skill["isMade"] {
  return (moment) =>
    moment.events.some(
      (event) =>
        event.kind === "match" && event.by === moment.fighter.id && event.cascade === 0 && isRight(event, moment),
    );
}

/** The search runs again only when the gems or the fighter's place have changed. */
function swapping(search: (moment: Moment) => TilePair | undefined): Skill["demo"] {
  let last: { position: string; pair: TilePair | undefined } | undefined;
  return (moment) => {
    const { view, fighter } = moment;
    if (!isCalm(view) || fighter.swapSpent) return undefined;
    const position = String([
      view.board.gems,
      tileAt(view.board, fighter.x, fighter.z),
      fighter.setUpsLeft,
      view.boss.weakGem,
    ]);
    if (last?.position !== position) last = { position, pair: search(moment) };
    return last.pair && { action: "swap", pair: last.pair };
  };
}

function nearest<Place extends FloorPoint>(places: Place[], to: FloorPoint): Place | undefined {
  return places.sort((one, other) => distanceBetween(one, to) - distanceBetween(other, to))[0];
}

function walkTo(target: FloorPoint | undefined): Demo | undefined {
  return target && { action: "move", target };
}

/** The middle of each tile that the fighter could walk onto. */
function freePlaces({ view, fighter, rules }: Moment): (FloorPoint & { tile: number })[] {
  const { board, boss } = view;
  return [...board.gems.keys()]
    .filter((tile) => tile !== tileAt(board, fighter.x, fighter.z) && board.tiers[tile] === 0)
    .filter((tile) => tilesFromBody(board, tile, boss, rules.bosses[view.bossId].width) > 0)
    .map((tile) => ({ ...tileMiddle(board, tile), tile }));
}

/** How long until an attack that can be leapt reaches the fighter; nothing if none will. */
function ticksToWave({ view: { warnings, tick }, fighter: { x, z } }: Moment): number | undefined {
  const waits = warnings.flatMap((wave) => {
    if (!wave.jumpable) return [];
    if (wave.shape !== Shape.Ring) return warningCovers(wave, x, z, tick) ? wave.strikeTick - tick : [];
    const share = distanceBetween(wave, { x, z }) / wave.length;
    return share > 1 ? [] : wave.strikeTick + share * (wave.endTick - wave.strikeTick) - tick;
  });
  return waits.filter((ticks) => ticks >= -1).sort((one, other) => one - other)[0];
}

function isOver(wave: WarningView, { view: { tick }, fighter }: Moment): boolean {
  return wave.jumpable && tick >= wave.strikeTick && warningCovers(wave, fighter.x, fighter.z, tick);
}

/** The most pressing comes first. Browsers store these keys, so never rename one. */
export const SKILLS = {
  leap: {
    idea: "wave",
    isBasic: true,
    demo(moment) {
      const ticks = ticksToWave(moment);
      return ticks === undefined ? undefined : { action: "leap", isNow: ticks <= LEAP_LEAD_TICKS };
    },
    isMade: (moment) =>
      moment.fighter.y > moment.rules.bossFight.jumpableHeight &&
      moment.view.warnings.some((wave) => isOver(wave, moment)),
  },
  dodge: {
    idea: "dodge",
    isBasic: true,
    demo(moment) {
      const { view, fighter } = moment;
      const isUnder = ({ x, z }: FloorPoint, margin: number): boolean =>
        view.warnings.some((red) => isRed(red) && view.tick < red.strikeTick && warningCovers(red, x, z, 0, margin));
      if (!isUnder(fighter, 0)) return undefined;
      return walkTo(
        nearest(
          freePlaces(moment).filter((place) => !isUnder(place, 0.4)),
          fighter,
        ),
      );
    },
    isMade: ({ view: { warnings, tick }, fighter: { x, z } }) => {
      const striking = warnings.filter((red) => isRed(red) && red.strikeTick === tick);
      return striking.length > 0 && !striking.some((red) => warningCovers(red, x, z, tick));
    },
  },
  toss: {
    idea: "minions",
    demo({ view, fighter, rules }) {
      if (isCalm(view)) return undefined;
      return wouldToss(view, fighter, rules)
        ? { action: "bomb", target: view.boss }
        : walkTo(nearest([...view.minions], fighter));
    },
    isMade: did("tossed"),
  },
  throw: {
    idea: "tumors",
    demo({ view, fighter, rules }) {
      const { board } = view;
      if (!isSignalled(view, rules) || fighter.soulfire < rules.throws.soulfire) return undefined;
      const tumors = [...board.tiers.keys()].filter((tile) => board.tiers[tile] > 0);
      const target = nearest(
        tumors.map((tile) => tileMiddle(board, tile)),
        fighter,
      );
      return target && { action: "attack", target, needsAim: true };
    },
    isMade: ({ events }) => events.some(({ kind }) => kind === "tumorDamaged" || kind === "tumorLayerBroken"),
  },
  lob: {
    idea: "bomb",
    isBasic: true,
    isNeeded: true,
    demo({ view, fighter, rules }) {
      if (fighter.satchel.length === 0 || bossResistance(view, rules) > 0) return undefined;
      const isInRange = !lobRefusal(view, fighter, tileAt(view.board, view.boss.x, view.boss.z), rules);
      return { action: isInRange ? "bomb" : "move", target: view.boss };
    },
    isMade: did("bombLobbed"),
  },
  pocket: {
    idea: "bomb",
    isBasic: true,
    isNeeded: true,
    demo(moment) {
      const { view, fighter } = moment;
      const bombs = view.bombs.filter(({ lobbed }) => !lobbed).map(({ tile }) => tile);
      if (bombs.length === 0 || fighter.satchel.length > 0) return undefined;
      const places = freePlaces(moment);
      // A bomb is pocketed by stepping onto it, so one underfoot takes a step away first.
      const isUnderfoot = bombs.includes(tileAt(view.board, fighter.x, fighter.z));
      return walkTo(nearest(isUnderfoot ? places : places.filter(({ tile }) => bombs.includes(tile)), fighter));
    },
    isMade: did("bombTaken"),
  },
  weak: {
    idea: "weak",
    demo: swapping((moment) => {
      const { board, boss } = moment.view;
      return goodSwaps(moment).find((swap) => gemsMatched(board, swap, boss.weakGem) > 0);
    }),
    isMade: matched(({ gem }, { view }) => gem === view.boss.weakGem),
  },
  four: {
    idea: "fours",
    isBasic: true,
    isNeeded: true,
    demo: swapping((moment) => goodSwaps(moment).find((swap) => leavesBomb(swap, moment.rules)) ?? findSetUp(moment)),
    isMade: matched((match, { rules }) => leavesBomb(match, rules)),
  },
  swap: {
    idea: "bomb",
    isBasic: true,
    isNeeded: true,
    demo: swapping((moment) => goodSwaps(moment)[0]),
    isMade: matched(() => true),
  },
  attack: {
    idea: "guard",
    isBasic: true,
    isNeeded: true,
    demo({ view, fighter, rules }) {
      const { boss } = view;
      const isOpen = boss.state !== BossState.Staggered && boss.state !== BossState.Rising;
      if (!isOpen || !isSignalled(view, rules)) return undefined;
      const isInReach = gapTo(fighter, boss, rules.bosses[view.bossId].width) <= rules.melee.basicBox.reach;
      return { action: isInReach ? "attack" : "move", target: boss };
    },
    isMade: ({ events, fighter }) =>
      events.some((event) => event.kind === "hit" && event.by === fighter.id && event.cause === HitCause.Melee),
  },
} satisfies Record<string, Skill>;
