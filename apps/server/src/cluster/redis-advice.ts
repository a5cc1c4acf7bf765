/** What a host can do about each way in which Redis fails. */
import { type Cures, cureFor, networkCures } from "../persistence/database/advice.ts";

const REDIS_URL = "server.cluster.redisUrl";

/** Errors that waiting does not fix. A node that gets one at its start gives up at once. */
const LASTING: Cures = [
  [/NOAUTH|WRONGPASS/, `Give the right user and password in ${REDIS_URL}, as in redis://user:password@host:6379`],
  [/NOPERM|unknown command/, `Allow the user in ${REDIS_URL} its commands, keys and channels: ~* &* +@all -@admin`],
  [/DENIED/, `Give Redis a password, and put it in ${REDIS_URL}`],
  [/MOVED|CROSSSLOT|CLUSTERDOWN|cluster mode/, `Point ${REDIS_URL} at a Redis that is not in cluster mode`],
  [/DB index/, `Take the database's number out of ${REDIS_URL}`],
  [/ALTNAME/, `Give ${REDIS_URL} the host's name that is in the certificate`],
  [/certificate/, `Set NODE_EXTRA_CA_CERTS to a file with the authority of the server in ${REDIS_URL}`],
];

const PASSING: Cures = [
  ...networkCures(REDIS_URL),
  [/READONLY|MASTERDOWN/, `Point ${REDIS_URL} at an address that follows the primary`],
  [/OOM /, `Raise maxmemory on the server in ${REDIS_URL}`],
  [/MISCONF/, `Turn snapshots off, with save "", on the server in ${REDIS_URL}: nothing there needs them`],
  [/NOREPLICAS/, `Bring back the replicas of the server in ${REDIS_URL}, or lower min-replicas-to-write`],
  [/BUSY /, `Run SCRIPT KILL on the server in ${REDIS_URL}`],
  [/LOADING/, `Wait for the server in ${REDIS_URL} to load its data`],
  [/max number of clients/, `Raise maxclients on the server in ${REDIS_URL}`],
];

/** The advice when Redis is silent, or closes the connection with no error. */
export const GENERAL_CURE = `Check the network and ${REDIS_URL}, which begins with rediss:// only for a server that uses TLS`;

export function adviseOn(error: unknown): { cure: string; isLasting: boolean } {
  const lasting = cureFor(error, LASTING);
  return { cure: lasting ?? cureFor(error, PASSING) ?? GENERAL_CURE, isLasting: lasting !== undefined };
}
