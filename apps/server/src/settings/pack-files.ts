/** One way to list and read a pack's files, whether it is a folder, a zip or a stored copy. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { readBounded } from "./text.ts";

/** A path is a list of exact names, from the folder that holds pack.yaml. */
export interface FileSource {
  list(folder: string[]): string[];
  /** Past `MAX_FILE_BYTES` it may stop, one byte later. */
  read(file: string[]): Uint8Array | undefined;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function splitPath(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => part !== ".");
}

/** A pack comes from a stranger, so nothing that it links to may lie outside its folder. */
export function folderSource(root: string): FileSource {
  const isInside = (path: string): boolean =>
    existsSync(path) && (realpathSync(path) + sep).startsWith(realpathSync(root) + sep);
  return {
    list(folder) {
      const path = join(root, ...folder);
      return isInside(path) && isFolder(path) ? readdirSync(path) : [];
    },
    read(file) {
      const path = join(root, ...file);
      return isInside(path) && statSync(path).isFile() ? readBounded(path) : undefined;
    },
  };
}

export function memorySource(files: { path: string[]; read(): Uint8Array }[]): FileSource {
  const below = (start: string[]): typeof files =>
    files.filter(({ path }) => start.every((part, at) => path[at] === part));
  return {
    list: (folder) => [...new Set(below(folder).flatMap(({ path }) => path[folder.length] ?? []))],
    read: (file) =>
      below(file)
        .find(({ path }) => path.length === file.length)
        ?.read(),
  };
}

/** The files of a `PackCopy`. */
export function copySource(files: Record<string, string>): FileSource {
  return memorySource(
    Object.entries(files).map(([name, base64]) => ({
      path: splitPath(name.trim()),
      read: () => Buffer.from(base64, "base64"),
    })),
  );
}

/** Finds names in any letter case and with either kind of slash, as Windows and macOS allow. */
export class PackFiles {
  /** Every file that was read, in base64, for the pack's stored copy. */
  readonly used: Record<string, string> = {};
  readonly #source: FileSource;

  constructor(source: FileSource) {
    this.#source = source;
  }

  /** The names in one of the pack's folders, without hidden ones. */
  list(folder: string): string[] {
    const path = this.#find(folder);
    return (path ? this.#source.list(path) : []).filter((name) => !name.startsWith(".")).sort();
  }

  read(file: string): Uint8Array | undefined {
    const path = this.#find(file);
    const bytes = path && this.#source.read(path);
    if (!bytes) return undefined;
    this.used[path.join("/")] = Buffer.from(bytes).toString("base64");
    return new Uint8Array(bytes);
  }

  #find(name: string): string[] | undefined {
    const simple = (each: string): string => each.normalize().toLowerCase();
    const path: string[] = [];
    for (const part of splitPath(name.trim())) {
      const names = this.#source.list(path);
      const found = names.includes(part) ? part : names.find((each) => simple(each) === simple(part));
      if (found === undefined) return undefined;
      path.push(found);
    }
    return path;
  }
}
