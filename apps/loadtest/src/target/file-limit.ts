import { CannotRun } from "../errors.ts";

/** Files to allow for Node itself and for matchmaking's kept-alive connections. */
const SPARE_FILES = 128;

/** Gives the limit on open files, or undefined where there is none, as on Windows. */
function openFileLimit(): number | undefined {
  const report = process.report as typeof process.report & { excludeNetwork: boolean };
  report.excludeNetwork = true;
  const { userLimits } = report.getReport() as { userLimits?: { open_files?: { soft: number | string } } };
  const soft = userLimits?.open_files?.soft;
  return typeof soft === "number" ? soft : undefined;
}

/** The limit is per process, and workers inherit this one's. */
export function checkFileLimit(sockets: number, workers: number): void {
  const limit = openFileLimit();
  const needed = Math.ceil(sockets / workers) + SPARE_FILES;
  if (limit === undefined || needed <= limit) return;
  throw new CannotRun(
    `${sockets} bots need ${needed} open files in each process, and the limit here is ${limit}. ` +
      `Raise it with \`ulimit -n ${needed}\` (past the hard limit, as root), add --workers, or use fewer --clients.`,
  );
}
