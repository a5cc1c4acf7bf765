import { once } from "node:events";
import { connect } from "node:net";
import { PAGE_HEADER, PROTOCOL_VERSION } from "@matchblade/protocol";
import { serve } from "@matchblade/testing";
import { expect, test } from "vitest";
import { httpRequest, RawClient, rawHttp, statusOf } from "../../testing/raw-client.ts";
import { startTunnel, TUNNELS } from "../../testing/tunnel.ts";

const Host = "friends.example";
const Origin = `https://${Host}`;
const ask = (port, line, headers = {}, body = "") => rawHttp(port, httpRequest(line, { Host, ...headers }, body));
const create = (port, headers = {}) =>
  ask(
    port,
    "POST /matchmake/create/raid",
    { "Content-Type": "application/json", ...headers },
    JSON.stringify({ version: PROTOCOL_VERSION }),
  );
const metricsStatus = async (url) => (await fetch(`${url}/metrics`)).status;

test("through a tunnel that adds headers, a visitor plays with no settings, and has none of loopback's privileges", async () => {
  const kinds = Object.keys(TUNNELS).slice(0, 5);
  const limits = { newRaidsPerMinute: kinds.length, wrongGuessesPerMinute: 1 };
  const server = await serve({ settings: { server: { limits } } });
  const posing = { Host: `localhost:${server.port}` };
  let port = 0;
  for (const kind of kinds) {
    port = await startTunnel(kind, server.port);
    const seat = JSON.parse(/{.*}/.exec(await create(port, { Origin }))[0]);
    await (await new RawClient(`http://127.0.0.1:${port}/`, seat, { origin: Origin }).join()).hasState();
    expect(statusOf(await create(port, { Origin: "https://other.example" })), kind).toBe(403);
    expect(statusOf(await ask(port, "GET /metrics", posing)), kind).toBe(401);
    expect(await ask(port, "GET /daily"), kind).toMatch(/content="https:\/\/friends.example\/preview.jpg"/);
    await ask(port, "GET /api/info", { [PAGE_HEADER]: Origin });
  }
  expect(statusOf(await create(port, posing))).toBe(429);
  const guess = async () =>
    statusOf(await ask(port, "GET /admin/api/status", { ...posing, Authorization: "Bearer x" }));
  expect([await guess(), await guess()]).toEqual([401, 429]);

  expect([await metricsStatus(server.url), statusOf(await create(server.port, posing))]).toEqual([200, 200]);
  await expect
    .poll(() => server.output().match(/.*server\.allowedOrigins.*/g))
    .toEqual([expect.stringMatching(/other\.example.*friends\.example/s)]);
});

test.for(Object.keys(TUNNELS).slice(5))("once the game is opened through %s, loopback earns nothing", async (kind) => {
  const server = await serve({ settings: { server: { limits: { connectionsPerAddress: 1 } } } });
  const port = await startTunnel(kind, server.port);
  const own = `localhost:${server.port}`;
  await ask(server.port, "GET /api/info", { Host: own, [PAGE_HEADER]: `http://${own}` });
  expect(statusOf(await ask(server.port, "GET /metrics", { Host: "localhost:1" }))).toBe(401);
  expect(await metricsStatus(server.url)).toBe(200);

  expect(statusOf(await create(port, { Origin, [PAGE_HEADER]: Origin }))).toBe(200);
  expect(statusOf(await ask(port, "GET /metrics", { Host: own }))).toBe(401);
  expect(statusOf(await create(port, { Host: own }))).toBe(429);
  const preflight = { Origin: "https://other.example", "Access-Control-Request-Headers": PAGE_HEADER };
  expect(statusOf(await ask(port, "OPTIONS /matchmake/create/raid", preflight))).toBe(403);
  await expect.poll(() => server.output()).toContain(`The game was opened at ${Origin}`);

  const sockets = Array.from({ length: 7 }, () => connect(server.port, "127.0.0.1").on("error", () => {}));
  for (const socket of sockets) socket.resume().write(httpRequest("GET /healthz", { Connection: "keep-alive" }));
  await Promise.any(sockets.map((socket) => once(socket, "close")));
  for (const socket of sockets) socket.destroy();
});
