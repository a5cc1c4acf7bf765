import { fetchOpenRaids } from "@matchblade/protocol/link";
import { Button, blankInput, Control, isDrafting, NO_CHOICE, Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { type Player, useServer } from "../../testing/test-server.ts";

const site = useServer({ server: { idleSeconds: 1, countdownSeconds: 3 } });

/** A room that is off the server's clock, so that it plays only when the test ticks it. */
async function openGauntlet(size: number, options = {}) {
  const players = [await site.join({ create: "public" }, { mode: "gauntlet", ...options })];
  while (players.length < size) players.push(await site.join({ raidId: players[0].link.raidId }));
  const room = site.roomOf(players[0]);
  site.server.services.ticker.remove(room.loop);
  for (const member of room.party.members) member.ready = true;
  room.party.isChanged = true;
  room.loop.tick(0, 0);
  const raid = site.raidOf(players[0]);
  const tick = (count = 1) => Array.from({ length: count }, () => room.loop.tick(0, 0));
  const endDraft = () => {
    while (isDrafting(raid)) tick();
  };
  const win = () => {
    raid.boss.heart = 0;
    tick();
  };
  return { players, room, raid, tick, endDraft, win };
}

/** Resolves once the room has read all that these players sent. */
const heard = (...players: Player[]) =>
  Promise.all(players.map(({ link }) => new Promise((resolve) => link.room.ping(resolve))));
const refusals = ({ messages }: Player) =>
  messages.flatMap(({ type, payload }: any) =>
    type === "notice" && payload.kind === "refused" ? payload.textCode : [],
  );
const fightLines = () =>
  site.events
    .filter(({ event }) => event.startsWith("fight"))
    .map(({ event, bossId, reason }) => [event, bossId, reason]);

test("each fight has the boss that was voted for and the relic that was picked, and is logged and counted once", async () => {
  const { totals } = site.server.services;
  const before = { ...totals };
  const { players, room, raid, tick, endDraft, win } = await openGauntlet(1);
  const [player] = players;
  const { fightId } = room.state;
  expect([room.state.stage, fightLines()]).toEqual(["fighting", []]);

  const picked = [];
  const fought = [];
  for (let fight = 0; fight < 3; fight++) {
    const [boss, relic] = [raid.bossOffers[1], raid.fighters[0].relicOffers[2]];
    player.link.send("voteBoss", { boss: raid.bossOffers[0] });
    player.link.send("voteBoss", { boss });
    player.link.send("pickRelic", { relic });
    await heard(player);
    tick();
    expect(raid.draftEndTick - raid.tick).toBe(raid.rules.gauntlet.settleTicks);
    endDraft();
    picked.push(relic);
    fought.push(Object.keys(raid.rules.bosses)[boss]);
    expect([raid.bossId, raid.fighters[0].relics]).toEqual([fought[fight], picked]);
    if (fight === 1) {
      await expect.poll(() => fetchOpenRaids(site)).toMatchObject([{ mode: "gauntlet", bossId: fought[1] }]);
    }
    win();
  }
  await waitFor("the results", () => player.link.state.stage === "results");
  expect([raid.outcome, player.link.state.fightId]).toEqual([Outcome.Victory, fightId]);
  expect(player.link.reader.snapshot(player.link.state)!.fighters[0].relics).toEqual(picked);
  expect(fightLines()).toEqual(
    fought.flatMap((bossId) => [
      ["fightBegan", bossId, undefined],
      ["fightEnded", bossId, "victory"],
    ]),
  );
  expect([totals.fightsBegun - before.fightsBegun, totals.fightsFinished - before.fightsFinished]).toEqual([3, 3]);
  expect(player.verdicts).not.toContain(false);
  expect(site.logs).toEqual([]);
});

test("a room that is closed in a draft logs the end of no fight", async () => {
  const { room, endDraft, win } = await openGauntlet(1);
  endDraft();
  win();
  room.close("closed");
  expect(fightLines().map(([event, , reason]) => [event, reason])).toEqual([
    ["fightBegan", undefined],
    ["fightEnded", "victory"],
  ]);
});

test("a choice that is not on offer is refused, a late one is ignored, and a flood crowds out nobody's", async () => {
  const { players, raid, tick, endDraft } = await openGauntlet(2);
  const [troll, friend] = players;
  const spectator = await site.join({ raidId: troll.link.raidId }, { spectate: true });
  const [own, friends] = raid.fighters.map(({ relicOffers }) => relicOffers);
  const unoffered = [0, 1, 2, 3].find((relic) => !own.includes(relic))!;
  troll.link.send("pickRelic", { relic: unoffered });
  troll.link.send("voteBoss", { boss: 2 ** 40 });
  troll.link.send("pickRelic", { relic: "flint" as any });
  troll.link.send("voteBoss", { boss: -1 });
  spectator.link.send("voteBoss", { boss: raid.bossOffers[0] });
  for (let count = 0; count < 60; count++) troll.link.send("pickRelic", { relic: own[count % 3] });
  await heard(troll, spectator);
  friend.link.send("pickRelic", { relic: friends[1] });
  friend.link.send("voteBoss", { boss: raid.bossOffers[1] });
  await heard(friend);
  tick();
  expect(refusals(troll).slice(0, 5)).toEqual([
    ...["notOnOffer", "notOnOffer", "badMessage", "badMessage"],
    "sendingTooQuickly",
  ]);
  expect(refusals(spectator)).toEqual(["spectatorsOnlyWatch"]);
  expect(raid.fighters[1]).toMatchObject({ pick: friends[1], vote: raid.bossOffers[1] });

  endDraft();
  expect(raid.tick).toBe(raid.rules.gauntlet.draftTicks);
  friend.link.send("pickRelic", { relic: friends[0] });
  await heard(friend);
  tick();
  expect([refusals(friend), raid.fighters[1].relics]).toEqual([[], [friends[1]]]);
});

test("nobody idles in a draft, and its inputs never reach the fight", async () => {
  const { players, room, raid, tick } = await openGauntlet(1);
  const [player] = players;
  tick(raid.draftEndTick - 1);
  for (let count = 0; count < 5; count++) player.link.sendInput({ ...blankInput(), moveX: 127, buttons: Button.Jump });
  await heard(player);
  tick();
  const { x } = raid.fighters[0];
  tick(5);
  expect(raid.fighters[0]).toMatchObject({ x, y: 0, control: Control.Human });
  await waitFor("their acknowledgement", () => player.link.input.lastProcessed === 5);

  tick(30);
  expect(room.state.seats[0].resting).toBe(true);
  raid.boss.heart = 0;
  tick();
  player.link.send("pickRelic", { relic: raid.fighters[0].relicOffers[0] });
  await heard(player);
  tick();
  expect([room.state.seats[0].resting, raid.fighters[0].control]).toEqual([false, Control.Human]);
});

test("a late friend takes over a bot with its relics, and in a draft makes its choices afresh", async () => {
  const { players, raid, tick, endDraft, win } = await openGauntlet(1);
  const { raidId } = players[0].link;
  endDraft();
  const held = raid.fighters.map(({ relics }) => [...relics]);
  expect(held.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  const inFight = await site.join({ raidId });
  tick();
  win();
  tick();
  const inDraft = await site.join({ raidId });
  const fighter = raid.fighters[inDraft.link.seat];
  expect(fighter.pick).not.toBe(NO_CHOICE);
  const relic = fighter.relicOffers.find((offer) => offer !== fighter.pick)!;
  inDraft.link.send("pickRelic", { relic });
  inDraft.link.send("voteBoss", { boss: raid.bossOffers[0] });
  const [boss] = raid.bossOffers;
  await heard(inDraft);
  endDraft();
  expect(raid.route[1]).toBe(boss);
  expect(raid.fighters[2]).toMatchObject({ control: Control.Human, relics: [...held[2], relic] });
  expect(raid.fighters[inFight.link.seat].relics[0]).toBe(held[1][0]);
});
