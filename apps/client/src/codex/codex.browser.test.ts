import { launchChromium, serve } from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

const UPRIGHT = { width: 360, height: 640 };

test("on a small phone the codex and a defeat's advice fit and pass axe, and tips can be turned off", async () => {
  const rules = {
    bossFight: { enrageGraceTicks: 0 },
    bosses: { gardener: { enrageTicks: 20 }, practice: { health: 4000, heart: 999 } },
  };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  const [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
  onTestFinished(() => browser.close());
  const options = { viewport: UPRIGHT, hasTouch: true, reducedMotion: "reduce", frameMs: 250 } as const;
  const player = await Player.arrive(browser, server.url, options);
  const { page } = player;
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  const spills = () =>
    player.read("[...document.querySelectorAll('dialog')].some((one) => one.scrollWidth > one.clientWidth)");

  await player.click("Codex");
  await page.getByRole("dialog", { name: "Codex" }).waitFor();
  expect([await spills(), ...(await accessibilityFaults(page))]).toEqual([false]);
  await tap("Ironhorn");
  await player.sees("into a marked tumor");
  expect([await spills(), ...(await accessibilityFaults(page))]).toEqual([false]);
  await tap("Next");
  await page.getByRole("dialog", { name: "The Brood Mother" }).waitFor();
  await page.keyboard.press("Escape");
  await tap("Close");

  await player.click("Private raid");
  await player.begin();
  await page.getByRole("button", { name: "Leap" }).waitFor();
  await tap("Menu");
  await tap("Codex");
  await page.getByRole("checkbox", { name: "Tips in raids" }).tap();
  expect(await player.read("JSON.parse(localStorage['matchblade.tips'])")).toMatchObject({
    version: 1,
    enabled: false,
  });

  await page.goto(`${server.url}/#/private`);
  await player.choose({ boss: "The Gardener" });
  await player.click("Ready");
  await page.getByRole("region", { name: "Why you lost" }).getByText("Too little reached the heart").waitFor();
  expect([await spills(), ...(await accessibilityFaults(page))]).toEqual([false]);
  await player.leave();
}, 180_000);
