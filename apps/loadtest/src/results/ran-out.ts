import { z } from "zod";
import type { ServerSummary } from "../measure/server-load.ts";
import type { Summary } from "./summary.ts";

export const ranOutSchema = z.object({
  what: z.enum(["places", "addressLimit", "files", "memory", "cpu", "machine", "nothing", "unknown"]),
  reason: z.string(),
});
export type RanOut = z.infer<typeof ranOutSchema>;

/** Ticks begin to queue behind each other well before the loop is never idle. */
const FULL_LOOP_PERCENT = 75;
const LATE_TICK_MS = 50;

/** Names what the server lacked at a level that failed. `server` is its own figures at that level, if it gave any. */
export function whatRanOut({ causes }: Summary, server: ServerSummary | undefined, wasWatched: boolean): RanOut {
  const refused = (...wanted: string[]): boolean => wanted.some((cause) => cause in causes.joinFailures);
  const { loopPercent, cpuPercent, gcPercent, filesPercent, memoryMb, tickLatenessP99Ms } = server ?? {};
  const [loop, cpu, gc, lateMs] = [loopPercent, cpuPercent, gcPercent, tickLatenessP99Ms].map((n) =>
    Math.round(n ?? 0),
  );
  const moreCores = "One process uses one core: run more of them as a cluster, or use a faster core.";

  if (refused("serverFull", "spectatorsFull")) {
    const settings = refused("serverFull") ? "server.maxPlayers and server.maxRaids" : "server.maxSpectatorsPerRaid";
    return { what: "places", reason: `The server ran out of places. Raise ${settings}.` };
  }
  if (refused("rateLimited", "tooManyConnections")) {
    return { what: "addressLimit", reason: "The bots ran into the limits on one address. Pass --token to lift them." };
  }
  if ((filesPercent ?? 0) >= 95) {
    return { what: "files", reason: "The server ran out of open files. Raise its limit with `ulimit -n`." };
  }
  if (gc >= 25 && gc <= cpu) {
    const reason = `The server ran out of memory: at ${memoryMb} MB, it spent ${gc}% of its time collecting garbage.`;
    return { what: "memory", reason: `${reason} Give it more, and raise Node's --max-old-space-size.` };
  }
  const isFull = loop >= FULL_LOOP_PERCENT || refused("overloaded");
  if (isFull && (typeof cpuPercent !== "number" || cpu >= 0.7 * loop)) {
    const how = refused("overloaded") ? "above server.overloadPercent" : `${loop}% busy`;
    return { what: "cpu", reason: `The server ran out of CPU: its event loop was ${how}. ${moreCores}` };
  }
  if (isFull || lateMs >= LATE_TICK_MS) {
    const reason = `The server ran out of time on its machine: ticks began ${lateMs} ms late at p99, while it got only ${cpu}% of a core.`;
    return {
      what: "machine",
      reason: `${reason} Look for other programs, these bots included, a CPU quota or swapping.`,
    };
  }
  if (server) {
    const reason = `Nothing ran out in the server: its event loop was ${loop}% busy, and it kept time.`;
    return { what: "nothing", reason: `${reason} Look at the network, any proxy, and the threshold itself.` };
  }
  const reason = wasWatched
    ? "The server stopped giving its metrics. Its log may say why."
    : "Pass --metrics-token to learn what ran out.";
  return { what: "unknown", reason };
}
