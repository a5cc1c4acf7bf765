import { FAILURES, PROTOCOL_VERSION } from "@matchblade/protocol";
import { joinRaid } from "@matchblade/protocol/link";
import { freePort, type Served, serve, waitFor } from "@matchblade/testing";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { movingAddress } from "../../testing/cluster/moving-address.ts";
import { startRedis } from "../../testing/cluster/services.ts";
import { readMetric } from "../../testing/cluster/test-cluster.ts";
import { postgresAddress } from "../../testing/recovery/databases.ts";
import { RedisWatch } from "./redis-watch.ts";

/** A twentieth of a second for each key, with answers in between. */
const LOADS_SLOWLY = "--key-load-delay 50000 --loading-process-events-interval-bytes 1024 --rdbcompression no".split(
  " ",
);

async function redisServer(flags: string[] = []) {
  const redis = await startRedis(flags);
  onTestFinished(() => redis.stop());
  return redis;
}

/** The test's own connection. */
function clientOf(url: string): Redis {
  const client = new Redis(url, { enableReadyCheck: false, maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

/** Two nodes, with a lobby on the first. */
async function twoNodes(redisUrl: string) {
  const { postgresUrl } = await postgresAddress();
  const limits = { wrongGuessesPerMinute: 100_000 };
  const settings = { server: { overloadPercent: 100, limits, cluster: { redisUrl, postgresUrl } } };
  const nodes = await Promise.all([serve({ settings }), serve({ settings })]);
  onTestFinished(async () => void (await Promise.all(nodes.map((node) => node.stop()))));
  const host = await joinRaid({ create: "private" }, { url: nodes[0].url });
  onTestFinished(() => host.abandon());

  /** Asks the second node for the host's own seat, as a rejoin does. Gives "seated", or the refusal. */
  const ask = async (raidId = host.raidId): Promise<string> => {
    const body = JSON.stringify({ version: PROTOCOL_VERSION, token: host.token });
    const request = { method: "POST", headers: { "content-type": "application/json" }, body };
    return (await (await fetch(`${nodes[1].url}/matchmake/joinById/${raidId}`, request)).json()).reason ?? "seated";
  };
  /** Every refusal on the way must be one that clients retry. */
  const awaitSeat = async () => {
    const refusals = new Set<string>();
    await waitFor("a seat", () => ask().then((answer) => answer === "seated" || void refusals.add(answer)), 60_000);
    expect([...refusals].filter((reason) => !FAILURES[reason].passing)).toEqual([]);
  };
  return { nodes, ask, awaitSeat };
}

async function awaitReadiness(nodes: Served[], isReady: boolean) {
  for (const { url } of nodes) {
    await waitFor(`readiness to be ${isReady}`, async () => {
      const [{ ok }, up] = await Promise.all([fetch(`${url}/readyz`), readMetric(url, "matchblade_redis_up")]);
      return ok === isReady && up === Number(isReady);
    });
  }
}

test("nodes say why Redis refuses them, are not ready meanwhile, and seat players again once it stops", async () => {
  const redis = await redisServer(["--busy-reply-threshold", "50", ...LOADS_SLOWLY]);
  const [admin, script] = [clientOf(redis.url), clientOf(redis.url)];
  const restartWithSnapshot = async () => {
    await admin.mset(Array.from({ length: 2000 }, (_, key) => [`filler${key}`, "x".repeat(1024)]).flat());
    await admin.save();
    await redis.stop();
    void redis.start();
  };
  const { nodes, ask, awaitSeat } = await twoNodes(redis.url);
  const faults: [RegExp, () => unknown, () => unknown][] = [
    [
      /NOPERM.*Allow the user/,
      () => admin.acl("SETUSER", "default", "-zrangebylex"),
      () => admin.acl("SETUSER", "default", "+zrangebylex"),
    ],
    [
      /BUSY.*SCRIPT KILL on/,
      () => void script.eval("while true do end", 0).catch(() => {}),
      () => admin.script("KILL"),
    ],
    [/OOM.*Raise maxmemory/, () => admin.config("SET", "maxmemory", 1), () => admin.config("SET", "maxmemory", 0)],
    [/LOADING.*to load its data/, restartWithSnapshot, () => admin.config("SET", "key-load-delay", 0)],
  ];
  for (const [line, begin, end] of faults) {
    await begin();
    await waitFor(`${line}`, () => ask().then(() => line.test(nodes[1].output())));
    await awaitReadiness([nodes[1]], false);
    await end();
    await awaitReadiness(nodes, true);
    await awaitSeat();
  }

  // A refused subscription is the one failure that Colyseus turns into an unhandled rejection.
  await admin.acl("SETUSER", "default", "-subscribe");
  expect(await ask()).toBe("moving");
  await awaitReadiness([nodes[1]], false);
  await admin.acl("SETUSER", "default", "+subscribe");
  await awaitSeat();
}, 180_000);

test("nodes follow a failover, whether the old primary turns read-only or falls silent", async () => {
  const [first, second, third] = await Promise.all([redisServer(), redisServer(), redisServer()]);
  const address = await movingAddress(first.url);
  const { nodes, awaitSeat } = await twoNodes(address.url);
  const awaitListing = (url: string) => {
    const client = clientOf(url);
    return waitFor("the lobby's listing", () => client.hlen("roomcaches"));
  };

  address.moveTo(second.url);
  await clientOf(first.url).replicaof("127.0.0.1", new URL(second.url).port);
  await awaitListing(second.url);
  await awaitSeat();
  // A replica passes the primary's messages on, so a subscriber that stayed on it would still hear its heartbeat.
  const [old, primary] = [clientOf(first.url), clientOf(second.url)];
  const heartbeats = async (client: Redis) => (await client.pubsub("CHANNELS", "matchblade:node:*")).length;
  await waitFor("the subscribers to move", async () => (await heartbeats(primary)) === 2);
  expect(await heartbeats(old)).toBe(0);
  await awaitReadiness(nodes, true);
  await first.stop();

  process.kill(second.pid(), "SIGSTOP");
  await awaitReadiness(nodes, false);
  address.moveTo(third.url);
  await awaitSeat();
  await awaitListing(third.url);
  await awaitReadiness(nodes, true);
}, 180_000);

test("a node is not healthy while its subscriber is on a primary that has become a replica", async () => {
  const [old, primary] = await Promise.all([redisServer(), redisServer(["--repl-diskless-sync-delay", "0"])]);
  const address = await movingAddress(old.url);
  const watch = new RedisWatch(address.url, { info() {}, warn() {}, error() {} });
  await watch.start();
  onTestFinished(() => watch.close());

  address.moveTo(primary.url);
  const [replica, admin] = [clientOf(old.url), clientOf(primary.url)];
  await replica.replicaof("127.0.0.1", new URL(primary.url).port);
  await waitFor("the writer to move", async () => (await admin.keys("matchblade:node:*")).length > 0);
  await waitFor("Redis to be back", () => !watch.problem);
  expect(await admin.pubsub("CHANNELS", "matchblade:node:*")).toHaveLength(1);
});

test("a node finds Redis again behind a proxy that took its connections while Redis was down", async () => {
  const redis = await redisServer();
  const watch = new RedisWatch((await movingAddress(redis.url)).url, { info() {}, warn() {}, error() {} });
  await watch.start();
  onTestFinished(() => watch.close());
  await redis.stop();
  for (let command = 0; command < 2; command++) await expect(watch.client.get("key")).rejects.toThrow();
  expect(watch.problem).toBeDefined();
  await redis.start();
  await waitFor("Redis to be back", () => !watch.problem);
});

test("a lobby is never `gone` while Redis is empty or its node stalls, nor once its node has died", async () => {
  const redis = await redisServer();
  const admin = clientOf(redis.url);
  const { nodes, ask, awaitSeat } = await twoNodes(redis.url);
  await waitFor("a wrong code to be refused", async () => (await ask("AAAAAAAA")) === "gone");

  nodes[0].child.kill("SIGSTOP");
  await waitFor("the lobby to be unlisted", async () => (await ask()) && (await admin.hlen("roomcaches")) === 0);
  expect(await ask()).toBe("moving");
  // As if the stall had lasted for minutes.
  const ageNotes = async () => {
    for (const key of await admin.keys("matchblade:unlisted:*")) await admin.expire(key, 300);
  };
  await ageNotes();
  expect(await ask()).toBe("moving");
  nodes[0].child.kill("SIGCONT");
  await awaitSeat();

  await admin.flushall();
  await awaitSeat();
  await redis.stop();
  await redis.start();
  await awaitSeat();

  await nodes[0].stop();
  await awaitSeat();
}, 180_000);

test.each([
  [["--requirepass", "right"], "", /NOAUTH.*Give the right user and password in server.cluster.redisUrl/],
  [["--requirepass", "right"], ":mistaken@", /WRONGPASS.*Give the right user and password/],
  [["--user", "game", "on", ">right", "~*", "+@all"], "game:right@", /NOPERM.*&\*/],
  [["--cluster-enabled", "yes", "--cluster-port", "FREE"], "", /CLUSTERDOWN.*not in cluster mode/],
])("a node that starts on a Redis with %j stops with one line", async (flags, user, line) => {
  const port = String(await freePort());
  const { url } = await redisServer(flags.map((flag) => flag.replace("FREE", port)));
  const { message } = await new RedisWatch(url.replace("//", `//${user}`), console).start().catch((error) => error);
  expect(message).toMatch(line);
  expect(message).not.toMatch(/\n|mistaken/);
});

test("a wrong password is named even when the subscribing connection is refused first", async () => {
  const { url } = await redisServer(["--requirepass", "right"]);
  const watch = new RedisWatch(url.replace("//", "//:mistaken@"), console);
  watch.failed(new Error("NOAUTH Authentication required."));
  await expect(watch.start()).rejects.toThrow(/WRONGPASS/);
});
