// Records what this release stores into fixtures/VERSION, or into the folder that is given. See fixtures/README.md.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { recordFixtures } from "../apps/server/testing/fixtures/record.ts";
import manifest from "../package.json" with { type: "json" };
import { repositoryRoot } from "../testing/index.ts";

const folder = process.argv[2] ?? join(repositoryRoot, "fixtures", manifest.version);
if (existsSync(folder)) {
  console.error(`${folder} exists. Delete it first, but only if that version was never released.`);
  process.exit(2);
}
await recordFixtures(folder);
console.log(`Wrote ${folder}`);
