import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";

const CHECK_EVERY_MS = 500;
const CHECK_TIMEOUT_MS = 2000;

/**
 * A plain load balancer on loopback: each request and each socket goes to the next node whose `/readyz` passes. It has
 * no sticky sessions and tries nothing twice.
 */
export class Balancer {
  url = "";
  /** By node name, the port that `nodes/NAME/` leads to, whether or not that node is ready. */
  readonly routes = new Map<string, number>();
  /** Whether each port passed its last check. */
  private readonly members = new Map<number, boolean>();
  private readonly sockets = new Set<Socket>();
  private readonly server: Server = createServer({ keepAliveTimeout: 600_000 });
  private readonly checks = setInterval(() => this.check(), CHECK_EVERY_MS).unref();
  private turn = 0;

  static async start(): Promise<Balancer> {
    const balancer = new Balancer();
    const { server, sockets } = balancer;
    server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
    server.on("request", (asked, answer) => balancer.passRequest(asked, answer));
    server.on("upgrade", (asked) => balancer.passSocket(asked));
    await once(server.listen(0, "127.0.0.1"), "listening");
    balancer.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return balancer;
  }

  add(port: number): void {
    this.members.set(port, true);
  }

  /** Stops sending new requests to a node. Its open sockets stay open. */
  remove(port: number): void {
    this.members.delete(port);
  }

  /** Closes every open socket, as some proxies do when they reload. */
  dropSockets(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async stop(): Promise<void> {
    clearInterval(this.checks);
    this.dropSockets();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private check(): void {
    for (const port of this.members.keys()) {
      void fetch(`http://127.0.0.1:${port}/readyz`, { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) })
        .then(async (reply) => (await reply.text()) && reply.ok)
        .catch(() => false)
        .then((isReady) => this.members.has(port) && this.members.set(port, isReady === true));
    }
  }

  /**
   * Chooses the node for a request. When no node is ready it uses them all, as most balancers do. An unknown
   * `nodes/NAME/` gets no node.
   */
  private choose({ url = "/", headers, socket }: IncomingMessage) {
    const forwardedFor = [headers["x-forwarded-for"], socket.remoteAddress].filter(Boolean).join(", ");
    const passed = { ...headers, "x-forwarded-for": forwardedFor };
    const [, name, rest] = /^\/nodes\/([^/]+)(\/.*)/.exec(url) ?? [];
    if (name) return { port: this.routes.get(name), path: rest, headers: passed };
    const all = [...this.members.keys()];
    const ready = all.filter((port) => this.members.get(port));
    const ports = ready.length > 0 ? ready : all;
    return { port: ports[this.turn++ % ports.length] as number | undefined, path: url, headers: passed };
  }

  private passRequest(asked: IncomingMessage, answer: ServerResponse): void {
    const target = this.choose(asked);
    const fail = (): void => void (answer.headersSent ? answer.destroy() : answer.writeHead(502).end());
    if (!target.port) return void fail();
    const passed = request({ ...target, host: "127.0.0.1", method: asked.method, agent: false }, (reply) => {
      reply.on("error", fail).pipe(answer.writeHead(reply.statusCode as number, reply.headers));
    });
    answer.once("close", () => passed.destroy());
    asked.pipe(passed.on("error", fail));
  }

  private passSocket(asked: IncomingMessage): void {
    const { port, path, headers } = this.choose(asked);
    const near = asked.socket.on("error", () => {});
    if (!port) return void near.end("HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n");
    const far = connect({ port, host: "127.0.0.1", noDelay: true }).on("error", () => {});
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    near.once("close", () => far.destroySoon()).pipe(far);
    far.once("close", () => near.destroySoon()).pipe(near);
  }
}
