import { sentence } from "@matchblade/protocol";
import { expect, test } from "vitest";
import { TestParty } from "../../testing/test-party.ts";
import { answerReport } from "./chat.ts";

test("a report holds the thirty lines before it and the ten after", () => {
  const room = new TestParty();
  const [victim, rude] = room.gather(2);
  const sayLines = (from: number, to: number) => {
    for (let line = from; line < to; line++) {
      room.send(rude, "chat", { text: String(line) });
      room.pass(1);
    }
  };
  sayLines(0, 40);
  room.send(victim, "report", { guestId: "P1" });
  sayLines(40, 60);
  const lines = room.party.chat.reports[0].chat.map(({ text }) => Number(text));
  expect(lines).toEqual(Array.from({ length: 40 }, (_, index) => 10 + index));
});

test("a report can be repeated only if it was refused, or after five minutes", () => {
  const room = new TestParty();
  const [victim] = room.gather(2);
  const report = () => room.send(victim, "report", { guestId: "P1" });
  expect([report(), report()]).toEqual([undefined, "alreadyReported"]);
  answerReport(room.party, victim, room.party.chat.reports[0], sentence("tooManyReports"));
  expect([report(), report()]).toEqual([undefined, "alreadyReported"]);
  room.pass(300);
  expect(report()).toBeUndefined();
});
