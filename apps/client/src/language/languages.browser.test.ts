import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageKey } from "@matchblade/protocol";
import { launchChromium, serve, tempFolder } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

const po = (lines) =>
  Object.entries(lines)
    .map(([english, text]) => `msgid "${english}"\nmsgstr "${text}"\n`)
    .join("\n");

function serveWith(files) {
  const cwd = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return serve({ cwd, settings: { server: { ...NO_STAND_INS, countdownSeconds: 0 } } });
}

const catalogues = (player) =>
  player.read("performance.getEntriesByType('resource').filter(({ name }) => name.includes('/languages/')).length");

test("players share a raid, each in their own language, and Settings changes it in mid-fight", async () => {
  const server = await serveWith({
    "languages/it.po": po({ "Help me!": "Aiuto!", "Thanks!": "Grazie!" }),
    "packs/moth/pack.yaml": "rules: { bosses: { moth: { name: Wisp, blurb: It flutters. } } }",
    "packs/moth/languages/it.po": po({ Wisp: "Fuoco" }),
  });
  const host = await Player.arrive(browser, `${server.url}/#/private`, { locale: "en-GB" });
  await host.choose({ boss: "Wisp" });
  const friend = await Player.arrive(browser, host.page.url(), { locale: "it-CH" });
  await friend.page.getByRole("radio", { name: "Fuoco" }).waitFor();
  await friend.sees("It flutters.");
  expect(await friend.read("document.documentElement.lang")).toBe("it");
  expect([await catalogues(host), await catalogues(friend)]).toEqual([0, 1]);

  for (const player of [host, friend]) await player.click("Ready");
  for (const player of [host, friend]) await player.fighting();
  await host.page.keyboard.press("Digit1");
  await friend.sees("Aiuto!");
  await host.sees("Help me!");

  const { messages } = await (await fetch(`${server.url}/languages/catalogue.json?wanted=ja`)).json();
  for (const name of ["Menu", "Settings", "Language: Italiano", "日本語"]) await friend.click(name);
  await friend.page.locator("html[lang=ja]").waitFor({ state: "attached" });
  await friend.fighting();
  await host.page.keyboard.press("Digit3");
  await friend.sees(messages[messageKey("Thanks!")]);
  expect(await friend.read("session.link.seat")).toBe(1);
  await Promise.all([host.leave(), friend.leave()]);
});

test("a host can reword the English, and a catalogue that does not arrive leaves the page in English", async () => {
  const server = await serveWith({ "languages/en.po": po({ "Quick play": "Jump in" }) });
  const player = await Player.arrive(browser, server.url);
  await player.sees("Jump in");
  await player.page.route("**/languages/**", (route) => route.abort());
  await player.page.reload();
  await player.sees("Quick play");
  await player.leave();
});
