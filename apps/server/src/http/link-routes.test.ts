import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder, waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { begin, useServer } from "../../testing/test-server.ts";

const site = useServer({ server: { name: 'Keep "$&" <b>' } });
site.clientDir = tempFolder();
writeFileSync(join(site.clientDir, "index.html"), "<html><head><title>Game</title></head></html>");

const pageAt = async (path, headers = {}) => (await fetch(site.url + path, { headers })).text();
async function previewOf(path, headers = {}): Promise<any> {
  const tags = [...(await pageAt(path, headers)).matchAll(/<meta property="og:(\S+)" content="([^"<>]*)">/g)];
  const decode = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return Object.fromEntries(tags.map(([, name, value]) => [name, decode(value)]));
}

async function replayOf(kind) {
  const player = await site.join({ create: kind }, { name: "Ada", bots: false, bossId: "gardener" });
  await begin([player]);
  site.raidOf(player).boss.heart = 0;
  const { fightId } = player.link.state;
  await waitFor("the result", () => site.server.store.ask("raidSummary", fightId));
  return fightId;
}

test("the home page, a public raid and the daily raid say what they are, and names stay text", async () => {
  const { raidId } = (await site.join({ create: "public" }, { name: '"><script>x', bossId: "gardener" })).link;
  const site_name = 'Keep "$&" <b>';
  await expect
    .poll(() => previewOf(`raid/${raidId.toLowerCase()}`))
    .toMatchObject({ title: 'Join "><script>x against The Gardener', site_name, image: `${site.url}preview.jpg` });
  expect(await pageAt(`raid/${raidId}`)).not.toMatch(/<script>x|<b>/);
  expect((await previewOf("")).title).toBe(site_name);
  const { date, bossName } = await (await fetch(`${site.url}api/daily`)).json();
  expect((await previewOf("daily")).title).toBe(`Daily raid of ${date}: ${bossName}`);
});

test("a private raid's page is that of a code which no raid has, and opens no room", async () => {
  const { raidId } = (await site.join({ create: "private" }, { name: "Ada" })).link;
  for (const kind of ["raid", "watch"]) {
    expect((await pageAt(`${kind}/${raidId}`)).replaceAll(raidId, "00000000")).toBe(await pageAt(`${kind}/00000000`));
  }
  expect(site.server.load()).toMatchObject({ raids: 1, players: 1, spectators: 0 });
});

test("a replay shows its raid only if that was published and the server is open, like every other link", async () => {
  const [open, secret] = [await replayOf("public"), await replayOf("private")];
  expect(await previewOf(`replay/${open}`)).toMatchObject({
    title: "Replay: The Gardener",
    description: expect.stringMatching(/^Won in 0:\d\d by Ada\./),
  });
  expect(await previewOf(`replay/${secret}`)).toEqual(await previewOf("replay/0123456789abcdef"));

  const { raidId } = (await site.join({ create: "public" }, { name: "Ada" })).link;
  await expect.poll(() => pageAt(`raid/${raidId}`)).toContain("Ada");
  const plain = await previewOf("replay/0");
  for (const server of [{ password: "sesame" }, { membersOnly: true }]) {
    site.set({ server });
    for (const path of [`raid/${raidId}`, `replay/${open}`, "daily"]) {
      expect(await previewOf(path)).toEqual({ ...plain, title: expect.stringMatching(/^[a-z ]+ on Keep/i) });
    }
  }
});

test.each([
  ["https://game.example/games/raid/", "games/raid/raid/ABCD2345", "raid/ABCD2345", "#/raid/ABCD2345"],
  ["https://game.example/games/raid", "raid/ABCD2345/", "raid/ABCD2345/", "#/raid/ABCD2345"],
  ["https://game.example/raid/", "raid/ABCD2345", "raid/ABCD2345", "#/raid/ABCD2345"],
  ["https://game.example/raid/", "raid/raid/ABCD2345).%", "raid/ABCD2345).%", "#/raid/ABCD2345"],
  ["https://game.example/play/", "play/daily?from=chat", "daily", "#/daily"],
  ["https://game.example/play/", "Daily/", "Daily/", "#/daily"],
])("at %s, a request for %s leads to the game's screen and picture", async (publicUrl, path, typed, screen) => {
  site.set({ server: { publicUrl } });
  const base = publicUrl.replace(/\/?$/, "/");
  const [, to] = /data-to="(.*?)"/.exec(await pageAt(path));
  expect([new URL(to, base + typed).href, (await previewOf(path)).image]).toEqual([
    base + screen,
    `${base}preview.jpg`,
  ]);
});

test("with no public URL, the picture is at the address that the proxy reports", async () => {
  const headers = { "x-forwarded-host": "a.example", "x-forwarded-proto": "https", "x-forwarded-prefix": "/play/" };
  expect((await previewOf("daily", headers)).image).toBe("https://a.example/play/preview.jpg");
});
