/** A copy of the installed packs in the data folder, so that a typo in one does not remove its bosses at a restart. */
import { readFileSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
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

/** The file's text, a pack at a time, so that raids tick between them. */
function* asJson(packs: Settings["packs"]): Generator<string> {
  yield '{"version":1,"packs":[';
  for (const [at, { copy }] of packs.entries()) yield (at > 0 ? "," : "") + JSON.stringify(copy);
  yield "]}";
}

export async function writeLastGoodPacks({ server, packs }: Settings): Promise<void> {
  const file = copiesFile(server.dataDir);
  if (packs.length === 0) return rm(file, { force: true });
  await mkdir(server.dataDir, { recursive: true });
  await writeFile(`${file}.new`, asJson(packs), { flush: true });
  await rename(`${file}.new`, file);
}
