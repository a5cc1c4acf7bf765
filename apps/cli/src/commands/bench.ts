import { BENCH_PARTS, type BenchPart } from "@matchblade/loadtest/choices";
import type { Command } from "commander";
import { LEAN_SERVER } from "../../launcher/memory.js";
import { UsageError } from "../exit.ts";
import { checkWritable, EXIT_CODES, underLoadTester } from "../load-tester.ts";
import { durationSeconds, jsonOption, oneOf, wholeNumber } from "../options.ts";
import { printJson } from "../output.ts";

interface BenchFlags {
  clients?: number;
  seconds: number;
  rounds: number;
  workers: number;
  warmUp?: number;
  parts?: BenchPart[];
  soak?: number;
  lobbies?: number;
  profile?: string;
  check?: boolean;
  json?: boolean;
}

const SOAK_SECONDS = 20 * 60;
/** As many as a server with default settings allows. */
const IDLE_LOBBIES = 1000;
/** A measurement lasts as long as the time between checkpoints, so that it includes one checkpoint of each raid. */
const SECONDS = 30;
const MAX_DEFAULT_WARM_UP_SECONDS = SECONDS + 5;

function partList(text: string): BenchPart[] {
  const parts = text.split(",").map(oneOf([...BENCH_PARTS, "all"]));
  return BENCH_PARTS.filter((part) => parts.includes(part) || parts.includes("all"));
}

export function addBenchCommand(program: Command): void {
  program
    .command("bench")
    .description("measure the real server beside a bare socket server and a movement-only room")
    .option(
      "--clients <count>",
      "clients of each server (default: 400, or fewer if trials are void)",
      wholeNumber(8, 5000),
    )
    .option("--seconds <time>", "length of each measurement", durationSeconds(1, 3600), SECONDS)
    .option(
      "--warm-up <time>",
      `play before it (default: twice that, up to ${MAX_DEFAULT_WARM_UP_SECONDS})`,
      durationSeconds(0, 3600),
    )
    .option("--rounds <count>", "times that each server is measured", wholeNumber(1, 50), 3)
    .option("--parts <list>", `of ${BENCH_PARTS.join(",")}, or all (default: compare,simulate)`, partList)
    .option("--soak <time>", "length of the soak part (default: 20m)", durationSeconds(8))
    .option("--lobbies <count>", `lobbies in the idle part (default: ${IDLE_LOBBIES})`, wholeNumber(1, IDLE_LOBBIES))
    .option("--profile <file>", "write a .cpuprofile of the game server; runs no parts unless --parts is given")
    .option("--workers <count>", "generator processes", wholeNumber(1, 64), 1)
    .option("--check", "exit 99 if a target is missed, and 1 if one could not be judged")
    .addOption(jsonOption())
    .action(bench);
}

async function bench(flags: BenchFlags): Promise<void> {
  const { clients, rounds, workers, profile } = flags;
  const seconds = Math.ceil(flags.seconds);
  const parts = flags.parts ?? (profile ? [] : ["compare", "simulate"]);
  if (flags.soak && !parts.includes("soak")) throw new UsageError("--soak does nothing without --parts soak.");
  if (flags.lobbies && !parts.includes("idle")) throw new UsageError("--lobbies does nothing without --parts idle.");
  if (profile) await checkWritable(profile);
  const { renderBench, runBench } = await import("@matchblade/loadtest/bench");
  const results = await underLoadTester((interrupt) =>
    runBench({
      ...{ clients, seconds, rounds, workers, parts, interrupt },
      game: { entry: new URL("../bench-game.ts", import.meta.url), ...LEAN_SERVER },
      warmUpSeconds: flags.warmUp ?? Math.min(2 * seconds, MAX_DEFAULT_WARM_UP_SECONDS),
      soakSeconds: flags.soak ?? SOAK_SECONDS,
      idleLobbies: flags.lobbies ?? IDLE_LOBBIES,
      profileFile: profile,
      check: flags.check,
      say: (news) => console.error(news),
    }),
  );
  if (flags.json) printJson(results);
  else process.stdout.write(`\n${renderBench(results)}`);

  if (results.verdict) process.exitCode = EXIT_CODES[results.verdict];
  if (!results.interrupted && results.targets.some(({ met }) => met === null)) {
    const remedy = clients ? "Leave out --clients to find a load that counts, or close" : "Close";
    console.error(`Some targets could not be judged, because their trials were void. ${remedy} other programs.`);
  }
}
