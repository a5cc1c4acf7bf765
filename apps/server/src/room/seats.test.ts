import { Button, blankInput, Control, FULL_MOVE } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { fastForward } from "../../testing/fast-forward.ts";
import { type Player, ticksPass, useServer } from "../../testing/test-server.ts";

const site = useServer();

const fighter = ({ link }: Player, seat: number) => link.reader.snapshot(link.state)!.fighters[seat];
const controlIs = (watcher: Player, seat: number, control: Control) =>
  waitFor(`control ${control}`, () => fighter(watcher, seat).control === control);

test("a bot holds the seat of a player who drops, and they get the same fighter back, still downed", async () => {
  const [friend, player] = await site.fight(2);
  Object.assign(site.raidOf(player).fighters[1], { health: 0, x: 0.5, z: 0.5 });
  await waitFor("the fall", () => fighter(friend, 1).downed);
  player.link.abandon();
  await controlIs(friend, 1, Control.StandIn);
  expect(friend.link.state.seats[1]).toMatchObject({ occupant: "player", name: "P1", sessionId: "" });
  await expect(site.join({ raidId: player.link.raidId })).rejects.toMatchObject({ reason: "raidFull" });

  const back = await site.join({ raidId: player.link.raidId }, { token: player.link.token, name: "P1" });
  await controlIs(back, 1, Control.Human);
  expect(back.link.seat).toBe(1);
  expect(fighter(back, 1)).toMatchObject({ downed: true, health: 0, x: 0.5 });
});

test("a link whose socket is cut rejoins by itself, and its inputs are acknowledged again", async () => {
  const [, player] = await site.fight(2);
  player.link.sendInput(blankInput());
  player.link.cut();
  await waitFor("the rejoin", () => player.drops.length === 1 && player.link.status === "connected");
  expect(player.link.seat).toBe(1);
  const seq = player.link.sendInput({ ...blankInput(), aim: 77 });
  await waitFor("the ack", () => player.link.input.lastProcessed === seq);
  expect(fighter(player, 1).facing).toBe(77);
});

test("a forged token gets a new guest, not someone's seat", async () => {
  const [player] = await site.fight(1);
  const { raidId, token } = player.link;
  for (const forged of [`${token.slice(0, 17)}${"A".repeat(43)}`, token.slice(0, 16), `${token}.`]) {
    await expect(site.join({ raidId }, { token: forged })).rejects.toMatchObject({ reason: "raidFull" });
  }
  expect(player.link.status).toBe("connected");
});

test("the newest tab has the fighter, and an older one does not take it back, even one that missed the news", async () => {
  const [first] = await site.fight(1);
  const { raidId, token } = first.link;
  const second = await site.join({ raidId }, { token });
  await waitFor("the first tab to end", () => first.ended);
  expect(first).toMatchObject({ ended: "replaced", drops: [] });

  second.link.room.connection.events.onclose = () => {};
  const third = await site.join({ raidId }, { token });
  second.link.cut();
  await waitFor("the second tab to end", () => second.ended);
  expect(second.ended).toBe("replaced");
  expect([third.link.status, third.link.seat, third.drops]).toEqual(["connected", 0, []]);
  expect(site.raidOf(third).fighters).toHaveLength(1);
});

test("someone who joins mid-raid takes over a bot, and one who leaves hands back to a bot", async () => {
  const [host] = await site.fight(1, { bots: true, bossId: "gardener" });
  await controlIs(host, 1, Control.Bot);
  const late = await site.join({ raidId: host.link.raidId }, { name: "Late" });
  await controlIs(host, 1, Control.Human);
  expect([late.link.seat, host.link.state.seats[1].name]).toEqual([1, "Late"]);
  await late.link.leave();
  await controlIs(host, 1, Control.Bot);
  expect(host.link.state.seats[1].occupant).toBe("bot");
});

test("a seat is held only so long, and a raid that all have left is closed", async () => {
  site.set({ server: { seatHoldSeconds: 1 } });
  const [friend, player] = await site.fight(2, { bossId: "gardener" });
  const room = site.roomOf(friend);
  player.link.abandon();
  await fastForward(room, "a bot to take the seat", () => fighter(friend, 1).control === Control.Bot);
  friend.link.abandon();
  await fastForward(room, "the room to close", () => site.server.load().raids === 0);
  const { raidId, token } = friend.link;
  await expect(site.join({ raidId }, { token })).rejects.toMatchObject({ reason: "gone" });
});

test("an idle player is shown as resting until they move", async () => {
  site.set({ server: { idleSeconds: 1 } });
  const [{ link }] = await site.fight(1);
  await waitFor("the rest", () => link.state.seats[0].resting);
  site.set({});
  link.sendInput({ ...blankInput(), moveX: FULL_MOVE });
  await waitFor("the player to be back", () => !link.state.seats[0].resting);
});

test("sending faster does not move faster, and leaves no standing delay", async () => {
  const [player] = await site.fight(1);
  const raid = site.raidOf(player);
  const { walkSpeed, graceSteps } = raid.rules.movement;
  Object.assign(raid.fighters[0], { x: 0.5, z: 0.5 });
  const startTick = raid.tick;
  for (let sent = 0; sent < 200; sent++) player.link.sendInput({ ...blankInput(), moveX: FULL_MOVE });
  await waitFor("every ack", () => player.link.input.lastProcessed === 200);
  const walked = raid.fighters[0].x - 0.5;
  expect(walked).toBeGreaterThan(0);
  expect(walked).toBeLessThanOrEqual((raid.tick - startTick + graceSteps) * walkSpeed + 0.001);
  expect(site.server.totals.trimmedInputs).toBeGreaterThan(150);
});

test("the burst after a stall keeps its presses", async () => {
  const [player] = await site.fight(1);
  await ticksPass(player, 10);
  for (let sent = 0; sent < 30; sent++)
    player.link.sendInput({ ...blankInput(), moveX: 1, buttons: sent === 15 ? Button.Lob : 0 });
  await waitFor("every ack", () => player.link.input.lastProcessed === 30);
  expect(player.events.filter(({ kind }) => kind === "refused")).toHaveLength(1);
});

test("a raid in which nobody does anything is closed", async () => {
  const [player] = await site.lobby(1);
  site.settings.server = { ...site.settings.server, emptyRaidSeconds: 0.5 };
  await fastForward(site.roomOf(player), "the end", () => player.ended);
  expect(player.ended).toBe("expired");
});
