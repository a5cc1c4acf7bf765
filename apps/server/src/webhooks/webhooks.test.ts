import { createHmac, hash } from "node:crypto";
import { guestIdOf } from "@matchblade/protocol";
import { waitFor } from "@matchblade/testing";
import { afterEach, expect, test, vi } from "vitest";
import { startReceiver } from "../../testing/receiver.ts";
import { begin, type Player, useServer } from "../../testing/test-server.ts";

const site = useServer({ server: { publicUrl: "https://example.com/game", timeZone: "America/Sao_Paulo" } });
afterEach(() => void vi.restoreAllMocks());

const realNow = Date.now;
function setClock(time: string) {
  const offset = Date.parse(time) - realNow();
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + offset);
}

/** Wins the raid under way, and waits until its result is stored. */
async function win(player: Player) {
  await waitFor("a blow", () => player.link.state.stage === "fighting" && site.raidOf(player).tick > 2);
  const { fightId } = player.link.state;
  site.raidOf(player).boss.heart = 0;
  await waitFor("the record", () => site.server.store.ask("raidSummary", fightId));
  return fightId;
}

test("an open raid, a record and a report are posted with a signature, and nothing private or of load bots is", async () => {
  const { url, posts } = await startReceiver();
  const secret = "a-secret-of-some-length";
  site.set({ server: { webhooks: [{ url, secret }] } });
  const hidden = await site.join({ create: "private" }, { bossId: "brood", publish: true });
  const loadBot = await site.join({ create: "public" }, { bossId: "charger", loadTest: "mixed" });
  const beside = await site.join({ raidId: loadBot.link.raidId });
  await site.join({ create: "public" }, { loadTest: "apart" });
  await begin([hidden, loadBot, beside]);
  await Promise.all([win(hidden), win(beside)]);

  const ada = await site.join({ create: "public" }, { name: "Ada", bossId: "mirror", pacts: ["fury"] });
  const { raidId } = ada.link;
  await waitFor("the open raid", () => posts.length > 0);
  const bob = await site.join({ raidId }, { name: "Bob" });
  await begin([ada, bob]);
  const id = await win(ada);
  ada.link.send("report", { guestId: guestIdOf(bob.link.token), reason: "rude" });
  await waitFor("the report", () => posts.some(({ json }) => json.type === "report.filed"));

  expect(posts.map(({ json }) => json)).toMatchObject([
    { version: 1, type: "raid.opened", link: `https://example.com/game/raid/${raidId}`, data: { leaderName: "Ada" } },
    { type: "record.set", text: expect.stringMatching(/heat \d .*: Ada, Bob in 0:0\d\.$/), data: { raid: { id } } },
    { type: "report.filed", link: "https://example.com/game/admin/" },
  ]);
  expect(posts[2].body).not.toMatch(/Ada|Bob|rude/);
  for (const { headers, body } of posts) {
    const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
    expect(headers["webhook-signature"]).toBe(`v1,${createHmac("sha256", secret).update(signed).digest("base64")}`);
  }
});

test("a receiver that hangs, limits or refuses delays no other, and its URL stays out of the log", async () => {
  const hanging = await startReceiver(() => {});
  const limiting = await startReceiver((response, count) =>
    response.writeHead(count === 1 ? 429 : 204, { "retry-after": "2" }).end(),
  );
  const gone = await startReceiver((response) => response.writeHead(404).end());
  const deaf = await startReceiver();
  const webhooks = [...[hanging, limiting, gone].map(({ url }) => ({ url })), { url: deaf.url, events: ["daily.won"] }];
  site.set({ server: { webhooks } });
  const ids = [];
  while (ids.length < 2) ids.push((await site.join({ create: "public" })).link.raidId);
  await waitFor("the posts", () => limiting.posts.length === 3 && gone.posts.length === 2 && site.logs.length >= 3);

  const raidsOf = ({ posts }) => posts.map(({ json }) => json.data.raidId);
  expect([hanging, limiting, gone, deaf].map((each) => [...new Set(raidsOf(each))])).toEqual([[ids[0]], ids, ids, []]);
  expect(limiting.posts[1].atMs - limiting.posts[0].atMs).toBeGreaterThanOrEqual(2000);
  expect(site.logs).toContainEqual(expect.objectContaining({ webhook: "server.webhooks[2]", cause: "HTTP 404" }));
  expect(JSON.stringify(site.logs)).not.toContain("sesame");
});

test("a day's winner waits for the raids begun that day, and is posted once through a failure and restarts", async () => {
  let status = 503;
  const accepted: string[] = [];
  const { url, posts } = await startReceiver((response, count) => {
    if (status === 200) accepted.push(posts[count - 1].json.id);
    response.writeHead(status).end();
  });
  const restart = async () => {
    await site.server.close();
    await site.start();
  };
  site.set({ server: { webhooks: [{ url, events: ["daily.won"] }] } });
  setClock("2031-03-05T02:50:00Z");
  const player = await site.join("quick", { mode: "daily", name: "Ada" });
  await begin([player]);
  await waitFor(
    "the stored raid",
    async () => (await site.server.recovery.locate(player.link.raidId)).state !== "unknown",
  );
  setClock("2031-03-05T03:01:00Z");
  const lastDaily = () => site.server.store.ask("lastDaily", "2031-03-05", Date.now());
  expect(await lastDaily()).toEqual({ date: "2031-03-04", isOver: false });
  const id = await win(player);
  await player.link.leave();

  await waitFor("the first attempt", () => posts.length > 0);
  await restart();
  status = 200;
  await waitFor("the post", () => accepted.length > 0);
  expect(posts.at(-1)?.json.data).toMatchObject({ date: "2031-03-04", winners: [{ id }] });

  // Posts keep their order, so a second post of the day would come before the second of these.
  await restart();
  site.set({ server: { webhooks: [{ url }] } });
  for (const count of [2, 3]) {
    await site.join({ create: "public" });
    await waitFor("an open raid", () => accepted.length >= count);
  }
  expect(accepted.map((each) => each.split(":")[0])).toEqual(["daily.won", "raid.opened", "raid.opened"]);
});

test("a post is stored at once, without waiting for the next round", async () => {
  const { url } = await startReceiver();
  site.set({ server: { webhooks: [{ url, events: ["report.filed"] }] } });
  const { webhooks, store } = site.server;
  webhooks.stop();
  webhooks.tell("report.filed", "a-report");
  const receiver = hash("sha256", url, "base64url").slice(0, 16);
  const post = await waitFor("the stored post", () => store.ask("claimPost", receiver, Date.now()));
  expect(post.subject).toBe("a-report");
});
