import { realpath, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { PlanOptions, Results } from "@matchblade/loadtest";
import { MISCHIEFS, type Mischief, SCENARIOS, SKILLS } from "@matchblade/loadtest/choices";
import { DIFFICULTIES, MODES } from "@matchblade/sim";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readBrain } from "../brain.ts";
import { Failure, UsageError } from "../exit.ts";
import { checkWritable, EXIT_CODES, underLoadTester } from "../load-tester.ts";
import {
  brainOption,
  decimalNumber,
  durationSeconds,
  jsonOption,
  oneOf,
  shortDuration,
  wholeNumber,
} from "../options.ts";
import { printJson } from "../output.ts";

interface BotsOptions
  extends Pick<PlanOptions, "clients" | "spectators" | "mode" | "pacts" | "boss" | "difficulty" | "skill" | "seed"> {
  url?: string;
  scenario?: (typeof SCENARIOS)[number];
  findCapacity?: boolean;
  duration?: number;
  ramp?: number;
  stay?: number;
  step?: number;
  delay?: number;
  jitter?: number;
  stallEvery?: number;
  stallFor?: number;
  cutEvery?: number;
  networkShare?: number;
  misbehave?: number;
  mischief?: Mischief[];
  mix?: boolean;
  brain?: string;
  workers?: number;
  token?: string;
  password?: string;
  metricsToken?: string;
  threshold?: string[];
  defaultThresholds: boolean;
  merge?: string[];
  baseline?: string;
  report?: string;
  junit?: string;
  json?: boolean;
}

const MAX_CLIENTS = 100_000;
const UNFINISHED = "The run has not finished. If it is no longer running, it was killed.";

/** Reads `10%` or `0.1`. */
function share(maxPercent: number): (text: string) => number {
  return (text) => {
    const isPercent = text.trim().endsWith("%");
    const percent = decimalNumber(0)(text.replace(/%\s*$/, "")) * (isPercent ? 1 : 100);
    if (percent <= maxPercent) return percent / 100;
    throw new InvalidArgumentError(`Give a share up to ${maxPercent}%, written as 10% or 0.1.`);
  };
}

