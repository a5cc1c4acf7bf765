import { Client } from "@colyseus/sdk";
import { encodeMessage, PROTOCOL_VERSION, takeVerdict } from "@matchblade/protocol";
import { defaultRules } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { useServer } from "../../testing/test-server.ts";

const site = useServer();
const get = async (path: string): Promise<any> => (await fetch(site.url + path)).json();

test("api/info and api/raids describe today's game, whatever protocol the query names", async () => {
  const { raidId } = (await site.join("quick")).link;
  for (const query of ["", "?protocol=1", "?protocol=3", "?protocol=x"]) {
    const info = await get(`api/info${query}`);
    expect(info).toMatchObject({ version: manifest.version, protocolVersion: PROTOCOL_VERSION });
    expect(info.bosses.map(({ id }) => id)).toEqual(Object.keys(defaultRules.bosses));
    expect(info.pacts.map(({ id }) => id)).toEqual(Object.keys(defaultRules.pacts));
    expect(info.modes).toEqual({ gauntlet: true, pacts: true, daily: true });
    expect((await get(`api/raids${query}`)).raids).toMatchObject([{ raidId }]);
  }
});

test("a client of any other version is told to update, and its guest keeps their seat", async () => {
  const player = await site.join("quick");
  const { raidId, token } = player.link;
  for (const version of [1, 2, 3, PROTOCOL_VERSION + 1, String(PROTOCOL_VERSION), undefined] as number[]) {
    for (const path of ["create/raid", "joinOrCreate/raid", `joinById/${raidId}`]) {
      const reply = await site.reserve(path, { version, token });
      expect(reply).toMatchObject({ code: 426, reason: "outdated", error: expect.stringContaining("Reload") });
    }
  }
  expect([site.server.services.rooms.size, player.link.seat, player.ended]).toEqual([1, 0, undefined]);
});

test("Colyseus's own SDK plays with no code of ours, from the schema that the server describes", async () => {
  const room = await new Client(site.url).create<any>("raid", { version: PROTOCOL_VERSION });
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  const verdicts: unknown[] = [];
  room.onStateChange((state) => verdicts.push(takeVerdict(state)));
  room.sendBytes("ready", encodeMessage({ ready: true }));
  await waitFor("a checksum in a fight", () => room.state.stage === "fighting" && verdicts.includes(true));
  expect(verdicts).not.toContain(false);
  expect(room.state.raid.fighters).toHaveLength(4);
});
