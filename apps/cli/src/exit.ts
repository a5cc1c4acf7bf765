export const ExitCode = { Success: 0, Failure: 1, Usage: 2, ThresholdMissed: 99 } as const;

/** An expected failure at run time: its message is printed with no stack, and the command exits 1. */
export class Failure extends Error {}

/** Bad usage or a bad file: its message is printed with no stack, and the command exits 2. */
export class UsageError extends Error {}
