import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repositoryRoot, start, tempFolder } from "@matchblade/testing";
import { expect, test } from "vitest";

const importing = (path: string) => `import type { Own as Other } from "${path}";\nexport type Own = Other[];\n`;

test("the linter refuses an import of a later folder, a folder with no place, and a cycle of types", async () => {
  const cwd = tempFolder();
  const files = {
    "room/allowed.ts": importing("../storage/store.ts"),
    "storage/upward.ts": importing("../room/party.ts"),
    "storage/lazy.ts": 'export const later = await import("../server.ts");\n',
    "room/nested/upward.ts": 'export * from "../../http/api.ts";\n',
    "server.ts": importing("./admin/views.ts"),
    "unplaced/file.ts": importing("../storage/store.ts"),
    "guards/one.ts": importing("./two.ts"),
    "guards/two.ts": importing("./one.ts"),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = join(cwd, "apps/server/src", name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  for (const file of ["biome.json", "apps/server/layers.grit"])
    copyFileSync(join(repositoryRoot, file), join(cwd, file));

  const biome = join(repositoryRoot, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["lint", "--vcs-enabled=false", "--reporter=github", "apps/server/src"];
  const { stdout } = await start(process.execPath, [biome, ...flags], { cwd }).finished;
  const refused = [
    ...stdout.matchAll(/^::error title=(?:plugin|.*noImportCycles),file=.*?apps\/server\/src\/(.+?),/gm),
  ];
  expect(refused.map(([, name]) => name).sort()).toEqual(Object.keys(files).slice(1).sort());
});