export function addBotsCommand(program: Command): void {
  program
    .command("bots")
    .description("load-test a server of yours with bots that play whole raids")
    .optionsGroup("Target:")
    .option("--url <url>", "the server: host:port, or any link to it, such as an invite (required)")
    .addOption(new Option("--token <token>", "its server.loadTestToken").env("MATCHBLADE_LOAD_TEST_TOKEN"))
    .addOption(new Option("--password <text>", "its password, if it has one").env("MATCHBLADE_PASSWORD"))
    .addOption(
      new Option("--metrics-token <token>", "its server.metricsToken, to see what runs out").env(
        "MATCHBLADE_METRICS_TOKEN",
      ),
    )
    .option("--mix", "join quick play beside people, in place of raids of their own")
    .optionsGroup("Load:")
    .option("--scenario <name>", `${SCENARIOS.join(", ")} (default: steady)`, oneOf(SCENARIOS))
    .addOption(new Option("--find-capacity", "raise the load until a threshold breaks").conflicts("scenario"))
    .option("--clients <count>", "players (default: 40); the ceiling of a search (1000)", wholeNumber(1, MAX_CLIENTS))
    .option("--ramp <time>", "time over which they join (default: 40 a second)", durationSeconds(0, 3600))
    .option("--duration <time>", "time after the ramp (default: 60); of each level (15)", durationSeconds(1))
    .option("--step <count>", "players added at each level (default: a tenth)", wholeNumber(1, MAX_CLIENTS))
    .option("--spectators <count>", "spectators, spread over the raids", wholeNumber(0, MAX_CLIENTS))
    .option("--stay <time>", "mean time before strangers replace a party", durationSeconds(1))
    .option("--mode <name>", `${MODES.join(", ")} (default: raid)`, oneOf(MODES))
    .option("--pacts <ids>", "pacts for every raid, with commas between", (text) =>
      text.split(/[\s,]+/).filter(Boolean),
    )
    .option("--boss <id>", "the boss to fight (default: each in turn)")
    .option("--difficulty <name>", `${DIFFICULTIES.join(", ")} (default: normal)`, oneOf(DIFFICULTIES))
    .option("--skill <name>", `${SKILLS.join(", ")} (default: average)`, oneOf(SKILLS))
    .addOption(brainOption().conflicts("merge"))
    .option("--seed <number>", "seeds the bots' choices and networks (default: 1)", wholeNumber(0, 2 ** 31 - 1))
    .option("--workers <count>", "generator processes; one per 400 bots (default: 1)", wholeNumber(1, 256))
    .optionsGroup("Network and manners:")
    .option("--delay <time>", "added to each round trip, such as 100ms", shortDuration)
    .option("--jitter <time>", "how far a round trip varies, either way", shortDuration)
    .option("--stall-every <time>", "mean time between stalls of a bot's line", durationSeconds(1))
    .option("--stall-for <time>", "length of a stall (default: 500ms)", durationSeconds(0.01, 30))
    .option("--cut-every <time>", "mean time between cuts of a bot's socket", durationSeconds(1))
    .option("--network-share <share>", "the bots with that network (default: 100%)", share(100))
    .option("--misbehave <share>", "the bots that misbehave, such as 10%", share(75))
    .option("--mischief <kinds>", `${MISCHIEFS.join(",")} (default: all)`, (text) =>
      text.split(",").map(oneOf(MISCHIEFS)),
    )
    .optionsGroup("Verdict and output:")
    .option(
      "--threshold <rule>",
      "such as 'inputAckMs.p99<120'; repeats; a miss exits 99",
      (rule, rules?: string[]) => [...(rules ?? []), rule],
    )
    .option("--no-default-thresholds", "judge by the given thresholds alone")
    .option("--baseline <file>", "compare with an earlier --json; a regression exits 99")
    .option("--report <file>", "write a self-contained HTML report")
    .option("--junit <file>", "write JUnit XML, with a case for each threshold")
    .addOption(new Option("--merge <files...>", "run nothing; add up the --json results of runs").conflicts("url"))
    .addOption(jsonOption())
    .action(bots);
}

function planOptionsOf(options: BotsOptions): PlanOptions {
  const { url, clients, spectators, mode, pacts, boss, difficulty, skill, seed, mix, workers } = options;
  if (url === undefined) {
    throw new UsageError("Name the server with --url, such as --url http://127.0.0.1:2567. There is no default.");
  }
  const needs = (flag: string, given: unknown, other: string, otherGiven: unknown): void => {
    if (given !== undefined && !otherGiven) throw new UsageError(`${flag} does nothing without ${other}.`);
  };
  needs("--step", options.step, "--find-capacity", options.findCapacity);
  needs("--stall-for", options.stallFor, "--stall-every", options.stallEvery);
  needs("--mischief", options.mischief, "--misbehave", options.misbehave);
  const toMs = (seconds?: number): number | undefined => seconds && Math.round(seconds * 1000);
  return {
    ...{ url, clients, spectators, mode, pacts, boss, difficulty, skill, seed, mix, workers },
    scenario: options.findCapacity ? "capacity" : options.scenario,
    durationSeconds: options.duration,
    rampSeconds: options.ramp,
    staySeconds: options.stay,
    stepClients: options.step,
    misbehavingShare: options.misbehave,
    mischiefs: options.mischief,
    brain: options.brain,
    network: {
      delayMs: toMs(options.delay),
      jitterMs: toMs(options.jitter),
      stallEverySeconds: options.stallEvery,
      stallSeconds: options.stallFor,
      cutEverySeconds: options.cutEvery,
      share: options.networkShare,
    },
  };
}

