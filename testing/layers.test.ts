import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { repositoryRoot, start, tempFolder } from "./index.ts";

const importing = (path: string) => `import type { Own as Other } from "${path}";\nexport type Own = Other[];\n`;

test("the linter refuses an import of a later folder, a folder with no place, and a cycle of types", async () => {
  const cwd = tempFolder();
  const files = {
    "apps/server/src/room/allowed.ts": importing("../persistence/store/store.ts"),
    "apps/server/src/persistence/database/upward.ts": importing("../store/store.ts"),
    "apps/server/src/persistence/store/lazy.ts": 'export const later = await import("../../server.ts");\n',
    "apps/server/src/room/nested/upward.ts": 'export * from "../../http/api.ts";\n',
    "apps/server/src/server.ts": importing("./admin/views.ts"),
    "apps/server/src/unplaced/file.ts": importing("../persistence/store/store.ts"),
    "apps/server/src/guards/one.ts": importing("./two.ts"),
    "apps/server/src/guards/two.ts": importing("./one.ts"),
    "apps/client/src/widgets/upward.tsx": importing("../room/lobby.tsx"),
    "apps/client/src/app.tsx": importing("./main.tsx"),
    "packages/sim/src/combat/upward.ts": importing("../content/relics.ts"),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = join(cwd, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  for (const file of ["biome.json", "layers.grit"]) copyFileSync(join(repositoryRoot, file), join(cwd, file));

  const biome = join(repositoryRoot, "node_modules/@biomejs/biome/bin/biome");
  const flags = ["lint", "--vcs-enabled=false", "--reporter=github", "apps", "packages"];
  const { stdout } = await start(process.execPath, [biome, ...flags], { cwd }).finished;
  const refused = [
    ...stdout.matchAll(/^::error title=(?:plugin|.*noImportCycles),file=.*?((?:apps|packages)\/\w+\/src\/.+?),/gm),
  ];
  expect(refused.map(([, name]) => name).sort()).toEqual(Object.keys(files).slice(1).sort());
});
