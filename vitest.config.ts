import { availableParallelism } from "node:os";
import type { Plugin } from "vite";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { buildCommand } from "./apps/cli/launcher/build.js";
import { rewriteEntries } from "./apps/cli/vite.config.ts";

/** Starts worker threads from the bundle. From source, each would spend most of a second stripping types. */
const bundledThreads: Plugin = {
  name: "bundled-threads",
  enforce: "pre",
  async transform(code: string, id: string): Promise<string | undefined> {
    if (!/apps\/(server|loadtest)\/src\//.test(id) || id.endsWith(".test.ts")) return undefined;
    const rewritten = rewriteEntries(code, id, (_, name) => new URL(`apps/cli/dist/${name}`, import.meta.url).href);
    if (rewritten === code) return undefined;
    await buildCommand();
    return rewritten;
  },
};

function project(group: string, test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  return {
    plugins: [bundledThreads],
    test: {
      name: group,
      include: [`{apps,packages,testing}/**/*.${group}.test.ts`],
      setupFiles: "./testing/each-file.ts",
      env: { MATCHBLADE_TEST_SEED: process.env.MATCHBLADE_TEST_SEED ?? "1", MATCHBLADE_TEST_GROUP: group },
      // Time limits only end a test that hangs, so they are far above what any machine needs.
      testTimeout: 180_000,
      hookTimeout: 300_000,
      expect: { poll: { timeout: 30_000 } },
      ...test,
    },
  };
}

const NOT_UNIT = ["**/node_modules/**", "**/*.{process,browser,release}.test.ts"];
const BUILDS = "./testing/builds.ts";
const POSTGRES = "./apps/server/testing/cluster/shared-postgres.ts";

export default defineConfig({
  test: {
    // Tests with servers and browsers spend most of their time waiting, so several files share each core.
    maxWorkers: Math.ceil(2.5 * availableParallelism()),
    projects: [
      project("unit", { include: ["{apps,testing}/**/*.test.ts"], exclude: NOT_UNIT }),
      // The packages keep no state in their modules, so their test files can share workers and import them once.
      project("unit", { name: "unit-packages", include: ["packages/**/*.test.ts"], exclude: NOT_UNIT, isolate: false }),
      project("process", { globalSetup: [BUILDS, POSTGRES] }),
      project("browser", { globalSetup: BUILDS }),
      // These run alone and last: an install, a chaos run or a browser with a window keeps two cores busy.
      project("release", { globalSetup: [BUILDS, POSTGRES], maxWorkers: 1, sequence: { groupOrder: 1 } }),
    ],
  },
});
