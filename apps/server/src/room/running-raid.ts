import { type Brain, createBrain, IdleWatch } from "@matchblade/bots";
import {
  Control,
  type DraftCommand,
  type FighterInput,
  inputAllowance,
  isDrafting,
  isWellFormed,
  type Raid,
  type RaidCommand,
  type RaidEvent,
  step,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import type { RaidRecorder } from "../recovery/holder.ts";
import type { InputQueue } from "./input-queue.ts";
import type { Member, Party } from "./party.ts";
import type { Services } from "./services.ts";

const NO_INPUTS: readonly FighterInput[] = [];
const MAX_COMMANDS_PER_TICK = 8;

/** One raid being played, through all its fights: it gathers each tick's inputs from players and bots, steps, and records. */
export class RunningRaid {
  readonly raid: Raid;
  /** A tutorial has none. */
  recorder: RaidRecorder | undefined;
  /** Set when a player begins or stops resting, for the room to clear. */
  seatsChanged = false;
  /** Whether any player did something in the last step. */
  sawAction = false;

  private readonly party: Party;
  private readonly services: Services;
  /** In a tutorial no bot ever stands in: it would do the lesson. */
  private readonly standIns: boolean;
  private readonly bots: ({ brain: Brain; inputs: FighterInput[] } | undefined)[] = [];
  /** Each seat's latest pick and vote since the last step, apart from the other commands so that none is crowded out. */
  private readonly choices = new Map<string, DraftCommand>();
  private readonly inputs = { commands: [] as RaidCommand[], fighters: [] as (readonly FighterInput[])[] };

  constructor(raid: Raid, party: Party, services: Services, standIns: boolean) {
    this.raid = raid;
    this.party = party;
    this.services = services;
    this.standIns = standIns;
  }

  command(command: RaidCommand): void {
    if (this.inputs.commands.length < MAX_COMMANDS_PER_TICK) this.inputs.commands.push(command);
  }

  choose(command: DraftCommand): void {
    this.choices.set(`${command.kind} ${command.seat}`, command);
  }

  step(): readonly RaidEvent[] {
    const { raid, inputs } = this;
    this.sawAction = false;
    for (let seat = 0; seat < raid.fighters.length; seat++) {
      const player = this.party.players[seat];
      const control = this.controlOf(seat, player);
      if (control !== raid.fighters[seat].control) inputs.commands.push({ kind: "control", seat, control });
      inputs.fighters[seat] = control === Control.Human ? this.playerInputs(seat, player) : this.botInputs(seat);
    }
    if (this.choices.size > 0) {
      inputs.commands.push(...this.choices.values());
      this.choices.clear();
    }
    const events = step(raid, inputs);
    this.recorder?.record(inputs);
    if (inputs.commands.length > 0) inputs.commands.length = 0;
    return events;
  }

  private controlOf(seat: number, player: Member | undefined): Control {
    if (!player?.hasArrived) return this.standIns ? Control.Bot : Control.Human;
    const queue = player.connection?.inputs;
    // None of them may be left waiting for the fight.
    if (isDrafting(this.raid)) queue?.discard();
    if (queue?.hasAction) this.sawAction = true;
    if (!this.standIns) return Control.Human;
    const resting = queue !== undefined && this.isResting(seat, player, queue);
    if (resting !== player.resting) {
      player.resting = resting;
      this.seatsChanged = true;
    }
    if (resting) queue.discard();
    return queue && !resting ? Control.Human : Control.StandIn;
  }

  private isResting(seat: number, player: Member, queue: InputQueue): boolean {
    const limitTicks = this.services.settings.server.idleSeconds * TICKS_PER_SECOND;
    player.idleWatch ??= new IdleWatch(seat);
    return player.idleWatch.isResting(this.raid, queue.hasAttempt, limitTicks);
  }

  private playerInputs(seat: number, player: Member | undefined): readonly FighterInput[] {
    this.bots[seat] = undefined;
    const queue = player?.connection?.inputs;
    if (!queue) return NO_INPUTS;
    const allowance = inputAllowance(this.raid, seat);
    this.services.totals.trimmedInputs += queue.trim(allowance);
    return queue.take(allowance);
  }

  private botInputs(seat: number): readonly FighterInput[] {
    const { raid } = this;
    this.bots[seat] ??= {
      brain: createBrain({ seat, seed: raid.setup.seed, skill: "average" }, raid.rules),
      inputs: [],
    };
    const { brain, inputs } = this.bots[seat];
    inputs[0] = brain.think(raid);
    return isWellFormed(inputs[0]) ? inputs : NO_INPUTS;
  }
}
