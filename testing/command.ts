import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LEAN_SERVER } from "../apps/cli/launcher/memory.js";
import { atEnd, repositoryRoot, tempFolder } from "./scratch.ts";
import { RAID_SEED } from "./seed.ts";
import { waitFor } from "./wait.ts";

export interface Finished {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcess;
  finished: Promise<Finished>;
  /** All that the program has printed so far, on both streams. */
  output(): string;
  /** Waits for the output to match. Fails, showing the output, as soon as the program ends without a match. */
  waitForOutput(pattern: RegExp, timeoutMs?: number): Promise<RegExpExecArray>;
  stop(signal?: NodeJS.Signals): Promise<Finished>;
}

export interface Served extends Running {
  /** `http://127.0.0.1:PORT`, with no final slash. */
  url: string;
  port: number;
  dataDir: string;
}

interface Options {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  detached?: boolean;
  uid?: number;
  gid?: number;
  /** A wrapper command to run `matchblade` under, such as one that sets a limit. */
  under?: string[];
  /** Runs the bundle, which must be built, with the memory settings that the launcher gives a server. */
  asPackage?: boolean;
}

/** Starts any program, which is killed at the latest when the test file or script ends. */
export function start(program: string, args: string[], options: Options = {}): Running {
  // The developer's own server settings must not reach the servers under test.
  const inherited = Object.entries(process.env).filter(([name]) => !/^MATCHBLADE_(?!CACHE$)/.test(name));
  const env = { ...Object.fromEntries(inherited), ...options.env };
  const child = spawn(program, args, { ...options, env, stdio: ["ignore", "pipe", "pipe"] });
  const forget = atEnd(() => child.kill("SIGKILL"));
  const printed = { stdout: "", stderr: "" };
  let output = "";
  let ended = false;
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      printed[stream] += text;
      output += text;
    });
  }
  const finished = new Promise<Finished>((resolve) => {
    child.once("error", (error) => {
      output += error.message;
      printed.stderr += error.message;
    });
    child.once("close", (code, signal) => {
      ended = true;
      forget();
      resolve({ code, signal, ...printed });
    });
  });
  return {
    child,
    finished,
    output: () => output,
    async waitForOutput(pattern, timeoutMs = 90_000) {
      await waitFor("output", () => ended || pattern.test(output), timeoutMs).catch(() => undefined);
      const match = pattern.exec(output);
      if (!match) throw new Error(`${program} ${args.join(" ")} never printed ${pattern}. It printed:\n${output}`);
      return match;
    },
    stop(signal = "SIGKILL") {
      child.kill(signal);
      return finished;
    },
  };
}

/** Tests that start servers run the bundle, which Vitest has built for them. It starts in half the time of the source. */
const RUNS_BUNDLE = (process.env.MATCHBLADE_TEST_GROUP ?? "unit") !== "unit";

/** Runs the `matchblade` command without its launcher. The working folder is a new, empty one unless `cwd` is given. */
export function startMatchblade(args: string[], options: Options = {}): Running {
  const main = join(
    repositoryRoot,
    RUNS_BUNDLE || options.asPackage ? "apps/cli/dist/main.js" : "apps/cli/src/main.ts",
  );
  const { flags, env } = options.asPackage ? LEAN_SERVER : { flags: [], env: {} };
  const [program, ...words] = [...(options.under ?? []), process.execPath, ...flags, main, ...args];
  return start(program, words, { ...options, env: { ...env, ...options.env }, cwd: options.cwd ?? tempFolder() });
}

export function runMatchblade(args: string[], options: Options = {}): Promise<Finished> {
  return startMatchblade(args, options).finished;
}

/** Starts `matchblade serve` on loopback and waits until it listens. `settings` is the content of its settings file. */
export async function serve(
  options: Options & { settings?: object; args?: string[]; port?: number; dataDir?: string } = {},
): Promise<Served> {
  const { settings, args = [], port: asked = 0, dataDir = tempFolder(), cwd = tempFolder(), ...rest } = options;
  const flags = ["--host", "127.0.0.1", "--port", String(asked), "--data-dir", dataDir];
  if (settings) {
    const file = join(cwd, "settings.json");
    writeFileSync(file, JSON.stringify(settings));
    flags.push("--config", file);
  }
  const env = { MATCHBLADE_SEED: String(RAID_SEED), ...rest.env };
  const running = startMatchblade(["serve", ...flags, ...args], { ...rest, cwd, env });
  const port = Number((await running.waitForOutput(/Local:\s+http:\/\/[^\s/]+:(\d+)\//))[1]);
  return { ...running, url: `http://127.0.0.1:${port}`, port, dataDir };
}

/** Waits until all that a server's running raid has played so far is stored, so that a crash cannot lose it. */
export async function journalCatchesUp({ url }: Served): Promise<void> {
  const totals = new Set<string | undefined>();
  // The first write to finish may have begun before this call, so only the second proves anything.
  await waitFor("two writes of the journal", async () => {
    const metrics = await (await fetch(`${url}/metrics`)).text();
    return totals.add(/^matchblade_journal_bytes_total .*/m.exec(metrics)?.[0]).size > 2;
  });
}
