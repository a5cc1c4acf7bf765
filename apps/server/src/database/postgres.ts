import type { Socket } from "node:net";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Database } from "./tables.ts";

const CONNECTIONS = 4;
const CONNECT_TIMEOUT_MS = 3000;
const SILENCE_TIMEOUT_MS = 20_000;

/** PostgreSQL ends the session of a node that freezes mid-transaction, or its locks would hold up adoption. */
const FROZEN_TRANSACTION_MS = 4000;

function socketOf(client: pg.PoolClient): Socket {
  return (client as unknown as pg.Client).connection.stream as Socket;
}

export function connectPostgres(url: string): Database {
  const { INT8, NUMERIC } = pg.types.builtins;
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, Number);
  types.setTypeParser(NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "matchblade",
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: FROZEN_TRANSACTION_MS,
    keepAlive: true,
    types,
  });
  // A lost connection also fails the next query, which is where it is reported. With no listener it would end the thread.
  pool.on("error", () => {});
  pool.on("connect", (client) => {
    client.on("error", () => {});
    // Unlike a query timeout, this cannot hand a connection with half a transaction back to the pool.
    socketOf(client).on("timeout", () => socketOf(client).destroy(new Error("PostgreSQL stopped answering")));
  });
  pool.on("acquire", (client) => socketOf(client).setTimeout(SILENCE_TIMEOUT_MS));
  pool.on("release", (_, client) => socketOf(client).setTimeout(0));
  return { kind: "postgres", queries: new Kysely({ dialect: new PostgresDialect({ pool }) }) };
}
