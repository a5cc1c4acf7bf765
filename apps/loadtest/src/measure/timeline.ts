import { z } from "zod";
import { addServerLoads, serverLoadSchema } from "./server-load.ts";
import { addStrains, strainSchema } from "./strain.ts";
import { addTallies, tallySchema } from "./tally.ts";

export const sliceSchema = z.object({
  behaved: tallySchema,
  misbehaving: tallySchema,
  strain: strainSchema,
  server: serverLoadSchema.optional(),
});

/** Everything that was measured in one step of a run's timeline. */
export type Slice = z.infer<typeof sliceSchema>;

/** Past this many slices, neighbouring ones are merged, so that a run of any length takes the same memory. */
export const MAX_SLICES = 600;

export function addSlices(slices: readonly Slice[]): Slice {
  return {
    behaved: addTallies(slices.map((slice) => slice.behaved)),
    misbehaving: addTallies(slices.map((slice) => slice.misbehaving)),
    strain: addStrains(slices.map((slice) => slice.strain)),
    server: addServerLoads(slices.map((slice) => slice.server)),
  };
}

export class Timeline {
  slices: Slice[] = [];
  sliceSeconds: number;

  constructor(sliceSeconds = 1) {
    this.sliceSeconds = sliceSeconds;
  }

  add(atSeconds: number, slice: Slice): void {
    while (atSeconds >= MAX_SLICES * this.sliceSeconds) this.#coarsen();
    const index = Math.floor(atSeconds / this.sliceSeconds);
    while (this.slices.length < index) this.slices.push(addSlices([]));
    this.slices[index] = index < this.slices.length ? addSlices([this.slices[index], slice]) : slice;
  }

  #coarsen(): void {
    const fine = this.slices;
    this.slices = Array.from({ length: Math.ceil(fine.length / 2) }, (_, i) => addSlices(fine.slice(2 * i, 2 * i + 2)));
    this.sliceSeconds *= 2;
  }
}
