import { realpath, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Flags, Results } from "@matchblade/loadtest";
import { MISCHIEFS, SCENARIOS, SKILLS } from "@matchblade/loadtest/choices";
import { DIFFICULTIES, MODES } from "@matchblade/sim";
import { type Command, Option } from "commander";
import { readBrain, withBrains } from "../brain.ts";
import { Failure, UsageError } from "../exit.ts";
import type { PlanFlags, Request } from "../load-plan/request.ts";
import { MAX_CLIENTS, MAX_SEED, MAX_WORKERS, PARSERS } from "../load-plan/values.ts";
import { checkWritable, EXIT_CODES, underLoadTester } from "../load-tester.ts";
import { brainOption, durationSeconds, jsonOption, oneOf, wholeNumber } from "../options.ts";
import { printJson } from "../output.ts";

interface BotsOptions extends Flags, PlanFlags {
  printPlan?: boolean;
  token?: string;
  password?: string;
  metricsToken?: string;
  metricsPort?: number;
  metricsHost?: string;
  abortOnFail?: boolean;
  giveUpAfter?: number;
  merge?: string[];
  baseline?: string;
  report?: string;
  junit?: string;
  json?: boolean;
}

const UNFINISHED = "The run has not finished. If it is no longer running, it was killed.";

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
    .addOption(
      new Option("--plan <file>", "stages and groups in YAML or JSON; flags override it").conflicts([
        "scenario",
        "merge",
      ]),
    )
    .addOption(
      new Option("--print-plan", "run nothing; print the plan, to edit for --plan").conflicts([
        "findCapacity",
        "merge",
        "json",
      ]),
    )
    .option("--scenario <name>", `a built-in plan: ${SCENARIOS.join(", ")} (default: steady)`, oneOf(SCENARIOS))
    .addOption(new Option("--find-capacity", "raise the load until a threshold breaks").conflicts("scenario"))
    .option(
      "--clients <count>",
      "players at the peak (default: 40); the ceiling of a search (1000)",
      wholeNumber(1, MAX_CLIENTS),
    )
    .option("--ramp <time>", "time over which they join (default: 40 a second)", PARSERS.ramp)
    .option("--duration <time>", "time after the ramp (default: 60); of each level (15)", durationSeconds(1))
    .option("--step <count>", "players added at each level (default: a tenth)", wholeNumber(1, MAX_CLIENTS))
    .option("--spectators <count>", "spectators, spread over the raids", wholeNumber(0, MAX_CLIENTS))
    .option("--stay <time>", "mean time before strangers replace a party", PARSERS.stay)
    .option("--mode <name>", `${MODES.join(", ")} (default: raid)`, oneOf(MODES))
    .option("--pacts <ids>", "pacts for every raid, with commas between", (text) =>
      text.split(/[\s,]+/).filter(Boolean),
    )
    .option("--boss <id>", "the boss to fight (default: each in turn)")
    .option("--difficulty <name>", `${DIFFICULTIES.join(", ")} (default: normal)`, oneOf(DIFFICULTIES))
    .option("--skill <name>", `${SKILLS.join(", ")} (default: average)`, oneOf(SKILLS))
    .addOption(brainOption().conflicts("merge"))
    .option("--seed <number>", "seeds the bots' choices and networks (default: 1)", wholeNumber(0, MAX_SEED))
    .option("--workers <count>", "generator processes; one per 400 bots (default: 1)", wholeNumber(1, MAX_WORKERS))
    .optionsGroup("Network and manners:")
    .option("--delay <time>", "added to each round trip, such as 100ms", PARSERS.delay)
    .option("--jitter <time>", "how far a round trip varies, either way", PARSERS.jitter)
    .option("--stall-every <time>", "mean time between stalls of a bot's line", PARSERS.stallEvery)
    .option("--stall-for <time>", "length of a stall (default: 500ms)", PARSERS.stallFor)
    .option("--cut-every <time>", "mean time between cuts of a bot's socket", PARSERS.cutEvery)
    .option("--network-share <share>", "the bots with that network (default: 100%)", PARSERS.networkShare)
    .option("--misbehave <share>", "the bots that misbehave, such as 10%", PARSERS.misbehave)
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
    .addOption(new Option("--abort-on-fail", "end the run once it can no longer pass").conflicts("findCapacity"))
    .option("--give-up-after <time>", "fail once the server has been gone this long (default: 30)", durationSeconds(1))
    .addOption(
      new Option("--metrics-port <port>", "serve the bots' figures to Prometheus during the run")
        .argParser(wholeNumber(0, 65_535))
        .conflicts("merge"),
    )
    .option("--metrics-host <address>", "where that port listens (default: 127.0.0.1)")
    .option("--baseline <file>", "compare with an earlier --json; a regression exits 99")
    .option("--report <file>", "write a self-contained HTML report")
    .option("--junit <file>", "write JUnit XML, with a case for each threshold")
    .addOption(new Option("--merge <files...>", "run nothing; add up the --json results of runs").conflicts("url"))
    .addOption(jsonOption())
    .action(bots);
}

