import { DIFFICULTIES, MAX_FIGHTERS, MODES } from "@matchblade/sim";
import { sum } from "d3-array";
import { z } from "zod";
import { BadRequest } from "../errors.ts";
import { conditionsSchema, PERFECT_NETWORK } from "../network/conditions.ts";
import { parseTarget } from "../target/address.ts";
import { MISCHIEFS, SCENARIOS, SKILLS } from "./choices.ts";
import {
  DEFAULT_GROUP,
  type Draft,
  divide,
  type Flags,
  type GroupDraft,
  peakOf,
  type StageDraft,
  sharesOf,
  withFlags,
} from "./draft.ts";

const stageSchema = z.object({
  name: z.string(),
  clients: z.int().nonnegative(),
  /** The time over which players join or leave, until there are `clients` of them. */
  rampSeconds: z.number(),
  /** The time after the ramp. */
  durationSeconds: z.number(),
  /** About how often every socket is cut at once. 0 for never. */
  stormEverySeconds: z.number(),
  /** The next stage has fewer players, so the server's recovery is timed. */
  isSpike: z.boolean(),
});
export type Stage = z.infer<typeof stageSchema>;

const groupSchema = z.object({
  name: z.string(),
  /** Its players and its spectators at the plan's peak. */
  clients: z.int().positive(),
  spectators: z.int().nonnegative(),
  /** How long a party stays before new guests replace it, on average. 0 for the whole run. */
  staySeconds: z.number(),
  network: conditionsSchema,
  misbehavingShare: z.number(),
  mischiefs: z.array(z.enum(MISCHIEFS)).min(1),
  mix: z.boolean(),
  /** Without a boss, parties take the server's bosses in turn. */
  boss: z.string().optional(),
  difficulty: z.enum(DIFFICULTIES),
  mode: z.enum(MODES),
  pacts: z.array(z.string()),
  skill: z.enum(SKILLS),
  /** The file of the operator's own brain. */
  brain: z.string().optional(),
});
export type Group = z.infer<typeof groupSchema>;

export const planSchema = z.object({
  url: z.string(),
  scenario: z.enum([...SCENARIOS, "capacity", "plan"]),
  /** The players and the spectators at the peak. In a capacity search, the most that will be tried. */
  clients: z.int().positive(),
  spectators: z.int().nonnegative(),
  /** A capacity search has one stage, which gives the times of each level. */
  stages: z.array(stageSchema).min(1),
  groups: z.array(groupSchema).min(1),
  stepClients: z.int().positive(),
  seed: z.number(),
  workers: z.int().positive(),
});

/** What a run will do. It is kept in the results, so it holds no secret. */
export type Plan = z.infer<typeof planSchema>;

export type PlanOptions = Flags & { url: string };

/** How many of a group's bots should be on the server. */
export interface Load {
  group: string;
  players: number;
  spectators: number;
}

/** A pace that keeps the cost of joining small beside the cost of play. */
const RAMP_CLIENTS_PER_SECOND = 40;
const MAX_SECONDS = 86_400;
/** Three shares of 33% are near enough to the whole. */
const SHARE_SLACK = 0.0101;

function stagesOf(drafts: readonly StageDraft[], stepClients?: number): Stage[] {
  const stages = drafts.map(({ name, clients, ramp, duration = 0, stormEvery = 0 }, i) => {
    const change = stepClients ?? Math.abs(clients - (drafts[i - 1]?.clients ?? 0));
    const next = drafts[i + 1]?.clients ?? 0;
    return {
      name: name ?? String(i + 1),
      clients,
      rampSeconds: ramp ?? Math.ceil(change / RAMP_CLIENTS_PER_SECOND),
      durationSeconds: duration,
      stormEverySeconds: stormEvery,
      isSpike: next > 0 && next < clients,
    };
  });
  for (const [i, { name }] of stages.entries()) {
    if (stages.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) === i) continue;
    throw new BadRequest(`An earlier stage is called "${name}" too. Give each its own name.`, ["stages", i]);
  }
  if (peakOf(stages) === 0) throw new BadRequest("No stage has any clients.", ["stages"]);
  if (sum(stages, (stage) => stage.durationSeconds) > MAX_SECONDS) {
    throw new BadRequest("The stages' durations add up to more than 24 hours.", ["stages"]);
  }
  return stages;
}

function faultIn(draft: GroupDraft, clients: number): string | undefined {
  const { delay = 0, jitter = 0, mode, boss, networkShare, misbehave } = draft;
  if (clients === 0) return "This group's share comes to no player. Raise it, or the clients.";
  const noneOf = (flag: string): string => `${flag} comes to no player out of ${clients}. Raise it, or the clients.`;
  if (networkShare && picked(clients, networkShare) === 0) return noneOf("--network-share");
  // A bot that is alone in its party must open the room, so it behaves.
  const inCompany = clients % MAX_FIGHTERS === 1 ? clients - 1 : clients;
  if (misbehave && picked(inCompany, misbehave) === 0) return noneOf("--misbehave");
  if (jitter > delay) return "--jitter varies the delay both ways, so it needs a --delay at least as large.";
  if (draft.stallFor && !draft.stallEvery) return "--stall-for does nothing without --stall-every.";
  if (draft.mischief && !draft.misbehave) return "--mischief does nothing without --misbehave.";
  if (draft.mix && draft.misbehave) return "Misbehaving bots keep to their own raids. Leave out --mix or --misbehave.";
  if (mode === "daily" && (boss || draft.difficulty || draft.pacts?.length)) {
    return "The daily raid has its own boss, difficulty and pacts. Leave out --boss, --difficulty and --pacts.";
  }
  return mode === "gauntlet" && boss ? "In a gauntlet the bots vote on each boss. Leave out --boss." : undefined;
}

