import type { Command } from "commander";
import { addBackupCommand } from "./backup.ts";
import { addConfigCommand } from "./config.ts";
import { addMigrateCommand } from "./migrate.ts";
import { addReplayCommand } from "./replay.ts";
import { addServeCommand } from "./serve.ts";

/** In the order of the help text. Each loads its heavy code only when it runs. */
export const commands: ((program: Command) => void)[] = [
  addServeCommand,
  addConfigCommand,
  addReplayCommand,
  addBackupCommand,
  addMigrateCommand,
];
