import {
  Control,
  createRaid,
  type Difficulty,
  dailyRaid,
  type FighterInput,
  inputAllowance,
  isAttempt,
  isDrafting,
  Outcome,
  type Raid,
  type RaidCommand,
  type RaidEvent,
  type RaidView,
  ROLES,
  type Role,
  type Rules,
  type StepInputs,
  step,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { type Brain, type CreateBrain, createBrain } from "./brain.ts";
import { IDLE_SECONDS, IdleWatch } from "./idle-watch.ts";
import { journeyHabits } from "./journey-habits.ts";
import { type Lag, LaggedPlayer, snapshotOf } from "./lag.ts";
import type { PlayCounts } from "./play-counts.ts";
import { draftChoices } from "./relics.ts";
import { BOT_SKILL, type Skill } from "./skills.ts";
import type { Strategy } from "./strategies.ts";
export interface BotRaid {
  seed: number;
  bossId: string;
  difficulty: Difficulty;
  /** How many seats are played as people play them. */
  party: number;
  skill: Skill;
  strategy?: Strategy;
  /** How many of the server's own bots help them. */
  bots?: number;
  /** By seat, repeating if the list is short. Left out, the roles take turns by seat and by seed. */
  roles?: Role[];
  /** Everyone's relics. */
  relics?: string[];
  pacts?: string[];
  /** Three fights, whose bosses and relics the drafts draw. */
  gauntlet?: boolean;
  /** Plays that day's boss, difficulty, pacts and board, so that `seed` varies only the players. */
  daily?: string;
  /** Plays that fight of the journey, with players who know only what it has shown by then. */
  journey?: string;
  /** They have not learnt that fight's own idea either. */
  ignoresIdea?: boolean;
  /** How the first seat differs from the others. */
  first?: { skill?: Skill; strategy?: Strategy };
  /** Left out, the players see each tick at once. */
  lag?: Lag;
  /** Takes the stock brain's place for the party. */
  createBrain?: CreateBrain;
}

export type Watch = (raid: Raid, events: readonly RaidEvent[], inputs: StepInputs) => void;

const NO_INPUTS: FighterInput[] = [];

/** One seat as a room runs it: a bot stands in while its player is idle. */
class Seat {
  readonly lagged: LaggedPlayer | undefined;
  private readonly player: Brain | undefined;
  private readonly bot: Brain;
  private readonly idleWatch: IdleWatch | undefined;
  private readonly seat: number;
  private readonly seed: number;

  constructor(seat: number, setup: BotRaid, rules: Rules) {
    const { seed, party, skill, strategy, first, lag, createBrain: create = createBrain } = setup;
    this.seat = seat;
    this.seed = seed;
    this.bot = createBrain({ seat, seed, skill: BOT_SKILL }, rules);
    const habits = setup.journey ? journeyHabits(rules.journey[setup.journey], setup.ignoresIdea) : undefined;
    this.player =
      seat < party ? create({ seat, seed, skill, strategy, habits, ...(seat === 0 && first) }, rules) : undefined;
    this.lagged = this.player && lag && lag.ms > 0 ? new LaggedPlayer(this.player, seat, seed, lag, rules) : undefined;
    // A user's brain is judged by its own play alone, and in the journey no bot stands in for an idle player.
    this.idleWatch = setup.createBrain || setup.journey ? undefined : new IdleWatch(seat);
  }

  choose(raid: Raid, commands: RaidCommand[]): void {
    const { seat, player } = this;
    if (!player) return;
    const { relic, boss } = player.draft?.(raid) ?? draftChoices(raid, seat, this.seed);
    commands.push({ kind: "pick", seat, relic }, { kind: "vote", seat, boss });
  }

  inputs(raid: Raid, commands: RaidCommand[]): readonly FighterInput[] {
    const { seat, player } = this;
    const queue = this.lagged?.queue;
    if (isDrafting(raid)) {
      queue?.discard();
      return NO_INPUTS;
    }
    if (!player) return [this.bot.think(raid)];
    const own = queue ? NO_INPUTS : [player.think(raid)];
    const isResting = this.idleWatch?.isResting(
      raid,
      queue?.hasAttempt ?? isAttempt(own[0]),
      IDLE_SECONDS * TICKS_PER_SECOND,
    );
    const control = isResting ? Control.StandIn : Control.Human;
    if (control !== raid.fighters[seat].control) commands.push({ kind: "control", seat, control });
    if (isResting) {
      queue?.discard();
      return [this.bot.think(raid)];
    }
    queue?.trim(inputAllowance(raid, seat));
    return queue?.take(inputAllowance(raid, seat)) ?? own;
  }
}

/** Plays a whole raid with no server. `watch` sees each tick. */
export function playRaid(setup: BotRaid, hostRules: Rules, watch?: Watch, counts?: PlayCounts): Raid {
  const { seed, bossId, difficulty, party, bots = 0, roles, relics, pacts, gauntlet, daily, journey } = setup;
  const fighters = Array.from({ length: party + bots }, (_, seat) => ({
    control: seat < party ? Control.Human : Control.Bot,
    role: roles ? roles[seat % roles.length] : ROLES[Math.abs(seed + seat) % ROLES.length],
    relics,
  }));
  const choices = daily ? dailyRaid(daily, hostRules) : { seed, bossId, difficulty, pacts, gauntlet, journey };
  const raid = createRaid({ ...choices, fighters }, hostRules);
  const seats = fighters.map((_, seat) => new Seat(seat, setup, raid.rules));
  for (const [seat, { lagged }] of seats.entries()) {
    if (lagged && counts) lagged.onInput = (shown, input) => counts.sent(seat, shown, input, raid.ownRules[seat]);
  }
  let snapshot: RaidView | undefined;
  let wasDrafting = false;
  while (raid.outcome === Outcome.Running) {
    const commands: RaidCommand[] = [];
    if (isDrafting(raid) && !wasDrafting) for (const seat of seats) seat.choose(raid, commands);
    wasDrafting = isDrafting(raid);
    const inputs = { commands, fighters: seats.map((seat) => seat.inputs(raid, commands)) };
    const events = step(raid, inputs);
    watch?.(raid, events, inputs);
    counts?.stepped(raid, events);
    if (!seats[0].lagged) continue;
    snapshot = snapshotOf(raid, snapshot);
    for (const { lagged } of seats) lagged?.advance(snapshot);
  }
  return raid;
}
