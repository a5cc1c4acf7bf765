import { Outcome, type Rules, type Star, starsOf, stateHash, TICKS_PER_SECOND } from "@matchblade/sim";
import { type BotRaid, playRaid, type Watch } from "./play.ts";
import type { PlayCounts } from "./play-counts.ts";

/** One kind of raid, played over many seeds. */
export type Cell = Omit<BotRaid, "seed">;

export interface PlayedRaid {
  won: boolean;
  seconds: number;
  /** Only a journey fight has any. */
  stars: Star[];
  stateHash: string;
}

export interface Tally {
  raids: number;
  wins: number;
  /** The median length of all raids, won or lost. */
  medianSeconds: number;
  /** Null when none was won. */
  medianWinSeconds: number | null;
  playedSeconds: number;
  /** The hashes of the final states, combined in order. For one raid it is that raid's own. */
  stateHash: string;
}

export function playSeed(cell: Cell, seed: number, rules: Rules, counts?: PlayCounts, watch?: Watch): PlayedRaid {
  const raid = playRaid({ ...cell, seed }, rules, watch, counts);
  const seconds = (raid.tick - raid.draftTicks) / TICKS_PER_SECOND;
  return {
    won: raid.outcome === Outcome.Victory,
    seconds,
    stars: starsOf(raid, raid.rules),
    stateHash: stateHash(raid),
  };
}

function medianSeconds(raids: PlayedRaid[]): number {
  const sorted = raids.map(({ seconds }) => seconds).sort((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) * 500) / 1000;
}

export function tally(raids: PlayedRaid[]): Tally {
  const wins = raids.filter(({ won }) => won);
  const hash = raids.reduce(
    (sum, raid) => BigInt.asUintN(64, sum * 0x100000001b3n + BigInt(`0x${raid.stateHash}`)),
    0n,
  );
  return {
    raids: raids.length,
    wins: wins.length,
    medianSeconds: medianSeconds(raids),
    medianWinSeconds: wins.length > 0 ? medianSeconds(wins) : null,
    playedSeconds: Math.round(raids.reduce((sum, { seconds }) => sum + seconds, 0)),
    stateHash: hash.toString(16).padStart(16, "0"),
  };
}
