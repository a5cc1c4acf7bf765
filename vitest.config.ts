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

function project(test: TestProjectInlineConfiguration["test"] & { name: string }): TestProjectInlineConfiguration {
  return {
    plugins: [bundledThreads],
    test: {
      include: named(`${test.name}.test.ts`),
      setupFiles: "./testing/each-file.ts",
      env: { MATCHBLADE_TEST_SEED: process.env.MATCHBLADE_TEST_SEED ?? "1", MATCHBLADE_TEST_GROUP: test.name },
      // Time limits only end a test that hangs, so they are far above what any machine needs.
      testTimeout: 180_000,
      hookTimeout: 300_000,
      expect: { poll: { timeout: 30_000 } },
      ...test,
    },
  };
}

const named = (suffix: string): string[] => [`{apps,packages,scripts,testing,docker}/**/*.${suffix}`];
const BUILDS = "./testing/builds.ts";
const POSTGRES = "./apps/server/testing/cluster/shared-postgres.ts";

export default defineConfig({
  test: {
    // Tests with servers and browsers wait for about half of their time.
    maxWorkers: 2 * availableParallelism(),
    projects: [
      project({
        name: "unit",
        include: named("test.ts"),
        exclude: ["**/node_modules/**", "**/*.{process,browser,release}.test.ts"],
      }),
      project({ name: "process", globalSetup: [BUILDS, POSTGRES] }),
      project({ name: "browser", globalSetup: BUILDS }),
      // These run alone and last: an install, a chaos run or a browser with a window keeps two cores busy.
      project({ name: "release", globalSetup: [BUILDS, POSTGRES], maxWorkers: 1, sequence: { groupOrder: 1 } }),
    ],
  },
});
