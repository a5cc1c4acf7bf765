import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { freePort, type Served, serve, tempFolder } from "@matchblade/testing";
import { databaseFile } from "../../src/persistence/database/data-folder.ts";
import { Balancer } from "./balancer.ts";
import { type MovingAddress, movingAddress } from "./moving-address.ts";
import { askPostgres, type Postgres, type Service, startPgBouncer, startPostgres, startRedis } from "./services.ts";
import { OPERATOR_TOKEN } from "./test-cluster.ts";

export interface SiteSettings {
  /** 1 runs one server on SQLite. More run a cluster. */
  nodes: number;
  leaseSeconds: number;
  server: object;
  rules: object;
}

/** Options for one start of a node. */
export interface Start {
  under?: string[];
  nodeAddress?: string;
  rules?: object;
}

export interface ChaosNode {
  port: number;
  dataDir: string;
  /** The node's clock runs 40 days ahead while this file exists. */
  clockFile: string;
  postgresUrl?: string;
  process: Served;
}

export function startChaosRedis(): Promise<Service> {
  return startRedis(["--enable-debug-command", "local", "--busy-reply-threshold", "50", "--rdbcompression", "no"]);
}

/**
 * The servers and stores of a chaos run, on loopback behind a round-robin balancer. In a cluster, every second node
 * uses PgBouncer.
 */
export class ChaosSite {
  proxy!: Balancer;
  postgres!: Postgres;
  redis!: Service;
  redisAddress!: MovingAddress;
  /** The nodes that the balancer sends players to. */
  nodes: ChaosNode[] = [];
  /** Every server that was ever started, for its log. */
  readonly processes: Served[] = [];
  readonly isCluster: boolean;
  private readonly settings: SiteSettings;
  private postgresUrls: string[] = [];
  /** Node's compile cache, which shortens each start. */
  private readonly compileCache = tempFolder();
  private made = 0;

  constructor(settings: SiteSettings) {
    this.settings = settings;
    this.isCluster = settings.nodes > 1;
  }

  async start(): Promise<void> {
    this.proxy = await Balancer.start();
    if (this.isCluster) {
      [this.postgres, this.redis] = await Promise.all([startPostgres(), startChaosRedis()]);
      this.redisAddress = await movingAddress(this.redis.url);
      this.postgresUrls = [this.postgres.url, await startPgBouncer(this.postgres.url, "transaction")];
    }
    await Promise.all(Array.from({ length: this.settings.nodes }, () => this.addNode()));
  }

  /** Starts a node without adding it to the balancer. */
  async newNode(start?: Start): Promise<ChaosNode> {
    const postgresUrl = this.postgresUrls[this.made++ % 2];
    const node = { port: await freePort(), dataDir: tempFolder(), clockFile: join(tempFolder(), "fast"), postgresUrl };
    return this.startNode(node as ChaosNode, start);
  }

  async addNode(): Promise<void> {
    const node = await this.newNode();
    this.nodes.push(node);
    this.proxy.add(node.port);
  }

  async startNode(node: ChaosNode, { under, nodeAddress, rules }: Start = {}): Promise<ChaosNode> {
    const { port, dataDir, clockFile, postgresUrl } = node;
    const { leaseSeconds, server } = this.settings;
    const cluster = this.isCluster ? { postgresUrl, redisUrl: this.redisAddress.url, leaseSeconds, nodeAddress } : {};
    const access = { publicUrl: this.proxy.url, trustedProxies: ["loopback"], metricsToken: OPERATOR_TOKEN };
    node.process = await serve({
      ...{ port, dataDir, under },
      env: {
        NODE_OPTIONS: `--import=${new URL("./chaos-clock.ts", import.meta.url)}`,
        NODE_COMPILE_CACHE: this.compileCache,
        CHAOS_FAST_CLOCK_FILE: clockFile,
      },
      settings: { server: { ...access, ...server, cluster }, rules: { ...this.settings.rules, ...rules } },
    });
    this.processes.push(node.process);
    return node;
  }

  /** Runs one SQL statement on the database, whether that is SQLite or PostgreSQL. */
  async ask(text: string): Promise<any[]> {
    if (this.isCluster) return askPostgres(this.postgres.url, text);
    using database = new DatabaseSync(databaseFile(this.nodes[0].dataDir), { timeout: 30_000 });
    return database.prepare(text).all();
  }

  timesLogged(message: string): number {
    return this.processes.reduce((total, server) => total + server.output().split(message).length - 1, 0);
  }

  async stop(): Promise<void> {
    await Promise.all([this.proxy.stop(), ...this.processes.map((server) => server.stop())]);
    await Promise.all([this.postgres?.stop(), this.redis?.stop()]);
  }
}
