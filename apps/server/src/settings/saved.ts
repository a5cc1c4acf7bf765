/** The settings, packs and languages that a running server saves in its database, so that every backup holds them. */
import { basename, resolve } from "node:path";
import type { Loaded } from "./load.ts";
import { LOCKS } from "./locks.ts";
import { pathName, valueAt } from "./shape.ts";
import { type PackCopy, SETTINGS_VERSION } from "./table.ts";
import { type Group, isGroup, leavesOf, withLeaves } from "./values.ts";

export interface SavedSettings {
  version: 1;
  /** What the host changed, in the shape of a settings file. */
  values: Group;
  packs: PackCopy[];
  /** The text of the host's own `.po` files, by name. */
  languages: Record<string, string>;
  /** The settings file that gave the password, if it was not a variable. */
  passwordFile?: string;
  /** The same for `membersOnly`. */
  membersFile?: string;
}

/** Paths, addresses and tokens belong to one machine. */
const NOT_SAVED =
  /^server\.(host|port|dataDir|packsDir|languagesDir|publicUrl|trustedProxies|\w+Token|webhooks|backups\.folder|cluster\b.*)$/;

export function savedSettingsOf({ values, settings, origins, file }: Loaded): SavedSettings {
  const kept = leavesOf(values).filter(({ path, value }) => !isGroup(value) && !NOT_SAVED.test(pathName(path)));
  const fileOf = (path: string[]): string | undefined =>
    file !== undefined && origins.get(pathName(path))?.startsWith(`${file}:`) ? resolve(file) : undefined;
  return {
    version: 1,
    values: withLeaves({}, [...kept, { path: ["version"], value: SETTINGS_VERSION }]),
    packs: settings.packs.map(({ copy }) => copy),
    languages: Object.fromEntries(
      settings.translations.flatMap(({ file, text }) => (text ? [[basename(file), text]] : [])),
    ),
    ...Object.fromEntries(LOCKS.map(({ path, fileKey }) => [fileKey, fileOf(path)])),
  };
}

/**
 * Says why settings cannot be taken if they would open the server, unless the host has set that value or taken it out of
 * the file that gave it.
 */
export function lostLock(before: SavedSettings, { values, file, fileHasSettings }: Loaded): string | undefined {
  return LOCKS.find(({ path, fileKey }) => {
    if (!valueAt(before.values, path) || valueAt(values, path) !== undefined) return false;
    return !(file !== undefined && fileHasSettings && resolve(file) === before[fileKey]);
  })?.lost;
}
