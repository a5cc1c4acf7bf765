import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv4, SocketAddress } from "node:net";
import { hostname } from "node:os";
import { LOAD_TOKEN_HEADER, PAGE_HEADER } from "@matchblade/protocol";
import type { Settings } from "../settings/index.ts";
import { sameSecret } from "./secrets.ts";

export interface Caller {
  address: string;
  /** Whether the caller is on this machine. A player behind a proxy on this machine is not local. */
  local: boolean;
  /** The key that limits count by: the address, or its /64 for IPv6. It is empty for a caller who is exempt. */
  limitKey: string;
  /** The key for counting wrong tokens. A load-test token does not empty it, since that token may be a guess. */
  guessKey: string;
  loadToken: "none" | "right" | "wrong";
}

/**
 * The header of a socket that another node relays. It holds this node's `relayKey`, a space, and the player's address.
 */
export const RELAY_HEADER = "matchblade-relay";

const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::(\d+))?$/i;
/** Matches the names of the headers that proxies and tunnels add. */
const FORWARDING_HEADER = /^(x-forwarded-|x-original-|cf-|tailscale-)|^(forwarded|via|cdn-loop)$|-(real|client)-ip$/;

const PRIVATE_RANGES = blockListOf(["loopback", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"]);
const MAX_HIDING_PROXIES = 16;
/** A proxy's fault is forgotten once it has not been seen for this long. */
const HIDING_PROXY_MS = 3_600_000;

/** Why all the players behind a proxy appear to have the proxy's address. */
export type ProxyFault = "proxySendsNoAddress" | "proxyForwardsProxy" | "proxyNotTrusted";

/** Works out who sent a request. It believes a forwarded address only from a trusted proxy or another node. */
export class Callers {
  /** The secret that proves a relayed socket came from another node. Nodes share it through Redis. */
  readonly relayKey: string = randomUUID();
  private readonly settings: Pick<Settings, "server">;
  private readonly known = new WeakMap<IncomingMessage, Caller>();
  private proxyEntries: readonly string[] | undefined;
  private proxies = new BlockList();
  private readonly hiding = new Map<string, { fault: ProxyFault; seenMs: number }>();
  /** Called when a proxy is first seen to hide its players' addresses. */
  onProxyFault: ((address: string, fault: ProxyFault) => void) | undefined;
  /**
   * The origin of a page that was opened through a tunnel which adds no header, such as `ssh -R`. Its visitors can send
   * exactly what a program on this machine would, so from then on nobody is local.
   */
  private bareTunnel: string | undefined;
  onBareTunnel: ((origin: string) => void) | undefined;

  constructor(settings: Pick<Settings, "server">) {
    this.settings = settings;
  }

  of(request: IncomingMessage): Caller {
    let caller = this.known.get(request);
    if (!caller) {
      caller = this.identify(request);
      this.known.set(request, caller);
    }
    return caller;
  }

  isProxy(address: string): boolean {
    const entries = this.settings.server.trustedProxies;
    if (entries !== this.proxyEntries) {
      this.proxyEntries = entries;
      this.proxies = blockListOf(entries);
    }
    return entries.length > 0 && isIP(address) !== 0 && this.proxies.check(address, familyOf(address));
  }

  /** Checks whether a join came through a proxy that hides addresses. Other requests may rightly bypass the proxy. */
  noteJoin(request: IncomingMessage): void {
    const fault = this.proxyFaultOf(request);
    if (!fault) return;
    const { address } = this.of(request);
    const isNew = this.proxyFaults().get(address) !== fault;
    if (!this.hiding.has(address) && this.hiding.size >= MAX_HIDING_PROXIES) return;
    this.hiding.set(address, { fault, seenMs: performance.now() });
    if (isNew) this.onProxyFault?.(address, fault);
  }

  /** The proxies through which players have lately joined without an address of their own. */
  proxyFaults(): Map<string, ProxyFault> {
    for (const [address, { fault, seenMs }] of this.hiding) {
      const isMended = this.isProxy(address) === (fault === "proxyNotTrusted");
      if (isMended || performance.now() - seenMs > HIDING_PROXY_MS) this.hiding.delete(address);
    }
    return new Map([...this.hiding].map(([address, { fault }]) => [address, fault]));
  }

  /** The addresses of proxies that hide their players. Banning one would ban everyone behind it. */
  hidingProxies(): string[] {
    return [...this.proxyFaults().keys()];
  }

  private proxyFaultOf(request: IncomingMessage): ProxyFault | undefined {
    const { address, local, loadToken } = this.of(request);
    const { headers, socket } = request;
    if (!address || local || loadToken === "right") return undefined;
    const hops = String(headers["x-forwarded-for"]).split(",").map(plainAddress);
    // A second proxy, such as Docker's port forwarder, can hide the players from the one that calls this server.
    if (this.isProxy(address)) return hops.at(-1) ? "proxyForwardsProxy" : "proxySendsNoAddress";
    // Anyone can send a forwarding header, and must not escape a ban by it. So only a private address is suspected.
    if (!PRIVATE_RANGES.check(address, familyOf(address))) return undefined;
    const isOuterProxy = hops.lastIndexOf(address) > 0;
    if (address !== plainAddress(socket.remoteAddress ?? "")) return isOuterProxy ? "proxyNotTrusted" : undefined;
    // This server has no TLS of its own, so a page that was loaded over HTTPS came through a proxy.
    const isProxied = isForwarded(request) || isLoopback(address) || headers.origin?.startsWith("https:");
    return isProxied ? "proxyNotTrusted" : undefined;
  }

  /** For a request from loopback that no proxy has marked. */
  private isFromThisMachine({ headers, socket }: IncomingMessage): boolean {
    const page = URL.parse(String(headers[PAGE_HEADER]));
    if (page && !this.bareTunnel && !isOwnName(page.hostname)) {
      this.bareTunnel = page.origin.slice(0, 256);
      this.onBareTunnel?.(this.bareTunnel);
    }
    // A caller who names another port came through something that forwards it.
    const isOwnHost = (host: string): boolean => {
      const match = LOOPBACK_HOST.exec(host);
      return match !== null && (!match[1] || !socket.localPort || Number(match[1]) === socket.localPort);
    };
    return !this.bareTunnel && isOwnHost(headers.host ?? "") && (!page || isOwnHost(page.host));
  }

  private identify(request: IncomingMessage): Caller {
    const { publicUrl, trustedProxies, loadTestToken } = this.settings.server;
    const peer = plainAddress(request.socket.remoteAddress ?? "");
    // Each proxy appends its own peer, so only the hops from the right that trusted proxies added can be believed.
    const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
    let address = peer;
    while (hops.length > 0 && this.isProxy(address)) {
      const hop = plainAddress(hops.pop() as string);
      if (!hop) break;
      address = hop;
    }
    const [key, relayedFor] = request.headers[RELAY_HEADER]?.toString().split(" ") ?? [];
    if (relayedFor && sameSecret(key, this.relayKey)) address = plainAddress(relayedFor);
    const local =
      isLoopback(peer) &&
      address === peer &&
      !publicUrl &&
      trustedProxies.length === 0 &&
      !isForwarded(request) &&
      this.isFromThisMachine(request);
    const token = request.headers[LOAD_TOKEN_HEADER];
    const isRight = (): boolean => loadTestToken !== "" && sameSecret(String(token), loadTestToken);
    const loadToken = token === undefined ? "none" : isRight() ? "right" : "wrong";
    const guessKey = local ? "" : limitKeyOf(address);
    return { address, local, loadToken, guessKey, limitKey: loadToken === "right" ? "" : guessKey };
  }
}

function isForwarded({ headers }: IncomingMessage): boolean {
  return Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
}

/** Whether a browser on this machine would reach loopback by this name. */
function isOwnName(name: string): boolean {
  return (
    LOOPBACK_HOST.test(name) || name.endsWith(".localhost") || ["0.0.0.0", hostname().toLowerCase()].includes(name)
  );
}

/** Returns an address in canonical form, with no port and IPv4 unwrapped from IPv6. Returns "" for anything else. */
export function plainAddress(text: string): string {
  const bare = text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  if (isIP(bare) !== 6) return isIPv4(bare) ? bare : "";
  return new SocketAddress({ address: bare.split("%")[0], family: "ipv6" }).address.replace(/^::ffff:(?=\d+\.)/, "");
}

export function isLoopback(address: string): boolean {
  return address === "::1" || address.startsWith("127.");
}

/** Returns an IPv4 address as it is, and the /64 of an IPv6 address, since one subscriber can use all of that. */
export function limitKeyOf(address: string): string {
  if (!address.includes(":")) return address || "unknown";
  const [head, tail] = address.split("::").map((part) => (part ? part.split(":") : []));
  const groups = tail ? [...head, ...new Array<string>(8 - head.length - tail.length).fill("0"), ...tail] : head;
  return `${groups.slice(0, 4).join(":")}::/64`;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIPv4(address) ? "ipv4" : "ipv6";
}

function blockListOf(entries: readonly string[]): BlockList {
  const list = new BlockList();
  for (const entry of entries.flatMap((name) => (name.toLowerCase() === "loopback" ? ["127.0.0.0/8", "::1"] : name))) {
    const [address, bits] = entry.split("/");
    if (bits === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}
