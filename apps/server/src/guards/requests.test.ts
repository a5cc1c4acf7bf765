import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { Client } from "@colyseus/sdk";
import { PROTOCOL_VERSION, RAID_ID_ALPHABET, RAID_ID_LENGTH } from "@matchblade/protocol";
import { fetchServerInfo } from "@matchblade/protocol/link";
import { tempFolder, waitFor } from "@matchblade/testing";
import { describe, expect, test } from "vitest";
import { httpRequest, RawClient, rawHttp, statusOf } from "../../testing/raw-client.ts";
import { useServer } from "../../testing/test-server.ts";
import { resolveServerSettings } from "../settings/index.ts";

const site = useServer();
site.clientDir = tempFolder();
mkdirSync(join(site.clientDir, "assets"));
writeFileSync(join(site.clientDir, "index.html"), "<html><head><title>Game</title></head></html>");
writeFileSync(join(site.clientDir, "assets/game.js"), "plain");
writeFileSync(join(site.clientDir, "assets/game.js.br"), brotliCompressSync("packed"));

const JSON_BODY = { "Content-Type": "application/json" };
const OPTIONS = JSON.stringify({ version: PROTOCOL_VERSION });
const send = (line: string, headers = {}, body = "") => rawHttp(site.server.port, httpRequest(line, headers, body));
const create = (headers = {}, body = OPTIONS) =>
  send("POST /matchmake/create/raid", { ...JSON_BODY, ...headers }, body);

let lastAddress = 0;
/** Behind a trusted proxy, a test can be as many callers as it likes. */
const newCaller = () => ({ "x-forwarded-for": `203.0.113.${++lastAddress}` });
const limit = (limits: object, server = {}) =>
  site.set({ server: { trustedProxies: ["loopback"], limits, ...server } });
const reasons = async (count: number, ask: () => Promise<any>) => {
  const found = [];
  while (found.length < count) found.push((await ask()).reason ?? "ok");
  return found;
};

describe("bad requests", () => {
  test.for(["a b", "a/b", "[", "a:b", "é.example"])(
    "a Host of %j is refused, for pages, joins and sockets",
    async (Host) => {
      expect(statusOf(await send("GET /", { Host }))).toBe(400);
      expect(statusOf(await create({ Host }))).toBe(400);
      expect(statusOf(await send("GET /a/b", { Host, Connection: "Upgrade", Upgrade: "websocket" }))).toBe(400);
      expect(statusOf(await send("GET /healthz"))).toBe(200);
    },
  );

  test.for([
    ["{u}", 400, "not valid JSON"],
    ["[]", 400, "JSON object"],
    ["{}", 426, "Reload the page"],
    ['{"version":999,"name":{}}', 426, `speaks version ${PROTOCOL_VERSION}`],
    [`{"version":${PROTOCOL_VERSION},"role":"bard"}`, 400, "option role"],
    [`{"version":${PROTOCOL_VERSION},"bossId":"__proto__"}`, 400, "no such boss"],
  ] as const)("a body of %s opens no room and names its fault", async ([body, status, words]) => {
    const reply = await create({}, body);
    expect([statusOf(reply), site.server.load().raids]).toEqual([status, 0]);
    expect(reply).toContain(words);
  });

  test("a 3 MB body opens no room", async () => {
    expect(statusOf(await create({}, JSON.stringify({ version: PROTOCOL_VERSION, name: "x".repeat(5000) })))).toBe(413);
    await create({}, JSON.stringify({ version: PROTOCOL_VERSION, name: "x".repeat(3e6) }));
    expect(site.refusals).toEqual(["tooLarge", "tooLarge"]);
    expect(site.server.load().raids).toBe(0);
  });

  test("an error's own text stays in the log", async () => {
    const { capacity } = site.server.services;
    capacity.raidRefusal = () => {
      throw new Error("secret detail");
    };
    const reply = await create();
    Reflect.deleteProperty(capacity, "raidRefusal");
    expect(statusOf(reply)).toBe(500);
    expect(reply).not.toContain("secret");
    expect(JSON.stringify(site.logs)).toContain("secret detail");
  });

  test("none of Colyseus's own routes is open", async () => {
    for (const path of ["/colyseus", "/monitor", "/auth/anonymous", "/__healthcheck"]) {
      expect(statusOf(await send(`GET ${path}`))).toBe(404);
    }
    expect(statusOf(await send("POST /matchmake/reconnect/raid", JSON_BODY, OPTIONS))).toBe(400);
  });
});

