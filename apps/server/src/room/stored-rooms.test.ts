import { guestIdOf, SENTENCES } from "@matchblade/protocol";
import { Outcome } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test, vi } from "vitest";
import { withQueries } from "../../testing/recovery/node.ts";
import { begin, type Player, ticksPass, useServer } from "../../testing/test-server.ts";

const site = useServer();
const address = { dataDir: site.dataDir, postgresUrl: "" };
const HOUR_MS = 3_600_000;

const flush = () => (site.server.recovery as any).rounds.runNow();
const rowOf = (code: string) =>
  withQueries(address, (queries) =>
    queries.selectFrom("rooms").selectAll().where("code", "=", code).executeTakeFirst(),
  );
const refusalOf = (raidId: string, options = {}) => site.reserve(`joinById/${raidId}`, options);

async function restart(returning: Player[] = [], between = async () => {}) {
  const sockets = returning.map(({ link }) => link.room);
  await site.server.close();
  await between();
  await site.start();
  await waitFor("the party's return", () =>
    returning.every(({ link }, index) => link.room !== sockets[index] && link.status === "connected"),
  );
}

/** A lobby that has lost its server, and whose players no longer ask for it. */
async function waitingLobby(size: number, between?: (code: string) => Promise<unknown>) {
  const players = await site.lobby(size);
  const { raidId } = players[0].link;
  await restart([], async () => {
    for (const { link } of players) link.abandon();
    await between?.(raidId);
  });
  return { raidId, tokens: players.map(({ link }) => link.token) };
}

async function lose(players: Player[]) {
  await ticksPass(players[0], 3);
  site.raidOf(players[0]).outcome = Outcome.Wiped;
  await waitFor("the results", () => players.every(({ link }) => link.state.stage === "results"));
}

test("a lobby keeps its seats, leader, choices and kicks through a restart, and plays on", async () => {
  const [founder, leader, friend, kicked] = await site.lobby(4);
  const { raidId } = leader.link;
  site.roomOf(leader).kick(guestIdOf(kicked.link.token), "kicked");
  await founder.link.leave();
  await waitFor("the lead", () => leader.link.state.leaderSeat === 1);
  leader.link.send("choose", { bossId: "brood", difficulty: "hard" });
  await waitFor("the choice", () => friend.link.state.bossId === "brood");
  friend.link.send("role", { role: "mender" });
  friend.link.send("ready", { ready: true });
  await waitFor("the friend", () => friend.link.state.seats[2].ready);

  await restart([leader, friend]);
  expect([leader.link.seat, friend.link.seat]).toEqual([1, 2]);
  expect(friend.link.state.toJSON()).toMatchObject({
    ...{ raidId, stage: "lobby", kind: "private", leaderSeat: 1, bossId: "brood", difficulty: "hard", bots: false },
    seats: [{ occupant: "empty" }, { name: "P1" }, { name: "P2", role: "mender", ready: true }, { occupant: "empty" }],
  });
  expect(site.server.services.rooms.size).toBe(1);
  expect(await refusalOf(raidId, { token: kicked.link.token })).toMatchObject({ reason: "kicked" });
  await begin([leader, friend]);
  expect(site.logs).toEqual([]);
});

test("a results screen comes back as it was, after one restart or two, and its rematch is a new raid", async () => {
  const players = await site.fight(2, { bossId: "gardener" });
  await lose(players);
  const { link } = players[0];
  const shown = () => {
    const { stage, fightId, tick, results } = link.state.toJSON();
    const { outcome, boss, board } = link.reader.snapshot(link.state)!;
    return { stage, fightId, tick, results, outcome, heart: boss.heart, gems: [...board.gems] };
  };
  const before = shown();
  expect(before.results).toHaveLength(2);
  for (let restarts = 0; restarts < 2; restarts++) {
    await restart(players);
    expect(shown()).toEqual(before);
  }
  await begin(players);
  expect(link.state.fightId).not.toBe(before.fightId);
  expect(link.state.results).toHaveLength(0);
});

