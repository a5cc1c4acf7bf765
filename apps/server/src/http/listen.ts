import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

/** The server could not start. The message says why in one line. */
export class StartError extends Error {
  override name = "StartError";
}

export function createHttpServer(): Server {
  return createServer({
    maxHeaderSize: 16 * 1024,
    headersTimeout: 10_000,
    requestTimeout: 20_000,
    connectionsCheckingInterval: 2000,
    // Idle connections stay open longer than a proxy keeps them, or one could close just as it is reused. Caddy waits
    // two minutes, and some cloud load balancers ten.
    keepAliveTimeout: 620_000,
    // Only WebSocket upgrades are accepted. Others, such as the h2c that curl and Java offer, get a normal reply.
    shouldUpgradeCallback: ({ headers }) => headers.upgrade?.toLowerCase() === "websocket",
  });
}

/** Starts listening and returns the port. The system picks one if `port` is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    // The backlog is large enough for all of a server's players to reconnect at once.
    await once(server.listen({ host, port, backlog: 4096 }), "listening");
  } catch (cause) {
    throw new StartError(listenProblem(cause as NodeJS.ErrnoException, host, port), { cause });
  }
  return (server.address() as AddressInfo).port;
}

function listenProblem(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Give --host one that is, or 0.0.0.0 for all of them.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}
