import { Control } from "@matchblade/sim";
import { describe, expect, test } from "vitest";
import { TestParty } from "../../testing/test-party.ts";
import { isIdle, secondsLeft } from "./stages.ts";

describe("ready", () => {
  test.for([{ bossId: "brood" }, { difficulty: "hard" }, { bots: true }] as const)("lapses on %j", (change) => {
    const room = new TestParty();
    const [leader, friend] = room.gather(3);
    room.send(friend, "ready", { ready: true });
    room.send(leader, "choose", change);
    expect([friend.ready, room.notices(friend)]).toEqual([false, ["choicesChanged"]]);
  });

  test("stands when a choice is only confirmed, and is refused if it was meant for earlier choices", () => {
    const room = new TestParty();
    const [leader, friend, slow] = room.gather(3);
    const { revision } = room.party;
    room.send(leader, "choose", { difficulty: "hard" });
    expect(room.send(slow, "ready", { ready: true, revision })).toBe("choicesChanged");
    room.send(friend, "ready", { ready: true, revision: room.party.revision });
    room.send(leader, "choose", { difficulty: "hard" });
    room.send(leader, "ready", { ready: true, revision });
    expect([leader.ready, friend.ready, slow.ready]).toEqual([true, true, false]);
  });
});

test("a private party starts without one who is never ready, once half are", () => {
  const room = new TestParty();
  const [, first, second] = room.gather(3);
  room.send(first, "ready", { ready: true });
  room.pass(70);
  expect([room.party.stage, secondsLeft(room.party)]).toEqual(["lobby", 0]);
  room.send(second, "ready", { ready: true });
  room.tick();
  const seconds = 3 * room.env.settings.server.lobbyWaitSeconds;
  expect(secondsLeft(room.party)).toBe(seconds);
  room.pass(seconds);
  expect(room.party.stage).toBe("fighting");
});

test("a public lobby does not wait for ever for a stranger", () => {
  const room = new TestParty({ kind: "public", server: { lobbyWaitSeconds: 5 } });
  const [keen, , absent] = room.gather(3);
  room.send(keen, "ready", { ready: true });
  room.pass(5);
  expect(room.party.stage).toBe("lobby");
  room.tick();
  expect([room.party.stage, room.party.players[2]]).toEqual(["fighting", absent]);
});

test("a leader who refreshes still leads, and one who stays away neither leads nor holds up the start", () => {
  const room = new TestParty();
  const [leader, friend] = room.gather(2);
  room.drop(leader);
  room.send(friend, "ready", { ready: true });
  room.pass(7);
  expect([room.party.stage, room.party.leader]).toEqual(["lobby", leader]);
  room.pass(3);
  expect([room.party.stage, room.party.leader]).toEqual(["fighting", friend]);
  expect(room.party.running?.raid.fighters[0].control).toBe(Control.StandIn);
});

test("a party is idle only while no clock runs in it", () => {
  const room = new TestParty();
  const [leader, friend] = room.gather(2);
  const isIdleOnceShown = () => isIdle({ ...room.party, isChanged: false });
  expect([isIdle(room.party), isIdleOnceShown()]).toEqual([false, true]);
  room.drop(friend);
  expect(isIdleOnceShown()).toBe(false);
  room.join("P1");
  room.send(leader, "ready", { ready: true });
  room.tick();
  expect(isIdleOnceShown()).toBe(false);
});

test("a party expires once nobody has done anything for emptyRaidSeconds", () => {
  const room = new TestParty({ server: { emptyRaidSeconds: 60 } });
  const [player] = room.gather(1);
  room.pass(50);
  room.send(player, "chat", { text: "Still here" });
  room.pass(60);
  expect(room.hasExpired).toBe(false);
  room.pass(1);
  expect(room.hasExpired).toBe(true);
});
