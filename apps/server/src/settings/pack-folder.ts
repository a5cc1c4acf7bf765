/** Finds the packs in a folder, and opens each. */
import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { PICTURE_ID_LENGTH } from "@matchblade/protocol";
import { pictureMistake } from "@matchblade/protocol/replay";
import { folderSource, isFolder, PackFiles } from "./pack-files.ts";
import { zipSource } from "./pack-zip.ts";
import { type Problem, quote, SettingsError } from "./problems.ts";
import { decodeText } from "./text.ts";

export const PACK_FILE = /^pack\.(ya?ml|json)$/i;
export const ZIP_FILE = /\.zip$/i;

/** What operating systems and archivers leave beside folders. */
const LITTER = /^(\.|__MACOSX$|lost\+found$|@eaDir$)/;
/** Files that were probably meant as a pack. */
const LOOSE_PACK = /\.(zip|tar|t?gz|7z|rar|ya?ml|json)$/i;

/** Lists the packs by name. It includes other archives and loose files, so that those get an error. */
export function listPacks(packsDir: string): string[] {
  return readdirSync(packsDir, { withFileTypes: true })
    .filter((entry) => !LITTER.test(entry.name) && (!entry.isFile() || LOOSE_PACK.test(entry.name)))
    .map(({ name }) => join(packsDir, name))
    .sort();
}

export interface OpenPack {
  /** Its settings file, as messages name it. */
  file: string;
  text: string;
  files: PackFiles;
}

/** Opens a folder or a zip. Throws a `SettingsError`. */
export function openPack(path: string): OpenPack {
  const refuse = (message: string): never => {
    throw new SettingsError([{ where: path, message }]);
  };
  const isZip = ZIP_FILE.test(path) && statSync(path).isFile();
  if (!isZip && !isFolder(path)) refuse("A pack is a folder or a zip that holds a pack.yaml.");
  const source = isZip ? zipSource(path, PACK_FILE) : folderSource(path);
  const names = source.list([]);
  const found = names.filter((name) => PACK_FILE.test(name));
  if (found.length > 1) refuse(`A pack has one settings file, and this has ${found.join(" and ")}.`);
  if (found.length === 0) {
    const inner = names.find((name) => source.list([name]).some((each) => PACK_FILE.test(each)));
    refuse(`This folder has no pack.yaml.${inner ? ` Move its folder ${quote(inner)} up one level.` : ""}`);
  }
  const file = join(path, found[0]);
  const bytes = source.read(found) ?? refuse(`${found[0]} must be a plain file, and not a link out of the pack.`);
  return { file, text: decodeText(bytes, file), files: new PackFiles(source) };
}

export function pictureIdOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, PICTURE_ID_LENGTH);
}

export function readPicture(files: PackFiles, name: string): Uint8Array | Pick<Problem, "message"> {
  const bytes = files.read(name);
  if (!bytes) return { message: `The pack has no file ${quote(name)}. A picture must lie inside it.` };
  const mistake = pictureMistake(bytes);
  return mistake ? { message: `${quote(name)} ${mistake}.` } : bytes;
}
