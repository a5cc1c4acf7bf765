/** Tells one mistake from another, by what the player did in the moments around it. */
import {
  BossState,
  distanceBetween,
  type EventOf,
  gemsMatched,
  HitCause,
  heartDamageAt,
  type RaidEvent,
  REFUSALS,
  type Refusal,
  swapsInReach,
  Threat,
  TICKS_PER_SECOND,
  tileMiddle,
  tilesFromBody,
  type WarningView,
  warningCovers,
} from "@matchblade/sim";
import type { FloorPoint } from "../arena/frame.ts";
import { t } from "../language/text.ts";
import { isRed, type Moment } from "./skills.ts";
import { leavesBomb } from "./swaps.ts";

/** Each is read at a glance, in the middle of a fight. Browsers store these keys, so never rename one. */
export const ANSWERS = {
  noMatch: t("No match"),
  outOfReach: t("Too far"),
  secondMatch: t("Wait a turn"),
  noBomb: t("No bomb"),
  lobMissed: t("Missed"),
  bombLeft: t("Pick it up"),
  smallMatch: t("Match four for a bomb"),
  wrongColour: t("Match the ringed gems"),
  lobTooEarly: t("Too early: break its guard first"),
  stoodInRed: t("Step out of red"),
  leftTooLate: t("Too late: move sooner"),
  walkedIn: t("You stepped into it"),
  leaptInRed: t("Red hits in the air too"),
  noLeap: t("Leap over amber"),
  leaptEarly: t("Too early"),
  leaptLate: t("Too late"),
  swungAtTumor: t("Aim straight at it, to throw"),
  stackAlone: t("Gather to share it"),
  spreadTooClose: t("Too close: spread out"),
  soakEmpty: t("Stand in the circle"),
  lureMissed: t("Lead it into a marked tumor"),
  tumorHealed: t("Break this one first"),
  eggHatched: t("Bomb eggs, then cut them"),
  sigilClosed: t("Match inside it sooner"),
  mirrorFront: t("Strike from behind"),
};

export interface Mistake {
  id: keyof typeof ANSWERS;
  /** Where it happened. */
  at: FloorPoint;
  /** The refusal that it answers, if any. */
  event?: RaidEvent;
}

/** Under lag, a hit is told up to half a second after its warning has left the floor. */
const MEMORY_TICKS = 1.5 * TICKS_PER_SECOND;
/** A leap or a step this near in time to a hit was meant for it. */
const NEAR_TICKS = 8;

const BY_REFUSAL: Partial<Record<Refusal, Mistake["id"]>> = {
  swapNoMatch: "noMatch",
  swapOutOfReach: "outOfReach",
  swapNoneLeft: "secondMatch",
  lobNoBomb: "noBomb",
  lobOutOfRange: "outOfReach",
};

const BY_THREAT: Partial<Record<Threat, Mistake["id"]>> = {
  [Threat.Soak]: "soakEmpty",
  [Threat.Lure]: "lureMissed",
  [Threat.Charge]: "lureMissed",
  [Threat.Mirror]: "mirrorFront",
};

export class MistakeWatch {
  /** The latest snapshots, the oldest first. They must not change once they are handed in. */
  private past: Moment[] = [];
  /** A wave has hit a fighter who was on the ground. A leap may yet come, too late. */
  private unleaptTick: number | undefined;

  /** Call with every snapshot. */
  watch(moment: Moment): Mistake | undefined {
    const before = this.past.at(-1) ?? moment;
    this.past = [...this.past.slice(-MEMORY_TICKS), moment];
    const late = this.judgeLateLeap(moment);
    return moment.events.map((event) => this.judge(event, moment, before)).find(Boolean) ?? late;
  }

  private judge(event: RaidEvent, now: Moment, before: Moment): Mistake | undefined {
    const { view, fighter } = now;
    const isMine = "by" in event && event.by === fighter.id;
    const on = (id: Mistake["id"] | undefined, tile?: number): Mistake | undefined =>
      id && { id, at: tile === undefined ? fighter : tileMiddle(view.board, tile), event };
    switch (event.kind) {
      case "refused":
        return isMine
          ? on(BY_REFUSAL[REFUSALS[event.reason]], event.from === event.to ? undefined : event.from)
          : undefined;
      case "match":
        return isMine && event.cascade === 0 ? on(judgeMatch(now, before), event.tile) : undefined;
      case "blast":
        return on(judgeBlast(event, now, before), event.tile);
      case "hit": {
        const isBlow = event.target === fighter.id && event.cause === HitCause.Enemy;
        const isForAll = now.events.some(({ kind }) => ["partyHit", "sigilClosed", "reflected"].includes(kind));
        return isBlow && !isForAll ? on(this.judgeHit(now)) : undefined;
      }
      case "partyHit": {
        const answers = this.warnings().map(({ threat }) => BY_THREAT[threat]);
        return on(answers.find(Boolean), event.tile);
      }
      case "tumorDeflected":
        return isMine ? on("swungAtTumor", event.tile) : undefined;
      case "heartHealed":
        return view.board.tiers[event.tile] > 0 ? on("tumorHealed", event.tile) : undefined;
      case "eggHatched":
      case "sigilClosed":
        return on(event.kind, event.tile);
      case "reflected":
        return event.target === fighter.id ? on("mirrorFront") : undefined;
      default:
        return undefined;
    }
  }

