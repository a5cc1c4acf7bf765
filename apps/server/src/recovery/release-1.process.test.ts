/** Release 1's own code, from git history, on the same database as this release. */
import { join } from "node:path";
import { readReplay } from "@matchblade/protocol/replay";
import { classicRules, stateHash, TICKS_PER_SECOND } from "@matchblade/sim";
import { freePort, release1, runMatchblade, serve, tempFolder, waitFor } from "@matchblade/testing";
import { afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { type BotPlayer, gatherParty } from "../../testing/cluster/bot-player.ts";
import { readMetric, TestCluster } from "../../testing/cluster/test-cluster.ts";
import { onBothDatabases, postgresAddress } from "../../testing/recovery/databases.ts";
import { newRaid } from "../../testing/recovery/fights.ts";
import { type Fight, rowsOf, sqliteAddress, TestNode, withQueries } from "../../testing/recovery/node.ts";
import { verifyReplay } from "../replays/verify.ts";

let checkout: string;
let old: any;

beforeAll(async () => {
  checkout = await release1();
  for (const file of [
    "apps/server/src/recovery/testing/node.ts",
    "apps/server/src/cluster/testing/bot-player.ts",
    "packages/sim/src/raid/save.ts",
    "packages/protocol/src/state/checksum.ts",
  ]) {
    old = { ...old, ...(await import(join(checkout, file))) };
  }
});
afterEach(() => old.crashEveryNode());

/** The heart is simply broken, so the replay of such a raid does not verify. */
async function win(node: TestNode, fight: Fight): Promise<string> {
  fight.raid.boss.heart = 0;
  await node.finish(fight.play(1));
  return fight.id;
}

onBothDatabases((fresh) => {
  test.each(["crash", "close"])(
    "after release 1's %s its raid resumes exactly, and the replay verifies",
    async (end) => {
      const address = await fresh();
      const before = await old.TestNode.start(address);
      const fight = before.begin().play(60);
      await before.flush();
      fight.recorder.checkpoint();
      fight.play(45);
      await before.flush();
      await before[end]();

      const after = await TestNode.start(address);
      const [resumed] = await after.awaitResumed(1);
      expect([resumed.raid.tick, stateHash(resumed.raid)]).toEqual([105, old.stateHash(fight.raid)]);
      await after.finish(resumed.play(30));
      expect(verifyReplay(await after.replayOf(fight.id))).toMatchObject({
        verified: true,
        ticks: 135,
        recordedSimVersions: ["1", expect.any(String)],
        summary: { league: "standard", season: "classic" },
      });
    },
  );

  test("a rollback starts, and leaves this release's raids and replays for the next upgrade", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    const handedOver = first.begin().play(30);
    await first.close();
    const second = await TestNode.start(address);
    await second.awaitResumed(1);
    (second.recovery as any).replayQueue.encode = () => {};
    const ended = second.begin().play(20);
    await second.finish(ended);
    second.recovery.stopAdopting();
    (second.resumed[0].recorder as any).handOver();
    const crashed = second.begin({ raid: newRaid({}, classicRules) }).play(40);
    await second.flush();
    await second.crash();
    await withQueries(address, (queries) =>
      queries
        .updateTable("replays")
        .set({ ended_at_ms: Date.now() - 600_000 })
        .execute(),
    );
    const ids = [handedOver.id, crashed.id, ended.id];
    const stored = await rowsOf(address, ids);

    // Once release 1 has adopted a raid of its own from a crashed node, it has had its chance at the others.
    const rolledBack = await old.TestNode.start(address);
    const own = rolledBack.begin();
    await rolledBack.flush();
    await rolledBack.crash();
    const again = await old.TestNode.start(address);
    expect((await again.awaitResumed(1)).map(({ id }: Fight) => id)).toEqual([own.id]);
    await again.store.attempt("developLeftovers");
    await again.store.ask("replayFile", ended.id);
    await again.close();
    expect(await rowsOf(address, ids)).toEqual(stored);

    const forward = await TestNode.start(address);
    const resumed = await forward.awaitResumed(3);
    expect(Object.fromEntries(resumed.map(({ id, raid }) => [id, stateHash(raid)]))).toEqual({
      [handedOver.id]: stateHash(handedOver.raid),
      [crashed.id]: stateHash(crashed.raid),
      [own.id]: old.stateHash(own.raid),
    });
    for (const fight of resumed) await forward.finish(fight.play(5));
    for (const id of [...ids, own.id]) expect(verifyReplay(await forward.replayOf(id)).message).toMatch(/^Verified/);
  });
});

test("a running release 1 node survives the migration, and both releases write the classic season", async () => {
  const address = await postgresAddress();
  const before = await old.TestNode.start(address, { leaseSeconds: 60 });
  const early = await win(before, before.begin({ guests: ["a", "b"] }).play(10));
  const running = before.begin({ guests: ["c", "d"] }).play(30);
  await before.flush();

  const after = await TestNode.start(address, { leaseSeconds: 60 });
  const classic = await win(after, after.begin({ raid: newRaid({}, classicRules) }).play(20));
  expect(await after.recovery.hasSuccessor()).toBe(false);
  await win(before, running);
  for (const { store } of [before, after]) {
    const board = { bossId: "gardener", difficulty: "easy", party: 2, league: "standard" };
    expect((await store.ask("leaderboard", board)).raids.map(({ id }: Fight) => id)).toEqual([
      early,
      classic,
      running.id,
    ]);
  }
  expect(before.store.health()).toMatchObject({ ok: true, failuresTotal: 0 });
  await (await TestNode.start(address, { leaseSeconds: 60 })).flush();
  expect(await after.recovery.hasSuccessor()).toBe(true);
});

