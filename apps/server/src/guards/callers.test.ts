import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { limitHttpSockets } from "../http/sockets.ts";
import { resolveServerSettings } from "../settings/index.ts";
import { Callers } from "./callers.ts";

const settingsOf = (server: object): any => ({ server: resolveServerSettings(server) });

function callerOf(server: object, remoteAddress: string, headers: Record<string, string> = {}) {
  return new Callers(settingsOf(server)).of({
    socket: { remoteAddress },
    headers: { host: "localhost:2567", ...headers },
  } as any);
}

test.for([
  [[], "198.51.100.1", "203.0.113.9", "198.51.100.1"],
  [["10.0.0.0/8"], "198.51.100.1", "203.0.113.9", "198.51.100.1"],
  [["10.0.0.0/8"], "::ffff:10.1.2.3", "203.0.113.9", "203.0.113.9"],
  [["10.0.0.0/8"], "10.1.2.3", "192.0.2.66, 203.0.113.9:4711, 10.0.0.1", "203.0.113.9"],
  [["loopback"], "::1", "[2001:DB8:0::1]:80", "2001:db8::1"],
  [["loopback"], "127.0.0.1", "203.0.113.9, <script>", "127.0.0.1"],
] as const)("trusting %j, a request from %s for %j is from %s", ([trustedProxies, peer, forwarded, address]) => {
  const headers = { "x-forwarded-for": forwarded, "x-real-ip": "192.0.2.1" };
  expect(callerOf({ trustedProxies }, peer, headers)).toMatchObject({ address, local: false });
});

test("loopback is local only with no public URL, no proxy, a loopback Host and no forwarding header", () => {
  expect(callerOf({}, "::ffff:127.0.0.1")).toMatchObject({ local: true, limitKey: "" });
  const others = [
    callerOf({ publicUrl: "https://game.example" }, "127.0.0.1"),
    callerOf({ trustedProxies: ["10.0.0.1"] }, "127.0.0.1"),
    callerOf({}, "127.0.0.1", { host: "localhost.game.example" }),
    callerOf({}, "127.0.0.1", { forwarded: "for=203.0.113.9" }),
    ...["x-forwarded-proto", "x-real-ip", "via", "cf-connecting-ip"].map((name) =>
      callerOf({}, "127.0.0.1", { [name]: "1" }),
    ),
    callerOf({}, "198.51.100.1"),
  ];
  for (const { local, limitKey } of others) expect([local, limitKey !== ""]).toEqual([false, true]);
});

test("an empty load-test token matches nothing", () => {
  expect(callerOf({}, "198.51.100.1", { "x-load-token": "" })).toMatchObject({
    loadToken: "wrong",
    limitKey: "198.51.100.1",
  });
});

test("an IPv6 subscriber's addresses share their limits", () => {
  const keys = ["2001:db8:0:1::5", "2001:db8:0:1:aaaa:bbbb:cccc:dddd", "2001:db8::1:0:0:0:7", "2001:db8::1"].map(
    (address) => callerOf({}, address).limitKey,
  );
  expect(keys).toEqual([...new Array(3).fill("2001:db8:0:1::/64"), "2001:db8:0:0::/64"]);
});

test("one address cannot hold open more than six HTTP connections for each that it is allowed", () => {
  const settings = settingsOf({ limits: { connectionsPerAddress: 1 } });
  const server = new EventEmitter();
  const services = { settings, metrics: { refused() {} } };
  limitHttpSockets(server as any, new Callers(settings), services as any, { peers: () => new Map() } as any);
  const open = (remoteAddress: string) => {
    const socket = Object.assign(new EventEmitter(), {
      remoteAddress,
      kept: true,
      destroy: () => Object.assign(socket, { kept: false }),
    });
    server.emit("connection", socket);
    return socket;
  };
  const sockets = Array.from({ length: 7 }, () => open("198.51.100.1"));
  expect(sockets.map(({ kept }) => kept)).toEqual([true, true, true, true, true, true, false]);
  expect(open("198.51.100.2").kept).toBe(true);
  sockets[0].emit("close");
  expect(open("198.51.100.1").kept).toBe(true);
});

test.for([
  [["10.0.0.0/8"], "10.0.0.2", {}, "proxySendsNoAddress"],
  [["10.0.0.0/8"], "10.0.0.2", { "x-real-ip": "203.0.113.9" }, "proxySendsNoAddress"],
  [["10.0.0.0/8"], "10.0.0.2", { "x-forwarded-for": "203.0.113.9" }, undefined],
  [["10.0.0.2"], "10.0.0.2", { "x-forwarded-for": "10.0.0.77" }, undefined],
  [[], "172.18.0.2", { "x-forwarded-for": "203.0.113.9" }, "proxyNotTrusted"],
  [[], "172.18.0.2", { origin: "https://game.example" }, "proxyNotTrusted"],
  [[], "127.0.0.1", { host: "game.example" }, "proxyNotTrusted"],
  [[], "127.0.0.1", {}, undefined],
  [[], "192.168.1.7", { origin: "http://192.168.1.5:2567" }, undefined],
  [[], "198.51.100.1", { "x-forwarded-for": "203.0.113.9" }, undefined],
] as const)("trusting %j, joins from %s with %j are warned of once as %s", ([trustedProxies, peer, headers, fault]) => {
  const callers = new Callers(settingsOf({ trustedProxies }));
  const warnings = [];
  callers.onProxyFault = (...warning) => void warnings.push(warning);
  for (const _ of [1, 2])
    callers.noteJoin({ socket: { remoteAddress: peer }, headers: { host: "localhost", ...headers } } as any);
  expect([warnings, callers.hidingProxies()]).toEqual(fault ? [[[peer, fault]], [peer]] : [[], []]);
});

// The compose files and the Kubernetes manifest trust these ranges. The systemd unit trusts loopback.
const PRIVATE = ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"];

test.for([
  [PRIVATE, "172.18.0.3", "172.18.0.1", "172.18.0.1", "proxyForwardsProxy"],
  [PRIVATE, "10.1.0.3", "10.0.0.9, 10.1.0.2", "10.0.0.9", "proxyForwardsProxy"],
  [["loopback"], "127.0.0.1", "127.0.0.1", "127.0.0.1", "proxyForwardsProxy"],
  [["loopback"], "127.0.0.1", "203.0.113.9, 10.0.0.5", "10.0.0.5", "proxyNotTrusted"],
] as const)("trusting %j, a join from %s for %j shows an outer proxy at %s", ([trusted, peer, hops, outer, fault]) => {
  const settings = settingsOf({ trustedProxies: trusted });
  const callers = new Callers(settings);
  callers.noteJoin({ socket: { remoteAddress: peer }, headers: { "x-forwarded-for": hops } } as any);
  expect([...callers.proxyFaults()]).toEqual([[outer, fault]]);
  Object.assign(settings, settingsOf({ trustedProxies: fault === "proxyNotTrusted" ? [outer] : [] }));
  expect(callers.hidingProxies()).toEqual([]);
});
