import { resolve } from "node:path";
import type { Command } from "commander";
import { Failure, UsageError } from "../exit.ts";
import { configOption, jsonOption } from "../options.ts";
import { printJson } from "../output.ts";
import { type SettingOptions, settingsFor } from "../settings.ts";
import { onSignal } from "../signals.ts";

function datedName(): string {
  return `matchblade-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.db`;
}

export function addBackupCommand(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite database to a new file; the server may be running")
    .argument("[file]", "where to write it (default: a dated name in this folder)")
    .option("--data-dir <folder>", "the server's data folder")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: SettingOptions & { json?: boolean }) => {
      const { server } = await settingsFor(options);
      if (server.cluster.postgresUrl) throw new UsageError("This server keeps its data in PostgreSQL. Use pg_dump.");
      const { backUpInThread, causeOf, removeStalePartials } = await import("@matchblade/server/storage");
      const destination = resolve(file ?? datedName());
      const stopListening = onSignal(["SIGINT", "SIGTERM", "SIGHUP"], (signal) => {
        removeStalePartials(destination);
        // Let the signal itself end the process, since `process.exit` would wait for the copy.
        stopListening();
        process.kill(process.pid, signal);
      });
      try {
        const backup = await backUpInThread({ dataDir: server.dataDir, file: destination });
        if (options.json) printJson({ version: 1, ...backup });
        else console.log(`Wrote ${backup.file} (${Math.ceil(backup.bytes / 1024)} KB).`);
      } catch (error) {
        // An error from another thread keeps its name, but not its class.
        throw (error as Error).name === "StorageError" ? new UsageError(causeOf(error)) : new Failure(causeOf(error));
      } finally {
        stopListening();
      }
    });
}
