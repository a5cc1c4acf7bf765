/** What a host can do about each way in which a database fails. */
import { sqliteCode } from "./sqlite.ts";
import { causeOf, StorageError } from "./storage-error.ts";
import type { Database } from "./tables.ts";

const REPAIR = "Stop the server and run `matchblade restore --repair`, or `matchblade restore` with a backup";
const MAKE_WRITABLE = "Let the server's user write to the files in server.dataDir";
const FREE_SPACE = "Check that the disk of server.dataDir works and has room";

/** The cure for each of SQLite's result codes and the system's error codes. */
const SQLITE_CURES: Record<string, string> = {
  5: "Close the other program that has the database open",
  8: MAKE_WRITABLE,
  10: FREE_SPACE,
  11: REPAIR,
  13: FREE_SPACE,
  14: MAKE_WRITABLE,
  26: REPAIR,
  EACCES: MAKE_WRITABLE,
  EPERM: MAKE_WRITABLE,
  EROFS: MAKE_WRITABLE,
  ENOSPC: FREE_SPACE,
};

/** The first pattern that matches an error's code or text gives its cure. */
export type Cures = [pattern: RegExp, cure: string][];

/** The cures for a server that cannot be reached. */
export function networkCures(setting: string): Cures {
  return [
    [/ENOTFOUND|EAI_AGAIN/, `Check the host's name in ${setting}`],
    [/ECONNREFUSED|EHOSTUNREACH|ENETUNREACH/, `Start it, or correct the host and port in ${setting}`],
  ];
}

const POSTGRES_URL = "server.cluster.postgresUrl";

const POSTGRES_CURES: Cures = [
  ...networkCures(POSTGRES_URL),
  [/no encryption|SSL off|SSL required|connection is insecure/i, `Add ?sslmode=require to ${POSTGRES_URL}`],
  [/does not support SSL/, `Turn its TLS on, or set sslmode=disable in ${POSTGRES_URL}`],
  [/ENOENT|EACCES|EISDIR/, `Check the files that ${POSTGRES_URL} names, such as sslrootcert`],
  [/ALTNAME/, `Give ${POSTGRES_URL} the host's name that is in the certificate`],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "Renew that server's certificate, or correct this machine's clock"],
  [
    /certificate/,
    `Add sslrootcert=FILE to ${POSTGRES_URL}. FILE is the certificate of your private authority or provider, or the server's own if it is self-signed`,
  ],
  [/channel binding/, `Use TLS and scram-sha-256 in pg_hba.conf, or take channel_binding out of ${POSTGRES_URL}`],
  [/pg_hba/, `Allow this machine in pg_hba.conf, for the user and database in ${POSTGRES_URL}`],
  [/^28|password|authentication|no such user/i, `Check the user and password in ${POSTGRES_URL}`],
  [/^3D000|no such database/, `Create that database, or correct its name in ${POSTGRES_URL}`],
  [/^42501|^3F000/, `Make the user in ${POSTGRES_URL} the owner of the database and its tables`],
  [/^25006/, `Point ${POSTGRES_URL} at the primary, not at a read-only replica`],
  [/^53300|max_client_conn/, `Allow more connections on the server in ${POSTGRES_URL}`],
  [/^53100/, `Free some space on the disk of the server in ${POSTGRES_URL}`],
  [/statement pooling/, `Set pool_mode to transaction or session in the pooler in ${POSTGRES_URL}`],
  [/unsupported startup parameter/, `Take that parameter out of ${POSTGRES_URL}`],
  [/^XX00[12]/, `Reindex the database in ${POSTGRES_URL}, or restore its backup`],
  [/./, `Check ${POSTGRES_URL}, the network, and that server's own log`],
];

export function cureFor(error: unknown, cures: Cures): string | undefined {
  const text = `${(error as NodeJS.ErrnoException).code ?? ""} ${causeOf(error)}`;
  return cures.find(([pattern]) => pattern.test(text))?.[1];
}

/** The cause and, where one is known, the cure, in one line. */
export function explain(error: unknown, kind: Database["kind"]): string {
  if (error instanceof StorageError) return error.message;
  const cure =
    kind === "postgres"
      ? cureFor(error, POSTGRES_CURES)
      : SQLITE_CURES[sqliteCode(error) ?? (error as NodeJS.ErrnoException).code ?? ""];
  return cure ? `${causeOf(error)}. ${cure}.` : causeOf(error);
}
