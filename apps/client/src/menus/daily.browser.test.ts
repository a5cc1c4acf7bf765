import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FIRST_LOAD_BUDGET_KB, watchDownloads } from "../../testing/downloads.ts";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { keyboardAndMouse, NO_STAND_INS, SHORT_RAID, winShortRaid } from "../../testing/short-raid.ts";

const DAY_MS = 86_400_000;
const LONGEST_RUN_MS = 180_000;
const rules = {
  ...SHORT_RAID,
  daily: { rota: [{ boss: "gardener", pacts: ["frail", "meek"] }] },
  pacts: {
    frail: { name: "Frail", heat: 9, changes: { handicaps: { heart: 0.1 } } },
    meek: { name: "Meek", heat: 9, changes: { handicaps: { damage: 0.1 } } },
  },
};

let browser: Browser;
let server: Served;
let player: Player;

beforeAll(async () => {
  await waitFor("midnight to pass", () => Date.now() % DAY_MS < DAY_MS - LONGEST_RUN_MS, LONGEST_RUN_MS + 5000);
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
}, 2 * LONGEST_RUN_MS);
afterAll(() => browser?.close());

const card = () => player.page.getByRole("region", { name: "Daily raid" });

test("the first load, from the home page into today's raid, is within its budget", async () => {
  const options = { hasTouch: true, preferences: { name: "Ada" } };
  player = await Player.arrive(browser, "about:blank", options);
  const weigh = watchDownloads(player.page, server.url);
  await player.page.goto(server.url);
  await card().waitFor();
  expect(await card().textContent()).toMatch(/\d min left.*Heat 18.*Frail.*Meek.*Nobody has won it yet today/);
  await player.click("Play the daily raid");
  await player.page.getByRole("checkbox", { name: "Bots fill empty seats" }).click();
  await waitFor("no bots", () => player.read("!session.room.value.bots"));
  await player.click("Ready");
  await player.fighting();
  await player.sees("Heat 18");
  const kilobytes = await weigh();
  expect(kilobytes).toBeGreaterThan(FIRST_LOAD_BUDGET_KB / 4);
  expect(kilobytes).toBeLessThan(FIRST_LOAD_BUDGET_KB);
});

test("a win puts the player on the home page's board, with a streak, a line to share and the replay", async () => {
  await winShortRaid(player, keyboardAndMouse(player));
  const fightId = await player.read("session.raid.value.id");
  await waitFor("the record", async () => (await (await fetch(`${server.url}/api/daily`)).json()).raids?.length);
  await player.page.getByRole("dialog", { name: "Victory" }).waitFor();
  await player.page.getByRole("link", { name: "Leave" }).tap();
  await card().getByText("1-day streak").waitFor();
  expect(await card().getByRole("list", { name: "Today’s board" }).textContent()).toMatch(/^\d+:\d\d Ada$/);
  await card().getByText("Solo · Changed rules").waitFor();
  expect(await card().getByLabel("Line to share").inputValue()).toMatch(
    /^Matchblade daily \d{4}-\d\d-\d\d · .*heat 18 · Won in \d+:\d\d \(#1\) http[^#]*\/daily$/,
  );
  expect(await card().getByRole("link", { name: "Watch #1" }).getAttribute("href")).toBe(`#/replay/${fightId}`);

  await player.page.setViewportSize({ width: 360, height: 553 });
  expect(await layoutFaults(player.page)).toEqual([]);
  await card().getByRole("link", { name: "Board" }).tap();
  await player.page.getByRole("row").getByText("Ada").waitFor();
  await player.leave();
});
