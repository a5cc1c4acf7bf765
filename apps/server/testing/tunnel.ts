import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { onTestFinished } from "vitest";

const VISITOR = "203.0.113.9";

const forwarded = (host = "") => ({
  "x-forwarded-for": VISITOR,
  "x-forwarded-proto": "https",
  "x-forwarded-host": host,
});
const cloudflare = { "x-forwarded-for": VISITOR, "x-forwarded-proto": "https", "cf-connecting-ip": VISITOR };

/** The headers that each kind of tunnel sets, given the Host that the visitor sent and the server's own. */
export const TUNNELS = {
  cloudflared: () => cloudflare,
  "cloudflared --http-host-header": (host, own) => ({ ...cloudflare, "x-forwarded-host": host, host: own }),
  ngrok: forwarded,
  "ngrok --host-header=rewrite": (host, own) => ({ ...forwarded(host), host: own }),
  "tailscale funnel": (host) => ({ ...forwarded(host), "tailscale-funnel-request": "?1" }),
  "ssh -R": () => ({}),
  "a proxy that only rewrites Host": (_, own) => ({ host: own }),
} satisfies Record<string, (host: string | undefined, own: string) => IncomingHttpHeaders>;

/** Starts a proxy on loopback that acts as a tunnel to `port` would, until the test ends. Returns its own port. */
export async function startTunnel(kind: keyof typeof TUNNELS, port: number): Promise<number> {
  const headersOf = ({ headers }: IncomingMessage) => ({
    ...headers,
    ...TUNNELS[kind](headers.host, `localhost:${port}`),
  });
  const proxy = createServer((from, reply) => {
    const onward = request({ host: "127.0.0.1", port, path: from.url, method: from.method, headers: headersOf(from) });
    onward.on("response", (answer) => answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)));
    from.pipe(onward.on("error", () => reply.destroy()));
  });
  proxy.on("upgrade", (from, socket) => {
    const onward = connect(port, "127.0.0.1").on("error", () => socket.destroy());
    const lines = Object.entries(headersOf(from)).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${from.url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.on("error", () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return (proxy.address() as AddressInfo).port;
}
