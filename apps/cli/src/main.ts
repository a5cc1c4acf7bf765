import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { commands } from "./commands/index.ts";
import { ExitCode, Failure, UsageError } from "./exit.ts";
import { reserveStandardOutput } from "./output.ts";

const program = new Command("matchblade")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("(add --help to see the options)")
  .exitOverride()
  .hook("preAction", (_program, command) => {
    if (command.opts().json) reserveStandardOutput();
  });
for (const addCommand of commands) addCommand(program);

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

// A command is over when its action is. Whatever a library left open must not keep the process alive.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
process.exit();

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.Success : ExitCode.Usage;
  const expected = error instanceof UsageError || error instanceof Failure;
  console.error("matchblade:", expected ? error.message : error);
  return error instanceof UsageError ? ExitCode.Usage : ExitCode.Failure;
}
