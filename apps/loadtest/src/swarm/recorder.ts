import { growthOf } from "../measure/server-load.ts";
import { addTallies } from "../measure/tally.ts";
import { Timeline } from "../measure/timeline.ts";
import { addTotals, NO_TOTALS, type Totals } from "../measure/totals.ts";
import { type Plan, plannedSeconds, secondsOf } from "../plan/plan.ts";
import { isLost, type Standing } from "../results/abort.ts";
import { offeredWholeLoad } from "../results/lag.ts";
import { figuresOf } from "../results/parts.ts";
import { isOverdue, RecoveryClock } from "../results/recovery.ts";
import type { Recording, StageRecord } from "../results/results.ts";
import { type Threshold, textOf } from "../results/thresholds.ts";
import type { Second } from "./swarm.ts";

/** Files each second of a run in its timeline and under its stage. */
export class Recorder {
  readonly #plan: Plan;
  readonly #timeline = new Timeline();
  readonly #stages: StageRecord[] = [];
  #recoveries: { spike: StageRecord; clock: RecoveryClock }[] = [];
  /** The sum of every stage before the last. */
  #earlier = NO_TOTALS;
  #missing: Pick<Recording, "missingBots" | "missingInStage"> | undefined;
  seconds = 0;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  get whole(): Totals {
    return addTotals(this.#earlier, this.#stages.at(-1) ?? NO_TOTALS);
  }

  /** Returns the name of the second's stage. The time in which the bots leave belongs to the last stage that was reached. */
  add({ groups, generators, lacksMetrics, ...slice }: Second, isLeaving: boolean, missingBots = 0): string {
    const stage = this.#stageNow(isLeaving);
    Object.assign(
      stage,
      addTotals(stage, { groups, generators, server: slice.server, lacksMetrics: lacksMetrics && !isLeaving }),
    );
    this.#timeline.add(this.seconds++, slice);
    if (!isLeaving) this.#advance(stage, groups, missingBots);
    return stage.name;
  }

  #advance(stage: StageRecord, groups: Totals["groups"], missingBots: number): void {
    const planned = this.#plan.stages[this.#stages.length - 1];
    for (const { spike, clock } of this.#recoveries) spike.recoverySeconds = clock.add(groups);
    this.#recoveries = this.#recoveries.filter(({ clock }) => !clock.isSettled);
    if (++stage.seconds !== secondsOf(planned) || this.#plan.scenario === "capacity") return;
    stage.finished = true;
    stage.growth = this.#growth(stage.startSeconds, planned.rampSeconds, stage.seconds);
    // At the end of a ramp the last bots are still joining, so there only those that met a fault count as missing.
    const { joinFailures, dropped, reconnectFailures } = addTallies(Object.values(stage.groups)).counts;
    const missing = Math.min(
      missingBots,
      planned.durationSeconds >= 1 ? Infinity : joinFailures + dropped + reconnectFailures,
    );
    const missingInStage = this.#plan.stages.length > 1 ? stage.name : undefined;
    if (missing > 0) this.#missing ??= { missingBots: missing, missingInStage };
    if (!planned.isSpike) return;
    stage.recoverySeconds = null;
    this.#recoveries.push({ spike: stage, clock: new RecoveryClock(this.#plan, this.#stages) });
  }

  /** Call after `add`. Gives something once the run can no longer pass, with the threshold that it has lost, if any. */
  cannotPass(thresholds: readonly Threshold[]): Pick<Recording, "lostThreshold"> | undefined {
    const plan = this.#plan;
    if (this.seconds >= plannedSeconds(plan)) return undefined;
    const now = this.#stages.length - 1;
    const stage = this.#stages[now];
    const left = plan.stages.slice(now).flatMap((each, i) => {
      const passed = i === 0 ? stage.seconds : 0;
      const ramp = Math.max(0, Math.ceil(each.rampSeconds) - passed);
      return [
        { seconds: ramp, clients: Math.max(each.clients, plan.stages[now + i - 1]?.clients ?? 0) },
        { seconds: secondsOf(each) - passed - ramp, clients: each.clients },
      ];
    });
    const { whole } = this;
    const ofRun: Standing = { plan, totals: whole, figures: figuresOf(whole), left };
    const ofStage: Standing = { plan, totals: stage, figures: figuresOf(stage, stage.growth), left: left.slice(0, 2) };
    const lost = thresholds.find((each) => {
      if (each.figure === "recoverySeconds") return isOverdue(each, this.#stages);
      return each.stage === undefined ? isLost(each, ofRun) : each.stage === stage.name && isLost(each, ofStage);
    });
    if (lost) return { lostThreshold: textOf(lost) };
    const isBlind =
      stage.lacksMetrics &&
      thresholds.some((each) => each.figure === "server" && (each.stage ?? stage.name) === stage.name);
    return isBlind || this.#missing || !offeredWholeLoad(ofRun.figures, ofRun.figures.generators) ? {} : undefined;
  }

  finish(): Pick<
    Recording,
    "generators" | "stages" | "growth" | "sliceSeconds" | "slices" | "missingBots" | "missingInStage"
  > {
    const { slices, sliceSeconds } = this.#timeline;
    const last = this.#stages.at(-1);
    const growth = last && this.#growth(0, this.#plan.stages[0].rampSeconds, last.startSeconds + last.seconds);
    return { generators: this.whole.generators, stages: this.#stages, growth, sliceSeconds, slices, ...this.#missing };
  }

  #stageNow(isLeaving: boolean): StageRecord {
    const last = this.#stages.at(-1);
    const next = this.#plan.stages.at(this.#stages.length);
    if (last && (!last.finished || isLeaving || !next)) return last;
    this.#earlier = this.whole;
    const { name, clients } = this.#plan.stages[this.#stages.length];
    const stage = { name, clients, startSeconds: this.seconds, seconds: 0, finished: false, ...NO_TOTALS };
    this.#stages.push(stage);
    return stage;
  }

  /** The ramp and the first quarter of the time are a warm-up, in which memory is expected to grow. */
  #growth(startSeconds: number, rampSeconds: number, seconds: number): StageRecord["growth"] {
    const { slices, sliceSeconds } = this.#timeline;
    const from = Math.ceil((startSeconds + Math.max(rampSeconds, seconds / 4)) / sliceSeconds);
    const loads = slices.slice(from, Math.floor((startSeconds + seconds) / sliceSeconds)).map(({ server }) => server);
    return growthOf(loads, sliceSeconds);
  }
}
