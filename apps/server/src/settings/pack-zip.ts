/** Reads a zip in memory. Only the files that the pack uses are unpacked, and nothing is written. */
import { readFileSync, statSync } from "node:fs";
import AdmZip from "adm-zip";
import { type FileSource, memorySource, splitPath } from "./pack-files.ts";
import { quote, SettingsError } from "./problems.ts";
import { MAX_FILE_BYTES } from "./text.ts";

const MAX_MEGABYTES = 50;
const MAX_ENTRIES = 1000;
/** The zip format's numbers for no compression and for Deflate. */
const METHODS = [0, 8];

/** The pack is the highest folder of the zip that has a file named like `packFile`. */
export function zipSource(zip: string, packFile: RegExp): FileSource {
  const refuse = (message: string): never => {
    throw new SettingsError([{ where: zip, message }]);
  };
  const unzipping = <Result>(action: () => Result): Result => {
    try {
      return action();
    } catch (error) {
      const cause = (error as Error).message.replace("ADM-ZIP: ", "").slice(0, 200);
      return refuse(`This zip is damaged, cut off, or no zip at all. Copy it or make it again. (${cause})`);
    }
  };
  const checkSize = (bytes: number): void => {
    if (bytes > MAX_MEGABYTES * 1e6) refuse(`A zip holds at most ${MAX_MEGABYTES} MB, packed or unpacked.`);
  };

  checkSize(statSync(zip).size);
  const bytes = readFileSync(zip);
  const archive = unzipping(() => new AdmZip(bytes));
  const count = archive.getEntryCount();
  if (count > MAX_ENTRIES) refuse(`A zip holds at most ${MAX_ENTRIES} files and folders, and this has ${count}.`);
  const entries = unzipping(() => archive.getEntries());
  // The library unpacks no entry past the size that it states.
  checkSize(entries.reduce((sum, { header }) => sum + header.size, 0));
  if (entries.some(({ header }) => header.encrypted)) refuse("This zip has a password. Make it again without one.");
  if (entries.some(({ header }) => !METHODS.includes(header.method))) {
    refuse("This zip uses a rare kind of compression. Make it again with the usual one, Deflate.");
  }

  const files = entries
    .filter(({ isDirectory }) => !isDirectory)
    .map((entry) => ({ entry, path: splitPath(entry.entryName).filter(Boolean) }))
    .filter(({ path }) => !path.includes("__MACOSX") && !path.includes(".."));
  const found = files.map(({ path }) => path).filter((path) => packFile.test(path.at(-1) ?? ""));
  if (found.length === 0) refuse("This zip has no pack.yaml.");
  const depth = Math.min(...found.map(({ length }) => length)) - 1;
  const rootOf = (path: string[]): string => path.slice(0, depth).join("/");
  const [root, other] = new Set(found.filter(({ length }) => length === depth + 1).map(rootOf));
  if (other) refuse(`A zip holds one pack, and this has ${quote(root)} and ${quote(other)}. Zip each by itself.`);

  return memorySource(
    files
      .filter(({ path }) => rootOf(path) === root)
      .map(({ entry, path }) => ({
        path: path.slice(depth),
        read: () =>
          entry.header.size > MAX_FILE_BYTES ? new Uint8Array(MAX_FILE_BYTES + 1) : unzipping(() => entry.getData()),
      })),
  );
}
