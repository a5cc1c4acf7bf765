import { RaidError, sentence } from "@matchblade/protocol";
import pTimeout from "p-timeout";

const STORAGE_DEADLINE_MS = 7000;

/** Reports a database that fails or hangs as such, so that nobody takes it for a wrong code. */
export function stored<Result>(work: Promise<Result>): Promise<Result> {
  return pTimeout(work, { milliseconds: STORAGE_DEADLINE_MS, message: "the database did not answer in time" }).catch(
    (cause: unknown) => {
      throw cause instanceof RaidError
        ? cause
        : new RaidError("serverError", sentence("recordsUnavailable"), { cause });
    },
  );
}
