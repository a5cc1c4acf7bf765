import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const cores = availableParallelism();
// A server with its clients, or a browser that draws in software, keeps about two cores busy.
const heavyWorkers = Math.max(1, Math.floor(cores / 2));

function project(
  groupOrder: number,
  test: TestProjectInlineConfiguration["test"] & { name: string },
): TestProjectInlineConfiguration {
  return {
    test: {
      sequence: { groupOrder },
      setupFiles: "./testing/each-file.ts",
      env: { MATCHBLADE_TEST_SEED: process.env.MATCHBLADE_TEST_SEED ?? "1", MATCHBLADE_TEST_GROUP: test.name },
      hookTimeout: 300_000,
      expect: { poll: { timeout: 30_000 } },
      ...test,
    },
  };
}

const named = (suffix: string): string[] => [`{apps,packages,scripts,testing,docker}/**/*.${suffix}`];

// The three groups run one after another, so that the heavy ones have the machine to themselves.
export default defineConfig({
  test: {
    projects: [
      project(0, {
        name: "unit",
        include: named("test.ts"),
        exclude: ["**/node_modules/**", "**/*.{process,browser}.test.ts"],
        maxWorkers: cores,
        testTimeout: 60_000,
      }),
      project(1, {
        name: "process",
        include: named("process.test.ts"),
        maxWorkers: heavyWorkers,
        testTimeout: 180_000,
      }),
      project(2, {
        name: "browser",
        include: named("browser.test.ts"),
        globalSetup: "./testing/client.ts",
        maxWorkers: heavyWorkers,
        testTimeout: 180_000,
      }),
    ],
  },
});
