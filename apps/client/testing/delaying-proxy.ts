import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface DelayingProxy {
  url: string;
  /** Stops forwarding the open WebSockets but leaves them open at the server, as when Wi-Fi drops. */
  strandWebSockets(): void;
  close(): void;
}

/** A TCP proxy to a port on loopback. A round trip through it takes `roundTripMs`, give or take `jitterMs`. */
export async function delayingProxy(port: number, roundTripMs: number, jitterMs: number): Promise<DelayingProxy> {
  const sockets = new Set<Socket>();
  const webSockets = new Set<Socket>();
  const stranded = new Set<Socket>();

  function relay(from: Socket, to: Socket) {
    // Each chunk waits for the one before it, because TCP keeps data in order.
    let line = Promise.resolve();
    function later(deliver: () => void) {
      const dueMs = performance.now() + (roundTripMs + jitterMs * (2 * Math.random() - 1)) / 2;
      line = line.then(async () => {
        const waitMs = dueMs - performance.now();
        if (waitMs > 0) await sleep(waitMs);
        if (!stranded.has(from)) deliver();
      });
    }
    sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    near.once("data", (bytes) => /^upgrade: websocket/im.test(String(bytes)) && webSockets.add(near).add(far));
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    strandWebSockets() {
      for (const socket of webSockets) stranded.add(socket);
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
