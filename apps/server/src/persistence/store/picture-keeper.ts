import type { Pictures } from "@matchblade/protocol/replay";
import { PeriodicTask } from "../database/periodic-task.ts";
import type { Store } from "./store.ts";

const CHECK_MS = 500;
/** A picture is removed some time after its last use, so those in force are noted again this often. */
const RENEW_MS = 60 * 60 * 1000;

/** Stores the pictures of the installed packs, at the start and after each reload. Returns what stops it. */
export function keepStoringPictures(store: Store, settings: { pictures?: Pictures }): () => void {
  let stored: Pictures | undefined;
  let storedMs = 0;
  const task = new PeriodicTask(CHECK_MS, async () => {
    const { pictures } = settings;
    if (!pictures?.size || (pictures === stored && Date.now() - storedMs < RENEW_MS)) return;
    await store.attempt("keepPictures", pictures);
    stored = pictures;
    storedMs = Date.now();
  });
  void task.runNow();
  return () => task.stop();
}
