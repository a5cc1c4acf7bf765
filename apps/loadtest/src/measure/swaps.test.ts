import { REFUSALS } from "@matchblade/sim";
import { expect, test } from "vitest";
import { summarize } from "../results/summary.ts";
import { countSwaps } from "./swaps.ts";
import { Meter } from "./tally.ts";

test("only a fighter's own swaps count, and no other refusal", () => {
  const refused = (by, refusal) => ({ kind: "refused", by, reason: REFUSALS.indexOf(refusal) });
  const made = [2, 2, 2, 1].map((by) => ({ kind: "swap", by }));
  const meter = new Meter();
  const events = [...made, refused(2, "swapStale"), refused(1, "swapStale"), refused(2, "lobNoBomb")];
  expect(countSwaps(events, 1, meter)).toBe(4);
  expect(summarize(meter.take())).toMatchObject({ swaps: 4, swapsRefused: 1, refusedSwapShare: 0.25 });
});
