import { fileURLToPath } from "node:url";
import { StartError } from "@matchblade/server";
import { createLog, DedicatedServer, flushLog } from "@matchblade/server/operations";
import { LiveSettings, type Settings } from "@matchblade/server/settings";
import { restoreIfDamaged, StorageError } from "@matchblade/server/storage";
import { Failure } from "./exit.ts";
import { type SettingOptions, settingsReader, settingsSources } from "./settings.ts";

export interface Dedicated {
  server: DedicatedServer;
  settings: Settings;
  log: ReturnType<typeof createLog>;
  file?: string;
  port: number;
  close(): Promise<void>;
}

/** Finds an app's `dist` folder. The relative path is the same from this source file and from the bundle. */
export function builtFolder(app: string): string {
  return fileURLToPath(new URL(`../../${app}/dist`, import.meta.url));
}

/** Starts the server as `serve` does, leaving signals and the greeting to the caller. */
export async function startDedicated(
  options: SettingOptions,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Dedicated> {
  const read = await settingsReader(options, env);
  let settings = new LiveSettings(read);
  const { file } = settings;
  const log = createLog(settings.server.log);
  try {
    const { dataDir, backups, cluster } = settings.server;
    if (!cluster.postgresUrl && (await restoreIfDamaged(dataDir, backups.folder, log)))
      settings = new LiveSettings(read);
    for (const warning of settings.warnings) log.warn(warning);
    const server = await DedicatedServer.start({
      settings,
      sources: await settingsSources(options, env),
      log,
      clientDir: builtFolder("client"),
      adminDir: builtFolder("server"),
    });
    return { server, settings, log, file, port: server.port, close: () => server.close() };
  } catch (error) {
    await flushLog(log);
    throw error instanceof StartError || error instanceof StorageError ? new Failure(error.message) : error;
  }
}
