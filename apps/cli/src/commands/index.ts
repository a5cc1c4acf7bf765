import type { Command } from "commander";
import { addAdminCommand } from "./admin.ts";
import { addBackupCommand } from "./backup.ts";
import { addBenchCommand } from "./bench.ts";
import { addBotsCommand } from "./bots.ts";
import { addConfigCommand } from "./config.ts";
import { addMigrateCommand } from "./migrate.ts";
import { addPackCommand } from "./pack.ts";
import { addReplayCommand } from "./replay.ts";
import { addRestoreCommand } from "./restore.ts";
import { addServeCommand } from "./serve.ts";
import { addSimulateCommand } from "./simulate.ts";

/** In the order of the help text. Each loads its heavy code only when it runs. */
export const commands: ((program: Command) => void)[] = [
  addServeCommand,
  addAdminCommand,
  addSimulateCommand,
  addConfigCommand,
  addPackCommand,
  addBotsCommand,
  addBenchCommand,
  addReplayCommand,
  addBackupCommand,
  addRestoreCommand,
  addMigrateCommand,
];
