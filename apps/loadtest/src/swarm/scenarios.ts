import { summarizeServer } from "../measure/server-load.ts";
import { summarizeStrain } from "../measure/strain.ts";
import type { Plan } from "../plan/plan.ts";
import { whatRanOut } from "../results/ran-out.ts";
import type { Capacity } from "../results/results.ts";
import { summarize } from "../results/summary.ts";
import { describeMissing, judge } from "../results/verdict.ts";
import { Period, type Swarm } from "./swarm.ts";

/** The part of a swarm that a scenario directs. */
export type SwarmControl = Pick<
  Swarm<unknown>,
  "grow" | "hold" | "cut" | "measure" | "onSecond" | "takeServerLoad" | "missingBots"
>;

/** Says what the scenario is doing now. */
export type Announce = (stage: string) => void;

const STORM_EVERY_SECONDS = 20;

function levelsOf({ clients, stepClients }: Plan): number[] {
  return Array.from({ length: Math.ceil(clients / stepClients) }, (_, i) => Math.min(clients, (i + 1) * stepClients));
}

/** The longest that a run can take, not counting the time that bots take to leave. */
export function plannedSeconds(plan: Plan): number {
  return (plan.rampSeconds + plan.durationSeconds) * (plan.scenario === "capacity" ? levelsOf(plan).length : 1);
}

/** Most scenarios are a ramp and a wait: each party handles its own churn and spectators. */
export async function playScenario(swarm: SwarmControl, plan: Plan, announce: Announce): Promise<void> {
  announce("ramping up");
  await swarm.grow(plan.clients, plan.spectators, plan.rampSeconds);
  announce("playing");
  if (plan.scenario !== "reconnect-storm") return swarm.hold(plan.durationSeconds);

  const storms = Math.max(1, Math.floor(plan.durationSeconds / STORM_EVERY_SECONDS));
  const eachSeconds = plan.durationSeconds / storms;
  for (let storm = 1; storm <= storms; storm++) {
    await swarm.hold(eachSeconds * 0.4);
    swarm.cut();
    announce(`storm ${storm} of ${storms}`);
    await swarm.hold(eachSeconds * 0.6);
  }
}

/** Fills in `capacity` as it goes, so that an interrupted search still has its levels. */
export async function findCapacity(
  swarm: SwarmControl,
  plan: Plan,
  thresholds: readonly string[],
  capacity: Capacity,
  announce: Announce,
): Promise<void> {
  for (const clients of levelsOf(plan)) {
    announce(`trying ${clients}${capacity.held > 0 ? `, held ${capacity.held}` : ""}`);
    // Joins during the ramp count towards the level.
    const level = new Period();
    const stopListening = swarm.onSecond((sum, parts) => level.add(sum, parts));
    await swarm.grow(clients, Math.round((plan.spectators * clients) / plan.clients), plan.rampSeconds);
    const held = await swarm.measure(plan.durationSeconds);
    stopListening();

    // Other latencies count only after the ramp, whose lighter load would make them look better.
    const whole = level.slice.behaved;
    const summary = summarize({
      ...whole,
      histograms: { ...held.slice.behaved.histograms, joinMs: whole.histograms.joinMs },
    });
    // A freeze during the ramp delays its joins.
    const generators = level.generators.map(({ name, strain }) => ({ name, ...summarizeStrain(strain) }));
    const judgement = judge(summary, generators, thresholds);
    if (judgement.verdict === "pass" && swarm.missingBots > 0) {
      Object.assign(judgement, { verdict: "fail", reason: describeMissing(swarm.missingBots) });
    }
    const server = held.slice.server && summarizeServer(held.slice.server);
    capacity.levels.push({
      clients,
      ...judgement,
      inputAckP99Ms: summary.inputAckMs.p99,
      tickRate: summary.tickRate.mean,
      server,
    });
    if (judgement.verdict === "fail") capacity.ranOut = whatRanOut(summary, server, swarm.takeServerLoad !== undefined);
    if (judgement.verdict !== "pass") {
      capacity.limitedBy = judgement.verdict === "fail" ? "server" : "generator";
      const hasLostAll = swarm.missingBots >= clients - Math.ceil(clients * plan.misbehavingShare);
      capacity.serverWentDown = capacity.held > 0 && (hasLostAll || summary.raidsResumed > 0);
      return;
    }
    capacity.held = clients;
  }
  capacity.limitedBy = "ceiling";
}
