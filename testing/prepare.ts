// `npm test` runs this before any test. It fetches what the tests need, or names one command that installs the rest.
import { SetupError } from "../apps/cli/launcher/steps.js";
import { findProgram, installLine, type Program } from "./programs.ts";
import { isShallowClone, release1 } from "./release-1.ts";

const NEEDED: Program[] = [
  "git",
  "chromium",
  "firefox-esr",
  "redis-server",
  "initdb",
  "pgbouncer",
  "openssl",
  "caddy",
  "nginx",
];
if (process.platform === "linux") NEEDED.push("WebKitWebDriver", "Xvfb");

const problems: string[] = [];

async function isMissing(getting: Promise<string>): Promise<boolean> {
  try {
    await getting;
    return false;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    problems.push(error.message);
    return true;
  }
}

const missing: Program[] = [];
for (const name of NEEDED) if (await isMissing(findProgram(name))) missing.push(name);
const commands = missing.length > 0 ? [installLine(missing)] : [];
if ((await isMissing(release1())) && isShallowClone()) commands.push("git fetch --unshallow");

if (problems.length > 0) {
  console.error(`matchblade: no test was run.\n\n${problems.join("\n")}\n`);
  if (commands.length > 0) console.error(`To get what is missing, run:\n\n  ${commands.join(" && ")}\n`);
  console.error("`npm run test:quick` needs only Node.");
  process.exit(1);
}
