import type { Command } from "commander";
import { configOption } from "../options.ts";
import type { SettingOptions } from "../settings.ts";

export function addServeCommand(program: Command): void {
  addServerOptions(program.command("serve"))
    .description("host the game (the default when no command is given)")
    .action(async (options: SettingOptions) => (await import("../serving.ts")).serveUntilStopped(options));
}

/** Adds the server's flags. They have no defaults, which would override the variables and the settings file. */
export function addServerOptions(command: Command): Command {
  return command
    .addOption(configOption())
    .option("-p, --port <number>", "port to listen on; 0 picks a free one (default: 2567)")
    .option("--host <address>", "address to listen on (default: 0.0.0.0)")
    .option("--data-dir <folder>", "folder for the database (default: data)")
    .option("--public-url <url>", "where players reach the server, when it is behind a proxy")
    .option("--name <text>", "the name that players see")
    .option("--log-level <level>", "debug, info, warn, error or silent (default: info)")
    .option("--log-format <format>", "json or text (default: text on a terminal, else json)");
}
