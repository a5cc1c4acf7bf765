import {
  Control,
  createRaid,
  type Difficulty,
  type FighterInput,
  Outcome,
  type Raid,
  type RaidEvent,
  type Rules,
  step,
  WEAPONS,
  type Weapon,
} from "@matchblade/sim";
import { createBrain } from "./brain.ts";
import type { Skill, Strategy } from "./skills.ts";

export interface BotRaid {
  seed: number;
  bossId: string;
  difficulty: Difficulty;
  party: number;
  skill: Skill;
  strategy?: Strategy;
  /** Everyone's weapon. Left out, swords and axes alternate by seat and by seed. */
  weapon?: Weapon;
}

/** Plays a whole raid with a bot in every seat and no network. `watch` sees each tick. */
export function playRaid(
  { seed, bossId, difficulty, party, skill, strategy, weapon }: BotRaid,
  rules: Rules,
  watch?: (raid: Raid, events: readonly RaidEvent[]) => void,
): Raid {
  const fighters = Array.from({ length: party }, (_, seat) => ({
    weapon: weapon ?? WEAPONS[Math.abs(seed + seat) % WEAPONS.length],
    control: Control.Bot,
  }));
  const raid = createRaid({ seed, bossId, difficulty, fighters }, rules);
  const brains = fighters.map((_, seat) => createBrain({ seat, seed, skill, strategy }, rules));
  const inputs = { commands: [], fighters: fighters.map((): FighterInput[] => []) };
  while (raid.outcome === Outcome.Running) {
    for (let seat = 0; seat < party; seat++) inputs.fighters[seat][0] = brains[seat].think(raid);
    const events = step(raid, inputs);
    watch?.(raid, events);
  }
  return raid;
}
