import { launchChromium, serve, waitFor } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS, SHORT_RAID } from "../../testing/short-raid.ts";

const day = (ahead: number) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);
const name = "The <b>long</b> weekend of straw";

/** The bots beat the event's boss in seconds. */
const settings = {
  server: {
    ...NO_STAND_INS,
    countdownSeconds: 0,
    events: {
      straw: { name, start: day(-1), end: day(3), boss: "practice", pacts: ["hush"] },
      next: { name: "Next cup", start: day(4), end: day(5), gauntlet: true },
    },
  },
  rules: {
    ...SHORT_RAID,
    turns: { calmTicks: 40, stretchTicks: 0, clashTicks: 10 },
    bosses: { practice: { ...SHORT_RAID.bosses.practice, practice: false } },
    pacts: { hush: { name: "Hush", heat: 9 } },
  },
};

test("on a small phone, an event's card leads to its raid, and a win to its card and its board", async () => {
  const [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
  onTestFinished(() => browser.close());
  const player = await Player.arrive(browser, server.url, {
    viewport: { width: 360, height: 553 },
    hasTouch: true,
    reducedMotion: "reduce",
    frameMs: 250,
    preferences: { name: "Ada" },
  });
  const { page } = player;
  async function expectUsable() {
    expect([...(await layoutFaults(page)), ...(await accessibilityFaults(page))]).toEqual([]);
  }
  const card = page.getByRole("region", { name });
  expect(await card.textContent()).toMatch(/\d d \d+ h left.*Straw Warden.*Heat 9.*Hush.*Be the first/);
  expect(await page.getByRole("region", { name: "Next cup" }).textContent()).toMatch(/Starts .*Gauntlet · Normal\s*$/);

  await card.getByRole("link", { name: `Play ${name}` }).click();
  await page.getByRole("radio", { name, checked: true }).waitFor();
  expect(await page.getByRole("radio", { name: "Hard" }).count()).toBe(0);
  await expectUsable();
  await player.click("Ready");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: `the board of “${name}”` })
    .waitFor();
  await waitFor("the record", async () => (await (await fetch(`${server.url}/api/boards`)).json()).events.length);

  await page.getByRole("link", { name: "Leave" }).click();
  await card.getByRole("listitem").filter({ hasText: "Ada" }).waitFor();
  await card.scrollIntoViewIfNeeded();
  await expectUsable();
  await card.getByRole("link", { name: "Board" }).click();
  await page.getByRole("radio", { name, checked: true }).waitFor();
  await page.getByRole("row").filter({ hasText: "Ada" }).waitFor();
  await expectUsable();
});
