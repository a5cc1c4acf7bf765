import { InvalidArgumentError, Option } from "commander";

type Parser<T> = (text: string) => T;

const SECONDS_PER_UNIT: Record<string, number> = { ms: 0.001, s: 1, m: 60, min: 60, h: 3600, d: 86_400 };

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number ${rangeOf(min, max)}.`);
  };
}

export function decimalNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (text) => {
    refuseDecimalComma(text);
    const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a number ${rangeOf(min, max)}.`);
  };
}

/** Reads `90`, `1.5m`, `250ms` or `1h30m`, and gives seconds. */
export function durationSeconds(minSeconds = 0, maxSeconds = 86_400): Parser<number> {
  return (text) => {
    refuseDecimalComma(text);
    const spelled = text
      .toLowerCase()
      .replaceAll(" ", "")
      .replace(/^[\d.]+$/, "$&s");
    const parts = [...spelled.matchAll(/(\d+\.?\d*|\.\d+)(ms|min|s|m|h|d)/gy)];
    if (parts.length === 0 || parts.map(([part]) => part).join("") !== spelled) {
      throw new InvalidArgumentError("Give seconds, or a number with a unit: 500ms, 30s, 5m, 1h.");
    }
    const seconds = parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * SECONDS_PER_UNIT[unit], 0);
    if (seconds >= minSeconds && seconds <= maxSeconds) return seconds;
    throw new InvalidArgumentError(`Give a duration ${rangeOf(minSeconds, maxSeconds)} seconds.`);
  };
}

/** Reads one of a few words, in any letter case. */
export function oneOf<const T extends string>(words: readonly T[]): Parser<T> {
  return (text) => {
    const word = words.find((each) => each.toLowerCase() === text.trim().toLowerCase().replaceAll("_", "-"));
    if (word === undefined) throw new InvalidArgumentError(`Choose one of: ${words.join(", ")}.`);
    return word;
  };
}

/** Reads comma-separated ids in any letter case, and drops repeats. */
export function idList(text: string): string[] {
  return [...new Set(text.split(",").map((id) => id.trim().toLowerCase()))];
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON document and nothing else");
}

export function brainOption(): Option {
  return new Option("--brain <file>", "your own brain for every bot: a .js, .mjs or .ts file (see docs/sdk.md)");
}

export function configOption(): Option {
  return new Option(
    "-c, --config <file>",
    "settings file, YAML or JSON (default: MATCHBLADE_CONFIG, else ./matchblade.yaml if there is one)",
  );
}

function rangeOf(min: number, max: number): string {
  return max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
}

function refuseDecimalComma(text: string): void {
  if (/\d,\d/.test(text)) throw new InvalidArgumentError("Write a decimal point, and no comma.");
}

/** Like every duration, a bare number is seconds. Someone who writes `--delay 100` does not mean that. */
export function shortDuration(text: string): number {
  const seconds = durationSeconds()(text);
  if (seconds <= 2) return seconds;
  const hint = /^[\d.]+$/.test(text) ? ` A bare number is seconds; for milliseconds write ${text}ms.` : "";
  throw new InvalidArgumentError(`Give at most 2 seconds.${hint}`);
}
