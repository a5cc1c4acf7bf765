import { Control, Outcome } from "@matchblade/sim";
import { expect, test } from "vitest";
import { TestParty } from "../../testing/test-party.ts";
import { readSavedRoom, restoreParty, saveParty } from "./saved-party.ts";
import { endRaid } from "./stages.ts";

function journey(id = "bomb", options = {}) {
  const room = new TestParty({ bots: true, bossId: "brood", server: { countdownSeconds: 3, idleSeconds: 1 } });
  const host = room.join("host");
  room.send(host, "choose", { journey: id, ...options });
  room.tick();
  const raid = () => room.party.running!.raid;
  const win = () => {
    raid().outcome = Outcome.Victory;
    endRaid(room.party, room.env, raid(), "fight", undefined);
  };
  return { room, party: room.party, host, raid, win };
}

test("a fight begins at once with no bots, and none stands in for a player who is idle or away", () => {
  const { room, party, host, raid } = journey();
  expect([party.stage, raid().journeyId]).toEqual(["fighting", "bomb"]);
  room.pass(10);
  room.drop(host);
  room.pass(2);
  expect(raid().fighters).toMatchObject([{ control: Control.Human }]);
});

test("one message tries a lost fight again, and goes on from a won one", () => {
  const { room, party, host, raid, win } = journey();
  room.lose();
  room.pass(5);
  expect([party.stage, party.choices.journey]).toEqual(["results", "bomb"]);
  room.send(host, "ready", { ready: true });
  room.tick();
  expect([party.stage, raid().journeyId]).toEqual(["fighting", "bomb"]);
  win();
  room.send(host, "ready", { ready: true });
  room.tick();
  expect([party.stage, raid().journeyId]).toEqual(["fighting", "dodge"]);
});

test("the last fight is followed by itself, and the party's own raid comes back when it leaves", () => {
  const { room, party, host, win } = journey("mirror");
  win();
  expect(party.choices).toMatchObject({ journey: "mirror", bossId: "mirror" });
  room.send(host, "choose", { journey: "" });
  expect(party.choices).toMatchObject({ journey: "", bossId: "brood", bots: true });
  room.pass(1);
  expect(party.stage).toBe("results");
});

test("a party that gathers waits until it is ready, also after a restart", () => {
  const { room, party, raid } = journey("guard", { gather: true });
  room.join("friend");
  room.pass(1);
  expect(party.stage).toBe("lobby");
  expect(restoreParty("RAID", readSavedRoom(saveParty(party), false), room.env).choices).toEqual(party.choices);
  room.begin();
  expect([party.stage, raid().journeyId, raid().fighters.length]).toEqual(["fighting", "guard", 2]);
});

test("a friend who comes starts the fight again together, and a helper holds their seat while they are away", () => {
  const { room, party, host, raid } = journey();
  room.pass(3);
  room.reserve("noShow");
  room.tick();
  expect(raid().tick).toBeGreaterThan(60);
  room.pass(11);
  const friend = room.join("friend");
  room.tick();
  expect([party.stage, raid().tick, raid().fighters.length]).toEqual(["fighting", 0, 2]);
  expect(room.notices(host)).toEqual(["restartsForFriend"]);
  room.leave(friend);
  room.pass(1);
  expect(raid().fighters[1].control).toBe(Control.Bot);
  room.join("friend");
  room.tick();
  expect([raid().tick, raid().fighters[1].control]).toEqual([21, Control.Human]);
});

test("a friend who comes to a fight that is nearly won watches it, and plays the next", () => {
  const { room, host, raid, win } = journey();
  raid().boss.heart = 2;
  room.join("friend");
  room.tick();
  expect([raid().fighters.length, room.notices(host)]).toEqual([1, ["waitsForSeat"]]);
  win();
  room.begin();
  expect([raid().journeyId, raid().fighters.length]).toEqual(["dodge", 2]);
});

test("a fight that does not exist, one with a raid's choices, and one in a public room are refused", () => {
  const [own, open] = [new TestParty(), new TestParty({ kind: "public" })];
  const host = own.join("host");
  expect(own.send(host, "choose", { journey: "constructor" })).toBe("noSuchFight");
  expect(own.send(host, "choose", { journey: "bomb", difficulty: "easy" })).toBe("journeyIsFixed");
  expect(open.send(open.join("host"), "choose", { journey: "bomb" })).toBe("journeyIsPrivate");
});
