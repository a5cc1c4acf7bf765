import type { Flags, LastGoodPacks, Loaded, Settings, SettingsError, Sources } from "@matchblade/server/settings";
import { UsageError } from "./exit.ts";

/** The options that stand for a `server` setting. */
const SETTING_OF_OPTION = {
  port: "port",
  host: "host",
  dataDir: "dataDir",
  publicUrl: "publicUrl",
  name: "name",
  logLevel: "log.level",
  logFormat: "log.format",
} as const;

export type SettingOptions = { config?: string } & { [Option in keyof typeof SETTING_OF_OPTION]?: string | number };

/** Gives a function that finds the file afresh each time, and lists it with the variables and the flags. */
export async function settingsSources(options: SettingOptions, env: NodeJS.ProcessEnv): Promise<() => Sources> {
  const { chooseFile } = await import("@matchblade/server/settings");
  const flags: Flags = {};
  for (const [option, setting] of Object.entries(SETTING_OF_OPTION)) {
    const value = options[option as keyof SettingOptions];
    const flag = `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    if (value !== undefined) flags[setting] = { flag, text: String(value) };
  }
  return () => ({ file: chooseFile(options.config, env), env: { ...env }, flags });
}

/** Gives a function that reads the file, the variables and the flags afresh each time. */
export async function settingsReader(
  options: SettingOptions,
  env: NodeJS.ProcessEnv = process.env,
): Promise<(lastGood?: LastGoodPacks) => Loaded> {
  const { loadSettings, SettingsError } = await import("@matchblade/server/settings");
  const sources = await settingsSources(options, env);
  return (lastGood) => asUsage(SettingsError, () => loadSettings(sources(), lastGood));
}

/** Reports an error of this kind as bad usage. The kind is passed in, since the settings module loads only on demand. */
export function asUsage<Result>(kind: typeof SettingsError, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof kind ? new UsageError(error.message) : error;
  }
}

export async function loadedFor(options: SettingOptions, env: NodeJS.ProcessEnv = process.env): Promise<Loaded> {
  const loaded = (await settingsReader(options, env))();
  for (const warning of loaded.warnings) console.error(`matchblade: ${warning}`);
  return loaded;
}

export async function settingsFor(options: SettingOptions): Promise<Settings> {
  return (await loadedFor(options)).settings;
}
