import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Child, type ChildOptions } from "../child.ts";
import type { Answers, Question } from "./hosting.ts";

const ANSWER_SECONDS = 120;

export interface Hosted {
  url: string;
  died: Promise<never>;
  ask<Kind extends keyof Answers>(kind: Kind): Promise<Answers[Kind]>;
}

export interface ServerProgram extends ChildOptions {
  /** A script that calls `hostServer`. */
  entry: URL;
}

/** Runs `use` against a fresh server in a process of its own. */
export async function withServer<T>(
  name: string,
  { entry, flags = [], env }: ServerProgram,
  use: (server: Hosted) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "matchblade-bench-"));
  const child = new Child<Question, unknown>(`${name} server`, entry, { flags: ["--expose-gc", ...flags], env });
  const ask = <Kind extends keyof Answers>(kind: Kind): Promise<Answers[Kind]> =>
    child.ask({ kind, folder }, ANSWER_SECONDS) as Promise<Answers[Kind]>;
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.once("exit", removeFolder);
  try {
    const { port } = await ask("start");
    return await use({ url: `http://127.0.0.1:${port}`, died: child.died, ask });
  } finally {
    await child.end();
    process.off("exit", removeFolder);
    removeFolder();
  }
}
