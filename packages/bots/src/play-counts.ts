/** What went on in some raids, beyond who won. */
import {
  Control,
  type FighterInput,
  moveFighter,
  NO_TILE,
  Outcome,
  type Raid,
  type RaidEvent,
  type RaidView,
  type Rules,
  swapRefusal,
  Threat,
  tilesMatched,
  warningCovers,
} from "@matchblade/sim";

/** The shapes that a player steps out of or jumps. */
const FLOOR_THREATS: Threat[] = [Threat.Strike, Threat.Wave, Threat.Charge, Threat.Spike, Threat.Burst];

/** By then an attack is over on every screen. */
const JUDGED_AFTER_TICKS = 100;

type Warning = Raid["warnings"][number];

const attackKey = ({ source, startTick }: Pick<Warning, "source" | "startTick">): number => startTick * 65_536 + source;

export class PlayCounts {
  /** People's swaps that matched, and those of them that matched four or more. */
  matches = 0;
  largeMatches = 0;
  /** Under lag: swaps that would have matched on the sender's screen. */
  sentMatches = 0;
  /** Under lag: hits by floor shapes, and those on someone who, on their own screen, had left or jumped. */
  floorHits = 0;
  unfairHits = 0;

  /** In the present raid: each floor shape, and by seat, the attacks that caught that player on their own screen. */
  private readonly shapes = new Set<Warning>();
  private caught: Set<number>[] = [];
  private seenTicks: number[] = [];

  /** Call with each input that a player sends over a lagged line. */
  sent(seat: number, shown: RaidView, input: FighterInput, rules: Rules): void {
    const { board } = shown;
    const { swapFrom: from, swapTo: to, swapFromGem: fromGem, swapToGem: toGem, seenTick } = input;
    const me = { ...shown.fighters[seat] };
    const isValid = to !== NO_TILE && !swapRefusal(shown, me, { from, to, fromGem, toGem }, rules);
    if (isValid && tilesMatched(board, { from, to }).length > 0) this.sentMatches++;
    moveFighter(me, input, shown, rules);
    this.caught[seat] ??= new Set();
    for (const shape of this.shapes) {
      if (shape.endTick <= this.seenTicks[seat] || (shape.jumpable && me.y > rules.bossFight.jumpableHeight)) continue;
      for (
        let tick = Math.max(this.seenTicks[seat] + 1, shape.strikeTick);
        tick <= Math.min(seenTick, shape.endTick);
        tick++
      ) {
        if (warningCovers(shape, me.x, me.z, tick)) this.caught[seat].add(attackKey(shape));
      }
    }
    this.seenTicks[seat] = seenTick;
  }

  /** Call after each step. */
  stepped(raid: Raid, events: readonly RaidEvent[]): void {
    for (const warning of raid.warnings) if (FLOOR_THREATS.includes(warning.threat)) this.shapes.add(warning);
    let largest = 0;
    for (const event of events) {
      if (event.kind === "swap") largest = 0;
      if (event.kind !== "match" || raid.fighters[event.by - 1]?.control !== Control.Human) continue;
      if (largest === 0) this.matches++;
      if (largest < 4 && event.size >= 4) this.largeMatches++;
      largest = Math.max(largest, event.size);
    }
    const isOver = raid.outcome !== Outcome.Running;
    const judged = new Set<number>();
    for (const shape of this.shapes) {
      if (!isOver && raid.tick < shape.startTick + JUDGED_AFTER_TICKS) continue;
      this.shapes.delete(shape);
      if (judged.has(attackKey(shape))) continue;
      judged.add(attackKey(shape));
      for (const [seat, caught] of this.caught.entries()) {
        if (!caught || !(shape.hitSeats & (1 << seat))) continue;
        this.floorHits++;
        if (!caught.has(attackKey(shape))) this.unfairHits++;
      }
    }
    if (!isOver) return;
    this.caught = [];
    this.seenTicks = [];
  }
}
