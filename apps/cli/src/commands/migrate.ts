import type { Command } from "commander";
import { Failure, UsageError } from "../exit.ts";
import { configOption, jsonOption } from "../options.ts";
import { printJson } from "../output.ts";
import { type SettingOptions, settingsFor } from "../settings.ts";

export function addMigrateCommand(program: Command): void {
  program
    .command("migrate")
    .description("copy a stopped server's SQLite data into an empty PostgreSQL database")
    .option("--to <url>", "postgres://user:password@host:5432/database (default: server.cluster.postgresUrl)")
    .option("--data-dir <folder>", "the server's data folder")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(async (options: SettingOptions & { to?: string; json?: boolean }) => {
      const { server } = await settingsFor(options);
      const url = options.to ?? server.cluster.postgresUrl;
      if (!/^postgres(ql)?:\/\//i.test(url)) {
        throw new UsageError("Name the target with --to postgres://user:password@host:5432/database.");
      }
      const { explain, moveToPostgres, StorageError } = await import("@matchblade/server/storage");
      const rows = await moveToPostgres(server.dataDir, url).catch((error: unknown) => {
        if (error instanceof StorageError) throw new UsageError(error.message);
        const isSqlite = (error as NodeJS.ErrnoException).code === "ERR_SQLITE_ERROR";
        const problem = explain(error, isSqlite ? "sqlite" : "postgres");
        throw new Failure(
          `Nothing was copied: ${options.to ? problem.replace("server.cluster.postgresUrl", "--to") : problem}`,
        );
      });
      if (options.json) return printJson({ version: 1, rows });
      console.log(
        `Copied to PostgreSQL: guests ${rows.guests}, results ${rows.results}, replays ${rows.replays}, bans ${rows.bans}, unfinished raids ${rows.live_raids}.`,
      );
      console.log(
        "Set server.cluster.postgresUrl and start the server. Once it works, delete matchblade.db and its backups: a guest who deletes their data stays in those.",
      );
    });
}