test("release 1's `migrate` carries this release's crashed raid to PostgreSQL", async () => {
  const [source, target] = [sqliteAddress(), await postgresAddress()];
  const node = await TestNode.start(source);
  const fight = node.begin().play(25);
  await node.flush();
  await node.crash();
  const command = ["migrate", "--data-dir", source.dataDir, "--to", target.postgresUrl];
  expect(await runMatchblade(command, { checkout })).toMatchObject({ code: 0 });
  const [resumed] = await (await TestNode.start(target)).awaitResumed(1);
  expect(stateHash(resumed.raid)).toBe(stateHash(fight.raid));
});

const server = { countdownSeconds: 0, drainSeconds: 0, overloadPercent: 100 };

async function playAlone(gather: typeof gatherParty, url: string): Promise<BotPlayer> {
  const [player] = await gather([{ url, difficulty: "easy" }]);
  onTestFinished(() => player.link.abandon());
  await playOn(player, 0);
  return player;
}

async function playOn(player: BotPlayer, rejoins: number): Promise<void> {
  await waitFor("the player to return", () => player.rewinds.length >= rejoins, 60_000);
  const goal = player.ticksSeen + 30;
  await waitFor("play", () => player.ticksSeen > goal, 60_000);
}

/** By release 1's own check of its copy of the state against the server's checksum. */
async function expectInSync({ link }: BotPlayer): Promise<void> {
  // A checksum describes its own patch, so one that came earlier is dropped and the next is judged as it arrives.
  link.state.checksum = 0;
  const verdicts: (boolean | undefined)[] = [];
  link.room.onStateChange((state) => void verdicts.push(old.takeVerdict(state)));
  await waitFor("a checksum", () => verdicts.some((verdict) => verdict !== undefined));
  expect(verdicts).not.toContain(false);
}

async function expectVerified(url: string, player: BotPlayer): Promise<void> {
  await player.link.leave();
  const file = await waitFor("the replay", async () => {
    const answer = await fetch(`${url}/api/replays/${player.fightId}`);
    return answer.status === 200 && answer.bytes();
  });
  expect(verifyReplay(readReplay(file)).message).toMatch(/^Verified/);
}

test("a server is upgraded under a release 1 player, rolled back, and upgraded again", async () => {
  const place = { port: await freePort(), dataDir: tempFolder(), settings: { server } };
  const first = await serve({ ...place, checkout });
  const veteran = await playAlone(old.gatherParty, first.url);
  await first.stop("SIGKILL");

  const second = await serve(place);
  await playOn(veteran, 1);
  expect(veteran.rewinds[0]).toBeLessThanOrEqual(TICKS_PER_SECOND);
  await expectInSync(veteran);
  await second.stop("SIGKILL");

  const rolledBack = await serve({ ...place, checkout });
  const visitor = await playAlone(old.gatherParty, rolledBack.url);
  expect(await readMetric(rolledBack.url, "matchblade_raids_set_aside_total")).toBe(0);
  await rolledBack.stop("SIGTERM");

  const last = await serve(place);
  await Promise.all([playOn(veteran, 2), playOn(visitor, 1)]);
  for (const player of [veteran, visitor]) await expectVerified(last.url, player);
  await last.stop();
});

test("in a cluster of one node of each, raids pass only from release 1 to this release", async () => {
  const cluster = await TestCluster.start({ leaseSeconds: 2, directRoutes: true, server, checkouts: [checkout] });
  onTestFinished(() => cluster.stop());
  const veteran = await playAlone(old.gatherParty, `${cluster.url}/nodes/a/`);
  const newcomer = await playAlone(gatherParty, `${cluster.url}/nodes/b/`);

  await cluster.nodes[1].stop("SIGKILL");
  const expired = "select id from leases where lease_until_ms < extract(epoch from now()) * 1000 - 2000";
  await waitFor("the lease to have run out long ago", async () => (await cluster.ask(expired)).length === 1);
  expect(await cluster.ask("select resumes from live_raids")).toEqual([{ resumes: 0 }, { resumes: 0 }]);
  await cluster.startNode(1);
  await playOn(newcomer, 1);

  // This player knows only node a's address, so the node is started again, upgraded, to answer it.
  await cluster.nodes[0].stop("SIGTERM");
  await waitFor(
    "the adoption",
    async () => (await readMetric(cluster.nodes[1].url, "matchblade_raids_recovered_total")) === 2,
  );
  await cluster.startNode(0);
  await playOn(veteran, 1);
  expect(veteran.rewinds).toEqual([0]);
  await expectInSync(veteran);
  for (const player of [veteran, newcomer]) await expectVerified(cluster.nodes[1].url, player);
});
