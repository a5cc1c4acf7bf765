import { fetchOpenRaids } from "@matchblade/protocol/link";
import { Control, Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { type Player, useServer } from "../../testing/test-server.ts";

const weak = { heart: 1, health: 30 };
const site = useServer({
  server: { idleSeconds: 1 },
  rules: { bosses: { gardener: weak, charger: weak } },
});

/** Takes the room off the server's clock, so that it plays only when the test ticks it. */
function pausedRoomOf(player: Player) {
  const room = site.roomOf(player);
  site.server.services.ticker.remove(room);
  return room;
}

async function begin(player: Player) {
  const room = pausedRoomOf(player);
  player.link.send("ready", { ready: true });
  await waitFor("the player to be ready", () => room.party.players[0]!.ready);
  room.tick(0, 0);
}

async function openRun(options = {}) {
  const player = await site.join({ create: "public" }, { bossId: "gardener", difficulty: "easy", ...options });
  site.roomOf(player).stages.choose({ laterBossIds: ["charger", "no-such-boss"] });
  await begin(player);
  return player;
}

/** The player does nothing, so a bot soon plays their seat too. */
function playFight(player: Player) {
  const room = pausedRoomOf(player);
  const raid = site.raidOf(player);
  const { fight } = raid;
  for (let tick = 0; tick < 20_000 && raid.fight === fight && raid.outcome === Outcome.Running; tick++) room.tick(0, 0);
}

const viewOf = ({ link }: Player) => link.reader.snapshot(link.state)!;

test("a raid of two fights has one id and one result, and its state, listing and bots follow the boss", async () => {
  let player = await openRun();
  const { fightId, raidId } = site.roomOf(player).state;
  playFight(player);
  await waitFor("the second fight", () => viewOf(player)?.fight === 1);
  expect(player.link.state.toJSON()).toMatchObject({ stage: "fighting", fightId, bossId: "gardener" });
  expect(viewOf(player).bossId).toBe("charger");
  expect(await fetchOpenRaids({ url: site.url })).toMatchObject([{ raidId, bossId: "charger" }]);
  expect(await site.server.raids.list()).toMatchObject([{ bossId: "charger" }]);

  expect(player.verdicts).not.toContain(false);

  player.link.abandon();
  await site.server.close();
  await site.start();
  const [resumed] = await waitFor(
    "the room",
    () => site.server.services.rooms.size > 0 && [...site.server.services.rooms.values()],
  );
  site.server.services.ticker.remove(resumed);
  player = await site.join({ raidId }, { token: player.link.token });
  expect(player.link.state.fightId).toBe(fightId);
  expect(viewOf(player)).toMatchObject({ fight: 1, bossId: "charger" });
  const raid = site.raidOf(player);
  playFight(player);
  await waitFor("the results", () => player.link.state.stage === "results");
  expect([raid.outcome, raid.fighters[0].control]).toEqual([Outcome.Victory, Control.StandIn]);
  expect(raid.board).toMatchObject(viewOf(player).board);
  expect(player.link.state.results.toJSON()).toMatchObject(
    // What the stand-in dealt is not the player's.
    raid.fighters.map(({ stats, seat }) => ({ guardDamage: seat === 0 ? 0 : Math.round(stats.guardDamage) })),
  );
  expect(player.events.filter(({ kind }) => kind === "ended")).toHaveLength(1);
  expect(player.verdicts).not.toContain(false);

  await begin(player);
  expect(site.raidOf(player).setup).toMatchObject({ bossId: "gardener", laterBossIds: ["charger"] });
  expect(site.logs).toEqual([]);
});

test("a classic raid is one fight, which is all that protocol 1 can show", async () => {
  const player = await openRun({ ruleset: "classic" });
  expect(site.raidOf(player).setup.laterBossIds).toBeUndefined();
});
