import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageKey } from "@matchblade/protocol";
import { launchChromium, type Served, serve, tempFolder, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { pseudoLanguage } from "../../testing/pseudo-language.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

const PHONE = { viewport: { width: 360, height: 553 }, hasTouch: true, reducedMotion: "reduce" } as const;

/** Names, and a key as keyboards label it. */
const NOT_IN_THE_CATALOGUE = /Matchblade|Enter$|Bramble|Cinder|Flint|Moss/g;

let browser: Browser;
let server: Served;

beforeAll(async () => {
  const languagesDir = tempFolder();
  // A Japanese browser writes dates and lists with no Latin letter, so any plain vowel on the page was left in English.
  writeFileSync(join(languagesDir, "ja.po"), pseudoLanguage());
  const lost = { enrageTicks: 20 };
  const rules = {
    bossFight: { enrageGraceTicks: 0 },
    bosses: { gardener: lost },
    journey: { guard: { bossChanges: lost } },
  };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0, languagesDir }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

/** Runs in the page. */
function wordsOnThePage(): string[] {
  const labels = ["aria-label", "alt", "title", "placeholder"];
  return [...document.querySelectorAll("#app :not([translate=no])")].flatMap((element) => [
    ...labels.map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE && node.textContent) || ""),
  ]);
}

async function visitor(options = {}) {
  const locale = "ja";
  const { messages } = await (await fetch(`${server.url}/languages/catalogue.json?wanted=${locale}`)).json();
  const player = await Player.arrive(browser, server.url, { ...PHONE, locale, preferences: { name: "Ø" }, ...options });
  const { page } = player;
  const press = (english) => page.getByRole("button", { name: messages[messageKey(english)], exact: true }).tap();
  async function check(screen, selector) {
    await page.locator(selector).first().waitFor();
    const words = await page.evaluate(wordsOnThePage);
    const english = words.filter((text) => /[aeiou]/.test(text.replace(NOT_IN_THE_CATALOGUE, "")));
    // These words are longer than real ones, so they need not also fit the widest font. The coach's hand covers things.
    const faults = (await layoutFaults(page)).filter((fault) => !/in a wide font$|"ghost"/.test(fault));
    expect.soft([...english, ...faults], screen).toEqual([]);
  }
  async function open(address, selector) {
    await page.goto(`${server.url}/#/${address}`);
    await check(address || "home", selector);
  }
  return { player, page, messages, press, check, open };
}

test("a first visit fits the smallest phone in a long language, and shows no English", async () => {
  const { player, check, open } = await visitor({ newcomer: true });
  await check("the first screen", ".first-visit");
  await open("play", "button.move:visible");
  await open("journey/guard", "dialog.journey-ending");
  await open("", ".home small");
  await open("journey", "[type=radio]");
  await player.leave();
});

test("so do the menus, a lobby, a fight and the records", async () => {
  const { player, page, messages, press, check, open } = await visitor();
  await check("home", ".home-side .panel");
  await press("Settings");
  await check("settings", "dialog.settings");
  await open("codex", "dialog.codex");
  await press("The Brood Mother");
  await check("a boss's page", ".codex-page");

  await open("private", ".lobby .roles");
  await page.locator(".pacts-button").tap();
  await check("pacts", "dialog.pacts");
  await press("Done");
  await press("Ready");
  const { id } = await waitFor("the record", () => player.read("session.result.value?.summary"));
  await check("results", "dialog.results");
  await press("Lobby");
  await page.getByRole("radio", { name: messages[messageKey("The Brood Mother")] }).tap();
  await waitFor("the choice", () => player.read("session.room.value.bossId === 'brood'"));
  await press("Ready");
  await player.fighting();
  await check("a fight", "button.move-leap");
  await press("Chat and calls");
  await check("the calls", ".calls");
  await press("Chat and calls");
  await press("Menu");
  await check("the menu", ".raid-menu");

  await open("gauntlet", ".lobby .briefing");
  await press("Ready");
  await check("a draft", "dialog.draft");
  await open(`replay/${id}`, ".transport");
  await open("profile", ".raid-list");
  await open("leaderboards", ".records .choice");
  await open("raid/AAAAAAAA", "dialog.failure");
  await player.leave();
});
