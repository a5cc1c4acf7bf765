/** A plan as it is written in a file. Its keys are the flags' names, its times are seconds, and its shares run from 0 to 1. */
import type { Difficulty, Mode } from "@matchblade/sim";
import { sort, sum } from "d3-array";
import type { Mischief, SCENARIOS, Skill } from "./choices.ts";

/** The name of the only group of a plan that names none. */
export const DEFAULT_GROUP = "default";

export interface StageDraft {
  name?: string;
  clients: number;
  ramp?: number;
  duration?: number;
  stormEvery?: number;
}

export interface GroupDraft {
  share?: number;
  /** A number at the plan's peak, or a share of the group's players. */
  spectators?: number | `${number}%`;
  mode?: Mode;
  pacts?: string[];
  boss?: string;
  difficulty?: Difficulty;
  skill?: Skill;
  brain?: string;
  stay?: number;
  mix?: boolean;
  delay?: number;
  jitter?: number;
  stallEvery?: number;
  stallFor?: number;
  cutEvery?: number;
  networkShare?: number;
  misbehave?: number;
  mischief?: Mischief[];
}

export interface Draft {
  url?: string;
  seed?: number;
  workers?: number;
  stages?: StageDraft[];
  groups?: Record<string, GroupDraft>;
  thresholds?: string[];
  defaultThresholds?: boolean;
}

/** The flags that override a plan. Those of a stage or a group apply to every one. */
export interface Flags
  extends Pick<Draft, "url" | "seed" | "workers">,
    Pick<StageDraft, "ramp" | "duration">,
    Omit<GroupDraft, "share" | "spectators"> {
  scenario?: (typeof SCENARIOS)[number];
  findCapacity?: boolean;
  step?: number;
  /** The players and the spectators at the peak. The other stages keep their proportions. */
  clients?: number;
  spectators?: number;
}

const GROUP_FLAGS = [
  ...["mode", "pacts", "boss", "difficulty", "skill", "brain", "stay", "mix"],
  ...["delay", "jitter", "stallEvery", "stallFor", "cutEvery", "networkShare", "misbehave", "mischief"],
] as (keyof Flags & keyof GroupDraft)[];

const STEADY: StageDraft = { clients: 40, duration: 60 };
const SEARCH: StageDraft = { clients: 1000, duration: 15 };

const SCENARIO_PLANS: Record<(typeof SCENARIOS)[number], Draft> = {
  steady: {},
  spike: { stages: [{ ...STEADY, ramp: 0, duration: 30 }] },
  churn: { groups: { [DEFAULT_GROUP]: { stay: 15 } } },
  "reconnect-storm": { stages: [{ ...STEADY, stormEvery: 20 }] },
  spectators: { groups: { [DEFAULT_GROUP]: { spectators: "100%" } } },
  soak: { stages: [{ ...STEADY, duration: 1200 }], groups: { [DEFAULT_GROUP]: { stay: 120 } } },
};

export function peakOf(stages: readonly { clients: number }[]): number {
  return Math.max(...stages.map(({ clients }) => clients));
}

/** Divides a whole number in proportion to the weights. The largest remainders are rounded up, so that the parts add up. */
export function divide(whole: number, weights: readonly number[]): number[] {
  const exact = weights.map((weight) => (whole * weight) / sum(weights) || 0);
  const parts = exact.map(Math.floor);
  const byRemainder = sort(exact.keys(), (i) => parts[i] - exact[i]);
  for (const i of byRemainder.slice(0, whole - sum(parts))) parts[i]++;
  return parts;
}

/** The groups that state no share divide what the others leave. */
export function sharesOf(groups: readonly GroupDraft[]): number[] {
  const left = groups.reduce((rest, { share = 0 }) => rest - share, 1);
  const open = groups.filter(({ share }) => share === undefined).length;
  return groups.map(({ share }) => share ?? Math.max(0, left) / open);
}

function stated<Key extends keyof Flags>(flags: Flags, keys: readonly Key[]): Pick<Flags, Key> {
  const given = keys.filter((key) => flags[key] !== undefined);
  return Object.fromEntries(given.map((key) => [key, flags[key]])) as Pick<Flags, Key>;
}

/** Lays the flags over a plan, which by default is that of their scenario. */
export function withFlags(
  flags: Flags,
  draft: Draft = SCENARIO_PLANS[flags.scenario ?? "steady"],
): Draft & Required<Pick<Draft, "stages" | "groups">> {
  const { stages: written = [STEADY], groups = { [DEFAULT_GROUP]: {} } } = draft;
  const stages = flags.findCapacity ? [SEARCH] : written;
  const peak = flags.clients ?? peakOf(stages);
  const scaled = (count: number, oldPeak: number): number => count && Math.max(1, Math.round((count * peak) / oldPeak));
  const watching = flags.spectators === undefined ? [] : divide(flags.spectators, sharesOf(Object.values(groups)));
  const groupWith = (group: GroupDraft, i: number): GroupDraft => {
    const own = typeof group.spectators === "number" ? scaled(group.spectators, peakOf(written)) : group.spectators;
    return { ...group, spectators: watching[i] ?? own, ...stated(flags, GROUP_FLAGS) };
  };
  return {
    ...draft,
    ...stated(flags, ["url", "seed", "workers"]),
    stages: stages.map((stage) => ({
      ...stage,
      clients: scaled(stage.clients, peakOf(stages)),
      ...stated(flags, ["ramp", "duration"]),
    })),
    groups: Object.fromEntries(Object.entries(groups).map(([name, group], i) => [name, groupWith(group, i)])),
  };
}
