import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { CannotRun } from "../errors.ts";
import { bucketsOf } from "../measure/histogram.ts";
import { EVENT_COUNTS, HISTOGRAMS } from "../measure/tally.ts";
import { playerSeconds } from "../results/summary.ts";
import type { Progress } from "../swarm/run.ts";

const BOUNDS_MS = [10, 25, 40, 50, 75, 100, 125, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 3000, 5000, 10_000];

export interface MetricsServer {
  url: string;
  show(progress: Progress): void;
  close(): void;
}

type Sample = [suffix: string, labels: Record<string, string>, value: number];

/** A plan's names hold only letters, digits, `-` and `_`, so no label needs escaping. */
function family(figure: string, type: string, samples: Sample[]): string {
  const name = `matchblade_bots_${figure.replace(/[A-Z]/g, "_$&").toLowerCase()}`;
  const lines = samples.map(([suffix, labels, value]) => {
    const pairs = Object.entries(labels).map(([key, text]) => `${key}="${text}"`);
    return `${name}${suffix}{${pairs}} ${value}\n`;
  });
  return `# TYPE ${name} ${type}\n${lines.join("")}`;
}

/** Prometheus's text format. The histograms already exist as HDR ones, which a client library could only be fed value by value. */
export function renderMetrics({ stageName, lastSecond, totals }: Progress): string {
  const whole = Object.entries(totals().groups);
  const total = (figure: string, count: (typeof EVENT_COUNTS)[number] | "bytesDown" | "bytesUp"): string =>
    family(
      `${figure}Total`,
      "counter",
      whole.map(([group, { counts }]) => ["", { group }, counts[count]]),
    );
  const now = Object.entries(lastSecond);
  const timed = HISTOGRAMS.filter((name) => name.endsWith("Ms")).map((name) => {
    const samples = whole.flatMap(([group, { histograms }]): Sample[] => {
      const { atOrUnder, count, sum } = bucketsOf(histograms[name], BOUNDS_MS);
      return [
        ...BOUNDS_MS.map((ms, i): Sample => ["_bucket", { group, le: String(ms / 1000) }, atOrUnder[i]]),
        ["_bucket", { group, le: "+Inf" }, count],
        ["_sum", { group }, sum / 1000],
        ["_count", { group }, count],
      ];
    });
    return family(name.replace(/Ms$/, "Seconds"), "histogram", samples);
  });
  return [
    family("stage", "gauge", [["", { stage: stageName }, 1]]),
    family(
      "players",
      "gauge",
      now.map(([group, tally]) => ["", { group }, playerSeconds(tally)]),
    ),
    family(
      "spectators",
      "gauge",
      now.map(([group, { counts }]) => ["", { group }, counts.watchingMs / 1000]),
    ),
    ...EVENT_COUNTS.map((name) => total(name, name)),
    total("receivedBytes", "bytesDown"),
    total("sentBytes", "bytesUp"),
    ...timed,
  ].join("");
}

/** Serves the figures of a run at `/metrics`. They are worked out at most once a second, however often they are asked for. */
export async function serveMetrics(port: number, host = "127.0.0.1"): Promise<MetricsServer> {
  let latest: Progress | undefined;
  let text: string | undefined;
  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/metrics") return void response.writeHead(404).end("Ask for /metrics.\n");
    text ??= latest && renderMetrics(latest);
    response.writeHead(200, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }).end(text);
  });
  server.maxConnections = 64;
  await once(server.listen(port, host), "listening").catch((error) => {
    const why = error.code === "EADDRINUSE" ? "another program uses that port" : error.message;
    throw new CannotRun(
      `Cannot serve metrics on ${host}, port ${port}: ${why}. Change --metrics-port or --metrics-host.`,
    );
  });
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/metrics`,
    show(progress) {
      latest = progress;
      text = undefined;
    },
    close: () => server.close().closeAllConnections(),
  };
}
