import { z } from "zod";

/** 0.1.0 and 0.2.0 did not measure a generator's use of a core while it ran late. */
const withStrain = z.looseObject({ strain: z.looseObject({ lateCpuPercent: z.unknown().default("") }) });

/** Up to 0.3.0, the bots counted no swaps and timed no presses. */
const tally = z.looseObject({
  counts: z.looseObject({ swaps: z.unknown().default(0), swapsRefused: z.unknown().default(0) }),
  histograms: z.looseObject({ pressToEffectMs: z.unknown().default("") }),
});

/** 0.1.0 and 0.2.0 gave a verdict only to a whole level of a capacity search, and not to each threshold. */
const level = z
  .looseObject({ verdict: z.string(), thresholds: z.array(z.looseObject({ passed: z.boolean() })) })
  .transform(({ thresholds, ...rest }) => ({
    ...rest,
    thresholds: thresholds.map((check) => ({ verdict: check.passed ? "pass" : rest.verdict, ...check })),
  }));

/** Up to 0.3.0, a plan was one stage and one group. The first bots played only single raids, with no pacts. */
const plan = z
  .looseObject({
    scenario: z.string(),
    rampSeconds: z.number(),
    mode: z.unknown().default("raid"),
    pacts: z.unknown().default([]),
  })
  .transform((flat) => ({
    ...flat,
    stages: [{ ...flat, name: "1", stormEverySeconds: flat.scenario === "reconnect-storm" ? 20 : 0, isSpike: false }],
    groups: [{ ...flat, name: "default" }],
  }));

const recording = z.looseObject({
  plan,
  generators: z.array(withStrain),
  slices: z.array(withStrain.extend({ behaved: tally, misbehaving: tally })),
  capacity: z.looseObject({ levels: z.array(level) }).optional(),
});

/** Fills in what an older `bots --json` left out of its `recording`. A damaged one is left for the reader to refuse. */
export function upgradeLoadRecording(stored: unknown): unknown {
  return recording.safeParse(stored).data ?? stored;
}
