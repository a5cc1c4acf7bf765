/** Steps a raid with the inputs of its players, and of the bots that play the other seats. */
import { BOT_SKILL, createBrain, IdleWatch } from "@matchblade/bots";
import {
  Control,
  type DraftCommand,
  type FighterInput,
  inputAllowance,
  isDrafting,
  isWellFormed,
  type Raid,
  type RaidEvent,
  step,
  TICKS_PER_SECOND,
} from "@matchblade/sim";
import { type Member, noteActivity, type Party, type PartyEnv, type RunningRaid } from "./party.ts";

const NO_INPUTS: readonly FighterInput[] = [];

export function startRunning(raid: Raid): RunningRaid {
  return {
    raid,
    inputs: { commands: [], fighters: [] },
    trimmedInputs: 0,
    bots: [],
    draftChoices: new Map(),
  };
}

export function queueDraftChoice({ draftChoices }: RunningRaid, command: DraftCommand): void {
  draftChoices.set(`${command.kind} ${command.seat}`, command);
}

export function stepRaid(party: Party, env: PartyEnv, running: RunningRaid): readonly RaidEvent[] {
  const { raid, inputs, draftChoices } = running;
  running.trimmedInputs = 0;
  if (inputs.commands.length > 0) inputs.commands = [];
  for (let seat = 0; seat < raid.fighters.length; seat++) {
    const control = controlOf(party, env, raid, seat);
    if (control !== raid.fighters[seat].control) inputs.commands.push({ kind: "control", seat, control });
    inputs.fighters[seat] =
      control === Control.Human ? playerInputs(running, seat, party.players[seat]) : botInputs(running, seat);
  }
  if (draftChoices.size > 0) {
    inputs.commands.push(...draftChoices.values());
    draftChoices.clear();
  }
  return step(raid, inputs);
}

function controlOf(party: Party, env: PartyEnv, raid: Raid, seat: number): Control {
  const player = party.players[seat];
  const queue = player?.session?.inputs;
  // An input sent during a draft must not be played when the fight begins.
  if (isDrafting(raid)) queue?.discard();
  if (queue?.hasAction) noteActivity(party);
  // No bot wins a journey fight. One takes an empty seat only beside a person, where it just helps and lobs nothing.
  if (raid.journeyId) return !queue && party.players.some((each) => each?.session) ? Control.Bot : Control.Human;
  if (!player?.hasArrived) return Control.Bot;
  if (!queue) return Control.StandIn;

  player.idleWatch ??= new IdleWatch(seat);
  const limitTicks = env.settings.server.idleSeconds * TICKS_PER_SECOND;
  const resting = player.idleWatch.isResting(raid, queue.hasAttempt, limitTicks);
  if (resting !== player.resting) party.isChanged = true;
  player.resting = resting;
  if (resting) queue.discard();
  return resting ? Control.StandIn : Control.Human;
}

function playerInputs(running: RunningRaid, seat: number, player: Member | undefined): readonly FighterInput[] {
  running.bots[seat] = undefined;
  const queue = player?.session?.inputs;
  if (!queue) return NO_INPUTS;
  const allowance = inputAllowance(running.raid, seat);
  running.trimmedInputs += queue.trim(allowance);
  return queue.take(allowance);
}

function botInputs(running: RunningRaid, seat: number): readonly FighterInput[] {
  const { raid } = running;
  running.bots[seat] ??= {
    brain: createBrain({ seat, seed: raid.setup.seed, skill: BOT_SKILL }, raid.rules),
    inputs: [],
  };
  const { brain, inputs } = running.bots[seat];
  inputs[0] = brain.think(raid);
  return isWellFormed(inputs[0]) ? inputs : NO_INPUTS;
}
