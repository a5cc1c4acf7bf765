import { fetchOpenRaids, type LinkOptions } from "@matchblade/protocol/link";
import { readReplay } from "@matchblade/protocol/replay";
import { waitFor } from "@matchblade/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BotPlayer } from "../../testing/cluster/bot-player.ts";
import { OPERATOR_TOKEN, readMetric, TestCluster } from "../../testing/cluster/test-cluster.ts";
import { verifyReplay } from "../persistence/replays/verify.ts";

describe("two nodes behind one address", () => {
  let cluster: TestCluster;
  beforeAll(async () => {
    const server = { countdownSeconds: 0, overloadPercent: 100 };
    cluster = await TestCluster.start({ leaseSeconds: 8, server });
  });
  afterAll(() => cluster.stop());

  /** The proxy's path to one node, so that a test decides who is asked. */
  const at = (node: string) => `${cluster.url}/nodes/${node}/`;

  async function join(destination: Parameters<typeof BotPlayer.join>[0], options: LinkOptions) {
    const player = await BotPlayer.join(destination, { difficulty: "easy", ...options });
    onTestFinished(() => player.link.leave());
    return player;
  }

  async function admin(node: string, path: string, body?: object): Promise<any> {
    const request = { method: body ? "POST" : "GET", body: body && JSON.stringify(body) };
    return (
      await fetch(`${at(node)}admin/api/${path}`, {
        ...request,
        headers: { authorization: `Bearer ${OPERATOR_TOKEN}` },
      })
    ).json();
  }

  test("share quick play, the raid list, invite codes, guests, bans, records and the admin page", async () => {
    const host = await join("quick", { url: at("a"), name: "Host" });
    const { raidId, token } = host.link;
    expect(await fetchOpenRaids({ url: at("b") })).toMatchObject([{ raidId, leaderName: "Host" }]);
    const stranger = await join("quick", { url: at("b") });
    const friend = await join({ raidId }, { url: at("b") });
    expect([stranger.link.raidId, friend.link.raidId]).toEqual([raidId, raidId]);
    expect(await readMetric(at("a").slice(0, -1), "matchblade_players")).toBe(3);

    expect(JSON.stringify(await admin("b", "raids"))).toContain(raidId);
    await admin("b", "announce", { text: "Hello" });
    await admin("b", "ban", { guestId: stranger.link.token.split(".")[0] });
    await waitFor("the ban to reach the other node", () => stranger.endedBy === "banned");
    await expect(join("quick", { url: at("a"), token: stranger.link.token })).rejects.toMatchObject({
      reason: "banned",
    });
    expect(host.notices).toContain("Hello");

    for (const { link } of [host, friend]) link.send("ready", { ready: true });
    await waitFor("the fight", () => host.ticksSeen > 20);
    expect(await admin("b", "close", { raidId })).toMatchObject({ ok: true });
    const history = async () =>
      (await (await fetch(`${at("b")}api/me`, { headers: { authorization: `Bearer ${token}` } })).json()).history;
    await expect.poll(history).toMatchObject([{ id: host.fightId }]);
    const replay = readReplay(await (await fetch(`${at("b")}api/replays/${host.fightId}`)).bytes());
    expect(verifyReplay(replay).verified).toBe(true);
  });

  test("list their raids again when Redis comes back empty, and play on meanwhile", async () => {
    const player = await join({ create: "private" }, { url: at("a") });
    player.link.send("ready", { ready: true });
    await waitFor("the fight", () => player.ticksSeen > 0);
    await cluster.redis.stop();
    const seen = player.ticksSeen;
    await waitFor("play without Redis", () => player.ticksSeen > seen + 20);
    await cluster.redis.start();
    await waitFor("the invite code to work", () => join({ raidId: player.link.raidId }, { url: at("b") }));
    expect(player.rewinds).toEqual([]);
  });

  test("fence a node that was paused, whose players then rejoin the new owner", async () => {
    const player = await join({ create: "private" }, { url: at("a") });
    player.link.send("ready", { ready: true });
    await waitFor("the fight", () => player.ticksSeen > 0);
    // The shared address, since the node that it first asked is about to stop answering.
    const follower = await join({ raidId: player.link.raidId }, { url: cluster.url });
    const written = new Set<number>();
    await waitFor(
      "the follower's seat to be stored",
      async () => written.add(await readMetric(cluster.nodes[0].url, "matchblade_journal_bytes_total")).size > 2,
    );
    const [paused, other] = cluster.nodes;
    const { fightId, seat } = { fightId: follower.fightId, seat: follower.link.seat };

    paused.child.kill("SIGSTOP");
    // Every lease runs out now, and only the other node can renew its own.
    await cluster.ask("update leases set lease_until_ms = 0");
    await waitFor("the adoption", async () => (await readMetric(other.url, "matchblade_raids_recovered_total")) > 0);
    paused.child.kill("SIGCONT");
    await waitFor("both to rejoin", () => player.rewinds.length > 0 && follower.rewinds.length > 0);
    const seen = follower.ticksSeen;
    await waitFor("play to go on", () => follower.ticksSeen > seen + 10);

    expect([follower.fightId, follower.link.seat]).toEqual([fightId, seat]);
    expect(await readMetric(paused.url, "matchblade_raids_fenced_total")).toBeGreaterThan(0);
    expect([
      await readMetric(paused.url, "matchblade_players"),
      await readMetric(other.url, "matchblade_players"),
    ]).toEqual([0, 2]);
  });
});
