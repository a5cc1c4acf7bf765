// Runs before any test. It fetches the programs that the named group needs, or prints one command that installs them.
import { SetupError } from "../apps/cli/launcher/steps.js";
import { PROGRAMS_BY_GROUP } from "./groups.ts";
import { findProgram, installLine, type Program } from "./programs.ts";

const problems = new Map<Program, string>();
for (const name of PROGRAMS_BY_GROUP[process.argv[2]]) {
  try {
    await findProgram(name);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    problems.set(name, error.message);
  }
}

if (problems.size > 0) {
  console.error(`matchblade: no test was run.\n\n${[...problems.values()].join("\n")}\n`);
  console.error(`To get what is missing, run:\n\n  ${installLine([...problems.keys()])}\n`);
  console.error("`npm run test:quick` needs only Node.");
  process.exit(1);
}
