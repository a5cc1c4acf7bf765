// The command line reads these without loading the rest of the load tester.

export const SCENARIOS = ["steady", "spike", "churn", "reconnect-storm", "spectators", "soak"] as const;

export const MISCHIEFS = ["malformed", "flood", "not-reading"] as const;
export type Mischief = (typeof MISCHIEFS)[number];

export const SKILLS = ["person", "slow", "quick", "novice", "average", "expert"] as const;
export type Skill = (typeof SKILLS)[number];

export const BENCH_PARTS = ["compare", "scaling", "soak", "simulate", "idle"] as const;
export type BenchPart = (typeof BENCH_PARTS)[number];
