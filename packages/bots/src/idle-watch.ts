import {
  AttackState,
  distanceBetween,
  gapTo,
  isCalm,
  isDrafting,
  type Point,
  type Raid,
  TICKS_PER_SECOND,
} from "@matchblade/sim";

/** How long a player may do nothing before a bot stands in, unless the host says otherwise. */
export const IDLE_SECONDS = 15;

/** Walking this far counts as playing, so that a newcomer who is still learning keeps their seat. */
const STRIDE_BLOCKS = 1.5;
/** Swinging this near to an enemy counts as playing, even if every swing misses. */
const NEAR_MISS_BLOCKS = 3;
/** A player who takes their seat back must play within this time, or the stand-in returns. */
const RETURN_TICKS = 5 * TICKS_PER_SECOND;

/** Reading the gems looks like doing nothing, so the extra time that a calm gives a slow reader does not count. */
function isCalmStretched(raid: Raid): boolean {
  return isCalm(raid) && raid.tick >= raid.turn.startTick + raid.rules.turns.calmTicks;
}

/** Decides whether a bot should stand in for a seat's player, from what their fighter does and not from key presses. */
export class IdleWatch {
  private readonly seat: number;
  private idleTicks = 0;
  private resting = false;
  private lastPlace: Point | undefined;

  constructor(seat: number) {
    this.seat = seat;
  }

  /** Call once a tick, before the step. `attempting` is whether a waiting input `isAttempt`. */
  isResting(raid: Raid, attempting: boolean, limitTicks: number): boolean {
    const fighter = raid.fighters[this.seat];
    if (isDrafting(raid)) return this.resting;
    if (this.resting) {
      if (!attempting) return true;
      this.idleTicks = Math.max(0, limitTicks - RETURN_TICKS);
      this.lastPlace = undefined;
    }
    this.lastPlace ??= { x: fighter.x, z: fighter.z };
    const hasGone = attempting && distanceBetween(fighter, this.lastPlace) >= STRIDE_BLOCKS;
    if (hasGone || (!this.resting && this.hasActed(raid))) {
      this.idleTicks = 0;
      this.lastPlace = undefined;
    } else if (!fighter.downed && !isCalmStretched(raid)) {
      this.idleTicks++;
    }
    this.resting = this.idleTicks > limitTicks;
    return this.resting;
  }

  private hasActed({ events, fighters, boss, minions, rules }: Raid): boolean {
    const fighter = fighters[this.seat];
    const isReviving = fighters.some(
      (other) => other !== fighter && other.downed && distanceBetween(other, fighter) <= rules.fighter.reviveRange,
    );
    const isSwingingNearFoe =
      fighter.attackState !== AttackState.Idle &&
      [boss, ...minions].some((enemy) => gapTo(fighter, enemy, enemy.width) <= NEAR_MISS_BLOCKS);
    return (
      isSwingingNearFoe ||
      (isReviving && !fighter.downed) ||
      events.some((event) => {
        // A swap that was refused is still someone trying.
        if (event.kind === "refused") return event.by === fighter.id && event.from !== event.to;
        return (
          (event.kind === "swap" || event.kind === "hit" || event.kind === "bombLobbed") && event.by === fighter.id
        );
      })
    );
  }
}
