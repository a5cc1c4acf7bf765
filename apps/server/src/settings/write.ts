import { constants, copyFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import { readFileLayer } from "./file.ts";
import { upgradeLayer } from "./older-files.ts";
import { settingsTemplate } from "./print.ts";
import { SettingsError } from "./problems.ts";
import { SETTINGS_VERSION } from "./table.ts";
import { readText } from "./text.ts";
import type { Group } from "./values.ts";

const REASONS: Record<string, string> = {
  EEXIST: "This file exists already, and was left as it is.",
  ENOENT: "Its folder does not exist.",
  EACCES: "This user is not allowed to write here.",
  EROFS: "This is on a read-only file system.",
};

/** Writes a new settings file that changes nothing. It refuses to overwrite a file. */
export function initSettingsFile(file: string, showsAll = false): void {
  writing(file, () => writeFileSync(file, contentFor(file, {}, showsAll), { flag: "wx" }));
}

/** Rewrites a file of an earlier release so that it sets only the host's edits. Returns the path of the backup. */
export function upgradeSettingsFile(file: string): string {
  if (!statSync(file).isFile())
    throw new SettingsError([{ where: file, message: "Only a regular file can be rewritten." }]);
  const text = readText(file);
  const { version: _, ...edits } = upgradeLayer(text, readFileLayer(text, file)).layer.values;
  const schemaComment = /^# *yaml-language-server:.*\n/m.exec(text)?.[0] ?? "";
  const $schema = /"\$schema"\s*:\s*"([^"\\]*)"/.exec(text)?.[1];
  const content = isJson(file) ? contentFor(file, { $schema, ...edits }) : schemaComment + contentFor(file, edits);

  let backup = `${file}.bak`;
  for (let count = 2; existsSync(backup); count++) backup = `${file}.bak${count}`;
  writing(backup, () => copyFileSync(file, backup, constants.COPYFILE_EXCL));
  // Write in place, so that the file keeps its owner, its mode, and any link or container mount.
  writing(file, () => writeFileSync(file, content));
  return backup;
}

function isJson(file: string): boolean {
  return /\.json$/i.test(file);
}

function contentFor(file: string, edits: Group, showsAll = false): string {
  return isJson(file)
    ? `${JSON.stringify({ version: SETTINGS_VERSION, ...edits }, null, 2)}\n`
    : settingsTemplate(edits, showsAll);
}

function writing(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new SettingsError([{ where: file, message: REASONS[code] ?? `It cannot be written: ${message}` }]);
  }
}