test("an idle lobby is not written again, and a stored one opens only when somebody asks for it", async () => {
  const { raidId, tokens } = await waitingLobby(2);
  await flush();
  expect(site.server.services.rooms.size).toBe(0);
  const [player] = await Promise.all(tokens.map((token) => site.join({ raidId }, { token })));
  expect(site.server.services.rooms.size).toBe(1);
  await flush();

  const persist = vi.spyOn(site.server.store, "persist");
  const roomWrites = () => persist.mock.calls.filter(([name]) => name === "writeRooms").length;
  site.roomOf(player).party.isChanged = true;
  site.roomOf(player).publish();
  await flush().then(flush);
  expect(roomWrites()).toBe(0);
  player.link.send("rename", { name: "Other" });
  await waitFor("the write", async () => (await rowOf(raidId))?.saved?.includes("Other"));
  await flush();
  expect(roomWrites()).toBe(1);
});

test("whoever asks for a raid that is gone is told why, before and after a restart", async () => {
  const [[deserter], [closed], [idler], [broken]] = await Promise.all([1, 1, 1, 1].map((size) => site.lobby(size)));
  const [loser] = await site.fight(1, { bossId: "gardener" });
  await lose([loser]);
  await Promise.all([deserter.link.leave(), loser.link.leave()]);
  await site.server.raids.close(closed.link.raidId);
  site.roomOf(idler).party.tick += site.settings.server.emptyRaidSeconds * 20;
  site.roomOf(broken).sweep = () => {
    throw new Error("on purpose");
  };
  await waitFor("the rooms to close", () => site.server.services.rooms.size === 0);

  const causes = ["roomDeserted", "roomEnded", "closed", "expired", "crashed"] as const;
  const expected = causes.map((textCode) => ({ reason: "gone", textCode, error: SENTENCES[textCode] }));
  const ask = () => Promise.all([deserter, loser, closed, idler, broken].map(({ link }) => refusalOf(link.raidId)));
  expect(await ask()).toMatchObject(expected);
  await restart();
  expect(await ask()).toMatchObject(expected);
  expect(await rowOf(loser.link.raidId)).toMatchObject({ saved: null, last_raid: null });
  expect(await refusalOf("00000000")).toMatchObject({ textCode: "gone" });
  expect(await refusalOf("00000000", { resume: true, token: loser.link.token })).toMatchObject({
    textCode: "roomLost",
  });
});

test("a stored room lapses, its ending is forgotten after a day, and an open room is never pruned", async () => {
  const { raidId } = await waitingLobby(1);
  const [open] = await site.lobby(1);
  await flush();
  const prune = (hoursOn: number, most?: number) =>
    site.server.store.attempt("pruneRooms", HOUR_MS, Date.now() + hoursOn * HOUR_MS, most);
  await prune(0.9);
  expect(await rowOf(raidId)).toMatchObject({ ending: null });
  await prune(1.1);
  expect(await refusalOf(raidId)).toMatchObject({ reason: "gone", textCode: "roomLapsed" });
  await prune(0, 1);
  const codes = () => withQueries(address, (queries) => queries.selectFrom("rooms").select("code").execute());
  expect(await codes()).toHaveLength(2);
  await prune(25);
  expect(await codes()).toEqual([{ code: open.link.raidId }]);
});

test("a damaged room is closed with its cause, and an erased guest is left out", async () => {
  const change = (values: object) => (code: string) =>
    withQueries(address, (queries) => queries.updateTable("rooms").set(values).where("code", "=", code).execute());
  for (const saved of ["{", '{"seats":[],"room":{}}']) {
    const damaged = await waitingLobby(1, change({ saved }));
    expect(await refusalOf(damaged.raidId)).toMatchObject({ reason: "gone", textCode: "crashed" });
  }

  const { raidId, tokens } = await waitingLobby(2, change({ last_raid: Buffer.from("torn") }));
  const erased = guestIdOf(tokens[0]);
  expect(await site.server.store.ask("guestData", erased)).toMatchObject({ rooms: [raidId] });
  await site.server.store.ask("eraseGuest", erased);
  expect((await rowOf(raidId))?.saved).not.toMatch(new RegExp(`${erased}|"P0"`));
  const { link } = await site.join({ raidId }, { token: tokens[1] });
  expect(link.state.toJSON()).toMatchObject({
    stage: "lobby",
    leaderSeat: 1,
    seats: [{ occupant: "empty" }, {}, {}, {}],
  });
});
