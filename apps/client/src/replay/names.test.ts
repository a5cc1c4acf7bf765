import { Control } from "@matchblade/sim";
import { expect, test } from "vitest";
import { namesAt } from "./names.ts";

const rows = {
  fighters: [{ name: "Late" }],
  others: [
    { name: "Early", seat: 0 },
    { name: "Moss", seat: 0, bot: true },
  ],
};
const nameAt = (summary: any, tick: number, control: Control) =>
  namesAt(summary, { tick, fighters: [{ seat: 0, control }] } as any)[0];

test("a replay names whoever played the seat at that tick", () => {
  const handovers = [
    { tick: 1, seat: 0, row: 1 },
    { tick: 50, seat: 0, row: 0 },
  ];
  const summary = { ...rows, handovers };
  expect(nameAt(summary, 0, Control.Human)).toBe("Early");
  expect(nameAt(summary, 20, Control.StandIn)).toBe("Early");
  expect(nameAt(summary, 49, Control.Bot)).toBe("Moss");
  expect(nameAt(summary, 50, Control.Human)).toBe("Late");
});

test("a replay with no handovers still keeps a latecomer's name off the bot's play", () => {
  expect([nameAt(rows, 5, Control.Bot), nameAt(rows, 60, Control.Human)]).toEqual(["Moss", "Late"]);
});
