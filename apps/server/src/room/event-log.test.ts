import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { fastForward } from "../../testing/fast-forward.ts";
import { RawClient } from "../../testing/raw-client.ts";
import { useServer } from "../../testing/test-server.ts";
import { EventLog } from "./event-log.ts";

const site = useServer();
const guestOf = ({ token }) => token.split(".")[0];
const told = (events) => events.map(({ event, kind, reason }) => `${event ?? kind} ${reason ?? ""}`.trim());
const logged = (guestId) => told(site.events.filter((line) => line.guestId === guestId));

test("a guest's evening is in the log and in their history, which outlives a restart until it is erased", async () => {
  const [host, friend] = await site.fight(2);
  const { raidId, token } = friend.link;
  const guestId = guestOf(friend.link);
  friend.link.abandon();
  await waitFor("the drop", () => logged(guestId).length === 3);
  await site.join({ raidId }, { token, name: "P1" });
  await site.server.raids.kick(guestId);
  await site.reserve(`joinById/${raidId}`, { token, name: "P1" });
  await host.link.leave();
  await waitFor("the leave", () => logged(guestOf(host.link)).includes("left quit"));

  const evening = ["joined", "fightBegan", "dropped closedByClient", "joined", "dropped kicked", "refused kicked"];
  expect(logged(guestId)).toEqual(evening);
  for (const line of site.events.filter((each) => each.guestId === guestId))
    expect(line).toMatchObject({ raidId, name: "P1", address: "127.0.0.1" });
  expect(Object.fromEntries(site.server.totals.drops)).toEqual({ closedByClient: 1, kicked: 1 });

  await waitFor(
    "storage",
    async () => (await site.server.store.ask("latestGuestEvents", guestOf(host.link))).length === 3,
  );
  await site.server.close();
  await site.start();
  expect(told(await site.server.events.of(guestId))).toEqual(evening.toReversed());
  await site.server.store.ask("eraseGuest", guestId);
  expect(await site.server.events.of(guestId)).toEqual([]);
  expect(await site.server.events.of(guestOf(host.link))).toHaveLength(3);
});

test.for([
  ["pageClosed", (raw) => raw.socket.close(1001)],
  ["connectionLost", (raw) => raw.socket.terminate()],
  ["timedOut", () => {}],
  ["badFrames", (raw) => raw.send([99, 99])],
] as const)("a socket that ends is put down to %s", async ([reason, end]) => {
  const seat = await site.reserve("create/raid");
  const raw = new RawClient(site.url, seat, { autoPong: reason !== "timedOut" });
  end(await (await raw.join()).hasState());
  await fastForward(site.server.services.rooms.get(seat.roomId), "the drop", () => logged(guestOf(seat)).length === 2);
  expect(logged(guestOf(seat))).toEqual(["joined", `dropped ${reason}`]);
});

test("a load test writes nothing, but a player cannot hide by claiming to be one", async () => {
  await site.fight(2, { loadTest: "mixed" });
  await site.reserve("joinById/00000000", { loadTest: "mixed" });
  expect(site.events).toEqual([]);
  site.set({ server: { trustedProxies: ["loopback"] } });
  await site.lobby(1, { loadTest: "mixed" });
  expect(told(site.events)).toEqual(["joined"]);
});

test("a flood of refusals is cut short and summed up, and crowds out nobody else", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const log = { info: vi.fn(), warn: vi.fn() };
  const events = new EventLog(log as any, { add() {} });
  const from = (address) => ({ address, limitKey: address });
  for (let count = 0; count < 1000; count++) events.record("refused", from("192.0.2.1"), "", "rateLimited");
  expect(log.info).toHaveBeenCalledTimes(30);
  for (let count = 0; count < 1000; count++) events.record("refused", from(`2001:db8:${count}::`), "", "gone");
  events.record("joined", from("192.0.2.1"), "");
  expect(log.info).toHaveBeenCalledTimes(301);
  vi.advanceTimersByTime(60_000);
  expect(log.warn.mock.calls.map(([line]) => line)).toEqual([{ leftOut: { rateLimited: 970, gone: 730 } }]);
  events.record("refused", from("192.0.2.1"), "", "gone");
  expect(log.info).toHaveBeenCalledTimes(302);
});
