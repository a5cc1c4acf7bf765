import { joinRaid, type RaidLink, requestJson } from "@matchblade/protocol/link";
import { release1, waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { TestCluster } from "../../testing/cluster/test-cluster.ts";

test("a node of release 1 and a current one share classic rooms, and no others", { timeout: 300_000 }, async () => {
  const cluster = await TestCluster.start({
    leaseSeconds: 30,
    directRoutes: true,
    server: { maxRaids: 2 },
    checkouts: [await release1()],
  });
  const links: RaidLink[] = [];
  onTestFinished(async () => {
    for (const link of links) link.abandon();
    await cluster.stop();
  });
  const [oldNode, { url }] = cluster.nodes;
  const askOldNode = (path: string) => requestJson<any>({ url: oldNode.url }, `matchmake/${path}`, { version: 1 });

  links.push(await joinRaid("quick", { url }), await joinRaid("quick", { url, ruleset: "classic" }));
  const [current, classic] = links;
  const offered = await waitFor("the list", async () => {
    const { raids } = await requestJson<any>({ url: oldNode.url }, "api/raids");
    return raids.some(({ raidId }) => raidId === classic.raidId) && raids;
  });
  expect(offered).toHaveLength(1);
  expect((await askOldNode("joinOrCreate/raid")).raidId).toBe(classic.raidId);
  await expect(askOldNode(`joinById/${current.raidId}`)).rejects.toMatchObject({ reason: "outdated" });

  // The current node is now full, so it asks the other to open each new room.
  const overflow = await joinRaid({ create: "private" }, { url, ruleset: "classic" });
  links.push(overflow);
  expect([overflow.rules.ruleset, overflow.seat]).toEqual(["classic", 0]);
  await expect(joinRaid({ create: "private" }, { url })).rejects.toMatchObject({ reason: "serverFull" });
});
