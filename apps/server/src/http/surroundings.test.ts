import { PROTOCOL_VERSION } from "@matchblade/protocol";
import { expect, test } from "vitest";
import { httpRequest, rawHttp, statusOf } from "../../testing/raw-client.ts";
import { useServer } from "../../testing/test-server.ts";
import { loadSettings } from "../settings/index.ts";

const site = useServer();
const send = (line, headers = {}, body = "") => rawHttp(site.server.port, httpRequest(line, headers, body));
const JSON_BODY = { "Content-Type": "application/json" };
const OPTIONS = JSON.stringify({ version: PROTOCOL_VERSION });

test("the variables that Kubernetes makes for services are not taken for settings", () => {
  const linksOf = (name) => ({
    [`${name}_PORT`]: "tcp://10.0.0.11:80",
    [`${name}_PORT_80_TCP`]: "tcp://10.0.0.11:80",
    [`${name}_PORT_80_TCP_ADDR`]: "10.0.0.11",
    [`${name}_SERVICE_HOST`]: "10.0.0.11",
    [`${name}_SERVICE_PORT_HTTP`]: "80",
  });
  const { settings, warnings } = loadSettings({ env: { ...linksOf("MATCHBLADE"), ...linksOf("MATCHBLADE_REDIS") } });
  expect([settings.server.port, warnings]).toEqual([2567, []]);
  expect(loadSettings({ env: { MATCHBLADE_PORT: "80" } }).settings.server.port).toBe(80);
});

test("an offer to upgrade to h2c is declined, and the request answered", async () => {
  const offer = { Connection: "close, Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
  expect(statusOf(await send("GET /api/info", offer))).toBe(200);
  expect(await send("POST /matchmake/create/raid", { ...offer, ...JSON_BODY }, OPTIONS)).toContain('"sessionId"');
});

test.for([
  "HEAD /healthz HTTP/1.0\r\n\r\n",
  "OPTIONS / HTTP/1.0\r\n\r\n",
  httpRequest("GET //api/info", {}),
  httpRequest("GET http://127.0.0.1/api/info", {}),
  httpRequest("GET /readyz", { Host: "[fd00::7]:2567" }),
  httpRequest("GET /api/info", { Host: "game_backend", Authorization: "Basic YTpi", Cookie: "a=".padEnd(8000, "b") }),
  httpRequest("POST /matchmake/create/raid", { ...JSON_BODY, Expect: "100-continue" }, OPTIONS),
])("an ordinary proxy's or client's request is answered (%#)", async (request) => {
  expect(await rawHttp(site.server.port, request)).toContain("HTTP/1.1 200 OK");
});

test("an idle connection is kept for longer than proxies keep theirs", async () => {
  const { headers } = await fetch(`${site.url}healthz`);
  expect(Number(/timeout=(\d+)/.exec(headers.get("keep-alive"))[1])).toBeGreaterThan(600);
});

test("an allowed page may send credentials and its own headers, and can read a refusal", async () => {
  const Origin = "https://other.example";
  site.set({ server: { allowedOrigins: [Origin], trustedProxies: ["loopback"], limits: { requestsPerMinute: 1 } } });
  const preflight = await send("OPTIONS /api/me", { Origin, "Access-Control-Request-Headers": "traceparent" });
  expect(preflight).toContain("Access-Control-Allow-Headers: traceparent");
  const ask = () => send("GET /api/info", { Origin, "X-Forwarded-For": "203.0.113.9" });
  const replies = [await ask(), await ask()];
  expect(replies.map(statusOf)).toEqual([200, 429]);
  for (const reply of replies) expect(reply).toContain("Access-Control-Allow-Credentials: true");
});

test.for([
  ["TLS", "\x16\x03\x01\x02\x00\x01"],
  ["HTTP/2", "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"],
  ["the PROXY protocol", "PROXY TCP4 203.0.113.9 192.0.2.1 4711 443\r\n"],
])("a caller that speaks %s is told so, and so is the log, once", async ([protocol, opening]) => {
  for (const _ of [1, 2]) expect(await rawHttp(site.server.port, opening)).toContain(`spoke ${protocol}`);
  expect(site.logs.map(({ msg }) => msg)).toEqual([expect.stringContaining(`spoke ${protocol}`)]);
});

test("other unreadable requests keep their statuses", async () => {
  expect(statusOf(await send("GET /", { Cookie: "a".repeat(20_000) }))).toBe(431);
  expect([statusOf(await rawHttp(site.server.port, "nonsense\r\n\r\n")), site.logs]).toEqual([400, []]);
});

test("a proxy that drops the Upgrade header is named in the log", async () => {
  const { processId, roomId, sessionId } = await site.reserve("create/raid");
  expect([statusOf(await send(`GET /${processId}/${roomId}?sessionId=other`)), site.logs]).toEqual([404, []]);
  expect(statusOf(await send(`GET /${processId}/${roomId}?sessionId=${sessionId}`))).toBe(426);
  expect(site.logs[0].msg).toContain("Upgrade and Connection headers");
});
