import type { Program } from "./programs.ts";

const FOR_PROCESS_TESTS: Program[] = ["redis-server", "initdb", "openssl"];
const FOR_BROWSER_TESTS: Program[] = [...FOR_PROCESS_TESTS, "chromium"];
const FOR_RELEASE_TESTS: Program[] = [...FOR_BROWSER_TESTS, "git", "firefox-esr", "pgbouncer", "caddy", "nginx"];
if (process.platform === "linux") FOR_RELEASE_TESTS.push("WebKitWebDriver", "Xvfb");

/** The programs besides Node that each group of tests may use. */
export const PROGRAMS_BY_GROUP: Record<string, Program[]> = {
  unit: [],
  process: FOR_PROCESS_TESTS,
  browser: FOR_BROWSER_TESTS,
  release: FOR_RELEASE_TESTS,
};

/** Fails a test that asks for a program outside its group's list, so that no script comes to need more unnoticed. */
export function checkGroupMayUse(program: Program): void {
  const group = process.env.MATCHBLADE_TEST_GROUP;
  if (!group || PROGRAMS_BY_GROUP[group].includes(program)) return;
  const fitting = Object.keys(PROGRAMS_BY_GROUP).find((name) => PROGRAMS_BY_GROUP[name].includes(program));
  const cure = fitting ? `Move it to a *.${fitting}.test.ts file.` : "Add it to testing/groups.ts.";
  throw new Error(`A ${group} test may not use ${program}. ${cure}`);
}
