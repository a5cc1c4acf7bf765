// Writes the stored-format fixtures of this release. A released folder is never written again: add the next one.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeFixtures } from "../apps/server/testing/recovery/make-fixtures.ts";
import { repositoryRoot } from "../testing/index.ts";

const [name, flag] = process.argv.slice(2);
const folder = join(repositoryRoot, "apps/server/fixtures", name ?? "");
if (!/^v\d+$/.test(name ?? "") || (existsSync(folder) && flag !== "--replace")) {
  console.error("Usage: node scripts/fixtures.ts vN [--replace]. Replace only a version that was never released.");
  process.exit(2);
}
await makeFixtures(folder);
console.log(`Wrote ${folder}`);
