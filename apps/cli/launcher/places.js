import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, or the installed package. */
export const root = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

export const isWindows = process.platform === "win32";

/**
 * Where downloaded programs are kept, shared by every checkout of this user.
 * @returns {string}
 */
export function cacheFolder() {
  const { MATCHBLADE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (MATCHBLADE_CACHE) return resolve(MATCHBLADE_CACHE);
  if (XDG_CACHE_HOME) return join(XDG_CACHE_HOME, "matchblade");
  if (isWindows && LOCALAPPDATA) return join(LOCALAPPDATA, "matchblade");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "matchblade");
}

/**
 * @param {string} file
 * @returns {boolean}
 */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)).find(isProgram);
}
