import type { CreateBrain } from "@matchblade/bots";
import { BrainError, loadBrain } from "@matchblade/sdk/load-brain";
import { UsageError } from "./exit.ts";

/** Loads the file of `--brain`. A file that cannot be loaded is bad usage. */
export function readBrain(file: string): Promise<CreateBrain> {
  return loadBrain(file).catch((error) => {
    throw error instanceof BrainError ? new UsageError(error.message) : error;
  });
}
