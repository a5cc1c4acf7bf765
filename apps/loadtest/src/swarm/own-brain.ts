import { Console } from "node:console";
import { Writable } from "node:stream";
import type { CreateBrain } from "@matchblade/bots";
import { loadBrain, onBrainFault } from "@matchblade/sdk/load-brain";
import type { Report } from "./generator.ts";

/** Loads the operator's brains in a generator. What they print goes to the parent, and the first fault ends the run. */
export async function hostBrains(files: readonly string[]): Promise<Map<string, CreateBrain>> {
  const output = new Writable({
    write(text, _encoding, done): void {
      process.send?.({ kind: "printed", text: String(text) } satisfies Report, () => done());
    },
  });
  globalThis.console = new Console(output) as typeof console;
  onBrainFault(files, (error) => {
    const failure: Report = { kind: "failed", message: error.message };
    output.write("", () => process.send?.(failure, () => process.exit(1)));
  });
  const brains = new Map<string, CreateBrain>();
  for (const file of files) brains.set(file, await loadBrain(file));
  return brains;
}
