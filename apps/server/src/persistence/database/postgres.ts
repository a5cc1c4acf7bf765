import type { Socket } from "node:net";
import { CompiledQuery, type Driver, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { tlsOptions } from "./postgres-tls.ts";
import type { Database } from "./tables.ts";

const CONNECTIONS = 4;
const CONNECT_TIMEOUT_MS = 3000;
const SILENCE_TIMEOUT_MS = 20_000;
/** One step of a migration, such as building an index of every result, can take minutes. */
export const MIGRATION_SILENCE_MS = 1_800_000;

/** PostgreSQL ends the session of a node that freezes mid-transaction, or its locks would hold up adoption. */
const FROZEN_TRANSACTION_MS = 4000;

const READ_ONLY = "25006";

/**
 * Sets that time limit in each transaction. A pooler refuses it as a start-up option, and would share a session's with
 * other clients.
 */
class GuardedDialect extends PostgresDialect {
  override createDriver(): Driver {
    const driver = super.createDriver();
    const begin = driver.beginTransaction.bind(driver);
    const limit = CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${FROZEN_TRANSACTION_MS}`);
    driver.beginTransaction = async (connection, settings) => {
      await begin(connection, settings);
      await connection.executeQuery(limit);
    };
    return driver;
  }
}

function socketOf(client: pg.PoolClient): Socket {
  return (client as unknown as pg.Client).connection.stream as Socket;
}

export function connectPostgres(url: string, silenceMs: number = SILENCE_TIMEOUT_MS): Database {
  const { INT8, NUMERIC } = pg.types.builtins;
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, Number);
  types.setTypeParser(NUMERIC, Number);
  const pool = new pg.Pool({
    ...tlsOptions(url),
    application_name: "matchblade",
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    types,
  });
  /** Connections that were refused a write. After a failover they still lead to the old primary, so they are closed. */
  const readOnly = new WeakSet<pg.PoolClient>();
  // An error event with no listener would end the thread. The next query reports the lost connection.
  pool.on("error", () => {});
  pool.on("connect", (client) => {
    client.on("error", () => {});
    (client as unknown as pg.Client).connection.on("errorMessage", ({ code }: pg.DatabaseError) => {
      if (code === READ_ONLY) readOnly.add(client);
    });
    // A silent connection is destroyed. A query timeout could return it to the pool with half a transaction.
    socketOf(client).on("timeout", () => socketOf(client).destroy(new Error("PostgreSQL stopped answering")));
  });
  pool.on("acquire", (client) => socketOf(client).setTimeout(silenceMs));
  pool.on("release", (_, client) => {
    socketOf(client).setTimeout(0);
    if (readOnly.has(client)) void (client as unknown as pg.Client).end();
  });
  return { kind: "postgres", queries: new Kysely({ dialect: new GuardedDialect({ pool }) }) };
}
