import { growthOf } from "../measure/server-load.ts";
import { Timeline } from "../measure/timeline.ts";
import { addTotals, NO_TOTALS, type Totals } from "../measure/totals.ts";
import { type Plan, plannedSeconds, secondsOf } from "../plan/plan.ts";
import { cannotPass } from "../results/abort.ts";
import { figuresOf } from "../results/parts.ts";
import { isOverdue, RecoveryClock } from "../results/recovery.ts";
import type { Recording, StageRecord } from "../results/results.ts";
import type { Threshold } from "../results/thresholds.ts";
import type { Second } from "./swarm.ts";

/** Files each second of a run in its timeline and under its stage. */
export class Recorder {
  readonly #plan: Plan;
  readonly #timeline = new Timeline();
  readonly #stages: StageRecord[] = [];
  #recoveries: { spike: StageRecord; clock: RecoveryClock }[] = [];
  /** The sum of every stage before the last. */
  #earlier = NO_TOTALS;
  seconds = 0;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  get whole(): Totals {
    return addTotals(this.#earlier, this.#stages.at(-1) ?? NO_TOTALS);
  }

  /** Returns the name of the second's stage. The time in which the bots leave belongs to the last stage that was reached. */
  add({ groups, generators, ...slice }: Second, isLeaving: boolean): string {
    const stage = this.#stageNow(isLeaving);
    Object.assign(stage, addTotals(stage, { groups, generators, server: slice.server }));
    this.#timeline.add(this.seconds++, slice);
    if (!isLeaving) this.#advance(stage, groups);
    return stage.name;
  }

  #advance(stage: StageRecord, groups: Totals["groups"]): void {
    const planned = this.#plan.stages[this.#stages.length - 1];
    for (const { spike, clock } of this.#recoveries) spike.recoverySeconds = clock.add(groups);
    this.#recoveries = this.#recoveries.filter(({ clock }) => !clock.isSettled);
    if (++stage.seconds !== secondsOf(planned) || this.#plan.scenario === "capacity") return;
    stage.finished = true;
    stage.growth = this.#growth(stage.startSeconds, planned.rampSeconds, stage.seconds);
    if (!planned.isSpike) return;
    stage.recoverySeconds = null;
    this.#recoveries.push({ spike: stage, clock: new RecoveryClock(this.#plan, this.#stages.at(-2)) });
  }

  /** Call after `add`. */
  cannotPass(thresholds: readonly Threshold[]): boolean {
    const plan = this.#plan;
    const stage = this.#stages[this.#stages.length - 1];
    const isLost = (name: string | undefined, totals: Totals & Pick<StageRecord, "growth">, seconds: number): boolean =>
      cannotPass(
        thresholds.filter((each) =>
          each.figure === "recoverySeconds" ? !name && isOverdue(each, this.#stages) : each.stage === name,
        ),
        {
          totals,
          figures: figuresOf(totals, totals.growth),
          botSecondsLeft: seconds * (plan.clients + plan.spectators),
        },
      );
    const left = plannedSeconds(plan) - this.seconds;
    const leftOfStage = secondsOf(plan.stages[this.#stages.length - 1]) - stage.seconds;
    return left > 0 && (isLost(undefined, this.whole, left) || isLost(stage.name, stage, leftOfStage));
  }

  finish(): Pick<Recording, "generators" | "stages" | "growth" | "sliceSeconds" | "slices"> {
    const { slices, sliceSeconds } = this.#timeline;
    const last = this.#stages.at(-1);
    const growth = last && this.#growth(0, this.#plan.stages[0].rampSeconds, last.startSeconds + last.seconds);
    return { generators: this.whole.generators, stages: this.#stages, growth, sliceSeconds, slices };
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