describe("joining", () => {
  test("the stock SDK can join, with no code of ours", async () => {
    const room = await new Client(site.url).joinOrCreate<any>("raid", { version: PROTOCOL_VERSION, name: "Stock" });
    room.onMessage("*", () => {});
    await waitFor("the state", () => room.state.seats?.[0]?.name === "Stock");
    await room.leave();
  });

  test("of many who race for the last seat, one gets it", async () => {
    const [{ link }] = await site.lobby(3);
    const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => site.join({ raidId: link.raidId })));
    const results = outcomes.map((outcome) => (outcome.status === "fulfilled" ? "seated" : outcome.reason.reason));
    expect(results.sort()).toEqual([...new Array(7).fill("raidFull"), "seated"]);
  });

  test("one guest's reservations cannot lock the others out", async () => {
    const [host, friend] = await site.lobby(2);
    const { raidId, token } = host.link;
    expect(new Set(await reasons(60, () => site.reserve(`joinById/${raidId}`, { token })))).toEqual(new Set(["ok"]));
    expect((await site.join({ raidId }, { token: friend.link.token })).link.seat).toBe(1);
  });

  test("a password keeps newcomers out, and a new one does not lock out those who are playing", async () => {
    site.set({ server: { password: "sésame" } });
    expect((await fetchServerInfo(site)).passwordRequired).toBe(true);
    await expect(site.join("quick")).rejects.toMatchObject({ reason: "password" });
    const { raidId, token } = (await site.join("quick", { password: "se\u0301same" })).link;
    await expect(site.join({ raidId }, { password: "no", spectate: true })).rejects.toMatchObject({
      reason: "password",
    });
    site.set({ server: { password: "other" } });
    expect((await site.join({ raidId }, { token, password: "sésame" })).link.seat).toBe(0);
  });

  test("caps on raids and players refuse newcomers, but not a refresh", async () => {
    site.set({ server: { maxRaids: 1, maxPlayers: 2 } });
    const [{ link }] = await site.lobby(2);
    await expect(site.join({ create: "private" })).rejects.toMatchObject({ reason: "serverFull" });
    await expect(site.join({ raidId: link.raidId })).rejects.toMatchObject({ reason: "serverFull" });
    expect((await site.join({ raidId: link.raidId }, { token: link.token })).link.seat).toBe(0);
  });

  test("a busy loop refuses new raids, and lets people into those that are running", async () => {
    const seats = await Promise.all(Array.from({ length: 8 }, () => site.reserve("create/raid")));
    site.set({ server: { overloadPercent: 10 } });
    await waitFor("the overload", () => {
      for (const until = performance.now() + 40; performance.now() < until; );
      return site.server.load().overloaded;
    });
    expect((await site.reserve("create/raid")).reason).toBe("overloaded");
    expect((await site.reserve(`joinById/${seats[0].raidId}`)).raidId).toBe(seats[0].raidId);
    expect(site.refusals).toEqual(["overloaded"]);
  });
});

describe("limits per address", () => {
  test.for([
    ["joinsPerMinute", "rateLimited"],
    ["newRaidsPerMinute", "rateLimited"],
    ["requestsPerMinute", "rateLimited"],
    ["connectionsPerAddress", "tooManyConnections"],
  ])("%s stops one address, but not another or a load test", async ([key, reason]) => {
    const loadTestToken = "a-token-for-this-test";
    limit({ [key]: 2 }, { loadTestToken });
    const caller = newCaller();
    expect(await reasons(3, () => site.reserve("create/raid", {}, caller))).toEqual(["ok", "ok", reason]);
    expect(await reasons(1, () => site.reserve("create/raid", {}, newCaller()))).toEqual(["ok"]);
    const tester = { ...caller, "x-load-token": loadTestToken };
    expect(await reasons(3, () => site.reserve("create/raid", {}, tester))).toEqual(["ok", "ok", "ok"]);
    expect((await site.reserve("create/raid", {}, { ...newCaller(), "x-load-token": "guess" })).reason).toBe(
      "badLoadToken",
    );
  });

  test("a hundred players behind one address fit the defaults", async () => {
    limit({});
    const caller = newCaller();
    expect(new Set(await reasons(100, () => site.reserve("joinOrCreate/raid", {}, caller)))).toEqual(new Set(["ok"]));
  });

  test("after too many wrong codes a right one is refused too, except for someone already in the raid", async () => {
    limit({ wrongGuessesPerMinute: 2 });
    const caller = newCaller();
    const { raidId, token } = await site.reserve("create/raid", {}, caller);
    expect(await reasons(3, () => site.reserve("joinById/00000000", {}, caller))).toEqual([
      "gone",
      "gone",
      "rateLimited",
    ]);
    expect((await site.reserve(`joinById/${raidId}`, {}, caller)).reason).toBe("rateLimited");
    expect((await site.reserve(`joinById/${raidId}`, { token }, caller)).raidId).toBe(raidId);
  });

  test("at the default rate, finding any raid of a full server takes over fifteen years", () => {
    const { maxRaids, limits } = resolveServerSettings({});
    // As many again can be passed off as rejoins.
    const minutes = RAID_ID_ALPHABET.length ** RAID_ID_LENGTH / maxRaids / (2 * limits.wrongGuessesPerMinute);
    expect(minutes / (60 * 24 * 365)).toBeGreaterThan(15);
  });

  test("loopback is past the limits only while it cannot be a proxy", async () => {
    const limits = { connectionsPerAddress: 1 };
    site.set({ server: { limits } });
    expect([await create(), await create()].map(statusOf)).toEqual([200, 200]);
    expect([await create({ Host: "game.example" }), await create(newCaller())].map(statusOf)).toEqual([200, 429]);
    site.set({ server: { limits, publicUrl: "https://game.example/" } });
    expect(statusOf(await create())).toBe(429);
  });
});

