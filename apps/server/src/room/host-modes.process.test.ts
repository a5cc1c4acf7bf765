import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fetchServerInfo, joinRaid } from "@matchblade/protocol/link";
import { relicBlurb } from "@matchblade/sim";
import { repositoryRoot, serve, waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";

test("the hosting guide's settings turn a mode off, change relics and add a pact that a party then plays", async () => {
  const guide = readFileSync(join(repositoryRoot, "docs/hosting.md"), "utf8");
  const settings = parse(/## Modes, relics and pacts.*?```yaml(.*?)```/s.exec(guide)![1]);
  const server = await serve({ settings });
  const info = await fetchServerInfo(server);
  expect(info.modes).toEqual({ gauntlet: true, pacts: true, daily: false });
  expect(info.pacts).toContainEqual({ id: "glass", name: "Glass", blurb: "Fighters have 40 health.", heat: 5 });
  expect((await fetch(`${server.url}/api/daily`)).status).toBe(404);
  await expect(joinRaid("quick", { url: server.url, mode: "daily" })).rejects.toThrow("The daily raid is turned off");

  const link = await joinRaid({ create: "private" }, { url: server.url, mode: "gauntlet", pacts: ["glass"] });
  link.send("ready", { ready: true });
  const { fighters } = await waitFor("the draft", () => link.reader.snapshot(link.state));
  expect([link.state.heat, fighters[0].health]).toEqual([5, 40]);
  expect(relicBlurb(link.rules.relics.flint)).toMatch(/\b3\b/);
  expect(link.rules.relics.hourglass.offered).toBe(false);
  await link.leave();
  await server.stop();
});
