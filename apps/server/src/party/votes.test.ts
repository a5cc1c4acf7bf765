import { expect, test } from "vitest";
import { TestParty } from "../../testing/test-party.ts";

const AGAINST_LEADER = { guestId: "P0" };

test("two votes remove a leader for good, who can dodge them neither by kicking nor by dropping", () => {
  const room = new TestParty({ kind: "public" });
  const [leader, first, second] = room.gather(3);
  room.send(first, "vote", AGAINST_LEADER);
  room.send(first, "vote", AGAINST_LEADER);
  expect(room.notices(leader)).toEqual(["voteBegan"]);
  expect(room.send(leader, "kick", { guestId: "P1" })).toBe("noKickDuringVote");
  room.drop(leader);
  room.pass(10);
  room.send(second, "vote", AGAINST_LEADER);
  expect(room.notices(first)).toEqual(["voteBegan", "votePassed"]);
  expect(room.reserve("P0")).toBe("kicked");
  expect(room.party).toMatchObject({ hostId: "P1", removed: [] });
});

test("one vote fails, and its caller must wait, even after leaving and coming back", () => {
  const room = new TestParty({ kind: "public" });
  const [leader, pest] = room.gather(3);
  room.send(pest, "vote", AGAINST_LEADER);
  room.pass(31);
  expect(room.notices(leader)).toEqual(["voteBegan", "voteFailed"]);
  room.leave(pest);
  expect(room.send(room.join("P1"), "vote", AGAINST_LEADER)).toBe("voteTooSoon");
});

test("a vote needs a public party, its leader as the subject, and two others", () => {
  const friends = new TestParty();
  expect(friends.send(friends.gather(3)[1], "vote", AGAINST_LEADER)).toBe("voteOnlyOnLeader");
  const strangers = new TestParty({ kind: "public" });
  const [, other] = strangers.gather(2);
  expect(strangers.send(other, "vote", AGAINST_LEADER)).toBe("voteNeedsTwo");
  expect(strangers.send(other, "vote", { guestId: "P1" })).toBe("voteOnlyOnLeader");
});
