/** TLS to PostgreSQL. The secret that signs every guest crosses this link, so the server must prove who it is. */
import pg from "pg";
import { StorageError } from "./storage-error.ts";

const BOUND_MECHANISM = "SCRAM-SHA-256-PLUS";

interface SaslClient {
  saslSession?: { mechanism: string } | null;
}

/** Enforces `channel_binding=require`. On its own, `pg` binds when the server offers to, and otherwise logs in unbound. */
class BindingClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    const emit = connection.emit.bind(connection);
    let isBound = false;
    connection.emit = (event: string, ...values: { mechanisms?: string[] }[]): boolean => {
      const isUnbound =
        event === "authenticationCleartextPassword" ||
        event === "authenticationMD5Password" ||
        (event === "authenticationSASL" && !values[0].mechanisms?.includes(BOUND_MECHANISM)) ||
        (event === "readyForQuery" && !isBound);
      if (isUnbound) {
        connection.stream.destroy(new Error("the server did not use channel binding"));
        return true;
      }
      const { saslSession } = this as SaslClient;
      const isHeard = emit(event, ...values);
      // `pg` clears the session once the server's signature has proved right.
      if (saslSession?.mechanism === BOUND_MECHANISM && !(this as SaslClient).saslSession) isBound = true;
      return isHeard;
    };
  }
}

/** The options for a pool. Every `sslmode` that encrypts also checks the certificate, except `no-verify`. */
export function tlsOptions(text: string): pg.PoolConfig {
  const url = URL.parse(text);
  if (!url) return { connectionString: text };
  const query = url.searchParams;
  const binding = query.get("channel_binding") ?? process.env.PGCHANNELBINDING ?? "disable";
  if (!["disable", "prefer", "require"].includes(binding))
    throw new StorageError("channel_binding in the PostgreSQL URL must be require, prefer or disable.");

  const mode = query.get("sslmode") ?? (binding === "require" ? "require" : undefined);
  query.delete("uselibpqcompat");
  query.delete("sslrootcert", "system");
  if (mode !== undefined && mode !== "disable" && mode !== "no-verify") {
    // As in psql, a certificate from the host's own authority need not name the host, unless the mode is verify-full.
    const trustsAuthority = Boolean(query.get("sslrootcert")) && mode !== "verify-full";
    query.set("sslmode", trustsAuthority ? "verify-ca" : "verify-full");
    query.set("uselibpqcompat", "true");
  }
  return {
    connectionString: url.href,
    enableChannelBinding: binding !== "disable",
    Client: binding === "require" ? BindingClient : pg.Client,
  };
}
