import { createBrain } from "@matchblade/bots";
import { RaidReader, stateChecksum } from "@matchblade/protocol";
import { Control, Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { begin, useServer } from "../../testing/test-server.ts";

// A boss that is real in every way, but small enough to beat in a few turns.
const site = useServer({ rules: { bosses: { gardener: { heart: 3, health: 30 } } } });

function synchronised(state: any) {
  const { events: _events, checksum: _checksum, ...rest } = state.toJSON();
  return rest;
}

test("four SDK clients win a raid through inputs alone, and decode the server's own state", {
  timeout: 150_000,
}, async () => {
  const brains = new Map();
  const players = await site.fight(4, {
    bossId: "gardener",
    difficulty: "easy",
    onPatch(link) {
      if (link.state.stage !== "fighting") return;
      const key = `${link.state.fightId} ${link.seat}`;
      if (!brains.has(key)) brains.set(key, createBrain({ seat: link.seat, seed: 7, skill: "expert" }, link.rules));
      link.sendInput(brains.get(key).think(link.reader.refresh(link.state)));
    },
  });
  const room = site.roomOf(players[0]);
  const raid = site.raidOf(players[0]);
  await waitFor("the results", () => players.every(({ link }) => link.state.stage === "results"), 140_000);
  await waitFor("a checksum", () => players.every(({ verdicts }) => verdicts.length > 0));

  expect(raid.outcome).toBe(Outcome.Victory);
  expect(raid.fighters.map(({ control }) => control)).toEqual(new Array(4).fill(Control.Human));
  for (const { link, events, verdicts, drops } of players) {
    expect(synchronised(link.state)).toEqual(synchronised(room.state));
    expect(stateChecksum(link.state)).toBe(stateChecksum(room.state));
    const view = new RaidReader().snapshot(link.state)!;
    expect(view).toMatchObject({ outcome: Outcome.Victory, tick: raid.tick, boss: { heart: 0, x: raid.boss.x } });
    expect(raid.board).toMatchObject(view.board);
    expect(events).toEqual(players[0].events);
    expect(events.filter(({ kind }) => kind === "ended")).toHaveLength(1);
    expect(verdicts).not.toContain(false);
    expect(drops).toEqual([]);
  }
  const { results, fightId } = players[0].link.state;
  expect(results.map(({ name }) => name)).toEqual(["P0", "P1", "P2", "P3"]);
  // The heart's damage may be all zeros: a cascade's bomb is nobody's, and can win a raid this small.
  expect(results.toJSON()).toMatchObject(
    raid.fighters.map(({ stats }) => ({ ...stats, guardDamage: Math.round(stats.guardDamage) })),
  );
  expect(results.some(({ guardDamage }) => guardDamage > 0)).toBe(true);

  site.set({ rules: { board: { width: 11 } } });
  players[0].link.send("choose", { bossId: "charger" });
  await waitFor("the choice", () => players[3].link.state.bossId === "charger");
  await begin(players);
  const { link } = players[3];
  expect(link.state.fightId).not.toBe(fightId);
  expect(link.state.results).toHaveLength(0);
  expect(link.rules.board.width).toBe(11);
  expect(link.reader.snapshot(link.state)).toMatchObject({
    bossId: "charger",
    outcome: Outcome.Running,
    board: { width: 11 },
  });
  expect(site.logs).toEqual([]);
});
