import { freePort, type Served, serve } from "@matchblade/testing";
import { Balancer } from "./balancer.ts";
import { askPostgres, emptyDatabase, type Service, startRedis } from "./services.ts";

export const OPERATOR_TOKEN = "only-for-this-test-cluster";
const NODE_NAMES = [..."abcdefghijklmnopqrstuvwxyz"];
/** Rules under which a bot takes far longer than any test to beat the boss `practice`. */
export const LONG_PRACTICE = { bosses: { practice: { heart: 999 } } };

export interface ClusterSettings {
  leaseSeconds: number;
  /** Unless given, a new database on the PostgreSQL that all tests share. */
  postgresUrl?: string;
  /** How many to begin with; two unless given. */
  nodes?: number;
  /** Names each node in its settings, so that its sockets come straight to it through `nodes/NAME/`. */
  directRoutes?: boolean;
  server?: object;
  rules?: object;
}

/** The value of one metric without labels. */
export async function readMetric(url: string, name: string): Promise<number> {
  const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
  const text = await (await fetch(`${url}/metrics`, { headers, signal: AbortSignal.timeout(5000) })).text();
  return Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
}

/** Nodes, Redis and PostgreSQL as processes on loopback, behind a round-robin balancer. */
export class TestCluster {
  url = "";
  postgresUrl = "";
  redis!: Service;
  proxy!: Balancer;
  nodes: Served[] = [];
  /** Every node that was ever started, for its log. */
  readonly pastNodes: Served[] = [];
  private readonly settings: ClusterSettings;
  private readonly ports: Promise<number>[] = [];

  private constructor(settings: ClusterSettings) {
    this.settings = settings;
  }

  static async start(settings: ClusterSettings): Promise<TestCluster> {
    const cluster = new TestCluster(settings);
    const services = await Promise.all([settings.postgresUrl ?? emptyDatabase(), startRedis(), Balancer.start()]);
    [cluster.postgresUrl, cluster.redis, cluster.proxy] = services;
    cluster.url = cluster.proxy.url;
    await Promise.all(Array.from({ length: settings.nodes ?? 2 }, () => cluster.addNode()));
    return cluster;
  }

  /** Starts one more node, gives it to the balancer, and returns its index. `nodes/NAME/` leads to it alone. */
  async addNode({ server }: { server?: object } = {}): Promise<number> {
    const node = this.ports.push(freePort()) - 1;
    this.proxy.routes.set(NODE_NAMES[node], await this.ports[node]);
    await this.startNode(node, server);
    this.proxy.add(this.nodes[node].port);
    return node;
  }

  /** Starts a node that has stopped again, on its port. `changes` are server settings for this start alone. */
  async startNode(node: number, changes: { cluster?: object } = {}): Promise<void> {
    const { leaseSeconds, directRoutes, server, rules } = this.settings;
    const cluster = {
      postgresUrl: this.postgresUrl,
      redisUrl: this.redis.url,
      nodeName: directRoutes ? NODE_NAMES[node] : "",
      leaseSeconds,
      ...changes.cluster,
    };
    const access = { publicUrl: this.url, trustedProxies: ["loopback"], adminToken: OPERATOR_TOKEN };
    this.nodes[node] = await serve({
      port: await this.ports[node],
      settings: { server: { ...access, metricsToken: OPERATOR_TOKEN, ...server, ...changes, cluster }, rules },
    });
    this.pastNodes.push(this.nodes[node]);
  }

  ask(text: string, values?: unknown[]): Promise<any[]> {
    return askPostgres(this.postgresUrl, text, values);
  }

  async stop(): Promise<void> {
    await Promise.all([this.proxy.stop(), ...this.nodes.map((node) => node.stop())]);
    await this.redis.stop();
  }
}
