import { DIFFICULTIES, MAX_FIGHTERS, MODES } from "@matchblade/sim";
import { z } from "zod";
import { BadRequest } from "../errors.ts";
import { type Conditions, conditionsSchema, PERFECT_NETWORK } from "../network/conditions.ts";
import { parseTarget } from "../target/address.ts";
import { MISCHIEFS, SCENARIOS, SKILLS } from "./choices.ts";

export const planSchema = z.object({
  url: z.string(),
  scenario: z.enum([...SCENARIOS, "capacity"]),
  /** The number of players. In a capacity search, the most that will be tried. */
  clients: z.int().positive(),
  spectators: z.int().nonnegative(),
  rampSeconds: z.number(),
  /** The time after the ramp. In a capacity search, the time at each level. */
  durationSeconds: z.number(),
  /** How long a party stays before new guests replace it, on average. 0 for the whole run. */
  staySeconds: z.number(),
  stepClients: z.int().positive(),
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
  /** The file of the operator's own brain, as they named it. */
  brain: z.string().optional(),
  seed: z.number(),
  workers: z.int().positive(),
});

/** What a run will do. It is kept in the results, so it holds no secret. */
export type Plan = z.infer<typeof planSchema>;

export type PlanOptions = Partial<Omit<Plan, "network">> & { url: string; network?: Partial<Conditions> };

/** A pace that keeps the cost of joining small beside the cost of play. */
const RAMP_CLIENTS_PER_SECOND = 40;

const SCENARIO_DEFAULTS: Record<Plan["scenario"], Partial<Plan>> = {
  steady: {},
  spike: { rampSeconds: 0, durationSeconds: 30 },
  churn: { staySeconds: 15 },
  "reconnect-storm": {},
  spectators: {},
  soak: { durationSeconds: 1200, staySeconds: 120 },
  capacity: { clients: 1000, durationSeconds: 15 },
};

function stated<T extends object>(asked: T): T {
  return Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined)) as T;
}

export function makePlan(asked: PlanOptions): Plan {
  const scenario = asked.scenario ?? "steady";
  const given = { ...SCENARIO_DEFAULTS[scenario], ...stated(asked) };
  const clients = given.clients ?? 40;
  const stepClients = Math.min(clients, given.stepClients ?? Math.ceil(clients / 10 / MAX_FIGHTERS) * MAX_FIGHTERS);
  const plan: Plan = {
    scenario,
    clients,
    spectators: scenario === "spectators" ? clients : 0,
    rampSeconds: Math.ceil((scenario === "capacity" ? stepClients : clients) / RAMP_CLIENTS_PER_SECOND),
    durationSeconds: 60,
    staySeconds: 0,
    misbehavingShare: 0,
    mischiefs: [...MISCHIEFS],
    mix: false,
    difficulty: "normal",
    mode: "raid",
    pacts: [],
    skill: "average",
    seed: 1,
    workers: 1,
    ...given,
    stepClients,
    url: parseTarget(asked.url),
    network: { ...PERFECT_NETWORK, ...stated(asked.network ?? {}) },
  };
  if (plan.network.jitterMs > plan.network.delayMs) {
    throw new BadRequest("--jitter varies the delay both ways, so it needs a --delay at least as large.");
  }
  if (plan.mix && plan.misbehavingShare > 0) {
    throw new BadRequest("Misbehaving bots keep to their own raids. Leave out --mix or --misbehave.");
  }
  if (plan.mode === "daily" && (given.boss || given.difficulty || plan.pacts.length > 0)) {
    throw new BadRequest(
      "The daily raid has its own boss, difficulty and pacts. Leave out --boss, --difficulty and --pacts.",
    );
  }
  if (plan.mode === "gauntlet" && given.boss) {
    throw new BadRequest("In a gauntlet the bots vote on each boss. Leave out --boss.");
  }
  return { ...plan, workers: Math.min(plan.workers, Math.ceil(clients / MAX_FIGHTERS)) };
}

/** Whether the bot with this number is one of a share of them. With a share of 0.25, that is bots 3, 7, 11 and so on. */
export function isPicked(bot: number, share: number): boolean {
  return Math.floor((bot + 1) * share + 1e-9) > Math.floor(bot * share + 1e-9);
}
