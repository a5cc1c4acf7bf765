import { LocalPresence } from "@colyseus/core";
import { afterEach, expect, test, vi } from "vitest";
import { Fleet } from "./fleet.ts";

afterEach(() => vi.useRealTimers());

async function twoNodes() {
  vi.useFakeTimers();
  const presence = new LocalPresence();
  const [a, b] = ["a", "b"].map(
    (id) => new Fleet(presence, id, async (order) => ({ ok: true, message: `${id} did ${order}` })),
  );
  await Promise.all([a.listen(), b.listen()]);
  const report = async (fleet, players) => {
    fleet.report({ id: fleet.ownId, name: fleet.ownId }, { players });
    await vi.advanceTimersByTimeAsync(0);
  };
  return { a, b, report };
}

test("a node sees another's load, then marks it silent, then forgets it", async () => {
  const { a, b, report } = await twoNodes();
  const seen = () => a.nodes().map(({ name, silent, samples }) => [name, silent, samples.at(-1).players]);
  await report(b, 7);
  await report(a, 1);
  expect(seen()).toEqual([
    ["a", false, 1],
    ["b", false, 7],
  ]);
  await vi.advanceTimersByTimeAsync(10_000);
  await report(a, 2);
  expect(seen()).toEqual([
    ["a", false, 2],
    ["b", true, 7],
  ]);
  await vi.advanceTimersByTimeAsync(60_000);
  await report(a, 3);
  expect(seen()).toEqual([["a", false, 3]]);
});

test("it keeps fifteen minutes of samples", async () => {
  const { a, report } = await twoNodes();
  for (let players = 1; players <= 500; players++) await report(a, players);
  expect(a.nodes()[0].samples.map(({ players }) => players)).toEqual(
    Array.from({ length: 450 }, (_, index) => 51 + index),
  );
});

test("an order reaches only the node that it names, and one that nobody answers fails", async () => {
  const { a } = await twoNodes();
  const outcomes = Promise.all([a.order("a", "reload"), a.order("b", "drain"), a.order("c", "drain")]);
  await vi.advanceTimersByTimeAsync(12_000);
  expect((await outcomes).map(({ message }) => message)).toEqual([
    "a did reload",
    "b did drain",
    "The node did not answer.",
  ]);
});
