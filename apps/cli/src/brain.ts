import type { CreateBrain } from "@matchblade/bots";
import { BrainError, loadBrain, onBrainFault } from "@matchblade/sdk/load-brain";
import { Failure, UsageError } from "./exit.ts";

/** Loads the file of `--brain`. A file that cannot be loaded is bad usage. */
export function readBrain(file: string): Promise<CreateBrain> {
  return loadBrain(file).catch((error) => {
    throw error instanceof BrainError ? new UsageError(error.message) : error;
  });
}

/** Does work that loads these brains. A fault in one of their timers or promises fails it with a sentence. */
export function withBrains<Result>(files: readonly string[], work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = files.length > 0 ? onBrainFault(files, (error) => reject(new Failure(error.message))) : undefined;
    work().then(resolve, reject).finally(stop);
  });
}
