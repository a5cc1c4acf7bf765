import { once } from "node:events";
import { createServer } from "node:net";
import { guestIdOf } from "@matchblade/protocol";
import { Control } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { type Changes, type Player, TestServer, ticksPass } from "../testing/test-server.ts";
import { startServer } from "./server.ts";

async function started(changes: Changes = {}) {
  const site = new TestServer(changes);
  await site.start();
  onTestFinished(async () => {
    site.clear();
    await site.server.close();
  });
  return site;
}

const notices = ({ messages }: Player) =>
  messages.flatMap((message) => (message.type === "notice" ? [message.payload.kind] : []));

test("a port in use gives one line, and leaves the data folder free", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const { port } = squatter.address() as any;
  const site = new TestServer({ server: { port } });
  const log: any = { child: () => log, info() {}, warn() {}, error() {}, debug() {} };
  await expect(startServer({ settings: site.settings, log })).rejects.toThrow(
    new RegExp(`^Port ${port} is already in use[^\n]*$`),
  );
  squatter.close();
  await site.start();
  await site.server.close();
});

test("a drain refuses new raids and lets a refresh in; after a restart the same guests go on with the same fight", async () => {
  const site = await started({ server: { recovery: { stragglerSeconds: 100 } } });
  const [waiting] = await site.lobby(1);
  const [first, second, third] = await site.fight(3, { bossId: "gardener" });
  const { raidId, state } = first.link;
  const { fightId } = state;
  const drained = site.server.drain(60_000);

  await waitFor("the news", () => [waiting, first].every((player) => notices(player).includes("draining")));
  expect([(await fetch(`${site.url}readyz`)).status, (await fetch(`${site.url}healthz`)).status]).toEqual([503, 200]);
  await expect(site.join("quick")).rejects.toMatchObject({ reason: "draining" });
  const refreshed = await site.join({ raidId }, { token: second.link.token });
  await ticksPass(refreshed, 3);

  await site.server.close();
  await drained;
  await waitFor("the drops", () => [first, refreshed, third].every(({ drops }) => drops[0] === "moving"));
  const lastTick = first.link.state.tick;
  third.link.abandon();
  await site.start();
  await waitFor("two to be back", () => [first, refreshed].every(({ link }) => link.status === "connected"));
  await waitFor("the wait for the third", () => first.link.state.secondsLeft > 0);
  expect(first.link.state).toMatchObject({ stage: "waiting", tick: lastTick });
  site.roomOf(first).party.deadlineTick! -= 100 * 20;
  await waitFor(
    "play to go on",
    () => refreshed.link.status === "connected" && refreshed.link.state.tick > lastTick + 2,
  );
  expect([first.link.seat, refreshed.link.seat]).toEqual([0, 1]);
  expect(first.link.state).toMatchObject({ raidId, fightId, kind: "private", leaderSeat: 0 });
  expect(site.raidOf(first).fighters.map(({ control }) => control)).toEqual([
    Control.Human,
    Control.Human,
    Control.StandIn,
  ]);
  expect(site.logs).toEqual([]);
});

test("an operator can list, announce, kick, ban and close", async () => {
  const site = await started();
  const { raids, store } = site.server;
  const [stays, kicked, banned] = await site.fight(3);
  const { raidId } = stays.link;
  expect(site.server.load()).toMatchObject({ raids: 1, fights: 1, players: 3 });
  const [report] = await raids.list();
  expect(report).toMatchObject({ raidId, stage: "fighting", kind: "private", heartShare: 1 });
  expect(report.people[1]).toMatchObject({ seat: 1, name: "P1", address: "127.0.0.1", connected: true });

  await raids.announce("Hello");
  expect(await raids.kick(guestIdOf(kicked.link.token))).toBe(1);
  await store.bans.add({ guestId: guestIdOf(banned.link.token), reason: "rude" });
  await waitFor("both to go", () => kicked.ended && banned.ended);
  expect([kicked.ended, banned.ended, notices(stays)]).toEqual(["kicked", "banned", ["announcement"]]);
  await expect(site.join("quick", { token: banned.link.token })).rejects.toThrow("banned from this server: rude");

  expect([await raids.close("00000000"), await raids.close(raidId)]).toEqual([false, true]);
  await waitFor("the close", () => stays.ended);
  expect(stays.ended).toBe("closed");
});

test("a link that hears nothing from its room drops the socket and rejoins", async () => {
  const site = await started();
  const [player] = await site.fight(1);
  site.roomOf(player).clients[0].raw = () => {};
  await waitFor("the rejoin", () => player.drops.length > 0 && player.link.status === "connected");
  await ticksPass(player, 2);
  expect(player.drops).toEqual(["unreachable"]);
});

test("a server that is down, or is something else, has its own message", async () => {
  const site = await started();
  await expect(site.join("quick", { url: `${site.url}elsewhere/` })).rejects.toMatchObject({ reason: "notMatchblade" });
  await site.server.close();
  await expect(site.join("quick")).rejects.toMatchObject({ reason: "unreachable" });
});
