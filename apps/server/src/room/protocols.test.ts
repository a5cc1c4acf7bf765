import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { encodeMessage, PROTOCOL_VERSION, protocolOf, takeVerdict } from "@matchblade/protocol";
import { fetchOpenRaids, fetchServerInfo } from "@matchblade/protocol/link";
import { release1Rules } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { describe, expect, test } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { begin, useServer } from "../../testing/test-server.ts";

const site = useServer({ rules: { board: { width: 11 } } });
const get = async (path: string): Promise<any> => (await fetch(site.url + path)).json();

/** A client of protocol 1: the stock SDK, with no code of ours. */
async function stock(method: "create" | "joinOrCreate" | "joinById", target = "raid", options = {}) {
  const room = await new Client(site.url)[method]<any>(target, { version: 1, ...options });
  room.reconnection.enabled = false;
  const rules: any[] = [];
  room.onMessage("*", (type, payload) => type === "rules" && rules.push(payload));
  await waitFor("the rules", () => rules.length > 0);
  return { room, rules, raidId: room.state.raidId as string };
}

describe("a client of protocol 1", () => {
  test("opens a classic room, which a current client joins by its code; each gets rules in its own shape", async () => {
    const old = await stock("create");
    const current = await site.join({ raidId: old.raidId });
    expect(protocolOf(current.link.state)).toBe(1);
    expect(current.link.rules).toEqual(site.settings.rulesets.classic);
    expect(old.rules).toEqual([release1Rules(site.settings.rulesets.classic)]);
    expect(old.rules[0].board.width).toBe(11);

    site.set({ rules: { board: { width: 12 } } });
    const verdicts: unknown[] = [];
    old.room.onStateChange((state) => verdicts.push(takeVerdict(state)));
    old.room.sendBytes("ready", encodeMessage({ ready: true }));
    await begin([current]);
    await waitFor("checksums", () => verdicts.includes(true) && current.verdicts.length > 0);
    expect([...verdicts, ...current.verdicts]).not.toContain(false);
    expect(old.rules.at(-1)).toEqual(release1Rules(site.settings.rulesets.classic));
    expect(site.raidOf(current).rules).toMatchObject({ ruleset: "classic", board: { width: 12 } });
  });

  test("is told outdated for a current room, even its own guest's, and is never offered one", async () => {
    const { link } = await site.join("quick");
    const { raidId, token } = link;
    expect(protocolOf(link.state)).toBe(PROTOCOL_VERSION);
    for (const options of [{}, { spectate: true }, { token }]) {
      const reply = await site.reserve(`joinById/${raidId}`, { version: 1, ...options });
      expect(reply).toMatchObject({ code: 426, reason: "outdated" });
    }
    expect((await site.reserve("create/raid", { version: 1, ruleset: "current" })).reason).toBe("outdated");
    expect((await site.reserve("joinOrCreate/raid", { version: 1, spectate: true })).reason).toBe("nothingToWatch");

    const old = await stock("joinOrCreate");
    expect(old.raidId).not.toBe(raidId);
    expect((await stock("joinOrCreate", "raid", { spectate: true })).raidId).toBe(old.raidId);
    const offered = await fetchOpenRaids({ url: site.url });
    expect(offered.map(({ ruleset }) => ruleset).sort()).toEqual(["classic", "current"]);
    expect((await get("api/raids")).raids).toMatchObject([{ raidId: old.raidId }]);
  });

  test("finds a server of its own protocol in api/info", async () => {
    const always = { version: manifest.version, protocols: { oldest: 1, newest: PROTOCOL_VERSION } };
    for (const query of ["", "?protocol=1", "?protocol=x", "?protocol=-4", "?protocol=1&protocol=2"]) {
      const info = await get(`api/info${query}`);
      expect(info).toMatchObject({ ...always, protocolVersion: 1, ruleset: "classic" });
      expect(info.bosses.map(({ id }) => id)).toEqual(Object.keys(site.settings.rulesets.classic.bosses));
    }
    for (const info of [await fetchServerInfo({ url: site.url }), await get("api/info?protocol=99")]) {
      expect(info).toMatchObject({ ...always, protocolVersion: PROTOCOL_VERSION, ruleset: "current" });
    }
  });
});

test("quick play keeps the rulesets apart, even when all ask at once, and follows the host's choice", async () => {
  const asked = [undefined, "classic", "current", "classic"] as const;
  const players = await Promise.all(asked.map((ruleset) => site.join("quick", { ruleset })));
  const [current, classic] = players.map(({ link }) => link.raidId);
  expect(players.map(({ link }) => [link.raidId, link.rules.ruleset])).toEqual(
    asked.map((ruleset) => (ruleset === "classic" ? [classic, "classic"] : [current, "current"])),
  );
  site.set({ rules: { ruleset: "classic" } });
  expect((await site.join("quick")).link.raidId).toBe(classic);
  await begin([players[0], players[2]]);
  expect(site.raidOf(players[0]).rules.ruleset).toBe("current");
});

describe("beside a node of release 1", () => {
  const ticket = { sessionId: "s", guestId: "g", name: "Old", weapon: "sword", spectate: false, loadTest: false };
  const oldTicket = { ...ticket, tab: "", resume: false, address: "", limitKey: "" };

  test("its tickets and its requests for a room mean protocol 1", async () => {
    const { roomId } = await matchMaker.createRoom("raid", {
      fresh: { kind: "private", loadTest: false, founder: oldTicket },
    });
    const classic = site.server.services.rooms.get(roomId)!;
    expect([classic.ruleset, await classic.admit(oldTicket as any)]).toEqual(["classic", { sessionId: "s" }]);
    const current = site.roomOf(await site.join("quick"));
    expect(await current.admit(oldTicket as any)).toEqual({ refusal: "outdated" });
  });

  test("only classic rooms are listed as offered, and a listing with no ruleset is classic", async () => {
    const rooms = [await site.join("quick"), await site.join("quick", { ruleset: "classic" })].map((player) =>
      site.roomOf(player),
    );
    expect(rooms.map(({ metadata }) => metadata.offered)).toEqual([false, true]);
    expect((await site.server.raids.list()).map(({ offered }) => offered)).toEqual([true, true]);

    const { ruleset: _ruleset, protocolVersion: _version, ...old } = rooms[1].metadata;
    await rooms[1].setMetadata(old);
    expect((await site.reserve("joinOrCreate/raid", { version: 1 })).raidId).toBe(old.raidId);
  });
});

test("after a restart each raid reopens in a room of its own ruleset", async () => {
  const [[classic], [current]] = [await site.fight(1, { ruleset: "classic" }), await site.fight(1)];
  for (const { link } of [classic, current]) link.abandon();
  await site.server.close();
  await site.start();
  await waitFor("both rooms", () => site.server.services.rooms.size === 2);
  const back = await stock("joinById", classic.link.raidId, { token: classic.link.token });
  await waitFor("the fight", () => back.room.state.stage === "fighting");
  expect(back.room.state.fightId).toBe(classic.link.state.fightId);
  expect((await site.reserve(`joinById/${current.link.raidId}`, { version: 1 })).reason).toBe("outdated");
  const { link } = await site.join({ raidId: current.link.raidId }, { token: current.link.token });
  expect([link.rules.ruleset, link.seat]).toEqual(["current", 0]);
});
