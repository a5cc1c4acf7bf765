import { once } from "node:events";
import { PROTOCOL_VERSION } from "@matchblade/protocol";
import { requestJson } from "@matchblade/protocol/link";
import { freePort, waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { BotPlayer } from "../../testing/cluster/bot-player.ts";
import { listRooms } from "../../testing/cluster/listed-rooms.ts";
import { LONG_PRACTICE, OPERATOR_TOKEN, readMetric, TestCluster } from "../../testing/cluster/test-cluster.ts";

/** The tests run in order on one cluster, whose first node stays. */
let cluster: TestCluster;
beforeAll(async () => {
  const server = { countdownSeconds: 0, drainSeconds: 0, overloadPercent: 100, limits: { connectionsPerAddress: 8 } };
  cluster = await TestCluster.start({ leaseSeconds: 8, server, rules: LONG_PRACTICE });
});
afterAll(() => cluster.stop());

const metric = (node: number, name: string) => readMetric(cluster.nodes[node].url, `matchblade_${name}`);

async function ask(node: number, path: string, body?: object, headers = {}): Promise<any> {
  const request = { method: body ? "POST" : "GET", body: body && JSON.stringify(body) };
  const always = { "content-type": "application/json", authorization: `Bearer ${OPERATOR_TOKEN}` };
  return (await fetch(`${cluster.nodes[node].url}/${path}`, { ...request, headers: { ...always, ...headers } })).json();
}

const reserve = (node: number, path: string, options = {}, headers = {}) =>
  ask(node, `matchmake/${path}`, { version: PROTOCOL_VERSION, ...options }, headers);

/** Gives the open socket, or the status of its refusal. */
function connect(node: number, { processId, roomId, sessionId }, headers = {}): Promise<any> {
  const socket = new WebSocket(`${cluster.nodes[node].url}/${processId}/${roomId}?sessionId=${sessionId}`, { headers });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.on("error", () => {}).on("open", () => resolve(socket));
    socket.on("unexpected-response", (_, reply) => resolve(reply.statusCode));
  });
}

async function fightOn(node: number): Promise<BotPlayer> {
  const { raidId, token } = await reserve(node, "create/raid", { bossId: "practice" });
  const player = await BotPlayer.join({ raidId }, { url: cluster.url, token });
  onTestFinished(() => player.link.abandon());
  player.link.send("ready", { ready: true });
  await waitFor("the fight", () => player.ticksSeen > 20);
  return player;
}

async function problemsOf(node: number): Promise<string[]> {
  const { nodes } = await ask(0, "admin/api/load");
  const own = nodes.findLast(({ name, silent }) => !silent && name.endsWith(`:${cluster.nodes[node].port}`));
  // These players share the proxy's loopback address, which is warned of.
  return own?.problemCodes.map(({ textCode }) => textCode).filter((code) => code !== "proxyForwardsProxy");
}

test("a socket that is passed on keeps its player's address, and a ban of that address closes it", async () => {
  const from = { "x-forwarded-for": "203.0.113.7" };
  const seat = await reserve(0, "create/raid", {}, from);
  const socket = await connect(1, seat, from);
  const closed = once(socket, "close");
  const people = async () => (await ask(1, "admin/api/raids")).raids[0].people;
  await expect.poll(people).toMatchObject([{ address: "203.0.113.7", connected: true }]);
  expect([await metric(0, "relayed_sockets"), await metric(1, "relayed_sockets")]).toEqual([0, 1]);

  await ask(1, "admin/api/ban", { address: "203.0.113.7" });
  expect(String((await closed)[1])).toBe("banned");
  expect((await reserve(1, "create/raid", {}, from)).reason).toBe("banned");
  await expect.poll(() => metric(1, "relayed_sockets")).toBe(0);
});

test("only a reserved seat on a registered node is passed on, and nobody can claim to be a node", async () => {
  const seat = await reserve(0, "create/raid");
  expect(await connect(1, { ...seat, processId: "nobody" })).toBe(404);
  expect(await connect(1, seat, { origin: "https://elsewhere.example" })).toBe(403);
  expect(await connect(1, { ...seat, sessionId: "wrong" }, { "x-forwarded-for": "203.0.113.8" })).toBe(404);
  await cluster.nodes[0].waitForOutput(/203\.0\.113\.8/);

  const claim = { "matchblade-relay": "guess 203.0.113.9", "x-forwarded-for": "203.0.113.10" };
  expect(await connect(1, seat, claim)).toBe(404);
  await cluster.nodes[1].waitForOutput(/203\.0\.113\.10/);
  expect(cluster.nodes.map((node) => node.output()).join()).not.toContain("203.0.113.9");
});

test("one address can have only so many sockets passed on", async () => {
  const seat = await reserve(0, "create/raid");
  cluster.nodes[0].child.kill("SIGSTOP");
  const sockets = Array.from({ length: 33 }, () => connect(1, { ...seat, sessionId: "wrong" }));
  const first = await Promise.race(sockets);
  cluster.nodes[0].child.kill("SIGCONT");
  expect(first).toBe(429);
  await Promise.all(sockets);
  await expect.poll(() => metric(1, "relayed_sockets")).toBe(0);
});

