import { BossState, type Pattern } from "@matchblade/sim";
import { AT_REST, type Stance } from "../art/bosses/puppet.ts";
import type { Effect } from "../sound/effects.ts";
import { entryOf } from "./lookup.ts";

export function stance(changes: Partial<Stance>): Stance {
  return { ...AT_REST, ...changes };
}

export interface PatternContent {
  windup: Stance;
  blow: Stance;
  /** The sound at the start of the wind-up. Marks and signatures have their own. */
  sound?: Effect;
}

const MARKING: PatternContent = {
  windup: stance({ rear: 0.5, arm: 1, jaw: 0.4 }),
  blow: stance({ rear: -0.6, crouch: 0.8, arm: -1, jaw: 1 }),
};

/** Each pattern has its own wind-up, so that an attack can be read from the boss as well as from the floor. */
const PATTERN_CONTENT = {
  slam: {
    windup: stance({ rear: 0.7, crouch: -0.5, arm: 1, offArm: 1, jaw: 0.6 }),
    blow: stance({ rear: -0.7, crouch: 1, arm: -1, jaw: 1 }),
    sound: "warning",
  },
  sweep: {
    windup: stance({ rear: 0.45, crouch: 0.4, arm: 1 }),
    blow: stance({ rear: -1, arm: -1, offArm: 0.3, jaw: 1 }),
    sound: "warning",
  },
  wave: {
    windup: stance({ rear: 0.8, crouch: -0.4, lift: 62, arm: 0.4, offArm: 0.7 }),
    blow: stance({ crouch: 1.4, arm: -0.4, jaw: 1 }),
    sound: "waveWarning",
  },
  charge: {
    windup: stance({ rear: -0.5, crouch: 0.8, arm: 0.8, offArm: 0.9 }),
    blow: stance({ rear: -1, crouch: 0.4, arm: 0.7, jaw: 0.5 }),
    sound: "warning",
  },
  spikes: {
    windup: stance({ rear: 0.9, crouch: 0.6, offArm: 0.6, jaw: 0.3 }),
    blow: stance({ rear: -0.9, crouch: -0.3, offArm: 0.2, jaw: 1 }),
    sound: "warning",
  },
  cross: {
    windup: stance({ rear: 1, lift: 22, arm: 1, jaw: 1 }),
    blow: stance({ rear: -0.6, crouch: 1.2, arm: -0.8 }),
    sound: "warning",
  },
  sow: {
    windup: stance({ rear: 0.2, crouch: -0.3, offArm: 1 }),
    blow: stance({ rear: -0.5, crouch: 0.5, offArm: 0.3 }),
    sound: "conjure",
  },
  burst: {
    windup: stance({ rear: -0.4, crouch: 1, arm: -0.4, offArm: 0.5 }),
    blow: stance({ rear: 0.5, crouch: -0.6, arm: 0.6, offArm: 1, jaw: 1 }),
    sound: "warning",
  },
  summon: {
    windup: stance({ rear: 0.7, crouch: -0.5, arm: 0.45, offArm: 1, jaw: 1 }),
    blow: stance({ crouch: 0.7, jaw: 0.6 }),
    sound: "conjure",
  },
  stack: MARKING,
  spread: { ...MARKING, windup: stance({ rear: 0.5, arm: 0.6, offArm: 1, jaw: 1 }) },
  soak: { ...MARKING, windup: stance({ crouch: 0.9, arm: -0.6, jaw: 0.4 }) },
} satisfies Partial<Record<Pattern, PatternContent>>;

/** The stances for a pattern: a boss's own if it has some, else the common ones, else those of a slam. */
export function patternContent(
  pattern: string,
  mechanics: readonly { pattern: Pattern; stances?: PatternContent }[],
): PatternContent {
  const own = mechanics.find((mechanic) => mechanic.pattern === pattern)?.stances;
  return own ?? entryOf<PatternContent>(PATTERN_CONTENT, pattern) ?? PATTERN_CONTENT.slam;
}

export const STATE_STANCES: Partial<Record<BossState, Stance>> = {
  [BossState.Dazed]: stance({ rear: -0.3, crouch: 0.6, jaw: 0.7, slump: 0.3 }),
  [BossState.Staggered]: stance({ jaw: 0.4, slump: 1 }),
  [BossState.Dead]: stance({ jaw: 1, slump: 1.15 }),
};

export const ROAR = stance({ rear: 0.9, crouch: -0.6, arm: 0.7, offArm: 1, jaw: 1 });
