import { Control } from "@matchblade/sim";
import { describe, expect, test } from "vitest";
import { TestParty } from "../../testing/test-party.ts";
import { kick } from "./admission.ts";
import { waitingMembers } from "./seats.ts";

describe("a kick", () => {
  test("for a guest who has left spares the seat's next holder", () => {
    const room = new TestParty();
    const [leader, gone] = room.gather(2);
    room.leave(gone);
    const next = room.join("Next");
    expect(room.send(leader, "kick", { guestId: "P1", seat: 1 })).toBe("nobodyToReport");
    expect(room.party.players[1]).toBe(next);
  });

  test("by a moderator cannot be undone", () => {
    const room = new TestParty();
    const [leader] = room.gather(2);
    kick(room.party, room.env, "P1", "kicked");
    room.send(leader, "unkick", { guestId: "P1" });
    expect(room.reserve("P1")).toBe("kicked");
  });
});

test.for(["drop", "leave"] as const)("a guest's limit on chat and pings outlasts a %s", (goAway) => {
  const room = new TestParty();
  const [, pest] = room.gather(2);
  const answers = Array.from({ length: 7 }, () => room.send(pest, "chat", { text: "spam" }));
  expect(answers.indexOf("sendingTooQuickly")).toBe(6);
  room[goAway](pest);
  expect(room.send(room.join("P1"), "ping", { x: 1, z: 1 })).toBe("sendingTooQuickly");
});

test("a guest who asks again keeps one reservation, which lapses all the same", () => {
  const room = new TestParty();
  room.gather(1);
  const sessionId = () => (room.reserve("Slow") as any).ticket.sessionId;
  const first = sessionId();
  room.pass(9);
  expect(sessionId()).toBe(first);
  room.pass(2);
  expect(room.party.members).toHaveLength(1);
});

describe("a host who is away sending the invite", () => {
  test("still leads when the friend arrives, however long that took", () => {
    const room = new TestParty();
    const [host] = room.gather(1);
    room.drop(host);
    room.pass(200);
    room.join("Friend");
    room.pass(30);
    expect([room.hasExpired, room.party.leader]).toEqual([false, host]);
  });

  test.for([70, 700])("lends the lead when they stay away %i s, and has it back", (seconds) => {
    const room = new TestParty();
    const [host, friend] = room.gather(2);
    room.drop(host);
    room.pass(70);
    expect(room.party.leader).toBe(friend);
    expect(room.send(friend, "kick", { guestId: "P0" })).toBe("hostCannotBeKicked");
    room.pass(seconds - 70);
    const back = room.join("P0");
    expect(room.party.leader).toBe(back);
  });
});

test("a seat in a raid is held for seatHoldSeconds, and a party that all have left expires", () => {
  const room = new TestParty({ server: { seatHoldSeconds: 3 } });
  const [friend, player] = room.fight(2);
  const control = () => room.party.running?.raid.fighters[1].control;
  room.drop(player);
  room.pass(3);
  expect([control(), room.reserve("Stranger")]).toEqual([Control.StandIn, "raidFull"]);
  room.pass(1);
  expect([control(), room.hasExpired]).toEqual([Control.Bot, false]);
  room.drop(friend);
  room.pass(4);
  expect(room.hasExpired).toBe(true);
});

test("a late friend takes the fighter of one who leaves, and no more wait than the next raid has seats for", () => {
  const room = new TestParty();
  const [host, leaver] = room.fight(2);
  const [first, second] = ["First", "Second"].map((guestId) => room.join(guestId, { queue: true }));
  expect(room.notices(host)).toEqual(["waitsForSeat", "waitsForSeat"]);
  expect(room.reserve("Third", { queue: true })).toBe("raidFull");
  room.leave(leaver);
  expect([room.party.players[1], waitingMembers(room.party)]).toEqual([first, [second]]);
  room.lose();
  expect([room.party.players[2], room.party.results?.rows.length]).toEqual([second, 2]);
});

test("quick play passes over a party for five minutes after the guest left it, but its invite does not", () => {
  const room = new TestParty({ kind: "public" });
  room.leave(room.gather(2)[1]);
  room.pass(299);
  expect(room.reserve("P1", { quick: true })).toBe("raidFull");
  room.leave(room.join("P1"));
  room.pass(301);
  expect(room.reserve("P1", { quick: true })).toMatchObject({ guestId: "P1" });
});

test("a muted guest cannot rename themselves by coming back", () => {
  const room = new TestParty();
  room.gather(2);
  room.muted.add("P1");
  room.leave(room.join("P1", { name: "Rude" }));
  expect(room.join("P1", { name: "Ruder" }).name).toBe("P1");
});
