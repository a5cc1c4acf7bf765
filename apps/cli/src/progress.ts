export interface Progress {
  advance(): void;
  finish(): void;
}

const BAR_CELLS = 30;
const REDRAW_MS = 100;
/** Without a terminal each update is a line of its own, so they come rarely. */
const PIPED_LINE_MS = 10_000;

/** A progress bar on standard error. */
export function createProgress(unit: string, total: number): Progress {
  const { stderr } = process;
  const started = performance.now();
  let shown = started;
  let done = 0;
  return {
    advance(): void {
      done++;
      const now = performance.now();
      if (now - shown < (stderr.isTTY ? REDRAW_MS : PIPED_LINE_MS)) return;
      shown = now;
      const bar = "█".repeat(Math.round((BAR_CELLS * done) / total)).padEnd(BAR_CELLS, "░");
      const secondsLeft = Math.ceil((((now - started) / done) * (total - done)) / 1000);
      const line = `${bar} ${done}/${total} ${unit}, ${secondsLeft} s left`;
      stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    },
    finish(): void {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
