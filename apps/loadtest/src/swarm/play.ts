import { addTotals, NO_TOTALS } from "../measure/totals.ts";
import { hasPlayers, levelsOf, loadsAt, type Plan, secondsOf } from "../plan/plan.ts";
import { figuresOf, partOf } from "../results/parts.ts";
import { whatRanOut } from "../results/ran-out.ts";
import type { Capacity } from "../results/results.ts";
import { parseThreshold } from "../results/thresholds.ts";
import { describeMissing, judge } from "../results/verdict.ts";
import type { Swarm } from "./swarm.ts";

/** The part of a swarm that a plan directs. */
export type SwarmControl = Pick<
  Swarm<unknown>,
  "resize" | "hold" | "until" | "cut" | "measure" | "onSecond" | "takeServerLoad" | "missingBots"
>;

/** Says what the run is doing now, and with how many players. */
export type Announce = (doing: string, clients: number) => void;

/** A stage begins once the generators have reported the last second of the one before, so no join is filed too early. */
export async function playStages(swarm: SwarmControl, plan: Plan, announce: Announce): Promise<void> {
  let endSeconds = 0;
  for (const stage of plan.stages) {
    const { name, clients, durationSeconds, stormEverySeconds } = stage;
    const say = (doing: string): void => announce(plan.stages.length > 1 ? `stage ${name}, ${doing}` : doing, clients);
    say("ramping");
    await swarm.resize(loadsAt(plan, clients), stage.rampSeconds);
    say("playing");
    const storms = stormEverySeconds && Math.max(1, Math.floor(durationSeconds / stormEverySeconds));
    for (let storm = 1; storm <= storms; storm++) {
      await swarm.hold((durationSeconds / storms) * (storm === 1 ? 0.4 : 1));
      swarm.cut();
      say(`storm ${storm} of ${storms}`);
    }
    endSeconds += secondsOf(stage);
    await swarm.until(endSeconds);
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
  const [{ rampSeconds, durationSeconds }] = plan.stages;
  for (const clients of levelsOf(plan)) {
    announce(`trying ${clients}${capacity.held > 0 ? `, held ${capacity.held}` : ""}`, clients);
    // Joins during the ramp count towards the level, and so does a freeze that delays them.
    let level = NO_TOTALS;
    const stopListening = swarm.onSecond((second) => {
      level = addTotals(level, second);
    });
    const loads = loadsAt(plan, clients);
    await swarm.resize(loads, rampSeconds);
    const held = (await swarm.measure(durationSeconds)).totals;
    stopListening();

    // Other latencies count only after the ramp, whose lighter load would make them look better.
    const groups = Object.entries(level.groups).map(([name, tally]) => {
      return [name, { ...tally, histograms: { ...held.groups[name].histograms, joinMs: tally.histograms.joinMs } }];
    });
    const figures = figuresOf({ ...held, groups: Object.fromEntries(groups), generators: level.generators });
    const { server } = figures;
    // A small group may have no player at this level, or none that joined in it.
    const measurable = thresholds.filter((text) => {
      const { group, figure } = parseThreshold(text);
      const hasNoJoins = figure === "joinMs" && partOf(figures, { group }).joinMs.count === 0;
      return !group || (hasPlayers(plan, group, clients) && !hasNoJoins);
    });
    const judgement = judge(figures, measurable);
    if (judgement.verdict === "pass" && swarm.missingBots > 0) {
      Object.assign(judgement, { verdict: "fail", reason: describeMissing(swarm.missingBots) });
    }
    capacity.levels.push({
      clients,
      ...judgement,
      inputAckP99Ms: figures.inputAckMs.p99,
      tickRate: figures.tickRate.mean,
      server,
    });
    if (judgement.verdict === "fail") capacity.ranOut = whatRanOut(figures, server, swarm.takeServerLoad !== undefined);
    if (judgement.verdict !== "pass") {
      capacity.limitedBy = judgement.verdict === "fail" ? "server" : "generator";
      const misbehaving = loads.reduce(
        (sum, { players }, i) => sum + Math.ceil(players * plan.groups[i].misbehavingShare),
        0,
      );
      const hasLostAll = swarm.missingBots >= clients - misbehaving;
      capacity.serverWentDown = capacity.held > 0 && (hasLostAll || figures.raidsResumed > 0);
      return;
    }
    capacity.held = clients;
  }
  capacity.limitedBy = "ceiling";
}