async function play(
  request: Request,
  options: BotsOptions,
  command: Command,
  interrupt: AbortSignal,
): Promise<Results> {
  const { liveView, runBots, serveMetrics } = await import("@matchblade/loadtest");
  const { metricsPort, metricsHost } = options;
  if (!request.draft.url) {
    throw new UsageError("Name the server with --url, such as --url http://127.0.0.1:2567. There is no default.");
  }
  if (metricsHost !== undefined && metricsPort === undefined) {
    throw new UsageError("--metrics-host does nothing without --metrics-port.");
  }
  const metrics = metricsPort === undefined ? undefined : await serveMetrics(metricsPort, metricsHost || undefined);
  if (metrics) console.error(`The bots' metrics are at ${metrics.url}`);
  const view = liveView(options.json ? process.stderr : process.stdout);
  try {
    return await runBots(request.plan, {
      thresholds: request.draft.thresholds,
      defaultThresholds: request.draft.defaultThresholds,
      abortOnFail: options.abortOnFail,
      giveUpSeconds: options.giveUpAfter,
      secrets: { loadToken: options.token?.trim() || undefined, password: options.password || undefined },
      metricsToken: options.metricsToken?.trim() || undefined,
      // The variable is also the server's own, so it may be set for another server than this one.
      needsMetrics: command.getOptionValueSource("metricsToken") === "cli",
      interrupt,
      onProgress(progress) {
        metrics?.show(progress);
        view.show(progress);
      },
    }).catch(request.explain);
  } finally {
    view.clear();
    metrics?.close();
  }
}

async function merge(files: string[], options: BotsOptions): Promise<Results> {
  const { mergeRecordings, readRecording, resultsOf, withThresholds } = await import("@matchblade/loadtest");
  const merged = mergeRecordings(await Promise.all(files.map(readRecording)));
  return resultsOf(withThresholds(merged, options.threshold ?? [], options.defaultThresholds));
}

/** Refuses an output that cannot be written, or that would replace an input or the other output. */
async function checkOutputs(
  { report, junit, baseline, brain, plan, merge = [] }: BotsOptions,
  brains: string[],
): Promise<void> {
  const pathOf = (file: string): Promise<string> => realpath(file).catch(() => resolve(file));
  const taken = await Promise.all([baseline ?? [], brain ?? [], plan ?? [], brains, merge].flat().map(pathOf));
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

function measure(options: BotsOptions, command: Command, request: Request | undefined): Promise<Results> {
  const brains = request?.brains ?? [];
  return withBrains(brains, async () => {
    for (const file of brains) await readBrain(file);
    return underLoadTester(async (interrupt) => {
      const { compareResults, readBaseline } = await import("@matchblade/loadtest");
      const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
      const own = await (request ? play(request, options, command, interrupt) : merge(options.merge ?? [], options));
      return baseline ? compareResults(own, baseline) : own;
    });
  });
}

async function bots(options: BotsOptions, command: Command): Promise<void> {
  const { readRequest } = await import("../load-plan/request.ts");
  if (options.printPlan) {
    const { printPlan } = await import("../load-plan/file.ts");
    return void process.stdout.write(printPlan((await readRequest(options)).draft));
  }
  // A mistake in the plan is reported only after the outputs have lost any earlier pass.
  const reading = options.merge ? Promise.resolve(undefined) : readRequest(options);
  await checkOutputs(options, (await reading.catch(() => undefined))?.brains ?? []);
  await markOutputs(options, UNFINISHED);
  const { failedResults, renderJunit, renderPage, renderSummary } = await import("@matchblade/loadtest");
  const results = await reading
    .then((request) => measure(options, command, request))
    .catch(async (error) => {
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
