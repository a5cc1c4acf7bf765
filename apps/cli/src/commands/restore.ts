import type { Command } from "commander";
import { Failure, UsageError } from "../exit.ts";
import { configOption, jsonOption } from "../options.ts";
import { printJson } from "../output.ts";
import { type SettingOptions, settingsFor } from "../settings.ts";

type RestoreOptions = SettingOptions & { repair?: boolean; exact?: boolean; json?: boolean };

async function run(file: string | undefined, options: RestoreOptions): Promise<void> {
  const { server } = await settingsFor(options);
  if (server.cluster.postgresUrl) throw new UsageError("This server keeps its data in PostgreSQL. Use pg_restore.");
  const storage = await import("@matchblade/server/storage");
  const backupFolder = server.backups.folder;
  if (file === undefined && !options.repair) {
    const folder = storage.backupFolder(server.dataDir, backupFolder);
    const lines = storage.scheduledBackups(server.dataDir, backupFolder).map((backup) => `\n  ${backup.file}`);
    const choice = lines.length > 0 ? `The scheduled ones, newest first:${lines.join("")}` : `${folder} has none.`;
    throw new UsageError(`Name the backup to restore. ${choice}`);
  }

  try {
    const from = file ?? storage.databaseFile(server.dataDir);
    const restored = await storage.restore(server.dataDir, from, { ...options, backupFolder });
    if (options.json) return printJson({ version: 1, ...restored });
    const { rows, lost, replaced, carriedOver, settingsFolder } = restored;
    console.log(
      `Wrote ${restored.file}: guests ${rows.guests}, results ${rows.results}, replays ${rows.replays}, unfinished raids ${rows.live_raids}.`,
    );
    for (const [table, count] of Object.entries(lost))
      console.log(`Rows lost from ${table}: ${count ?? "an unknown number"}.`);
    if (replaced) console.log(`The database that was there is now ${replaced}. The server deletes it after 14 days.`);
    if (carriedOver)
      console.log("Its bans, mutes, moderators, members, recovery codes and deletions were carried over.");
    else if (replaced && from !== restored.file && !options.exact)
      console.log("It cannot be read, so bans and other decisions since the newest backup are lost.");
    if (settingsFolder) {
      console.log(
        `The server's name, password, rules, packs and languages are in ${settingsFolder}, where it will read them.`,
      );
      console.log("Set its port, public URL, proxies and tokens again: a backup does not hold those.");
    } else if (!restored.hasSettings)
      console.log("This backup holds no settings. If the server had a password, set it before you start the server.");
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
    .option("--exact", "also undo the bans, deletions and other decisions made since the backup")
    .option("--data-dir <folder>", "the server's data folder")
    .addOption(configOption())
    .addOption(jsonOption())
    .action(run);
}
