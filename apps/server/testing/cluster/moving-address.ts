import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

export interface MovingAddress {
  url: string;
  moveTo(url: string): void;
}

/**
 * A TCP proxy that acts like a host name in a failover: after a move, new connections go to the new server and old ones
 * stay.
 */
export async function movingAddress(firstUrl: string): Promise<MovingAddress> {
  let target = new URL(firstUrl);
  const server = createServer((near) => {
    const far = connect(Number(target.port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("error", () => {}).on("close", () => to.destroy());
      from.setNoDelay().pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  const url = new URL(firstUrl);
  url.port = String((server.address() as AddressInfo).port);
  return {
    url: url.href,
    moveTo(next) {
      target = new URL(next);
    },
  };
}
