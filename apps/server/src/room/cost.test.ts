import { rulesDigest } from "@matchblade/protocol";
import { waitFor } from "@matchblade/testing";
import { describe, expect, test, vi } from "vitest";
import { useServer } from "../../testing/test-server.ts";
import { hostRules } from "../party/choices.ts";

const site = useServer();

describe("an idle lobby", () => {
  /** Takes over the room's clock. The function counts the patches of so many ticks. */
  function drive(player) {
    const room = site.roomOf(player);
    site.server.services.ticker.remove(room.loop);
    const patches = vi.spyOn(room, "broadcastPatch");
    const patchesIn = (ticks) => {
      patches.mockClear();
      for (let tick = 0; tick < ticks; tick++) room.loop.tick(0, 0);
      return patches.mock.calls.length;
    };
    patchesIn(81 - (room.party.tick % 80));
    return { room, patchesIn };
  }

  test("works and patches once in four seconds, and answers a player at the next tick", async () => {
    const [player] = await site.lobby(1);
    const { room, patchesIn } = drive(player);
    const advance = vi.spyOn(room as any, "tick");
    expect(patchesIn(400)).toBe(5);
    expect(advance).toHaveBeenCalledTimes(5);

    player.link.send("ready", { ready: true });
    await waitFor("the message", () => room.party.leader!.ready);
    expect(patchesIn(1)).toBe(1);
    expect(room.state.stage).toBe("fighting");
    expect(patchesIn(20)).toBe(20);
  });

  test("pings once in eight seconds, and sooner after a ping that got no answer", async () => {
    const [player] = await site.lobby(1);
    const { room, patchesIn } = drive(player);
    const socket = room.clients[0].ref;
    const pings = vi.spyOn(socket, "ping").mockImplementation(() => {});
    const ends = vi.spyOn(socket, "terminate").mockImplementation(() => {});
    let nowMs = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
    const passFourSeconds = (answer) => {
      nowMs += 4000;
      patchesIn(80);
      if (answer) socket.emit("pong");
      return [pings.mock.calls.length, ends.mock.calls.length].join();
    };
    const seen = [true, true, true, true, false, false, false, false].map(passFourSeconds);
    clock.mockRestore();
    ends.mockRestore();
    expect(seen).toEqual(["0,0", "1,0", "1,0", "2,0", "2,0", "3,0", "4,0", "4,1"]);
  });

  test("still shows every second of a wait to start", async () => {
    const players = await site.lobby(2);
    players[0].link.send("ready", { ready: true });
    await waitFor("the wait", () => players[0].link.state.secondsLeft > 0);
    expect(drive(players[0]).patchesIn(40)).toBe(4);
  });
});

describe("a client that keeps rules", () => {
  /** Stores them as a browser does. */
  function browser(text = "null") {
    const store = {
      text,
      read: () => JSON.parse(store.text),
      write: vi.fn((rules) => {
        store.text = JSON.stringify(rules);
      }),
    };
    return store;
  }

  test("is sent them once", async () => {
    const rulesStore = browser();
    const [first] = await site.lobby(1, { rulesStore });
    const bytesBefore = site.server.services.totals.bytesOut;
    const second = await site.join({ raidId: first.link.raidId }, { rulesStore });
    expect(site.server.services.totals.bytesOut - bytesBefore).toBeLessThan(6000);
    expect(rulesStore.write).toHaveBeenCalledTimes(1);
    expect(second.link.rules).toEqual(site.roomOf(first).party.rules);
    expect(second.messages[0]).toEqual({ type: "rules", payload: first.link.rules });
  });

  test("gets and keeps the new ones when the host changes them", async () => {
    const rulesStore = browser();
    const [present] = await site.lobby(1, { rulesStore });
    const stale = browser(rulesStore.text);
    site.set({ rules: { bosses: { gardener: { enrageTicks: 777 } } } });
    await waitFor("the new rules", () => present.link.rules.bosses.gardener.enrageTicks === 777);
    const [returning] = await site.lobby(1, { rulesStore: stale });
    for (const rules of [returning.link.rules, rulesStore.read(), stale.read()]) {
      expect(rulesDigest(rules)).toBe(rulesDigest(hostRules(site.settings)));
    }
  });

  test("gets them again if its copy is damaged", async () => {
    const whole = JSON.stringify(hostRules(site.settings));
    for (const text of [whole.replace("8400", "8401"), "{}", "[]", '"rules"', "7"]) {
      const [player] = await site.lobby(1, { rulesStore: browser(text) });
      expect(player.link.rules).toEqual(hostRules(site.settings));
    }
  });
});
