import { defaultRules } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS, SHORT_RAID } from "../../testing/short-raid.ts";

/** Whatever the date, the daily raid is the Straw Warden under two idle pacts, and the bots win it in seconds. */
const settings = {
  server: {
    ...NO_STAND_INS,
    countdownSeconds: 0,
    hiddenBosses: Object.keys(defaultRules.bosses).filter((id) => id !== "practice"),
  },
  rules: {
    ...SHORT_RAID,
    turns: { calmTicks: 40, stretchTicks: 0, clashTicks: 10 },
    bosses: { practice: { ...SHORT_RAID.bosses.practice, practice: false } },
    daily: { rota: [{ boss: "practice", pacts: ["hush", "gloom"] }] },
    pacts: { hush: { name: "Hush", heat: 9 }, gloom: { name: "Gloom", heat: 9 } },
  },
};

let browser: Browser;
let server: Served;
let player: Player;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
  player = await Player.arrive(browser, `${server.url}/#/daily`, {
    viewport: { width: 360, height: 553 },
    hasTouch: true,
    reducedMotion: "reduce",
    frameMs: 250,
    preferences: { name: "WWWWWWWWWWWWWWWW" },
  });
});
afterAll(() => browser?.close());

async function expectUsable(): Promise<void> {
  expect([...(await layoutFaults(player.page)), ...(await accessibilityFaults(player.page))]).toEqual([]);
}

const radio = (name: string | RegExp, state = {}) => player.page.getByRole("radio", { name, ...state });

describe("a winner of the daily raid on a small phone, in order", () => {
  test("the results name the pacts and the board, and give a line to share", async () => {
    const { page } = player;
    await player.click("Ready");
    const results = page.getByRole("dialog", { name: "Victory" });
    await results.waitFor({ timeout: 150_000 });
    await results.getByRole("link", { name: /board of .* for a party of 4$/ }).waitFor();
    expect(await results.getByRole("list", { name: "Pacts" }).textContent()).toBe("Heat 18HushGloom");
    expect(await results.getByLabel("Line to share").inputValue()).toMatch(/Straw Warden, heat 18 · Won in \d:\d\d/);
    await expectUsable();
    expect(await results.getByRole("region", { name: "Result" }).evaluate((body) => body.scrollTop)).toBe(0);

    const board = await results.getByRole("link", { name: /board of/ }).getAttribute("href");
    const query = board?.split("?")[1];
    await waitFor("the stored result", async () => {
      const { raids }: any = await (await fetch(`${server.url}/api/leaderboard?${query}`)).json();
      return raids.length > 0;
    });
    await page.goto(`${server.url}/${board}`);
    await page.getByRole("link", { name: "Watch" }).waitFor();
    await expectUsable();
  });

  test("a leaderboard keeps its filter through a reload, and shows no rows of another while it loads", async () => {
    const { page } = player;
    await page.reload();
    await radio("Daily", { checked: true }).waitFor();
    await page.getByRole("link", { name: "Watch" }).waitFor();
    const answer = Promise.withResolvers<void>();
    await page.route("**/api/leaderboard?*", (route) => answer.promise.then(() => route.continue()));
    await radio("Gauntlet").click();
    await player.sees("Loading…");
    expect(await page.getByRole("row").count()).toBe(0);
    answer.resolve();
    await radio("Hard").click();
    await page.reload();
    await player.sees("Nobody has won this one yet");
    for (const name of ["Gauntlet", "Hard"]) expect(await radio(name).isChecked()).toBe(true);
  });

  test("the profile has the badge, and an earned colour is worn in the next room", async () => {
    const { page } = player;
    await page.goto(`${server.url}/#/profile`);
    await page.getByRole("region", { name: "Badges" }).getByText("Heat 18 · Normal").waitFor();
    const watch = await page.getByRole("link", { name: "Watch" }).boundingBox();
    expect(watch!.x + watch!.width).toBeLessThanOrEqual(360);
    await expectUsable();
    expect(await radio(/^Midnight/).isDisabled()).toBe(true);
    await Promise.all([page.waitForResponse("**/api/me/colour"), radio(/^Gold/).click()]);
    await page.goto(`${server.url}/#/daily`);
    await expect.poll(() => player.read("session?.room.value?.seats[session.link.seat].colour")).toBe("gold");
  });

  test("the home card names its board and shows the party's bots", async () => {
    const { page } = player;
    await page.goto(`${server.url}/#/`);
    const card = page.getByRole("region", { name: "Daily raid" });
    await card.getByText("Party of 4 · Changed rules").waitFor();
    expect(await card.getByRole("list", { name: "Today’s board" }).textContent()).toMatch(/^\d:\d\d 3 botsW+$/);
    await expectUsable();
  });

  test("History calls a win a Victory only if it counts for the guest", async () => {
    const { page } = player;
    await page.route("**/api/me", async (route) => {
      const record = await (await route.fetch()).json();
      const [won] = record.history;
      const late = { ...won, id: "late", fighters: won.fighters.with(won.row, { ...won.fighters[won.row], ticks: 1 }) };
      await route.fulfill({ json: { ...record, history: [won, late, { ...won, id: "struck", struck: true }] } });
    });
    await player.click("Profile");
    const outcomes = page.getByRole("region", { name: "History" }).locator("td:first-child p");
    await expect.poll(() => outcomes.allTextContents()).toEqual(["Victory", "Won by others", "Struck off"]);
    await expectUsable();
    await page.unroute("**/api/me");
  });

  test("a server that does not know the guest says just that", async () => {
    const { page } = player;
    await page.goto(`${server.url}/#/`);
    await player.read(`{
      const key = Object.keys(localStorage).find((name) => name.includes("token:"));
      localStorage[key] = localStorage[key].replace(".", ".AAAA");
    }`);
    await player.click("Profile");
    await player.sees("This server does not know this browser's profile");
    expect(await page.getByRole("alert").count()).toBe(0);
    await player.leave();
  });
});
