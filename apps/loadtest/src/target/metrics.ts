import { LOAD_TOKEN_HEADER } from "@matchblade/protocol";
import { CannotRun } from "../errors.ts";
import { addServerLoads, type Buckets, type ServerLoad } from "../measure/server-load.ts";
import type { Totals } from "../measure/totals.ts";

const TIMEOUT_MS = 10_000;
/** Late in each second, so that a reading covers most of the second that it is filed under. */
const READ_AFTER_MS = 700;
/** A slow answer leaves a second or two without a reading. */
const GAP_SECONDS = 3;

const REFUSALS: Record<number, string> = {
  401: "The server did not accept the token. Pass its server.metricsToken as --metrics-token.",
  429: "The server is rate-limiting this address. Wait a minute, and check --metrics-token and --token.",
};

export type ServerSecond = Pick<Totals, "server" | "lacksMetrics">;

interface Scrape {
  atMs: number;
  /** By name with labels, as in `matchblade_tick_duration_seconds_bucket{le="0.001"}`. */
  series: Map<string, number>;
}

function total({ series }: Scrape, name: string): number {
  return [...series].reduce((sum, [key, value]) => (key.split("{")[0] === name ? sum + value : sum), 0);
}

/** With no earlier scrape to count from, it has only the gauges. */
function loadBetween(before: Scrape, now: Scrape): ServerLoad {
  const rise = (name: string): number => Math.max(0, total(now, name) - total(before, name));
  const buckets = (name: string): Buckets =>
    Object.fromEntries(
      [...now.series]
        .filter(([key]) => key.startsWith(`${name}_bucket{le="`))
        .map(([key, count]) => [key.split('"')[1], Math.max(0, count - (before.series.get(key) ?? 0))]),
    );
  const loopShare = total(now, "matchblade_loop_utilisation_ratio");
  return {
    sums: {
      readings: 1,
      loopShare,
      seconds: (now.atMs - before.atMs) / 1000,
      cpuSeconds: rise("process_cpu_seconds_total"),
      gcSeconds: rise("nodejs_gc_duration_seconds_sum"),
      tickSeconds: rise("matchblade_tick_duration_seconds_sum"),
    },
    peaks: {
      loopShare,
      residentBytes: total(now, "process_resident_memory_bytes"),
      heapBytes: total(now, "nodejs_heap_size_used_bytes"),
      fileShare: total(now, "process_open_fds") / (total(now, "process_max_fds") || Infinity),
    },
    tickTimes: buckets("matchblade_tick_duration_seconds"),
    tickLateness: buckets("matchblade_tick_lateness_seconds"),
  };
}

/** One process's CPU time never falls, and never rises much faster than the clock. */
function couldBeOneProcess(before: Scrape, now: Scrape): boolean {
  const rise = total(now, "process_cpu_seconds_total") - total(before, "process_cpu_seconds_total");
  return rise >= 0 && rise <= 4 * Math.max(1, (now.atMs - before.atMs) / 1000);
}

/** Reads a server's `/metrics` during a run. A reading that fails is a gap, and never ends the run. */
export class MetricsWatcher {
  readonly #url: string;
  readonly #headers: Record<string, string>;
  readonly #stopped = new AbortController();
  /** Each process's last scrape, by when it started. Null once two nodes behind one address share that second. */
  readonly #last = new Map<number, Scrape | null>();
  #load: ServerLoad | undefined;
  #unreadSeconds = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(serverUrl: string, metricsToken?: string, loadToken?: string) {
    this.#url = `${serverUrl}/metrics`;
    this.#headers = {
      ...(metricsToken && { authorization: `Bearer ${metricsToken}` }),
      ...(loadToken && { [LOAD_TOKEN_HEADER]: loadToken }),
    };
  }

  /** Throws `CannotRun`, with the remedy, if the metrics cannot be had. */
  async read(): Promise<void> {
    const now = await this.#scrape();
    const started = total(now, "process_start_time_seconds");
    const last = this.#last.get(started);
    const isAmbiguous = last === null || (last !== undefined && !couldBeOneProcess(last, now));
    this.#last.set(started, isAmbiguous ? null : now);
    this.#load = addServerLoads([this.#load, loadBetween(isAmbiguous ? now : (last ?? now), now)]);
  }

  /** Call once a second. Gives what was read since the last call, and sets off the next reading. */
  take(): ServerSecond {
    const server = this.#load;
    this.#unreadSeconds = server ? 0 : this.#unreadSeconds + 1;
    this.#load = undefined;
    this.#timer ??= setTimeout(async () => {
      await this.read().catch(() => undefined);
      this.#timer = undefined;
    }, READ_AFTER_MS);
    return { server, lacksMetrics: this.#unreadSeconds >= GAP_SECONDS };
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopped.abort();
  }

  async #scrape(): Promise<Scrape> {
    const cannot = (why: string): CannotRun => new CannotRun(`Cannot read ${this.#url}. ${why}`);
    const signal = AbortSignal.any([this.#stopped.signal, AbortSignal.timeout(TIMEOUT_MS)]);
    const { status, text } = await fetch(this.#url, { headers: this.#headers, redirect: "manual", signal })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => {
        throw cannot("It did not answer.");
      });
    const lines = text.matchAll(/^([a-z_]+(?:\{.*\})?) (\d[\d.e+-]*)$/gm);
    const series = new Map([...lines].map(([, key, value]) => [key, Number(value) || 0]));
    if (series.has("matchblade_loop_utilisation_ratio")) return { atMs: performance.now(), series };
    const notPassed = `It answered ${status} with no metrics. Have the proxy pass /metrics on, or leave out --metrics-token.`;
    throw cannot(REFUSALS[status] ?? notPassed);
  }
}
