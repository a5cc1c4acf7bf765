import { freePort, type Running, type Served, serve } from "@matchblade/testing";
import { askPostgres, type Postgres, type Service, startPostgres, startProxy, startRedis } from "./services.ts";

export const OPERATOR_TOKEN = "only-for-this-test-cluster";
export const NODE_NAMES = ["a", "b"];

export interface ClusterSettings {
  leaseSeconds: number;
  server?: object;
  rules?: object;
  /** By node, the release that it first runs, if not this one. */
  checkouts?: string[];
}

/** The value of one metric without labels. */
export async function readMetric(url: string, name: string): Promise<number> {
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
  const text = await (await fetch(`${url}/metrics`, { headers, signal: AbortSignal.timeout(5000) })).text();
  return Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
}

/** What the cluster's compose file starts, as processes on loopback: a proxy, two nodes, Redis and PostgreSQL. */
export class TestCluster {
  url = "";
  postgres!: Postgres;
  redis!: Service;
  proxy!: Running;
  nodes: Served[] = [];
  /** Every node that was ever started, for its log. */
  readonly pastNodes: Served[] = [];
  private readonly settings: ClusterSettings;
  private ports: number[] = [];

  private constructor(settings: ClusterSettings) {
    this.settings = settings;
  }

  static async start(settings: ClusterSettings): Promise<TestCluster> {
    const cluster = new TestCluster(settings);
    [cluster.postgres, cluster.redis] = await Promise.all([startPostgres(), startRedis()]);
    const [proxyPort, ...ports] = await Promise.all([freePort(), freePort(), freePort()]);
    cluster.url = `http://127.0.0.1:${proxyPort}`;
    cluster.ports = ports;
    await Promise.all(NODE_NAMES.map((_, node) => cluster.startNode(node, settings.checkouts?.[node])));
    cluster.proxy = await startProxy(proxyPort, ports);
    return cluster;
  }

  async startNode(node: number, checkout?: string): Promise<void> {
    const { leaseSeconds, server, rules } = this.settings;
    const cluster = {
      postgresUrl: this.postgres.url,
      redisUrl: this.redis.url,
      nodeName: NODE_NAMES[node],
      leaseSeconds,
    };
    const access = { publicUrl: this.url, trustedProxies: ["loopback"], adminToken: OPERATOR_TOKEN };
    this.nodes[node] = await serve({
      checkout,
      port: this.ports[node],
      settings: { server: { ...access, metricsToken: OPERATOR_TOKEN, cluster, ...server }, rules },
    });
    this.pastNodes.push(this.nodes[node]);
  }

  ask(text: string, values?: unknown[]): Promise<any[]> {
    return askPostgres(this.postgres.url, text, values);
  }

  async stop(): Promise<void> {
    await Promise.all([this.proxy.stop(), ...this.nodes.map((node) => node.stop())]);
    await Promise.all([this.postgres.stop(), this.redis.stop()]);
  }
}
