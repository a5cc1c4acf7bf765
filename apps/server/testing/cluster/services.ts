/** Real PostgreSQL and Redis on loopback, each of which can be stopped and started again on its port. */
import { randomBytes } from "node:crypto";
import { chownSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, freePort, type Running, start, tempFolder } from "@matchblade/testing";
import pg from "pg";

export interface Service {
  url: string;
  pid(): number;
  start(): Promise<void>;
  /** Stops the service as abruptly as a crash. */
  stop(): Promise<void>;
}

export type Postgres = Service;

const NOBODY = 65_534;

export async function askPostgres(url: string, text: string, values: unknown[] = []): Promise<any[]> {
  const client = new pg.Client(url);
  client.on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new database on the PostgreSQL that all tests share. */
export async function emptyDatabase(): Promise<string> {
  const shared = process.env.MATCHBLADE_TEST_POSTGRES_URL;
  if (!shared) throw new Error("Only a *.process.test.ts or a *.release.test.ts has the shared PostgreSQL.");
  const name = `game_${randomBytes(6).toString("hex")}`;
  await askPostgres(shared, `create database ${name}`);
  return new URL(name, shared).href;
}

/** A PostgreSQL of the caller's own, for a test that stops it or changes its settings. */
export async function startPostgres(): Promise<Postgres> {
  const initdb = realpathSync(await findProgram("initdb"));
  const folder = tempFolder();
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  const made = await start(
    initdb,
    ["-D", "data", "-U", "matchblade", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  ).finished;
  if (made.code !== 0) throw new Error(`initdb failed: ${made.stderr}`);

  let running: Running;
  const postgres: Postgres = {
    url: `postgres://matchblade@127.0.0.1:${port}/postgres`,
    pid: () => running.child.pid!,
    async start() {
      // fsync is off. Tests kill processes and never the machine, so nothing is lost without it.
      const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", "", "-c", "fsync=off", "-N", "500"];
      running = start(join(dirname(initdb), "postgres"), flags, options);
      await running.waitForOutput(/ready to accept connections/);
    },
    async stop() {
      await running.stop("SIGQUIT");
    },
  };
  await postgres.start();
  return postgres;
}

/** PgBouncer in front of one database. Returns the URL that leads through it. */
export async function startPgBouncer(
  postgresUrl: string,
  mode: "session" | "transaction" | "statement",
): Promise<string> {
  const [cwd, port, url] = [tempFolder(), await freePort(), new URL(postgresUrl)];
  const lines = [
    "[databases]",
    `* = host=127.0.0.1 port=${url.port} user=${url.username}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    `pool_mode = ${mode}`,
    // By default PgBouncer waits 15 seconds to reconnect after a crash. Nodes that connect directly would adopt its
    // nodes' raids in that time.
    "server_login_retry = 0.2",
    // PgBouncer refuses to run as root.
    process.getuid?.() === 0 ? "user = nobody" : "",
  ];
  writeFileSync(join(cwd, "pgbouncer.ini"), `${lines.join("\n")}\n`);
  await start(await findProgram("pgbouncer"), ["pgbouncer.ini"], { cwd }).waitForOutput(/process up/);
  url.port = String(port);
  return url.href;
}

/** Starts a Redis that keeps nothing on disk, so it is empty after a restart. */
export async function startRedis(flags: string[] = []): Promise<Service> {
  const program = await findProgram("redis-server");
  const port = await freePort();
  const cwd = tempFolder();
  let running: Running;
  const redis: Service = {
    url: `redis://127.0.0.1:${port}`,
    pid: () => running.child.pid!,
    async start() {
      running = start(program, ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...flags], { cwd });
      await running.waitForOutput(/Ready to accept connections/);
    },
    async stop() {
      await running.stop();
    },
  };
  await redis.start();
  return redis;
}
