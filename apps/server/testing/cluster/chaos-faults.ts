/** The faults of a chaos run. Each breaks something, waits, and then repairs what a host would have to repair. */
import { once } from "node:events";
import { chmodSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, start, startMatchblade, tempFolder, waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import pg from "pg";
import { backUp } from "../../src/persistence/backups/backup.ts";
import { restore } from "../../src/persistence/backups/restore.ts";
import { damagedDatabases, databaseFile } from "../../src/persistence/database/data-folder.ts";
import { OBEYING_PERMISSIONS, ON_A_FULL_DISK, zeroPageOf } from "../recovery/damage.ts";
import { type ChaosParty, fetchSoon } from "./chaos-party.ts";
import { type ChaosNode, type ChaosSite, startChaosRedis } from "./chaos-site.ts";

const PATIENCE_MS = 90_000;
const REQUESTS_IN_A_FLOOD = 60;
const KEYS_TO_LOAD = 100;
const NODES = "matchblade:nodes";

interface Blow {
  site: ChaosSite;
  /** The node to strike. It has players if any node does. */
  node: ChaosNode;
  /**
   * How long the fault lasts: up to twice the lease, so that some end before another node adopts the raids and some
   * after.
   */
  outageMs: number;
  /** The token of a guest who has a history. */
  token: string;
  /** A party that plays gauntlets. */
  gauntlet: ChaosParty;
}

/** Causes one fault. Throws if the servers handled it wrongly while it lasted. */
export type Fault = (blow: Blow) => Promise<unknown>;

async function drain({ process }: ChaosNode): Promise<void> {
  const { code } = await process.stop("SIGTERM");
  if (code !== 0) throw new Error(`a drained node exited with ${code}`);
}

function lockSqlite({ dataDir }: ChaosNode, how: string): DatabaseSync {
  const database = new DatabaseSync(databaseFile(dataDir), { timeout: PATIENCE_MS });
  database.exec(how);
  return database;
}

async function limitFileSize({ process }: ChaosNode, bytes: 0 | "unlimited"): Promise<void> {
  const { code, stderr } = await start("prlimit", [`--pid=${process.child.pid}`, `--fsize=${bytes}:`]).finished;
  if (code !== 0) throw new Error(`prlimit failed: ${stderr}`);
}

async function withRedis<Value>(url: string, use: (admin: Redis) => Promise<Value>): Promise<Value> {
  const admin = new Redis(url).on("error", () => {});
  return use(admin).finally(() => admin.disconnect());
}

/** Points Redis's address at a new, empty Redis. The old one keeps its connections until every node has left it. */
async function failOver(site: ChaosSite, harmOld: (newPort: string) => unknown): Promise<void> {
  const old = site.redis;
  site.redis = await startChaosRedis();
  site.redisAddress.moveTo(site.redis.url);
  await harmOld(new URL(site.redis.url).port);
  await withRedis(site.redis.url, (admin) =>
    waitFor(
      "every node to follow the failover",
      async () => (await admin.hlen(NODES)) >= site.nodes.length,
      PATIENCE_MS,
    ),
  );
  await old.stop();
}

async function kill({ site, node, outageMs }: Blow): Promise<void> {
  await node.process.stop();
  await sleep(outageMs / 2);
  await site.startNode(node);
}

async function ownerOf(site: ChaosSite, { processId }: ChaosParty): Promise<ChaosNode> {
  const entry = site.isCluster && (await withRedis(site.redis.url, (admin) => admin.hget(NODES, processId)));
  const owner = site.nodes.find(({ port }) => !site.isCluster || entry?.toString().includes(`:${port}"`));
  if (!owner) throw new Error(`no node is registered as ${processId}`);
  return owner;
}

const ANYWHERE = {
  kill,
  /** Kills a node during a draft in which one player has chosen and the other has not. */
  async killInDraft(blow) {
    const { site, gauntlet } = blow;
    gauntlet.drafts.isHeld = true;
    await waitFor("a draft", () => gauntlet.drafts.isSafe, 2 * PATIENCE_MS);
    await kill({ ...blow, node: await ownerOf(site, gauntlet) });
    gauntlet.drafts.isHeld = false;
  },
  async pause({ node, outageMs }) {
    node.process.child.kill("SIGSTOP");
    await sleep(2 * outageMs);
    node.process.child.kill("SIGCONT");
  },
  async drain({ site, node }) {
    await drain(node);
    await site.startNode(node);
  },
  async fastClock({ node, outageMs }) {
    writeFileSync(node.clockFile, "");
    await sleep(outageMs);
    rmSync(node.clockFile);
  },
  /** Floods a node with downloads, stalled downloads and profile requests. */
  async flood({ site, node, outageMs, token }) {
    const { url } = node.process;
    const [replay] = await site.ask("select id from replays order by bytes desc limit 1");
    const many = <Value>(ask: () => Value): Value[] => Array.from({ length: REQUESTS_IN_A_FLOOD }, ask);
    const replayUrl = `${url}/api/replays/${replay?.id}`;
    const stalled = many(() => get(replayUrl, { agent: false }, () => {}).on("error", () => {}));
    const answers = [...many(() => fetchSoon(replayUrl)), ...many(() => fetchSoon(`${url}/api/me`, token))];
    await Promise.allSettled([sleep(outageMs / 2), ...answers.map(async (answer) => (await answer).bytes())]);
    for (const request of stalled) request.destroy();
  },
  async proxyReload({ site }) {
    site.proxy.dropSockets();
  },
} satisfies Record<string, Fault>;

export const SQLITE_FAULTS = {
  ...ANYWHERE,
  async locked({ node, outageMs }) {
    using _lock = lockSqlite(node, "begin immediate");
    await sleep(outageMs);
  },
  async fullDisk({ node, outageMs }) {
    await limitFileSize(node, 0);
    await sleep(outageMs);
    await limitFileSize(node, "unlimited");
  },
  async lockedStart({ site, node, outageMs }) {
    await node.process.stop();
    using _lock = lockSqlite(node, "pragma locking_mode = exclusive; begin exclusive");
    await site.startNode(node);
    await sleep(outageMs);
  },
  async readOnlyStart({ site, node, outageMs }) {
    await node.process.stop();
    chmodSync(databaseFile(node.dataDir), 0o400);
    await site.startNode(node, { under: OBEYING_PERMISSIONS });
    await sleep(outageMs);
    chmodSync(databaseFile(node.dataDir), 0o600);
  },
  async fullDiskStart({ site, node, outageMs }) {
    await node.process.stop();
    await site.startNode(node, { under: ON_A_FULL_DISK });
    await sleep(outageMs);
    await limitFileSize(node, "unlimited");
  },
  async damagedIndex({ site, node, outageMs }) {
    const file = databaseFile(node.dataDir);
    await drain(node);
    zeroPageOf(file, "results_by_raid");
    await site.startNode(node);
    await sleep(4 * outageMs);
    await node.process.stop();
    await restore(node.dataDir, file, { repair: true });
    await site.startNode(node);
  },
  async deletedFolder({ site, node }) {
    const before = site.timesLogged("has been written back");
    // Remove the files one by one, not the folder: the server may start writing its database back before the last has
    // gone.
    for (const name of readdirSync(node.dataDir)) rmSync(join(node.dataDir, name), { recursive: true, force: true });
    await waitFor("the rescue", () => site.timesLogged("has been written back") > before, PATIENCE_MS);
  },
  /**
   * Empties the database. The host then starts the server out of players' reach, sees the notice, and restores the last
   * backup.
   */
  async emptiedDatabase({ site, node }) {
    await drain(node);
    const backup = backUp(node.dataDir, join(tempFolder(), "backup.db"));
    truncateSync(databaseFile(node.dataDir));
    await drain(await site.startNode({ ...node, port: await freePort() }));
    const [aside] = damagedDatabases(node.dataDir);
    if (!aside) throw new Error("an empty database was taken for a new one");
    rmSync(aside);
    await restore(node.dataDir, backup.file);
    await site.startNode(node);
  },
  async killedBackup({ site, node }) {
    const folder = join(node.dataDir, "backups");
    const partials = (): string[] => readdirSync(folder).filter((name) => name.includes(".partial"));
    await node.process.stop();
    // The lock blocks the backup, so that it is still unfinished when it is killed.
    const lock = lockSqlite(node, "pragma locking_mode = exclusive; begin exclusive");
    const backup = startMatchblade(["backup", join(folder, "killed.db"), "--data-dir", node.dataDir]);
    await waitFor("the backup to begin", () => partials().length > 0, PATIENCE_MS);
    await backup.stop();
    lock.close();
    await site.startNode(node);
    if (partials().length > 0) throw new Error("a killed backup's file was left");
  },
} satisfies Record<string, Fault>;

export const CLUSTER_FAULTS = {
  ...ANYWHERE,
  addNode: ({ site }) => site.addNode(),
  async removeNode({ site, node }) {
    await drain(node);
    site.proxy.remove(node.port);
    site.nodes = site.nodes.filter((other) => other !== node);
  },
  /** Leaves raids with no owner while a node runs that neither the balancer nor the other nodes can reach. */
  async unreachableNode({ site, node }) {
    const wall = createServer((socket) => socket.destroy()).unref();
    await once(wall.listen(0, "127.0.0.1"), "listening");
    const stray = await site.newNode({ nodeAddress: `127.0.0.1:${(wall.address() as AddressInfo).port}` });
    await drain(node);
    await site.startNode(node);
    await drain(stray);
    wall.close();
    if (stray.process.output().includes("A raid was resumed")) throw new Error("an unreachable node adopted a raid");
  },
  async otherRules({ site, node }) {
    await drain(node);
    await site.startNode(node, { rules: { turns: { idleTicks: 150 } } });
  },
  async lockedStart({ site, node, outageMs }) {
    await node.process.stop();
    const locker = new pg.Client(site.postgres.url);
    await locker.connect();
    await locker.query("begin; lock table secrets");
    const started = site.startNode(node);
    const isWaiting = async (): Promise<boolean> =>
      (await site.ask("select 1 from pg_locks where not granted")).length > 0;
    await waitFor("the node to meet the lock", isWaiting, PATIENCE_MS);
    await sleep(outageMs / 2);
    await locker.end();
    await started;
  },
  async postgresCrash({ site, outageMs }) {
    await site.postgres.stop();
    await sleep(outageMs);
    await site.postgres.start();
  },
  async postgresReadOnly({ site, outageMs }) {
    for (const mode of ["on", "off"]) {
      await site.ask(`alter system set default_transaction_read_only = ${mode}`);
      await site.ask("select pg_reload_conf()");
      if (mode === "on") await sleep(outageMs);
    }
  },
  async resultRefusal({ site, outageMs }) {
    await site.ask("alter table results add constraint fault check (false) not valid");
    await sleep(outageMs);
    await site.ask("alter table results drop constraint fault");
  },
  /** Crashes Redis, which comes back empty. */
  async redisCrash({ site, outageMs }) {
    await site.redis.stop();
    await sleep(outageMs);
    await site.redis.start();
  },
  redisNoPerm: ({ site, outageMs }) =>
    withRedis(site.redis.url, async (admin) => {
      await admin.acl("SETUSER", "default", "-@read", "-@write", "-@pubsub");
      await sleep(outageMs);
      await admin.acl("SETUSER", "default", "+@all");
    }),
  redisBusy: ({ site, outageMs }) =>
    withRedis(site.redis.url, (admin) => {
      const now = "local function now() local time = redis.call('time') return time[1] * 1000 + time[2] / 1000 end";
      return admin.eval(`${now} local last = now() + ${outageMs} while now() < last do end`, 0);
    }),
  redisLoading: ({ site, outageMs }) =>
    withRedis(site.redis.url, async (admin) => {
      await admin.call("debug", "populate", KEYS_TO_LOAD, "filler", 2048);
      await admin.config("SET", "loading-process-events-interval-bytes", 1024);
      await admin.config("SET", "key-load-delay", Math.round((1000 * outageMs) / KEYS_TO_LOAD));
      await admin.call("debug", "reload");
      // Remove the dump, or Redis would come back from its next crash with this old list of rooms.
      rmSync(join(((await admin.config("GET", "dir")) as string[])[1], "dump.rdb"));
    }),
  redisReadOnly: ({ site }) => {
    const { url } = site.redis;
    return failOver(site, (port) => withRedis(url, (admin) => admin.replicaof("127.0.0.1", port)));
  },
  redisSilent: ({ site }) => {
    const pid = site.redis.pid();
    return failOver(site, () => process.kill(pid, "SIGSTOP"));
  },
} satisfies Record<string, Fault>;
