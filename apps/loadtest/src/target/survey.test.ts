import { once } from "node:events";
import { createServer } from "node:http";
import { PROTOCOL_VERSION, RaidError } from "@matchblade/protocol";
import { freePort } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { causeOf } from "./causes.ts";
import { surveyServer } from "./survey.ts";

const bosses = [
  { id: "gardener", practice: false },
  { id: "practice", practice: true },
];
const info = {
  name: "Here",
  version: "0.4.0",
  modes: { gauntlet: false, pacts: false, daily: false },
  pacts: [],
  protocolVersion: PROTOCOL_VERSION,
  passwordRequired: false,
  draining: false,
  bosses,
};

async function answering(status, body, path = "/api/info") {
  const server = createServer((request, response) => {
    response.statusCode = request.url.split("?")[0] === path ? status : 404;
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a server under a path prefix is found, and its practice boss is left out", async () => {
  const url = await answering(200, info, "/games/raid/api/info");
  expect(await surveyServer(`${url}/games/raid`, {})).toEqual({
    url: `${url}/games/raid`,
    name: "Here",
    version: "0.4.0",
    bossIds: ["gardener"],
    pactIds: [],
  });
});

test.each([
  ["another version", 200, { ...info, protocolVersion: 99 }, /same release.*It speaks 99/],
  ["a web page", 200, "<html>", /not a Matchblade server.*path prefix/],
  ["a wrong path", 404, "Not found", /not a Matchblade server.*path prefix/],
  ["a proxy with no upstream", 502, "Bad gateway", /server behind it is down/],
  ["a rate limit", 429, "Slow down", /rate-limiting.*--token/],
  ["a server for members", 200, { ...info, locked: true, lockedBy: "membersOnly", bosses: [] }, /loadTestToken/],
  ["a password", 200, { ...info, passwordRequired: true, locked: true, bosses: [] }, /--password/],
  ["a drain", 200, { ...info, draining: true }, /draining/],
])("%s is named, with its remedy", async (_, status, body, message) => {
  await expect(surveyServer(await answering(status, body), {})).rejects.toThrow(message);
});

test("a closed port and a wrong scheme are told apart", async () => {
  await expect(surveyServer(`http://127.0.0.1:${await freePort()}`, {})).rejects.toThrow(/Nothing is listening/);
  const url = await answering(200, info);
  await expect(surveyServer(url.replace("http", "https"), {})).rejects.toThrow(
    new RegExp(`does not speak TLS.*Try --url ${url}$`),
  );
});

test("one of the server's own pages leads to it, and any other path gives its address", async () => {
  const url = `${await answering(200, info, "/admin/api/info")}/admin`;
  for (const page of ["", "/admin", "/api/raids/7", "/metrics"]) {
    expect((await surveyServer(url + page, {})).url).toBe(url);
  }
  await expect(surveyServer(`${url}/staging/two`, {})).rejects.toThrow(new RegExp(`Try --url ${url}$`));
});

test("a redirect gives the address that it leads to", async () => {
  const url = await answering(200, info);
  const old = createServer((request, response) => response.writeHead(301, { location: url + request.url }).end());
  await once(old.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void old.close().closeAllConnections());
  await expect(surveyServer(`http://127.0.0.1:${old.address().port}`, {})).rejects.toThrow(`Try --url ${url}`);
});

test("an unknown boss is refused with the list", async () => {
  await expect(surveyServer(await answering(200, info), {}, { boss: "dragon" })).rejects.toThrow(
    /one of: gardener, practice/,
  );
});

test("a mode or a pact that the server lacks is refused with the reason", async () => {
  const modes = { gauntlet: true, pacts: true, daily: false };
  const url = await answering(200, { ...info, modes, pacts: [{ id: "maze" }, { id: "fury" }] });
  await expect(surveyServer(url, {}, { mode: "daily" })).rejects.toThrow(/server\.modes\.daily/);
  await expect(surveyServer(url, {}, { pacts: ["mace"] })).rejects.toThrow(/no pact "mace".*maze, fury/);
  expect(await surveyServer(url, {}, { mode: "gauntlet", pacts: ["Fury"] })).toMatchObject({ pactIds: ["fury"] });
});

test.each([
  ["ENOTFOUND", "unknownHost"],
  ["EMFILE", "fileLimit"],
  ["DEPTH_ZERO_SELF_SIGNED_CERT", "certificate"],
  ["EHOSTUNREACH", "unreachable"],
])("%s is found inside a failed request", (code, cause) => {
  const failed = new TypeError("fetch failed", { cause: Object.assign(new Error(), { code }) });
  expect(causeOf(new RaidError("unreachable", undefined, { cause: failed }))).toBe(cause);
});
