import { distributionOf } from "../measure/histogram.ts";
import type { Totals } from "../measure/totals.ts";
import type { Plan } from "../plan/plan.ts";
import type { StageFigures } from "./parts.ts";
import { ackLimitMs, couldHold, type Threshold } from "./thresholds.ts";

/** A server has recovered once it has been healthy for this many seconds in a row. */
const STEADY_SECONDS = 3;

/** Times a server's recovery from the end of a spike. */
export class RecoveryClock {
  readonly #limitsMs: Map<string, number>;
  #seconds = 0;
  #healthySeconds = 0;

  /** `earlier` are the stages up to the spike. A server that missed the usual limit even when calm need only get back to that. */
  constructor({ groups, stages }: Plan, earlier: readonly Totals[]) {
    // The calm ends when the load first passes that which follows the spike, since a ramp up to the spike may be slow too.
    const calmStages = stages.findIndex(({ clients }) => clients > stages[earlier.length].clients);
    const calm: Totals | undefined = earlier[calmStages - 1];
    const before = new Map(Object.entries(calm?.groups ?? {}));
    const calmMs = (name: string): number => distributionOf(before.get(name)?.histograms.inputAckMs ?? "").p99 ?? 0;
    this.#limitsMs = new Map(groups.map((group) => [group.name, Math.max(ackLimitMs(group), calmMs(group.name))]));
  }

  get isSettled(): boolean {
    return this.#healthySeconds >= STEADY_SECONDS;
  }

  /** Takes the next second, and gives the time until the server became healthy, or null if it is not. */
  add(groups: Totals["groups"]): number | null {
    const tallies = Object.entries(groups);
    const hasAcks = tallies.some(([, { histograms }]) => histograms.inputAckMs !== "");
    const isWell = tallies.every(
      ([name, { counts, histograms }]) =>
        counts.joinFailures + counts.dropped + counts.reconnectFailures + counts.inputsUnacked === 0 &&
        (distributionOf(histograms.inputAckMs).p99 ?? 0) <= (this.#limitsMs.get(name) ?? 0),
    );
    this.#seconds++;
    this.#healthySeconds = hasAcks && isWell ? this.#healthySeconds + 1 : 0;
    return this.#healthySeconds > 0 ? this.#seconds - this.#healthySeconds : null;
  }
}

type TimedStage = Pick<StageFigures, "startSeconds" | "seconds" | "recoverySeconds"> & { name: string };

/** Whether a recovery that the threshold limits has already taken too long, so that the rest of the run cannot matter. */
export function isOverdue(threshold: Threshold, stages: readonly TimedStage[]): boolean {
  if (threshold.figure !== "recoverySeconds") return false;
  const endOf = ({ startSeconds, seconds }: TimedStage): number => startSeconds + seconds;
  const now = Math.max(...stages.map(endOf));
  return stages.some(
    (each) =>
      each.recoverySeconds !== undefined &&
      each.name === (threshold.stage ?? each.name) &&
      !couldHold(threshold, [each.recoverySeconds ?? now - endOf(each), Infinity]),
  );
}
