import type { Command } from "commander";
import { Failure, UsageError } from "../exit.ts";
import { configOption, jsonOption } from "../options.ts";
import { printJson } from "../output.ts";
import { type SettingOptions, settingsFor } from "../settings.ts";

type RestoreOptions = SettingOptions & { repair?: boolean; json?: boolean };

async function run(file: string | undefined, options: RestoreOptions): Promise<void> {
  const { server } = await settingsFor(options);
  if (server.cluster.postgresUrl) throw new UsageError("This server keeps its data in PostgreSQL. Use pg_restore.");
  const storage = await import("@matchblade/server/storage");
  if (file === undefined && !options.repair) {
    const folder = storage.backupFolder(server.dataDir, server.backups);
    const lines = (await storage.scheduledBackups(folder)).map((backup) => `\n  ${backup.file}`);
    const choice = lines.length > 0 ? `The scheduled ones, newest first:${lines.join("")}` : `${folder} has none.`;
    throw new UsageError(`Name the backup to restore. ${choice}`);
  }

  try {
    const restored = storage.restore(server.dataDir, file ?? storage.databaseFile(server.dataDir), options);
    if (options.json) return printJson({ version: 1, ...restored });
    const { rows, incomplete, replaced } = restored;
    console.log(
      `Wrote ${restored.file}: guests ${rows.guests}, results ${rows.results}, replays ${rows.replays}, unfinished raids ${rows.live_raids}.`,
    );
    if (incomplete.length > 0) console.log(`Some rows could not be read, in: ${incomplete.join(", ")}.`);
    if (replaced) console.log(`The database that was there is now ${replaced}.`);
  } catch (error) {
    if (error instanceof storage.StorageError) throw new UsageError(error.message);
    throw new Failure(`Nothing was restored: ${storage.causeOf(error)}.`);
  }
}

export function addRestoreCommand(program: Command): void {
  program
    .command("restore")
    .description("replace a stopped server's SQLite database with a backup, or repair it")
    .argument("[file]", "the backup (with --repair, default: the database in place)")
    .option("--repair", "keep whatever can be read of a damaged file, and rebuild its indexes")
    .option("--data-dir <folder>", "the server's data folder")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(run);
}
