/** The settings, packs and languages of a backup from another machine. They lie in `restored/` in the data folder. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { stringify } from "yaml";
import { readFileLayer } from "./file.ts";
import { LOCKS } from "./locks.ts";
import { listPacks } from "./pack-folder.ts";
import type { Layer } from "./problems.ts";
import { setAt, shapeAt, valueAt } from "./shape.ts";
import type { PackCopy } from "./table.ts";
import { readText } from "./text.ts";
import { type Group, leavesOf, withLeaves } from "./values.ts";

const DATA_DIR = ["server", "dataDir"];

export function restoredFolder(dataDir: string): string {
  return resolve(dataDir, "restored");
}

function restoredSettingsFile(dataDir: string): string {
  return join(restoredFolder(dataDir), "settings.yaml");
}

/** Lays the first layer, the host's settings file, over the restored settings if the data folder has any. */
export function withRestoredSettings(layers: Layer[], warnings: string[]): Layer[] {
  const [own, ...later] = layers;
  const dataDir = layers.map(({ values }) => valueAt(values, DATA_DIR)).findLast((each) => each !== undefined);
  const file = restoredSettingsFile(String(dataDir ?? shapeAt(DATA_DIR)?.default));
  if (!existsSync(file)) return layers;
  warnings.push(
    `${dirname(file)} holds the settings, packs and languages of a restored backup. They apply unless your own replace them. Move them to your own, and delete that folder.`,
  );
  const restored = readFileLayer(readText(file), file);
  const values = withLeaves(restored.values, leavesOf(own.values));
  // A printed settings file leaves the server open whether or not the host meant it to.
  for (const { path } of LOCKS) {
    const before = valueAt(restored.values, path);
    if (before && !valueAt(values, path)) setAt(values, path, before);
  }
  const origins = new Map([...restored.origins, ...own.origins]);
  return [{ ...own, values, origins, problems: [...restored.problems, ...own.problems] }, ...later];
}

export function restoredPacks(dataDir: string): string[] {
  const folder = join(restoredFolder(dataDir), "packs");
  return existsSync(folder) ? listPacks(folder) : [];
}

/** Returns the files that it wrote. */
export function writeRestoredSettings(
  dataDir: string,
  { values, packs, languages }: { values: Group; packs: PackCopy[]; languages: Record<string, string> },
): string[] {
  const files = new Map<string, string | Buffer>([[restoredSettingsFile(dataDir), stringify(values)]]);
  for (const { name, text, pictures } of packs) {
    const inPack = (path: string): string =>
      join(restoredFolder(dataDir), "packs", basename(name), ...path.split(/[/\\]/).filter((part) => part !== ".."));
    files.set(inPack("pack.yaml"), text);
    for (const [path, bytes] of Object.entries(pictures)) files.set(inPack(path.trim()), Buffer.from(bytes, "base64"));
  }
  for (const [name, text] of Object.entries(languages)) {
    files.set(join(restoredFolder(dataDir), "languages", basename(name)), text);
  }
  rmSync(restoredFolder(dataDir), { recursive: true, force: true });
  for (const [file, content] of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { mode: 0o600, flush: true });
  }
  return [...files.keys()];
}
