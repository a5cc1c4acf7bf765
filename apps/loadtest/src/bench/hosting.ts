import type { Profiler } from "node:inspector";
import { Session } from "node:inspector/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapSpaceStatistics } from "node:v8";

export interface Usage {
  atMs: number;
  /** CPU time of the whole process: every thread, the garbage collector's and the storage worker's included. */
  userMicros: number;
  systemMicros: number;
}

export interface Memory {
  /** Live data of the main thread after a full collection, buffers included and compiled code left out. */
  heapBytes: number;
  residentBytes: number;
}

/** What the benchmark can ask of a server's process, and the answers. */
export interface Answers {
  start: { port: number };
  usage: Usage;
  memory: Memory;
  startProfile: object;
  stopProfile: Profiler.Profile;
}

export interface Question {
  kind: keyof Answers;
  folder: string;
}

/** Starts a server on a free port of 127.0.0.1. `folder` is empty, and is removed afterwards. */
export type StartServer = (folder: string) => Promise<{ port: number }>;

const PROFILE_INTERVAL_MICROS = 250;

function collector(): NodeJS.GCFunction {
  if (!globalThis.gc) throw new Error("A benchmarked server must run with --expose-gc");
  return globalThis.gc;
}

async function measureMemory(): Promise<Memory> {
  const collect = collector();
  collect();
  // Buffers are freed after the collection that finds them dead.
  await nextTurn();
  collect();
  const { external, rss } = process.memoryUsage();
  // Code grows as the compiler warms up, which has nothing to do with the number of raids.
  const data = getHeapSpaceStatistics().filter(({ space_name }) => !/code|trusted/.test(space_name));
  return { heapBytes: data.reduce((sum, space) => sum + space.space_used_size, external), residentBytes: rss };
}

/** Makes this child process a server that the benchmark can measure. All three kinds are measured by this one code. */
export function hostServer(start: StartServer): void {
  const session = new Session();
  const answers: { [Kind in keyof Answers]: (folder: string) => Promise<Answers[Kind]> } = {
    async start(folder) {
      const { port } = await start(folder);
      // V8's caches hold megabytes of start-up's source text, and would let go of it between two samples of the heap.
      collector()({ type: "major", execution: "sync", flavor: "last-resort" });
      return { port };
    },
    async usage() {
      const { user, system } = process.cpuUsage();
      return { atMs: performance.now(), userMicros: user, systemMicros: system };
    },
    memory: measureMemory,
    async startProfile() {
      session.connect();
      await session.post("Profiler.enable");
      await session.post("Profiler.setSamplingInterval", { interval: PROFILE_INTERVAL_MICROS });
      await session.post("Profiler.start");
      return {};
    },
    stopProfile: async () => (await session.post("Profiler.stop")).profile,
  };
  // Ctrl-C reaches the whole process group, and the parent answers it.
  process.on("SIGINT", () => undefined);
  process.on("disconnect", () => process.exit());
  process.on("message", async ({ kind, folder }: Question) => process.send?.(await answers[kind](folder)));
}