  /** The warnings that have lately struck, the newest first. */
  private warnings(): WarningView[] {
    const lately = this.past.slice(-2 * NEAR_TICKS).reverse();
    return lately.flatMap(({ view }) => view.warnings).filter(({ strikeTick }) => strikeTick <= lately[0].view.tick);
  }

  private judgeHit({ view, fighter }: Moment): Mistake["id"] | undefined {
    const lately = this.past.slice(-NEAR_TICKS);
    const covers = (warning: WarningView, moment: Moment, margin = 0): boolean =>
      warningCovers(warning, moment.fighter.x, moment.fighter.z, moment.view.tick, margin);
    const warning = this.warnings().find((each) => lately.some((moment) => covers(each, moment, 0.3)));
    if (!warning) return undefined;
    if (warning.threat === Threat.Stack) {
      const isApart = view.fighters.some(({ x, z, downed }) => !downed && !warningCovers(warning, x, z, view.tick));
      return isApart ? "stackAlone" : undefined;
    }
    if (warning.threat === Threat.Spread && warning.follows) return "spreadTooClose";
    if (warning.jumpable) {
      const wasHigher = lately.some((moment) => moment.fighter.y > fighter.y);
      if (wasHigher || fighter.y > 0) return wasHigher ? "leaptEarly" : "leaptLate";
      this.unleaptTick = view.tick;
      return undefined;
    }
    if (!isRed(warning) && warning.threat !== Threat.Spread) return undefined;
    const warned = this.past.filter((moment) => moment.view.tick > warning.startTick);
    if (warned.some((moment) => !covers(warning, moment, 0.2))) return "walkedIn";
    if (distanceBetween(lately[0].fighter, fighter) > 0.3) return "leftTooLate";
    return fighter.y > 0 ? "leaptInRed" : "stoodInRed";
  }

  private judgeLateLeap({ view, fighter }: Moment): Mistake | undefined {
    if (this.unleaptTick === undefined) return undefined;
    if (fighter.y === 0 && view.tick - this.unleaptTick < NEAR_TICKS) return undefined;
    this.unleaptTick = undefined;
    return { id: fighter.y > 0 ? "leaptLate" : "noLeap", at: fighter };
  }
}

/** A match is a mistake only if a better one was there to be made. */
function judgeMatch({ events, fighter, rules }: Moment, before: Moment): Mistake["id"] | undefined {
  const { board, boss } = before.view;
  const made = events.flatMap((event) => (event.kind === "match" && event.by === fighter.id ? event : []));
  if (made.some(({ gem, size }) => gem === boss.weakGem || size > 3)) return undefined;
  const others = swapsInReach(before.view, before.fighter, rules);
  if (!leavesBomb({ size: 3 }, rules) && others.some((swap) => leavesBomb(swap, rules))) return "smallMatch";
  return others.some((swap) => gemsMatched(board, swap, boss.weakGem) > 0) ? "wrongColour" : undefined;
}

/** A blast of the player's is a mistake if it reached neither the heart nor anything else. */
function judgeBlast({ tile, damage }: EventOf<"blast">, now: Moment, before: Moment): Mistake["id"] | undefined {
  const { view, rules } = before;
  const bomb = view.bombs.find((each) => each.tile === tile && each.owner === now.fighter.id);
  const isOfUse = now.events.some(({ kind }) => ["eggCracked", "tumorDamaged", "tumorLayerBroken"].includes(kind));
  if (!bomb || isOfUse) return undefined;
  if ((bomb.lobbed || !rules.handicaps.lobbedOnly) && heartDamageAt(view, tile, damage, rules) > 0) return undefined;
  if (!bomb.lobbed) return "bombLeft";
  const tiles = tilesFromBody(view.board, tile, view.boss, rules.bosses[view.bossId].width);
  return tiles > rules.bombs.fullRadiusTiles || view.boss.state === BossState.Staggered ? "lobMissed" : "lobTooEarly";
}