describe("origins", () => {
  test("another site can neither join, read the lists nor open a socket, unless it is allowed", async () => {
    const Origin = "https://other.example";
    for (const reply of [
      await create({ Origin }),
      await create({ Origin: "null" }),
      await send("GET /api/raids", { Origin }),
    ]) {
      expect(statusOf(reply)).toBe(403);
      expect(reply).not.toMatch(/access-control/i);
    }
    const seat = await site.reserve("create/raid");
    const raw = new RawClient(site.url, seat, { origin: Origin });
    await raw.closed;
    expect(raw.refusedWith).toBe(403);

    site.set({ server: { allowedOrigins: [Origin] } });
    const preflight = await send("OPTIONS /matchmake/create/raid", { Origin });
    expect(preflight).toContain(`Access-Control-Allow-Origin: ${Origin}`);
    expect(preflight).toContain("Access-Control-Allow-Credentials: true");
    await (await new RawClient(site.url, seat, { origin: Origin }).join()).hasState();
  });

  test("the game's own page can, also behind a proxy that rewrites Host", async () => {
    expect(statusOf(await create({ Host: "192.168.1.5:2567", Origin: "http://192.168.1.5:2567" }))).toBe(200);
    expect(statusOf(await create({ Host: "192.168.1.5:2567", Origin: "http://192.168.1.5:8080" }))).toBe(403);
    site.set({ server: { publicUrl: "https://game.example/raid/" } });
    expect(statusOf(await create({ Origin: "https://game.example" }))).toBe(200);
  });
});

describe("pages", () => {
  test("carry a policy that allows only the game's own scripts, and does not force HTTPS", async () => {
    const response = await fetch(site.url);
    const script = /<script>(.*?)<\/script>/.exec(await response.text())![1];
    const digest = Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(script))).toString("base64");
    const policy = response.headers.get("content-security-policy")!;
    expect(policy).toContain(`script-src 'self' 'sha256-${digest}';`);
    expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
  });

  test("assets are cached for good and sent compressed when the browser can take that", async () => {
    const packed = await fetch(`${site.url}assets/game.js`, { headers: { "accept-encoding": "gzip, br" } });
    expect([await packed.text(), packed.headers.get("content-type")]).toEqual([
      "packed",
      "text/javascript; charset=utf-8",
    ]);
    expect(packed.headers.get("cache-control")).toContain("immutable");
    expect(await (await fetch(`${site.url}assets/game.js`, { headers: { "accept-encoding": "gzip" } })).text()).toBe(
      "plain",
    );
    expect(statusOf(await send("GET /assets/../../package.json"))).toBe(404);
  });

  test("a path prefix that the proxy leaves on works with and without its final slash", async () => {
    site.set({ server: { publicUrl: "https://game.example/games/raid/" } });
    expect(await send("GET /games/raid?a=1")).toContain("Location: /games/raid/?a=1");
    expect(await send("GET /games/raid/")).toContain("<title>Game</title>");
    for (const prefix of ["games/raid", "games/raid/", "games/raid/index.html#/join/X"]) {
      expect((await site.join({ create: "private" }, { url: site.url + prefix })).link.seat).toBe(0);
    }
  });
});
