/** The values that a flag of `bots` and the plan's key of the same name both take. */
import { InvalidArgumentError } from "commander";
import { decimalNumber, durationSeconds, shortDuration } from "../options.ts";

export const MAX_CLIENTS = 100_000;
export const MAX_SEED = 2 ** 31 - 1;
export const MAX_WORKERS = 256;

/** Reads `10%` or `0.1`. */
function share(maxPercent: number): (text: string) => number {
  return (text) => {
    const isPercent = text.trim().endsWith("%");
    const percent = decimalNumber(0)(text.replace(/%\s*$/, "")) * (isPercent ? 1 : 100);
    if (percent <= maxPercent) return percent / 100;
    throw new InvalidArgumentError(`Give a share up to ${maxPercent}%, written as 10% or 0.1.`);
  };
}

const TIMES = {
  ramp: durationSeconds(0, 3600),
  duration: durationSeconds(),
  stormEvery: durationSeconds(1),
  stay: durationSeconds(1),
  delay: shortDuration,
  jitter: shortDuration,
  stallEvery: durationSeconds(1),
  stallFor: durationSeconds(0.01, 30),
  cutEvery: durationSeconds(1),
};
const SHARES = { share: share(100), networkShare: share(100), misbehave: share(75) };

export const PARSERS = { ...TIMES, ...SHARES };

/** Writes a key's value as a person would, so that its parser reads it back. */
export function withUnit(key: unknown, value: unknown): unknown {
  if (typeof value !== "number") return value;
  const times = (factor: number): number => Number((value * factor).toPrecision(12));
  if (Object.hasOwn(SHARES, String(key))) return `${times(100)}%`;
  if (!Object.hasOwn(TIMES, String(key))) return value;
  return value % 1 !== 0 ? `${times(1000)}ms` : value > 60 && value % 60 === 0 ? `${value / 60}m` : `${value}s`;
}
