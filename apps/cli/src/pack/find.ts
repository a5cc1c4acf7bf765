import { existsSync } from "node:fs";
import { join } from "node:path";
import { adviceOn, type Loaded, loadPack, SettingsError } from "@matchblade/server/settings";
import { UsageError } from "../exit.ts";
import { asUsage, settingsReader } from "../settings.ts";

/** The path of a pack that is named by its path, or by its name in the packs folder. */
export async function findPack(name: string): Promise<string> {
  if (existsSync(name)) return name;
  const { packsDir } = (await settingsReader({}))().settings.server;
  const path = [name, `${name}.zip`].map((each) => join(packsDir, each)).find(existsSync);
  if (path) return path;
  throw new UsageError(`There is no pack ${JSON.stringify(name)}, here or in ${packsDir}.`);
}

/** The default settings with only this pack. */
export function readPack(path: string): Loaded {
  const loaded = asUsage(SettingsError, () => loadPack(path));
  if (loaded) return loaded;
  throw new UsageError(`${path} is not a pack. Name a folder or a zip, or give a settings file with --config.`);
}

export function printWarnings(loaded: Loaded): void {
  for (const warning of [...loaded.warnings, ...adviceOn(loaded)]) console.error(`matchblade: ${warning}`);
}
