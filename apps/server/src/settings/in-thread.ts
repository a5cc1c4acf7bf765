import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Loaded, Sources } from "./load.ts";
import type { PackCopy } from "./table.ts";

/** Loads the settings and packs in a thread of its own, so that no raid waits for them. Rejects on a mistake. */
export async function loadInThread(
  sources: Sources,
  lastGood: readonly PackCopy[],
): Promise<{ loaded: Loaded; advice: string[] }> {
  const thread = new Worker(new URL("./load-thread.ts", import.meta.url), { workerData: { sources, lastGood } });
  const [result] = await once(thread, "message");
  return result;
}
