import { fileURLToPath } from "node:url";
import { StartError } from "@matchblade/server";
import { createLog, DedicatedServer, flushLog } from "@matchblade/server/operations";
import { LiveSettings, reloader, type Settings } from "@matchblade/server/settings";
import { StorageError } from "@matchblade/server/storage";
import { Failure } from "./exit.ts";
import { type SettingOptions, settingsReader } from "./settings.ts";

export interface Dedicated {
  server: DedicatedServer;
  settings: Settings;
  log: ReturnType<typeof createLog>;
  file?: string;
  port: number;
  close(): Promise<void>;
}

/** The bundle lies as deep in the package as this file lies in the checkout. */
function builtFolder(app: string): string {
  return fileURLToPath(new URL(`../../${app}/dist`, import.meta.url));
}

/** Starts the server as `serve` does, leaving signals and the greeting to the caller. */
export async function startDedicated(
  options: SettingOptions,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Dedicated> {
  const read = await settingsReader(options, env);
  const loaded = read();
  const { file } = loaded;
  const log = createLog(loaded.settings.server.log);
  const warn = (warning: string): void => log.warn(warning);
  for (const warning of loaded.warnings) warn(warning);
  const settings = new LiveSettings(loaded.settings, reloader(loaded, read, warn));
  try {
    const server = await DedicatedServer.start({
      settings,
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
