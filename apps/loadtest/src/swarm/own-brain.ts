import { Console } from "node:console";
import { Writable } from "node:stream";
import type { CreateBrain } from "@matchblade/bots";
import { BrainError, loadBrain } from "@matchblade/sdk/load-brain";
import type { Report } from "./generator.ts";

/** Loads the operator's brain in a generator. What it prints goes to the parent, and its first fault ends the run. */
export function hostBrain(file: string): Promise<CreateBrain> {
  const output = new Writable({
    write(text, _encoding, done): void {
      process.send?.({ kind: "printed", text: String(text) } satisfies Report, () => done());
    },
  });
  globalThis.console = new Console(output) as typeof console;
  process.on("uncaughtException", (error) => {
    if (!(error instanceof BrainError)) throw error;
    const failure: Report = { kind: "failed", message: error.message };
    output.write("", () => process.send?.(failure, () => process.exit(1)));
  });
  return loadBrain(file);
}
