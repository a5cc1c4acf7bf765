import { FAILURES, type Failure, isFailure, RaidError } from "@matchblade/protocol";

const PAST_LIMITS =
  "Pass the server's server.loadTestToken as --token, or run the bots on its own machine against 127.0.0.1.";

/** Explanations for an operator. The protocol's own messages are written for players. */
const EXPLANATIONS = {
  refused: "Nothing is listening at that host and port. Start the server, or correct --url.",
  unknownHost: "The host's name does not resolve. Check its spelling and this machine's DNS.",
  timedOut: "The server did not answer within 10 s. It is overloaded or frozen, or a firewall drops the traffic.",
  notTls: "That port does not speak TLS. Use http:// in --url.",
  certificate: "The server's certificate is not trusted. Name its authority's file in NODE_EXTRA_CA_CERTS.",
  reset: "The connection closed with no answer. If that port speaks TLS, use https:// in --url; else read its log.",
  badPort: "Browsers and Node refuse to connect to that port number. Serve the game on another.",
  gateway: "A proxy answered that the server behind it is down. Check the server and the proxy's upstream.",
  fileLimit: "The generator ran out of open files. Raise the limit with `ulimit -n`, or add --workers.",
  noLocalPort: "The generator ran out of local ports. Spread the bots over more machines.",
  lost: "The connection closed or fell silent, with no reason given: a crash, a restart, a freeze or the network.",
  stillAway: "The bot had been trying to get back for over 10 s when it had to leave.",
  otherFighter: "The bot got back in, but not to its own fighter. That is a fault in the server; please report it.",
  unreachable: "The server cannot be reached. Check --url and the network between.",
  notMatchblade:
    "Something answered, but not a Matchblade server. Check the port, the scheme and any path prefix in --url.",
  noWebSocket: "HTTP gets through and the WebSocket does not. Make the proxy pass the Upgrade header.",
  someWebSockets:
    "The WebSocket did not open, though others did. The server or the bots were too slow, or a proxy limits connections.",
  outdated: "The server speaks another protocol version. Run the bots from the same release as the server.",
  password: "The server needs its password. Pass it as --password.",
  membersOnly: "The server is for members only. Set its server.loadTestToken, and pass that as --token.",
  badLoadToken: `The server did not accept these bots as a load test. ${PAST_LIMITS}`,
  rateLimited: `The server is rate-limiting this address. ${PAST_LIMITS}`,
  tooManyConnections: `The server limits the connections from one address. ${PAST_LIMITS}`,
  serverFull: "The server is full. Raise its server.maxPlayers and server.maxRaids, or use fewer --clients.",
  overloaded:
    "The server refused new raids because its event loop is above server.overloadPercent. That is its capacity; add processes to hold more.",
  spectatorsFull:
    "A raid has no room for more spectators. Raise server.maxSpectatorsPerRaid, or use fewer --spectators.",
  draining: "The server is draining, and opens no new raid. Wait for it to restart.",
  banned: "This address is banned. Lift the ban on the server's admin page.",
  gone: "The raid no longer exists. After a restart, check that the server kept its data folder.",
  badFrames: "The server closed the connection for sending malformed frames.",
  flooding: "The server closed the connection for sending too fast.",
  tooSlow: "The server closed the connection because it was not read fast enough.",
} as const;

export type Cause = keyof typeof EXPLANATIONS | Failure;

const SYSTEM_CAUSES: [RegExp, Cause][] = [
  [/^E[MN]FILE$/, "fileLimit"],
  [/^EADDRNOTAVAIL$/, "noLocalPort"],
  [/^ECONNREFUSED$/, "refused"],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "unknownHost"],
  [/^(ETIMEDOUT|TimeoutError|UND_ERR_\w+_TIMEOUT)$/, "timedOut"],
  [/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/, "notTls"],
  [/^\w*(CERT|UNABLE_TO_VERIFY)\w*$/, "certificate"],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, "reset"],
  [/^(HPE_\w+|HTTPParserError)$/, "notMatchblade"],
  [/^bad port$/, "badPort"],
  [/^HTTP 5\d\d$/, "gateway"],
];

export function systemCause(sign: unknown): Cause | undefined {
  return SYSTEM_CAUSES.find(([pattern]) => pattern.test(String(sign)))?.[1];
}

/** The most exact cause of a failure to join. Anything else that was thrown is a bug, and is thrown on. */
export function causeOf(error: unknown): Cause {
  if (!(error instanceof RaidError)) throw error;
  for (let inner = error.cause; inner instanceof Error; inner = inner.cause) {
    const signs = [(inner as NodeJS.ErrnoException).code, inner.name, inner.message];
    const cause = signs.map(systemCause).find(Boolean);
    if (cause) return cause;
  }
  return error.reason;
}

export function explainCause(cause: string): string {
  if (Object.hasOwn(EXPLANATIONS, cause)) return EXPLANATIONS[cause as keyof typeof EXPLANATIONS];
  return isFailure(cause) ? FAILURES[cause].message : cause;
}

/** Refusals that have nothing to do with load. One of these before any bot has joined ends the run. */
export const FATAL_CAUSES: readonly Cause[] = [
  "outdated",
  "password",
  "membersOnly",
  "badLoadToken",
  "banned",
  "badOrigin",
  "badRequest",
  "draining",
  "notMatchblade",
  "noWebSocket",
];
