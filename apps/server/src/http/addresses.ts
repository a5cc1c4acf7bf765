import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export interface Addresses {
  local: string;
  lan: string[];
}

/** Matches the network interfaces of containers and virtual machines, which nobody on the LAN can reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vEthernet \((WSL|Default))/;

/** Returns the URLs at which a browser can reach a server that listens on `host`. */
export function addressesOf(
  host: string,
  port: number,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): Addresses {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  if (host !== "0.0.0.0" && host !== "::") return { local: url(host), lan: [] };
  const lan = Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."));
  return { local: url("localhost"), lan: lan.map(({ address }) => url(address)) };
}
