import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "@matchblade/server/settings";

/** A text that changes when a file that the pack uses is saved, or when one is added near its top. It reads no file. */
export function stampOf({ folder, copy }: Settings["packs"][number]): string {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? [...readdirSync(folder), ...Object.keys(copy.pictures)]
    : [""];
  const stamps = names.map((name) => {
    const { ino, size, mtimeMs, ctimeMs } = statSync(join(folder, name), { throwIfNoEntry: false }) ?? {};
    return [name, ino, size, mtimeMs, ctimeMs];
  });
  return JSON.stringify(stamps);
}
