/** Reads packs' files. A pack comes from a stranger, so nothing that it names or links to may lie outside its folder. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { MAX_PICTURE_BYTES, PICTURE_ID_LENGTH } from "@matchblade/protocol";
import { pictureMistake } from "@matchblade/protocol/replay";
import { type Problem, quote, SettingsError } from "./problems.ts";

export const PACK_FILE = /^pack\.(ya?ml|json)$/i;

/** What operating systems and archivers leave beside folders. */
const LITTER = /^(\.|__MACOSX$|lost\+found$|@eaDir$)/;
/** Files that were probably meant as a pack. */
const LOOSE_PACK = /\.(zip|tar|t?gz|7z|rar|ya?ml|json)$/i;

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Lists the packs by name. It includes archives and loose files, so that those get an error. */
export function listPacks(packsDir: string): string[] {
  return readdirSync(packsDir, { withFileTypes: true })
    .filter((entry) => !LITTER.test(entry.name) && (!entry.isFile() || LOOSE_PACK.test(entry.name)))
    .map(({ name }) => join(packsDir, name))
    .sort();
}

function isFileInside(folder: string, path: string): boolean {
  return existsSync(path) && realpathSync(path).startsWith(realpathSync(folder) + sep) && statSync(path).isFile();
}

export function findPackFile(folder: string): string {
  const refuse = (message: string): never => {
    throw new SettingsError([{ where: folder, message }]);
  };
  if (!isFolder(folder)) refuse("A pack is a folder that holds a pack.yaml. Unpack an archive first.");
  const names = readdirSync(folder);
  const found = names.filter((name) => PACK_FILE.test(name));
  if (found.length > 1) refuse(`A pack has one settings file, and this has ${found.join(" and ")}.`);
  if (found.length === 0) {
    const inner = names.find((name) => existsSync(join(folder, name, "pack.yaml")));
    refuse(`This folder has no pack.yaml.${inner ? ` Move its folder ${quote(inner)} up one level.` : ""}`);
  }
  const file = join(folder, found[0]);
  if (!isFileInside(folder, file)) refuse(`${found[0]} must be a plain file, and not a link out of the pack.`);
  return file;
}

/** Finds a pack's file in any letter case and with either kind of slash, as Windows and macOS allow. */
function findFile(folder: string, name: string): string | undefined {
  const simple = (each: string): string => each.normalize().toLowerCase();
  let path = folder;
  for (const part of name.split(/[/\\]/).filter((each) => each !== ".")) {
    const names = isFolder(path) ? readdirSync(path) : [];
    const found = names.includes(part) ? part : names.find((each) => simple(each) === simple(part));
    if (found === undefined) return undefined;
    path = join(path, found);
  }
  return isFileInside(folder, path) ? path : undefined;
}

export function pictureIdOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, PICTURE_ID_LENGTH);
}

export function readPicture(folder: string, name: string): Uint8Array | Pick<Problem, "message"> {
  const path = findFile(folder, name.trim());
  if (!path) return { message: `The pack's folder has no file ${quote(name)}. A picture must lie inside it.` };
  // A file that is too large is refused unread.
  const bytes = statSync(path).size > MAX_PICTURE_BYTES ? new Uint8Array(MAX_PICTURE_BYTES + 1) : readFileSync(path);
  const mistake = pictureMistake(bytes);
  return mistake ? { message: `${quote(name)} ${mistake}.` } : new Uint8Array(bytes);
}
