/** The settings and packs that a running server saves in its database, so that every backup holds them. */
import { resolve } from "node:path";
import type { Loaded } from "./load.ts";
import { pathName, valueAt } from "./shape.ts";
import { type PackCopy, SETTINGS_VERSION } from "./table.ts";
import { type Group, isGroup, leavesOf, withLeaves } from "./values.ts";

export interface SavedSettings {
  version: 1;
  /** What the host changed, in the shape of a settings file. */
  values: Group;
  packs: PackCopy[];
  /** The settings file that gave the password, if it was not a variable. */
  passwordFile?: string;
}

/** Paths, addresses and tokens belong to one machine. */
const NOT_SAVED =
  /^server\.(host|port|dataDir|packsDir|languagesDir|publicUrl|trustedProxies|\w+Token|backups\.folder|cluster\b.*)$/;
const PASSWORD = ["server", "password"];

export function savedSettingsOf({ values, settings, origins, file }: Loaded): SavedSettings {
  const kept = leavesOf(values).filter(({ path, value }) => !isGroup(value) && !NOT_SAVED.test(pathName(path)));
  const isFromFile = file !== undefined && origins.get(pathName(PASSWORD))?.startsWith(`${file}:`);
  return {
    version: 1,
    values: withLeaves({}, [...kept, { path: ["version"], value: SETTINGS_VERSION }]),
    packs: settings.packs.map(({ copy }) => copy),
    passwordFile: isFromFile ? resolve(file) : undefined,
  };
}

/** Whether a password has gone without the host setting it to "" or taking it out of the file that gave it. */
export function losesPassword(before: SavedSettings, { values, file, fileHasSettings }: Loaded): boolean {
  if (!valueAt(before.values, PASSWORD) || valueAt(values, PASSWORD) !== undefined) return false;
  return !(file !== undefined && fileHasSettings && resolve(file) === before.passwordFile);
}

export const LOST_PASSWORD =
  'This server had a password, and its settings now give none. Set server.password or MATCHBLADE_PASSWORD. To let everyone in, write password: "" under server in a settings file.';
