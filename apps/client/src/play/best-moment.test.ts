import { BOSS_ID, Control, Outcome } from "@matchblade/sim";
import { expect, test } from "vitest";
import { BestMoment } from "./best-moment.ts";

const [ME, FRIEND] = [1, 2];
const match = (by, size, cascade = 0) => ({ kind: "match", by, size, cascade });
const lob = (by, bomb, tile) => ({ kind: "bombLobbed", by, bomb, tile });
const blast = (tile, damage, amount) => [
  { kind: "blast", tile, damage },
  { kind: "heartHit", amount },
];
const BOMBS = [
  { id: 10, damage: 4 },
  { id: 11, damage: 9 },
];

/** Each list of events is one tick, counted from 1. The raid has this outcome after the last. */
function bestOf(ticks, { outcome = Outcome.Running, control = Control.Human } = {}) {
  const moments = new BestMoment();
  for (const [index, events] of ticks.entries()) {
    const view = { tick: index + 1, fighters: [{ id: ME, control }], bombs: BOMBS, outcome: Outcome.Running };
    moments.watch(index === ticks.length - 1 ? { ...view, outcome } : view, events, 0);
  }
  return moments.best;
}

test("the largest of a player's own matches is kept, and the first of equals", () => {
  const ticks = [[match(ME, 3)], [match(ME, 5)], [match(FRIEND, 7)], [match(ME, 6, 1)], [match(ME, 5)]];
  expect(bestOf(ticks)).toEqual({ kind: "match", amount: 5, tick: 2 });
  expect(bestOf(ticks, { control: Control.StandIn })).toBeUndefined();
});

test("a blast counts for whoever lobbed it, and most if it wins the raid", () => {
  const lobs = [lob(ME, 10, 30), lob(FRIEND, 11, 30)];
  const won = { outcome: Outcome.Victory };
  expect(bestOf([lobs, [...blast(30, 4, 3), ...blast(30, 9, 9)]], won)).toEqual({ kind: "blast", amount: 3, tick: 2 });
  expect(bestOf([[match(ME, 5)], lobs, blast(30, 4, 1)], won)).toEqual({ kind: "lastBlast", amount: 1, tick: 3 });
  expect(bestOf([lobs, [{ kind: "turnEnded" }], blast(30, 4, 3)])).toBeUndefined();
  expect(bestOf([lobs, blast(30, 4, 0)])).toBeUndefined();
});

test("reviving a friend and breaking the guard count, but getting up alone and a friend's blow do not", () => {
  const stagger = (by) => [{ kind: "hit", by, target: BOSS_ID }, { kind: "staggered" }];
  const revive = (target) => [{ kind: "revived", by: ME, target }];
  const kinds = [stagger(ME), stagger(FRIEND), revive(FRIEND), revive(ME)].map((events) => bestOf([events])?.kind);
  expect(kinds).toEqual(["stagger", undefined, "revive", undefined]);
});
