import { getMessageBytes, Protocol } from "@colyseus/core";
import { type Brain, createBrain } from "@matchblade/bots";
import { readReplay } from "@matchblade/protocol/replay";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { RawClient } from "../../testing/raw-client.ts";
import { type Player, ticksPass, useServer } from "../../testing/test-server.ts";
import { verifyReplay } from "../persistence/replays/verify.ts";

const journey = {
  bomb: {
    bossChanges: { heart: 1 },
    changes: { bombs: { oneShotProtection: false }, turns: { calmTicks: 20, clashTicks: 20 } },
  },
};
const site = useServer({ server: { countdownSeconds: 1 }, rules: { journey } });

async function api(path: string, token = "", body?: object): Promise<any> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`${site.url}api/${path}`, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  return path.startsWith("replays") ? response.status === 200 && readReplay(await response.bytes()) : response.json();
}

const resultOf = ({ messages }: Player): any => messages.findLast(({ type }) => type === "result")?.payload;

test("two friends win a fight through a restart, and get its stars and a true replay", async () => {
  let plays = false;
  const playing = () => {
    let brain: Brain | undefined;
    return {
      onPatch(link) {
        if (!plays || link.state.stage !== "fighting") return;
        brain ??= createBrain({ seat: link.seat, seed: 1, skill: "expert", habits: { savesBombs: false } }, link.rules);
        link.sendInput(brain.think(link.reader.refresh(link.state)));
      },
    };
  };
  const host = await site.join({ create: "private" }, { journey: "bomb", ...playing() });
  await ticksPass(host, 2);
  const { raidId, token, state } = host.link;
  const alone = state.fightId;
  const friend = await site.join({ raidId }, playing());
  await waitFor("the friend's fighter", () => friend.link.seat === 1 && friend.link.state.fightId !== alone);
  await ticksPass(friend, 2);
  const { fightId } = friend.link.state;
  expect(await api("raids")).toEqual({ raids: [] });

  await site.server.close();
  await site.start();
  plays = true;
  await waitFor("the win", () => resultOf(host) && resultOf(friend) && host.link.state.journey === "dodge");
  const { summary, placing } = resultOf(host);
  expect([placing, summary.id, summary.journey.stars[0]]).toEqual(["journey", fightId, "win"]);
  const replay = await waitFor("the replay", () => api(`replays/${fightId}`));
  expect([verifyReplay(replay).message, replay.frameAt(1).view.journeyId]).toEqual([
    expect.stringMatching(/^Verified/),
    "bomb",
  ]);

  const { stars } = summary.journey;
  expect(await api("me/journey", token)).toMatchObject({ fights: { bomb: { stars, tries: 2 } }, next: "dodge" });
  const { code } = await api("me/recovery", friend.link.token, {});
  const recovered = await api("recover", "", { code });
  expect(await api("me/journey", recovered.token)).toMatchObject({ fights: { bomb: { stars, tries: 1 } } });
  expect(await site.server.store.ask("listBoards")).toEqual([]);
});

test("a client's first rules are those of a fight that began while its socket was opening", async () => {
  const seat = await site.reserve("create/raid", { journey: "bomb" });
  const raw = new RawClient(site.url, seat);
  const { party, state } = site.server.services.rooms.get(seat.roomId)!;
  await waitFor("the fight", () => state.tick > 0);
  await raw.join();
  await waitFor("the first message", () => raw.frames.length > 2);
  expect(party.rules.turns.calmTicks).toBe(20);
  expect(raw.frames[2].equals(getMessageBytes.raw(Protocol.ROOM_DATA, "rules", party.rules))).toBe(true);
  raw.socket.close();
});

test("the server lists its fights, and quick play opens none", async () => {
  site.set({ rules: { journey: { dodge: { offered: false } } } });
  const { journey: fights } = await api("info");
  expect(fights.slice(0, 2)).toMatchObject([{ id: "bomb", appearance: { look: "dummy" } }, { id: "guard" }]);
  expect(await site.reserve("joinOrCreate/raid", { journey: "bomb" })).toMatchObject({ textCode: "journeyIsPrivate" });
  expect(await site.reserve("create/raid", { journey: "dodge" })).toMatchObject({ textCode: "noSuchFight" });
});
