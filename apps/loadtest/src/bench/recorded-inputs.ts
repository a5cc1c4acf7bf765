import { createBrain } from "@matchblade/bots";
import {
  blankInput,
  Control,
  createRaid,
  defaultRules,
  type FighterInput,
  MAX_FIGHTERS,
  Outcome,
  step,
} from "@matchblade/sim";
import type { Group } from "../plan/plan.ts";

const FIELDS = Object.keys(blankInput()) as (keyof FighterInput)[];

/** The inputs that four bots gave in a real raid, for a room that has no raid for a brain to look at. */
export class RecordedInputs {
  /** Typed, so that the generator's garbage collector need not walk it. */
  readonly #values: Int32Array;
  readonly #ticks: number;

  constructor(group: Pick<Group, "skill" | "difficulty">, bossId: string, seed: number, maxTicks: number) {
    const seats = Array.from({ length: MAX_FIGHTERS }, (_, seat) => seat);
    const fighters = seats.map(() => ({ control: Control.Human }));
    const raid = createRaid({ seed, bossId, difficulty: group.difficulty, fighters }, defaultRules);
    const brains = seats.map((seat) =>
      createBrain({ seat, seed: seed * MAX_FIGHTERS + seat, skill: group.skill }, defaultRules),
    );
    const values: number[] = [];
    while (raid.outcome === Outcome.Running && raid.tick < maxTicks) {
      const inputs = brains.map((brain) => [brain.think(raid)]);
      for (const [input] of inputs) for (const field of FIELDS) values.push(input[field]);
      step(raid, { commands: [], fighters: inputs });
    }
    this.#values = Int32Array.from(values);
    this.#ticks = raid.tick;
  }

  /** Past its end the recording starts again, as a party that queues again would. */
  read(tick: number, seat: number, into: FighterInput): void {
    let at = ((tick % this.#ticks) * MAX_FIGHTERS + seat) * FIELDS.length;
    for (const field of FIELDS) into[field] = this.#values[at++];
  }
}
