/** The entry of the thread that `loadInThread` starts. */
import { parentPort, workerData } from "node:worker_threads";
import { adviceOn } from "./advice.ts";
import { loadSettings } from "./load.ts";

const loaded = loadSettings(workerData.sources, () => workerData.lastGood);
parentPort?.postMessage({ loaded, advice: adviceOn(loaded) });
