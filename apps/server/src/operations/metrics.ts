import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { SETUP_PARTS } from "../cluster/setup.ts";
import type { MetricsSink, RefusalCause } from "../room/metrics.ts";
import type { RaidServer } from "../server.ts";
import { Histogram } from "./histogram.ts";
import { droppedLines } from "./log.ts";

const TICK_BUCKETS_SECONDS = [0.000_05, 0.000_1, 0.000_25, 0.000_5, 0.001, 0.002_5, 0.005, 0.01, 0.025, 0.05];
const DELAY_BUCKETS_SECONDS = [0.001, 0.002_5, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const LAG_PROBE_MS = 100;
/** No real lag is this long. Node gives a huge minimum when no probe has run since the last scrape. */
const IMPOSSIBLE_LAG_SECONDS = 1e6;

/** The worst of each timing since it was last taken, in milliseconds. */
export interface Peaks {
  tickMs: number;
  latenessMs: number;
  loopLagMs: number;
}

/** This process's Prometheus metrics. */
export class Metrics implements MetricsSink {
  readonly registry = new Registry();
  readonly #tickTime = this.#histogram(
    "tick_duration_seconds",
    "Time that one step of one fight took.",
    TICK_BUCKETS_SECONDS,
  );
  readonly #lateness = this.#histogram(
    "tick_lateness_seconds",
    "How long after it was due a step began.",
    DELAY_BUCKETS_SECONDS,
  );
  readonly #loopLag = this.#histogram(
    "loop_lag_seconds",
    "How late the event loop ran a timer.",
    DELAY_BUCKETS_SECONDS,
  );
  readonly #refusals = new Counter({
    name: "matchblade_refusals_total",
    help: "Requests, joins, sockets and inputs that were turned away.",
    labelNames: ["cause"],
    registers: [this.registry],
  });
  #peaks: Peaks = { tickMs: 0, latenessMs: 0, loopLagMs: 0 };

  tick(durationMs: number, latenessMs: number): void {
    this.#tickTime.observe(durationMs / 1000);
    this.#lateness.observe(Math.max(0, latenessMs) / 1000);
    this.#peaks.tickMs = Math.max(this.#peaks.tickMs, durationMs);
    this.#peaks.latenessMs = Math.max(this.#peaks.latenessMs, latenessMs);
  }

  refused(cause: RefusalCause): void {
    this.#refusals.inc({ cause });
  }

  loopLag(lagMs: number): void {
    this.#loopLag.observe(lagMs / 1000);
    this.#peaks.loopLagMs = Math.max(this.#peaks.loopLagMs, lagMs);
  }

  takePeaks(): Peaks {
    const peaks = this.#peaks;
    this.#peaks = { tickMs: 0, latenessMs: 0, loopLagMs: 0 };
    return peaks;
  }

  /** Adds the figures that are read from the server at each scrape. */
  watch(server: RaidServer): void {
    const { totals, recovery, store } = server;
    this.#collectNodeMetrics();
    // A series that starts at zero lets `rate` see its first refusal.
    for (const cause of ["rateLimited", "serverFull", "overloaded", "badFrames", "badInput"])
      this.#refusals.inc({ cause }, 0);

    this.#gauge("raids", "Raids on this process, lobbies included.", () => server.load().raids);
    this.#gauge("fights", "Raids that are in a fight.", () => server.load().fights);
    this.#gauge("players", "Connected players.", () => server.load().players);
    this.#gauge("spectators", "Connected spectators.", () => server.load().spectators);
    this.#gauge(
      "loop_utilisation_ratio",
      "The share of time that the event loop is busy.",
      () => server.load().utilisation,
    );
    this.#gauge("overloaded", "1 while new raids are refused for lack of CPU.", () => server.load().overloaded);
    this.#gauge("draining", "1 while the process is shutting down.", () => server.draining);
    this.#gauge("storage_up", "0 while the database is failing.", () => store.health().ok);
    this.#gauge("storage_pending_writes", "Writes that wait for the database.", () => store.health().pendingWrites);
    this.#gauge("backup_failing", "1 if the last scheduled backup failed.", () => !!store.health().backupProblem);
    this.#gauge("redis_up", "0 while a cluster's Redis is away.", () => server.cluster.health().ok);
    this.#gauge("reachable", "0 while players could not get to this node.", () => !server.cluster.reach().problem);
    this.#gauge("relayed_sockets", "Sockets being passed on to other nodes.", () => server.cluster.passedSockets());
    const differs: Gauge = new Gauge({
      name: "matchblade_nodes_differ",
      help: "1 while another node differs from this one.",
      labelNames: ["in"],
      registers: [this.registry],
      collect(): void {
        const differences = server.cluster.differences();
        for (const part of SETUP_PARTS) differs.set({ in: part }, Number(differences.includes(part)));
      },
    });

    this.#counter("ticks", "Steps of fights.", () => totals.ticks);
    this.#counter(
      "dropped_ticks",
      "Steps skipped because the process had fallen too far behind.",
      () => totals.droppedTicks,
    );
    this.#counter("received_bytes", "WebSocket payload received.", () => totals.bytesIn);
    this.#counter("sent_bytes", "WebSocket payload sent.", () => totals.bytesOut);
    this.#counter("trimmed_inputs", "Inputs left out to shorten a queue.", () => totals.trimmedInputs);
    this.#counter("joins", "Players and spectators who joined a raid.", () => totals.joins);
    const drops: Counter = new Counter({
      name: "matchblade_drops_total",
      help: "Sockets that ended without the guest choosing to leave.",
      labelNames: ["reason"],
      registers: [this.registry],
      collect(): void {
        drops.reset();
        for (const reason of ["connectionLost", "timedOut", "tooSlow"]) drops.inc({ reason }, 0);
        for (const [reason, count] of totals.drops) drops.inc({ reason }, count);
      },
    });
    this.#counter("log_dropped_lines", "Lines of the log that could not be written.", () =>
      droppedLines(server.services.log),
    );
    this.#gauge(
      "hiding_proxies",
      "Proxies whose players all have one address.",
      () => server.callers.hidingProxies().length,
    );
    this.#counter("fights_begun", "Fights begun.", () => totals.fightsBegun);
    this.#counter("fights_finished", "Fights finished.", () => totals.fightsFinished);
    this.#counter("raids_crashed", "Raids closed by an error of their own.", () => totals.crashedRooms);
    this.#counter(
      "raids_recovered",
      "Raids resumed after a restart, or adopted from another node.",
      () => recovery.stats().recoveredTotal,
    );
    this.#counter("raids_set_aside", "Raids that could not be resumed.", () => recovery.stats().setAsideTotal);
    this.#counter(
      "raids_fenced",
      "Raids given up because another node had adopted them.",
      () => recovery.stats().fencedTotal,
    );
    this.#counter("journal_bytes", "Bytes written to journals.", () => recovery.stats().journalBytesTotal);
    this.#counter("storage_failures", "Database operations that failed.", () => store.health().failuresTotal);
  }

  /** Node measures the time between two probes, so the lag is what is left once their interval is taken off. */
  #collectNodeMetrics(): void {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: LAG_PROBE_MS });
    for (const statistic of ["min", "max", "mean", "p50", "p90", "p99"]) {
      const gauge = this.registry.getSingleMetric(`nodejs_eventloop_lag_${statistic}_seconds`) as Gauge;
      const set = gauge.set.bind(gauge);
      gauge.set = (_labels: unknown, seconds: number = 0): void =>
        set(seconds < IMPOSSIBLE_LAG_SECONDS ? Math.max(0, seconds - LAG_PROBE_MS / 1000) : 0);
    }
  }

  #histogram(name: string, help: string, buckets: number[]): Histogram {
    return new Histogram(`matchblade_${name}`, help, buckets, this.registry);
  }

  #gauge(name: string, help: string, read: () => number | boolean): void {
    const gauge: Gauge = new Gauge({
      name: `matchblade_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(Number(read())),
    });
  }

  #counter(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      counter.reset();
      counter.inc(read());
    };
    const counter: Counter = new Counter({
      name: `matchblade_${name}_total`,
      help,
      registers: [this.registry],
      collect,
    });
  }
}
