// Rewrites the template and merges it into each language's file. Name languages to merge, start or check only those.
import { writeFileSync } from "node:fs";
import { shippedLanguages } from "../apps/server/src/settings/languages.ts";

import { faultsOf, fileOf, gather, poText } from "./languages/template.ts";

const MAX_SHOWN = 10;

const named = process.argv.slice(2);

const { messages, strays } = gather();
if (named.length === 0) writeFileSync(fileOf(), poText(messages));

function report(subject: string, faults: string[]): void {
  console.log(`${subject}: ${faults.length === 0 ? "complete" : `${faults.length} to mend`}`);
  for (const fault of faults.slice(0, MAX_SHOWN)) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

if (named.length === 0) report("The client's source", strays);
for (const language of named.length > 0 ? named : shippedLanguages()) {
  const text = poText(messages, language);
  writeFileSync(fileOf(language), text);
  report(language, faultsOf(text, language, messages));
}
