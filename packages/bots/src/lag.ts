/** A player at the far end of a slow connection, played through the client's timeline and clock, and the room's input queue. */

import { InputQueue } from "@matchblade/protocol/input-queue";
import { ArrivalGauge, InputClock } from "@matchblade/protocol/input-timing";
import { Timeline } from "@matchblade/protocol/timeline";
import {
  createRandom,
  type FighterInput,
  fighterRules,
  isDrafting,
  moveFighter,
  type Raid,
  type RaidEvent,
  type RaidView,
  type Random,
  type Rules,
  randomShare,
  TICK_MS,
} from "@matchblade/sim";
import type { Brain } from "./brain.ts";

export interface Lag {
  /** The round trip. */
  ms: number;
  /** The most by which a round trip differs from that. A line with jitter also stalls now and then. */
  jitterMs?: number;
}

const STALL = { ms: 300, everyMs: 20_000 };

/** A copy of what players can see, which later steps do not change. It shares the board with `before` if that is the same. */
export function snapshotOf(raid: Raid, before?: RaidView): RaidView {
  const { board } = raid;
  const copies = <Row>(rows: Row[]): Row[] => rows.map((row) => ({ ...row }));
  return {
    ...raid,
    board:
      before?.board.revision === board.revision && before.fight === raid.fight
        ? before.board
        : { ...board, gems: [...board.gems], tiers: [...board.tiers], tumorHp: [...board.tumorHp] },
    turn: { ...raid.turn },
    fighters: raid.fighters.map((fighter) => ({ ...fighter, satchel: [...fighter.satchel] })),
    boss: { ...raid.boss },
    minions: copies(raid.minions),
    bombs: copies(raid.bombs),
    items: copies(raid.items),
    warnings: copies(raid.warnings),
  };
}

const NO_EVENTS: RaidEvent[] = [];

export class LaggedPlayer {
  readonly queue = new InputQueue();
  /** Called with each view that the player has on screen, their own fighter predicted, and the input that they send. */
  onInput: ((shown: RaidView, input: FighterInput) => void) | undefined;
  private readonly timeline = new Timeline();
  private readonly clock = new InputClock();
  private readonly arrivals = new ArrivalGauge();
  private shiftMs = 0;
  private readonly down: { atMs: number; view: RaidView; acked: number; shiftMs: number }[] = [];
  private readonly up: { atMs: number; input: FighterInput }[] = [];
  /** The inputs that the server has not yet acknowledged. */
  private readonly pending: FighterInput[] = [];
  private acked = 0;
  private stallAtMs: number;
  private dueMs: number;
  private readonly random: Random;
  private readonly brain: Brain;
  private readonly seat: number;
  private readonly lag: Lag;
  private readonly rules: Rules;

  constructor(brain: Brain, seat: number, seed: number, lag: Lag, rules: Rules) {
    this.brain = brain;
    this.seat = seat;
    this.lag = lag;
    this.rules = rules;
    this.random = createRandom(seed + (seat + 1) * 0x10_0000_0000);
    this.dueMs = (1 + randomShare(this.random)) * TICK_MS;
    this.stallAtMs = randomShare(this.random) * STALL.everyMs;
  }

  /** Call after each step. The player sends what is due before the next, and the queue gets what arrives by then. */
  advance(latest: RaidView): void {
    const serverMs = latest.tick * TICK_MS;
    const { queue, shiftMs } = this;
    this.down.push({ atMs: this.arrival(serverMs, this.down), view: latest, acked: queue.acked, shiftMs });
    this.shiftMs = 0;
    for (; this.dueMs < serverMs + TICK_MS; this.dueMs += this.clock.nextStepMs()) this.play(this.dueMs);
    while (this.up[0]?.atMs <= serverMs + TICK_MS) {
      const [{ atMs, input }] = this.up.splice(0, 1);
      queue.push(input);
      this.shiftMs += this.arrivals.arrive(atMs, serverMs);
    }
  }

  private play(nowMs: number): void {
    while (this.down[0]?.atMs <= nowMs) {
      const [{ atMs, view, acked, shiftMs }] = this.down.splice(0, 1);
      this.timeline.add({ view, events: NO_EVENTS }, atMs);
      this.pending.splice(0, acked - this.acked);
      this.acked = acked;
      if (shiftMs !== 0) this.clock.shift(shiftMs);
    }
    const moment = this.timeline.advance(nowMs);
    if (moment && !isDrafting(moment.current)) this.send(moment.current, nowMs);
  }

  private send(current: RaidView, nowMs: number): void {
    const newest = this.timeline.latest ?? current;
    const me = { ...newest.fighters[this.seat] };
    const rules = fighterRules(this.rules, me);
    for (const input of this.pending) moveFighter(me, input, newest, rules);
    const shown = { ...current, fighters: current.fighters.with(this.seat, me) };
    const input = { ...this.brain.think(shown), seenTick: Math.round(this.timeline.tickAt(nowMs)) };
    this.onInput?.(shown, input);
    this.pending.push(input);
    this.up.push({ atMs: this.arrival(nowMs, this.up), input });
  }

  /** As in TCP, nothing overtakes. */
  private arrival(sentMs: number, earlier: { atMs: number }[]): number {
    const { ms, jitterMs = 0 } = this.lag;
    if (jitterMs === 0) return sentMs + ms / 2;
    if (sentMs > this.stallAtMs + STALL.ms) this.stallAtMs += 2 * randomShare(this.random) * STALL.everyMs;
    const leavesMs = sentMs > this.stallAtMs ? this.stallAtMs + STALL.ms : sentMs;
    const atMs = leavesMs + Math.max(0, ms + jitterMs * (2 * randomShare(this.random) - 1)) / 2;
    return Math.max(atMs, earlier.at(-1)?.atMs ?? 0);
  }
}
