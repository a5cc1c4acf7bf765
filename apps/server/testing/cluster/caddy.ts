/** The real Caddy with the file that the cluster's compose file uses, and a stand-in for Docker's DNS. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { join } from "node:path";
import { freePort, type Running, repositoryRoot, start, tempFolder, waitFor } from "@matchblade/testing";

const CONFIG = ["--adapter", "caddyfile", "--config", join(repositoryRoot, "docker/Caddyfile.cluster")];
const DNS_HEADER_BYTES = 12;
const TYPE_A = 1;

export interface Caddy extends Running {
  url: string;
  /** The loopback addresses that the nodes' name stands for. */
  nodes: Set<string>;
  reload(): Promise<void>;
}

/** Every node listens on `nodesPort`, as containers do. `program` is Caddy 2.7 or later. */
export async function startCaddy(program: string, nodesPort: number, addresses: string[]): Promise<Caddy> {
  const nodes = new Set(addresses);
  const dns = createSocket("udp4", (query, { port, address }) => dns.send(answer(query, nodes), port, address));
  await once(dns.bind(0, "127.0.0.1").unref(), "listening");
  const [home, port, adminPort] = [tempFolder(), await freePort(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const env = {
    BIND_ADDRESS: "127.0.0.1",
    SITE_ADDRESS: url,
    NODES_NAME: "node.test.",
    NODES_PORT: String(nodesPort),
    NODES_DNS: `127.0.0.1:${dns.address().port}`,
    CADDY_ADMIN: `127.0.0.1:${adminPort}`,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  };
  const running = start(program, ["run", ...CONFIG], { env, cwd: home });
  void running.finished.then(() => dns.close());
  await running.waitForOutput(/serving initial configuration/);
  await waitFor("Caddy", async () => (await fetch(`${url}/readyz`)).ok);
  const reload = async (): Promise<void> => {
    const { code, stderr } = await start(program, ["reload", "--force", ...CONFIG], { env, cwd: home }).finished;
    if (code !== 0) throw new Error(`Caddy did not reload: ${stderr}`);
  };
  return { ...running, url, nodes, reload };
}

/** A DNS server that answers every name with these addresses. */
function answer(query: Buffer, addresses: Set<string>): Buffer {
  const typeAt = query.indexOf(0, DNS_HEADER_BYTES) + 1;
  const found = query.readUInt16BE(typeAt) === TYPE_A ? [...addresses] : [];
  const header = [query[0], query[1], 0x85, 0x80, 0, 1, 0, found.length, 0, 0, 0, 0];
  // The question's name, type A, class IN, no time to live, and four bytes of address.
  const record = [0xc0, DNS_HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 0, 0, 4];
  const records = found.flatMap((address) => [...record, ...address.split(".").map(Number)]);
  return Buffer.from([...header, ...query.subarray(DNS_HEADER_BYTES, typeAt + 4), ...records]);
}