test("quick play, a code and the public list read only a small part of a long list of rooms", async () => {
  const redis = new Redis(cluster.redis.url);
  onTestFinished(() => redis.disconnect());
  await listRooms(redis, 3000);
  const { raidId } = await reserve(0, "create/raid", { kind: "public", difficulty: "easy" });
  const sent = async () => Number(/total_net_output_bytes:(\d+)/.exec(await redis.info("stats"))[1]);
  const listBytes = (await redis.hvals("roomcaches")).join("").length;
  const host = await BotPlayer.join({ raidId }, { url: cluster.nodes[0].url });
  onTestFinished(() => host.link.abandon());

  const before = await sent();
  expect(await reserve(1, "joinOrCreate/raid", {})).toMatchObject({ raidId });
  expect(await reserve(1, `joinById/${raidId}`)).toMatchObject({ raidId });
  const { raids } = await ask(1, "api/raids");
  expect(raids).toHaveLength(50);
  expect((await sent()) - before).toBeLessThan(listBytes / 2);

  await ask(0, "admin/api/close", { raidId });
  await redis.hdel("roomcaches", ...Array.from({ length: 3000 }, (_, number) => `room${number}`));
});

test("when the node that passes a socket on drains, the player rejoins and the raid loses nothing", async () => {
  cluster.proxy.remove(cluster.nodes[0].port);
  const player = await fightOn(0);
  expect(await metric(1, "relayed_sockets")).toBe(1);
  cluster.proxy.add(cluster.nodes[0].port);
  expect((await cluster.nodes[1].stop("SIGTERM")).code).toBe(0);
  await waitFor("the rejoin", () => player.rewinds.length > 0);
  expect([player.rewinds, player.link.seat, await metric(0, "raids_recovered_total")]).toEqual([[0], 0, 0]);
  await ask(0, "admin/api/close", { raidId: player.link.raidId });
});

test("a password on one node holds on the other, and both are flagged until it has gone", async () => {
  await cluster.startNode(1, { password: "open sesame" });
  await expect.poll(() => metric(0, 'nodes_differ{in="password"}')).toBe(1);
  expect(await metric(1, 'nodes_differ{in="password"}')).toBe(1);
  expect([await metric(0, 'nodes_differ{in="rules"}'), await metric(0, 'nodes_differ{in="version"}')]).toEqual([0, 0]);
  await expect.poll(() => problemsOf(1)).toEqual(["passwordDiffers"]);

  expect(await requestJson({ url: cluster.nodes[0].url }, "api/info")).toMatchObject({ passwordRequired: true });
  const { raidId } = await reserve(1, "create/raid", { password: "open sesame" });
  for (const path of ["create/raid", "joinOrCreate/raid", `joinById/${raidId}`])
    expect((await reserve(0, path)).reason).toBe("password");
  expect(await reserve(0, `joinById/${raidId}`, { password: "open sesame" })).toMatchObject({ raidId });

  await cluster.nodes[1].stop("SIGTERM");
  await expect.poll(() => metric(0, 'nodes_differ{in="password"}')).toBe(0);
});

test("nodes that cannot be reached say so and adopt nothing, and one adopts once its route is there", async () => {
  cluster.proxy.remove(cluster.nodes[1].port);
  const player = await fightOn(0);
  const nodeAddress = `127.0.0.1:${await freePort()}`;
  const [, early] = await Promise.all([
    cluster.startNode(1, { password: "", cluster: { nodeAddress } }),
    cluster.addNode({ server: { password: "", cluster: { nodeName: "early" } } }),
  ]);
  await cluster.nodes[1].waitForOutput(/cannot call it at.*server\.cluster\.nodeAddress.*adopts no raids/);
  await cluster.nodes[early].waitForOutput(/nodes\/early\/ does not lead to it.*adopts no raids/);
  await expect.poll(() => problemsOf(1)).toEqual(["nodeUnreachable"]);
  expect([await metric(0, "reachable"), await metric(1, "reachable")]).toEqual([1, 0]);

  await cluster.nodes[0].stop("SIGTERM");
  // A node renews its lease whenever it looks for raids to adopt.
  const leases = () => cluster.ask("select lease_until_ms from leases");
  const newest = Math.max(...(await leases()).map((lease) => Number(lease.lease_until_ms)));
  await waitFor("both to have looked", async () =>
    (await leases()).every((lease) => Number(lease.lease_until_ms) > newest + 1500),
  );
  expect(await cluster.ask("select resumes from live_raids")).toEqual([{ resumes: 0 }]);

  cluster.proxy.routes.set("early", cluster.nodes[early].port);
  await waitFor("the rejoin", () => player.rewinds.length > 0);
  expect([await metric(1, "raids_recovered_total"), await metric(early, "raids_recovered_total")]).toEqual([0, 1]);
});
