import { BOSS_ID, Control, Outcome, type RaidEvent, type RaidView } from "@matchblade/sim";

/** Something that a player did. `amount` is a match's size, or a bomb's damage to the heart. */
export interface Moment {
  kind: "match" | "blast" | "lastBlast" | "stagger" | "revive";
  amount: number;
  tick: number;
}

/** How well a moment would bear watching again. A match of five is worth about a revive. */
function worthOf({ kind, amount }: Moment): number {
  return { match: 3 * amount - 8, blast: amount, lastBlast: amount + 8, stagger: 3, revive: 7 }[kind];
}

/** Follows one raid, and keeps the best thing that one player did in it. */
export class BestMoment {
  best: Moment | undefined;
  /** The player's bombs in the air. A blast names no owner, so they are known by tile and damage. */
  private lobbed: string[] = [];

  constructor(best?: Moment) {
    this.best = best;
  }

  /** Takes a snapshot, and returns whether it held a new best. */
  watch(view: RaidView, events: readonly RaidEvent[], seat: number): boolean {
    const { best } = this;
    const { id, control } = view.fighters[seat];
    const offer = (kind: Moment["kind"], amount = 0): void => {
      const moment = { kind, amount, tick: view.tick };
      if (control === Control.Human && worthOf(moment) > (this.best ? worthOf(this.best) : 0)) this.best = moment;
    };
    const lastHeartHit = events.findLast(({ kind }) => kind === "heartHit");
    let isOwnBlast = false;
    let hasHitBoss = false;
    for (const event of events) {
      if (event.kind === "bombLobbed" && event.by === id) {
        this.lobbed.push(`${event.tile} ${view.bombs.find((bomb) => bomb.id === event.bomb)?.damage}`);
      } else if (event.kind === "blast") isOwnBlast = this.lobbed.includes(`${event.tile} ${event.damage}`);
      else if (event.kind === "heartHit" && isOwnBlast) {
        offer(view.outcome === Outcome.Victory && event === lastHeartHit ? "lastBlast" : "blast", event.amount);
      } else if (event.kind === "match" && event.by === id && event.cascade === 0) offer("match", event.size);
      else if (event.kind === "revived" && event.by === id && event.target !== id) offer("revive");
      else if (event.kind === "hit" && event.target === BOSS_ID) hasHitBoss = event.by === id;
      else if (event.kind === "staggered" && hasHitBoss) offer("stagger");
    }
    if (events.some(({ kind }) => kind === "turnEnded")) this.lobbed = [];
    return this.best !== best;
  }
}
