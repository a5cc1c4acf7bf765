import type { Profiler } from "node:inspector";

export interface HotSpot {
  name: string;
  /** The share of the main thread's busy samples, by self time. */
  share: number;
}

export interface HotSpots {
  packages: HotSpot[];
  functions: HotSpot[];
}

const LISTED = 20;

function packageOf({ url, functionName }: Profiler.ProfileNode["callFrame"]): string {
  if (url.startsWith("node:")) return "Node's JavaScript";
  if (url === "") return functionName === "(garbage collector)" ? "garbage collector" : "native code and system calls";
  const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url);
  return (library ?? /((?:apps|packages)\/[^/]+)\/src\//.exec(url))?.[1] ?? "bundled code";
}

function functionOf({ url, functionName, lineNumber }: Profiler.ProfileNode["callFrame"]): string {
  const place = url ? `  ${url.split("/").slice(-2).join("/")}:${lineNumber + 1}` : "";
  return `${functionName || "(anonymous)"}${place}`;
}

/** Where the time of a CPU profile went. */
export function hotSpotsOf({ nodes }: Profiler.Profile): HotSpots {
  const busy = nodes.filter(({ callFrame, hitCount }) => hitCount && callFrame.functionName !== "(idle)");
  const hitsOf = (some: Profiler.ProfileNode[]): number => some.reduce((sum, node) => sum + (node.hitCount ?? 0), 0);
  const rank = (nameOf: typeof functionOf): HotSpot[] =>
    [...Map.groupBy(busy, ({ callFrame }) => nameOf(callFrame))]
      .map(([name, group]) => ({ name, share: hitsOf(group) / hitsOf(busy) }))
      .sort((a, b) => b.share - a.share)
      .slice(0, LISTED);
  return { packages: rank(packageOf), functions: rank(functionOf) };
}
