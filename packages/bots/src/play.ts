import {
  Control,
  createRaid,
  type Difficulty,
  dailyRaid,
  type FighterInput,
  isDrafting,
  Outcome,
  type Raid,
  type RaidCommand,
  type RaidEvent,
  type Role,
  type Rules,
  step,
  TICKS_PER_SECOND,
  WEAPONS,
  type Weapon,
} from "@matchblade/sim";
import { type Brain, type CreateBrain, createBrain } from "./brain.ts";
import { IDLE_SECONDS, IdleWatch, isAttempt } from "./idle-watch.ts";
import type { Skill } from "./skills.ts";
import type { Strategy } from "./strategies.ts";

export interface BotRaid {
  seed: number;
  bossId: string;
  difficulty: Difficulty;
  party: number;
  skill: Skill;
  strategy?: Strategy;
  /** Everyone's weapon. Left out, swords and axes alternate by seat and by seed. */
  weapon?: Weapon;
  /** By seat, repeating if the list is short. Left out, each seat has the next role. */
  roles?: Role[];
  /** Everyone's relics. */
  relics?: string[];
  pacts?: string[];
  /** Plays a gauntlet, with bosses and relics drawn at random. */
  gauntlet?: boolean;
  /** Plays that day's boss, difficulty and pacts on one fixed board, so that `seed` varies only the bots. */
  daily?: string;
  /** Plays the first seat as a person: the bots treat it as one, and one of them stands in while it is idle. */
  person?: { skill: Skill; strategy?: Strategy };
  /** Takes the stock brain's place in every seat. */
  createBrain?: CreateBrain;
}

/** Returns a function that gives the first seat's input each tick. A stand-in takes over while the person is idle, as in a room. */
function personIn(raid: Raid, person: Brain, standIn: Brain, commands: RaidCommand[]): () => FighterInput {
  const idleWatch = new IdleWatch(0);
  return () => {
    const input = person.think(raid);
    const isResting = idleWatch.isResting(raid, isAttempt(input), IDLE_SECONDS * TICKS_PER_SECOND);
    const control = isResting ? Control.StandIn : Control.Human;
    if (control !== raid.fighters[0].control) commands.push({ kind: "control", seat: 0, control });
    return isResting ? standIn.think(raid) : input;
  };
}

/** Collects the brains' draft choices. A bot's vote does not count, so a brain that votes is seated as a person during the draft. */
function draftCommands(raid: Raid, brains: Brain[]): RaidCommand[] {
  return brains.flatMap((brain, seat): RaidCommand[] => {
    if (!brain.draft) return [];
    if (!isDrafting(raid)) return [{ kind: "control", seat, control: Control.Bot }];
    const { relic, boss } = brain.draft(raid);
    return [
      { kind: "control", seat, control: Control.Human },
      { kind: "pick", seat, relic },
      { kind: "vote", seat, boss },
    ];
  });
}

/** Plays a whole raid with a bot in every seat and no network. `watch` sees each tick. */
export function playRaid(
  setup: BotRaid,
  hostRules: Rules,
  watch?: (raid: Raid, events: readonly RaidEvent[], brains: readonly Brain[]) => void,
): Raid {
  const { seed, bossId, difficulty, party, skill, strategy, weapon, roles, relics, pacts, gauntlet, daily } = setup;
  const { person, createBrain: create = createBrain } = setup;
  const fighters = Array.from({ length: party }, (_, seat) => ({
    weapon: weapon ?? WEAPONS[Math.abs(seed + seat) % WEAPONS.length],
    control: person && seat === 0 ? Control.Human : Control.Bot,
    role: roles?.[seat % roles.length],
    relics,
  }));
  const choices = daily ? dailyRaid(daily, hostRules) : { seed, bossId, difficulty, pacts, gauntlet };
  const raid = createRaid({ ...choices, fighters }, hostRules);
  const { rules } = raid;
  const brains = fighters.map((_, seat) => create({ seat, seed, skill, strategy }, rules));
  const inputs = { commands: [] as RaidCommand[], fighters: fighters.map((): FighterInput[] => []) };
  const players = brains.map((brain) => (): FighterInput => brain.think(raid));
  if (person) players[0] = personIn(raid, createBrain({ seat: 0, seed, ...person }, rules), brains[0], inputs.commands);
  let wasDrafting = false;
  while (raid.outcome === Outcome.Running) {
    const drafting = isDrafting(raid);
    // As in a room, a user's brain does not think in a draft.
    if (!drafting || !setup.createBrain) {
      for (let seat = 0; seat < party; seat++) inputs.fighters[seat][0] = players[seat]();
    }
    if (drafting !== wasDrafting) inputs.commands.push(...draftCommands(raid, brains));
    wasDrafting = drafting;
    const events = step(raid, inputs);
    if (inputs.commands.length > 0) inputs.commands.length = 0;
    watch?.(raid, events, brains);
  }
  return raid;
}