function groupOf(name: string, draft: GroupDraft, clients: number): Group {
  const fault = faultIn(draft, clients);
  if (fault) throw new BadRequest(fault, ["groups", name]);
  const { spectators = 0, delay = 0, jitter = 0 } = draft;
  return {
    name,
    clients,
    spectators:
      typeof spectators === "number" ? spectators : Math.ceil((clients * Number.parseFloat(spectators)) / 100),
    staySeconds: draft.stay ?? 0,
    network: {
      delayMs: Math.round(delay * 1000),
      jitterMs: Math.round(jitter * 1000),
      stallEverySeconds: draft.stallEvery ?? 0,
      stallSeconds: draft.stallFor ?? PERFECT_NETWORK.stallSeconds,
      cutEverySeconds: draft.cutEvery ?? 0,
      share: draft.networkShare ?? 1,
    },
    misbehavingShare: draft.misbehave ?? 0,
    mischiefs: draft.mischief ?? [...MISCHIEFS],
    mix: draft.mix ?? false,
    boss: draft.boss,
    difficulty: draft.difficulty ?? "normal",
    mode: draft.mode ?? "raid",
    pacts: draft.pacts ?? [],
    skill: draft.skill ?? "average",
    brain: draft.brain,
  };
}

function groupsOf(drafts: Record<string, GroupDraft>, clients: number): Group[] {
  const shares = sharesOf(Object.values(drafts));
  if (Math.abs(sum(shares) - 1) > SHARE_SLACK) {
    throw new BadRequest(`The shares add up to ${Math.round(sum(shares) * 100)}%. Make them 100%.`, ["groups"]);
  }
  const players = divide(clients, shares);
  return Object.entries(drafts).map(([name, draft], i) => groupOf(name, draft, players[i]));
}

/** Makes the plan of a file, or else of a scenario, with the flags laid over it. */
export function makePlan(flags: PlanOptions, file?: Draft): Plan {
  const { seed = 1, workers = 1, ...draft } = withFlags(flags, file);
  const clients = peakOf(draft.stages);
  const stepClients = Math.min(clients, flags.step ?? Math.ceil(clients / 10 / MAX_FIGHTERS) * MAX_FIGHTERS);
  const stages = stagesOf(draft.stages, flags.findCapacity ? stepClients : undefined);
  const groups = groupsOf(draft.groups, clients);
  return {
    url: parseTarget(flags.url),
    scenario: flags.findCapacity ? "capacity" : file ? "plan" : (flags.scenario ?? "steady"),
    clients,
    spectators: sum(groups, ({ spectators }) => spectators),
    stages,
    groups,
    stepClients,
    seed,
    workers: Math.min(workers, Math.ceil(clients / MAX_FIGHTERS)),
  };
}

export function hasNamedGroups({ groups }: Plan): boolean {
  return groups.some(({ name }) => name !== DEFAULT_GROUP);
}

/** Divides this many players among the groups. */
export function loadsAt({ groups }: Plan, clients: number): Load[] {
  const players = divide(
    clients,
    groups.map((group) => group.clients),
  );
  return groups.map((group, i) => ({
    group: group.name,
    players: players[i],
    spectators: Math.round((group.spectators * players[i]) / group.clients),
  }));
}

export function hasPlayers(plan: Plan, name: string, clients: number): boolean {
  return loadsAt(plan, clients).some(({ group, players }) => group === name && players > 0);
}

/** The files of the operator's own brains. */
export function brainsOf({ groups }: Plan): string[] {
  return [...new Set(groups.flatMap(({ brain }) => brain ?? []))];
}

/** The bots report once a second, so a stage lasts whole seconds. */
export function secondsOf({ rampSeconds, durationSeconds }: Stage): number {
  return Math.max(1, Math.ceil(rampSeconds + durationSeconds - 1e-9));
}

/** The numbers of players that a capacity search will try. */
export function levelsOf({ clients, stepClients }: Plan): number[] {
  return Array.from({ length: Math.ceil(clients / stepClients) }, (_, i) => Math.min(clients, (i + 1) * stepClients));
}

/** The longest that a run can take, not counting the time that bots take to leave. */
export function plannedSeconds(plan: Plan): number {
  return sum(plan.stages, secondsOf) * (plan.scenario === "capacity" ? levelsOf(plan).length : 1);
}

function picked(bots: number, share: number): number {
  return Math.floor(bots * share + 1e-9);
}

/** Whether the bot with this number is one of a share of them. With a share of 0.25, that is bots 3, 7, 11 and so on. */
export function isPicked(bot: number, share: number): boolean {
  return picked(bot + 1, share) > picked(bot, share);
}
