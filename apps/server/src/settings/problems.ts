import { type Path, pathName } from "./shape.ts";

export interface Problem {
  /** The source of the mistake: `FILE:LINE`, a variable or a flag. */
  where: string;
  path?: Path;
  message: string;
}

/** What one source changes, and where each change was written. */
export interface Layer {
  values: Record<string, unknown>;
  origins: Map<string, string>;
  problems: Problem[];
  /** Settings that an earlier release had, with their values as written and what holds instead. */
  retired: { where: string; path: Path; written: unknown; instead: string }[];
}

export function emptyLayer(): Layer {
  return { values: {}, origins: new Map(), problems: [], retired: [] };
}

const MAX_SHOWN = 20;

/** A refusal of some settings. Its message has one line for each mistake. */
export class SettingsError extends Error {
  constructor(problems: readonly Problem[]) {
    const lines = [...new Set(problems.map(problemLine))];
    const more = lines.length > MAX_SHOWN ? [`and ${lines.length - MAX_SHOWN} more`] : [];
    super([...lines.slice(0, MAX_SHOWN), ...more].join("\n"));
  }
}

export function problemLine({ where, path = [], message }: Problem): string {
  const line = [where, pathName(path), message].filter(Boolean).join(": ");
  // Replace control characters, since a key can hold any and this line goes to a terminal.
  return line.replace(/\p{Cc}/gu, "\ufffd");
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
