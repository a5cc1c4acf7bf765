/** What a browser does by itself, and the game must answer: Back, dimming, focus, storage and other tabs. */
import { join } from "node:path";
import { joinRaid } from "@matchblade/protocol/link";
import { launchChromium, repositoryRoot, type Served, serve } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS, SHORT_RAID } from "../../testing/short-raid.ts";

let browser: Browser;
let server: Served;

beforeAll(async () => {
  // A fight that its bots cannot end, however long a slow machine takes.
  const practice = { ...SHORT_RAID.bosses.practice, heart: 999 };
  const rules = { bosses: { practice } };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

/** A headless browser has no screen to keep awake, so this stands behind the browser's own API. */
function lendWakeLocks() {
  const locks = new Set();
  async function request() {
    const lock = {
      released: false,
      async release() {
        lock.released = locks.delete(lock) || true;
      },
    };
    locks.add(lock);
    return lock;
  }
  Object.assign(window, { locks });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

const options = { prepare: lendWakeLocks, frameMs: 250 };

test("in a fight the screen stays awake, and Back opens the menu however far it goes, until the player leaves", async () => {
  const host = await joinRaid({ create: "private" }, { url: server.url, bossId: "practice" });
  host.send("ready", { ready: true });
  await expect.poll(() => host.state.stage).toBe("fighting");
  const invite = `${server.url}/#/raid/${host.raidId}`;
  const player = await Player.arrive(browser, invite, options);
  const { page } = player;
  const menu = page.getByRole("dialog", { name: "Menu" });

  async function expectToStay(steps: number) {
    await player.read(`void (window.before = session, history.go(${steps}))`);
    await menu.waitFor();
    await expect.poll(() => player.read("history.state.isHeld")).toBe(true);
    expect([page.url(), await player.read("session === before && session.link.seat")]).toEqual([invite, 1]);
    await page.keyboard.press("Escape");
    await menu.waitFor({ state: "hidden" });
  }

  await player.fighting();
  await expectToStay(-1);
  await player.read(
    "{ window.shown = session.raid.value; window.dropped = session.link.room; dropped.connection.close(4999) }",
  );
  await expect.poll(() => player.read("session.link.room !== dropped && !session.dropped.value")).toBe(true);
  expect(await player.read("session.raid.value === shown"), "a rejoin keeps the fight's screen").toBe(true);
  await expectToStay(-1);

  await expect.poll(() => player.read("locks.size")).toBe(1);
  await player.read("[...locks][0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))");
  await expect.poll(() => player.read("locks.size")).toBe(1);

  await player.click("Menu");
  await player.click("Leave raid");
  await expect.poll(() => player.read("locks.size")).toBe(0);
  await player.enterCode(host.raidId);
  await player.fighting();
  await expectToStay(-2);
  await player.leave();
  await host.leave();
});

test("after a click on any of a replay's controls, Space and the arrows still work", async () => {
  const player = await Player.arrive(browser, `${server.url}/#/replay`, options);
  const { page } = player;
  const picker = page.getByLabel("Open a file");
  expect(await picker.getAttribute("accept"), "iOS greys out a kind of file that it does not know").toBeNull();
  // With no frames, the replay cannot reach its end while a slow machine clicks.
  await player.read("window.framesStopped = true");
  await picker.setInputFiles(join(repositoryRoot, "fixtures/0.2.0/replays/two-fights.mbreplay"));
  const position = page.getByRole("slider", { name: "Position" });
  const tick = async () => Number(await position.inputValue());
  await page.getByRole("radio", { name: "0.5×" }).click();

  const clicks = {
    position: () => position.click({ position: { x: 12, y: 8 } }),
    speed: () => page.getByRole("radio", { name: "0.5×" }).click(),
    result: () => player.click("Result").then(() => player.click("Close")),
  };
  await page.keyboard.press("Space");
  for (const [name, click] of Object.entries(clicks)) {
    await expect.poll(() => player.read("locks.size"), { message: name }).toBe(0);
    await click();
    const before = await tick();
    await page.keyboard.press("ArrowRight");
    await expect.poll(tick, { message: name }).toBe(before + 100);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(tick, { message: name }).toBe(before);
    await page.keyboard.press("Space");
    await expect.poll(() => player.read("locks.size"), { message: name }).toBe(1);
    await page.keyboard.press("Space");
  }
  expect(await page.getByRole("radio", { name: "0.5×" }).isChecked()).toBe(true);
  await player.leave();
});

test("rebinding says what else it changed, and another tab follows at once", async () => {
  const player = await Player.arrive(browser, server.url, options);
  const other = await Player.openTab(player.page.context(), server.url);
  await other.click("Settings");
  await player.click("Settings");
  for (const [row, key, remark] of [
    ["Leap: Space", "KeyQ", "Q was in use. Bomb has moved to Space."],
    ["Leap: Q", "ArrowUp", "↑ was a spare key. Move up is still on W."],
    ["Leap: ↑", "ShiftLeft", "five presses open Sticky Keys"],
    ["Leap: Shift", "ControlLeft", "The browser needs that key."],
  ]) {
    await player.click(row);
    await player.page.keyboard.press(key);
    await player.sees(remark);
  }
  await other.page.getByRole("button", { name: "Bomb: Space" }).waitFor();
  await player.leave();
});

test("a later visit gets the rules from the browser's storage, unless they have changed there", async () => {
  const host = await joinRaid({ create: "private" }, { url: server.url, bossId: "practice" });
  const player = await Player.arrive(browser, server.url, options);
  const { page } = player;
  let rulesSent = 0;
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      if (payload.includes("satchelSize")) rulesSent++;
    });
  });
  async function visit() {
    rulesSent = 0;
    await page.goto("about:blank");
    await page.goto(`${server.url}/#/raid/${host.raidId}`);
    await expect.poll(() => player.read("session?.link?.rules")).toEqual(host.rules);
    return rulesSent;
  }

  expect(await visit()).toBe(1);
  expect(await visit()).toBe(0);
  await player.read(`localStorage["matchblade.rules"] = localStorage["matchblade.rules"].replace("999", "998")`);
  expect(await visit()).toBe(1);
  await player.leave();
  await host.leave();
});
