import { joinRaid } from "@matchblade/protocol/link";
import { waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { TestCluster } from "../../testing/cluster/test-cluster.ts";
import { startReceiver } from "../../testing/receiver.ts";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { TestNode } from "../../testing/recovery/node.ts";

test("two nodes post each of their raids once", async () => {
  const { url, posts } = await startReceiver();
  const cluster = await TestCluster.start({ leaseSeconds: 8, directRoutes: true, server: { webhooks: [{ url }] } });
  onTestFinished(() => cluster.stop());
  const ids = [];
  for (const node of "abab") {
    const link = await joinRaid({ create: "public" }, { url: `${cluster.url}/nodes/${node}/` });
    onTestFinished(() => link.abandon());
    ids.push(link.raidId);
  }
  const finished = () => cluster.ask("select 1 from webhook_posts where due_ms is null");
  await waitFor("the posts", async () => (await finished()).length === ids.length);
  expect(posts.map(({ json }) => json.data.raidId).sort()).toEqual(ids.sort());
});

onBothDatabases((fresh) => {
  test("the queue is bounded for each type, keeps one of each post, and gives it to one claimant at a time", async () => {
    const { store } = await TestNode.start(await fresh());
    const day = { receiver: "one", type: "daily.won", subject: "2031-03-04" } as const;
    const raids = Array.from({ length: 12 }, (_, code) => ({ ...day, type: "raid.opened", subject: `${code}` }));
    expect(await store.ask("queuePosts", [day, ...raids, day], 1000)).toEqual(raids.slice(10));
    const claims = await Promise.all([store.ask("claimPost", "one", 2000), store.attempt("claimPost", "one", 2000)]);
    expect(claims.filter(Boolean)).toEqual([{ ...day, attempts: 1 }]);
    // The claimant has died.
    expect(await store.ask("claimPost", "one", 40_000)).toEqual({ ...day, attempts: 2 });
    await store.ask("settlePost", day, null);
    await store.ask("queuePosts", [day], 0);
    expect(await store.ask("claimPost", "one", 40_000)).toMatchObject(raids[0]);
  });
});
