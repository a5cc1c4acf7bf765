/** A copy of the installed packs in the data folder, so that a typo in one does not remove its bosses at a restart. */
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { PackCopy, Settings } from "./table.ts";

const copiesSchema = z.object({
  version: z.literal(1),
  packs: z.array(z.object({ name: z.string(), text: z.string(), pictures: z.record(z.string(), z.base64()) })),
});

function copiesFile(dataDir: string): string {
  return join(dataDir, "last-good-packs.json");
}

/** A missing or damaged file counts as empty. The packs' own folders are the originals. */
export function readLastGoodPacks(dataDir: string): PackCopy[] {
  try {
    return copiesSchema.parse(JSON.parse(readFileSync(copiesFile(dataDir), "utf8"))).packs;
  } catch {
    return [];
  }
}

export function writeLastGoodPacks({ server, packs }: Settings): void {
  const file = copiesFile(server.dataDir);
  if (packs.length > 0) {
    mkdirSync(server.dataDir, { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify({ version: 1, packs: packs.map(({ copy }) => copy) }), { flush: true });
    renameSync(`${file}.new`, file);
  } else if (existsSync(file)) rmSync(file);
}