async function play(options: BotsOptions, needsMetrics: boolean, interrupt: AbortSignal): Promise<Results> {
  const { liveView, makePlan, runBots } = await import("@matchblade/loadtest");
  const view = liveView(options.json ? process.stderr : process.stdout);
  try {
    return await runBots(makePlan(planOptionsOf(options)), {
      thresholds: options.threshold,
      defaultThresholds: options.defaultThresholds,
      secrets: { loadToken: options.token?.trim() || undefined, password: options.password || undefined },
      metricsToken: options.metricsToken?.trim() || undefined,
      needsMetrics,
      interrupt,
      onProgress: view.show,
    });
  } finally {
    view.clear();
  }
}

async function merge(files: string[], options: BotsOptions): Promise<Results> {
  const { mergeRecordings, readRecording, resultsOf, withThresholds } = await import("@matchblade/loadtest");
  const merged = mergeRecordings(await Promise.all(files.map(readRecording)));
  return resultsOf(withThresholds(merged, options.threshold ?? [], options.defaultThresholds));
}

/** Refuses an output that cannot be written, or that would replace an input or the other output. */
async function checkOutputs({ report, junit, baseline, brain, merge = [] }: BotsOptions): Promise<void> {
  const pathOf = (file: string): Promise<string> => realpath(file).catch(() => resolve(file));
  const taken = await Promise.all([baseline ?? [], brain ?? [], merge].flat().map(pathOf));
  for (const file of [report, junit]) {
    if (file === undefined) continue;
    const path = await pathOf(file);
    if (taken.includes(path)) throw new UsageError(`${file} is named twice. Give each output its own file.`);
    taken.push(path);
    await checkWritable(file);
  }
}

async function write(file: string, text: string): Promise<void> {
  await writeFile(file, text).catch((error) => {
    throw new Failure(`Cannot write ${file}: ${error.message}.`);
  });
}

async function save(what: string, file: string, text: string): Promise<void> {
  await write(file, text);
  console.log(`The ${what} is in ${resolve(file)}`);
}

/** Makes the output files say that there are no results, so that nobody reads an earlier run's pass from them. */
async function markOutputs({ junit, report }: BotsOptions, reason: string): Promise<void> {
  const { renderFailedJunit, renderFailedPage } = await import("@matchblade/loadtest");
  for (const [file, render] of [
    [junit, renderFailedJunit],
    [report, renderFailedPage],
  ] as const) {
    // A pipe or a device cannot take back what was written to it.
    if (file !== undefined && (await stat(file).catch(() => undefined))?.isFile() !== false) {
      await write(file, render(reason));
    }
  }
}

async function measure(options: BotsOptions, command: Command): Promise<Results> {
  if (options.brain !== undefined) await readBrain(options.brain);
  // The variable is also the server's own, so it may be set for another server than this one.
  const needsMetrics = command.getOptionValueSource("metricsToken") === "cli";
  return underLoadTester(async (interrupt) => {
    const { compareResults, readBaseline } = await import("@matchblade/loadtest");
    const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
    const own = await (options.merge ? merge(options.merge, options) : play(options, needsMetrics, interrupt));
    return baseline ? compareResults(own, baseline) : own;
  });
}

async function bots(options: BotsOptions, command: Command): Promise<void> {
  await checkOutputs(options);
  await markOutputs(options, UNFINISHED);
  const { failedResults, renderJunit, renderPage, renderSummary } = await import("@matchblade/loadtest");
  const results = await measure(options, command).catch(async (error) => {
    if (options.json && !(error instanceof UsageError)) printJson(failedResults(error.message));
    await markOutputs(options, error.message);
    throw error;
  });
  process.exitCode = EXIT_CODES[results.verdict];
  if (options.json) {
    printJson(results);
    console.error(`Verdict: ${results.verdict}. ${results.reason}`);
  } else process.stdout.write(`\n${renderSummary(results)}`);
  if (options.junit !== undefined) await save("JUnit file", options.junit, renderJunit(results));
  if (options.report !== undefined) await save("report", options.report, renderPage(results));
}
