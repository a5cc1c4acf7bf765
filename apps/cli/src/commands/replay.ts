import type { Command } from "commander";
import { ExitCode, UsageError } from "../exit.ts";
import { jsonOption } from "../options.ts";
import { printJson } from "../output.ts";

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("check replay files")
    .command("verify")
    .description("run a replay's raid again from its inputs, and confirm its frames and result")
    .argument("<file>", "a .mbreplay file")
    .addOption(jsonOption())
    .action(async (file: string, options: { json?: boolean }) => {
      const { readReplayFile, verifyReplay } = await import("@matchblade/server/replays");
      try {
        const verdict = verifyReplay(readReplayFile(file));
        if (options.json) printJson({ version: 1, ...verdict });
        else console.log(verdict.message);
        if (!verdict.verified) process.exitCode = ExitCode.Failure;
      } catch (error) {
        const { name, message, code } = error as NodeJS.ErrnoException;
        if (name !== "ReplayError" && code === undefined) throw error;
        if (options.json) printJson({ version: 1, verified: false, ticks: 0, problem: "unreadable", message });
        throw new UsageError(`${file}: ${message}`);
      }
    });
}
