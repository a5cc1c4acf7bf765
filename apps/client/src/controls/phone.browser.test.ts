import { createServer, request } from "node:http";
import { swapsInReach, tileMiddle } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

const UPRIGHT = { width: 360, height: 553 };
const SIDEWAYS = { width: 667, height: 290 };

let browser: Browser;
let server: Served;

beforeAll(async () => {
  // The first calm waits for the player's match, and the clash that follows outlasts the test.
  const turns = { calmTicks: 20, stretchTicks: 1200, clashTicks: 1200, idleTicks: 12_000 };
  const rules = { turns, bossFight: { openingTicks: 1200 } };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

test("a left-handed player walks with one thumb, and drags a gem of 40 pixels with the other", async () => {
  // The camera moves to show a hint, which could come just as the thumb goes down.
  const options = { viewport: UPRIGHT, hasTouch: true, isMobile: true, preferences: { swapHints: false } };
  const player = await Player.arrive(browser, `${server.url}/#/private`, options);
  const { page } = player;
  await player.click("Settings");
  await page.getByRole("checkbox", { name: "Left-handed touch controls" }).click();
  await player.click("Close");
  await player.begin();
  const middleOf = async (selector: string) => {
    const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };
  const backTile = () =>
    player.read(`{
      const [a, b] = [0, 1].map((at) => session.arena.toScreen(at, at));
      return Math.min(session.arena.toScreen(1, 0).x - a.x, b.y - a.y);
    }`);
  const framesPass = async () => {
    const drawn = await player.read("session.raid.value.frames.count");
    await waitFor("some frames", () => player.read(`session.raid.value.frames.count > ${drawn + 3}`));
  };

  for (const size of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(size);
    await framesPass();
    expect(await backTile()).toBeGreaterThanOrEqual(40);
    const [attack, leap, stick] = await Promise.all([".move-attack", ".move-leap", ".stick"].map(middleOf));
    expect([attack.x < leap.x, leap.x < stick.x]).toEqual([true, true]);
    expect(await layoutFaults(page)).toEqual([]);
  }

  await framesPass();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [view, fighter, rules] = await Promise.all([player.view(), player.fighter(), player.rules()]);
  const places = async ({ from, to }) =>
    Promise.all([from, to].map((tile) => player.onScreen(tileMiddle(view.board, tile))));
  const nearness = ({ from }) =>
    Math.hypot(tileMiddle(view.board, from).x - fighter.x, tileMiddle(view.board, from).z - fighter.z);
  const [swap] = swapsInReach(view, fighter, rules).sort((one, other) => nearness(one) - nearness(other));
  const [from, to] = await places(swap);
  const stick = { id: 2, ...(await middleOf(".stick")) };
  await touch("touchStart", { id: 1, ...from });
  await framesPass();
  const held = await places(swap);
  await touch("touchStart", { id: 1, ...from }, stick);
  await touch("touchMove", { id: 1, ...from }, { ...stick, x: stick.x + 10 });
  await waitFor("a step", async () => (await player.fighter()).x > fighter.x);
  await touch("touchMove", { id: 1, ...from }, stick);
  await framesPass();
  expect(await places(swap)).toEqual(held);
  await touch("touchMove", { id: 1, ...to }, stick);
  await touch("touchEnd");
  await expect.poll(() => player.swapAnswers()).toMatchObject([{ from: swap.from, to: swap.to }]);

  await waitFor("the clash", async () => !(await player.seesCalm()));
  expect(await backTile()).toBeLessThan(30);
  await player.leave();
});

test("the lobby keeps its chat, a refusal and Ready on screen", async () => {
  const player = await Player.arrive(browser, `${server.url}/#/private`, { hasTouch: true, isMobile: true });
  const { page } = player;
  await player.sees("Invite code");
  await player.read("session.link.send('choose', { bossId: 'nobody' })");
  const refusal = page.getByRole("log").getByText("This server has no such boss.");
  const parts = [refusal, page.getByLabel("Chat message"), page.getByRole("button", { name: "Ready" })];
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await page.setViewportSize(size);
    for (const part of parts) {
      const { y, height } = (await part.boundingBox())!;
      expect([y >= 0, y + height <= size.height]).toEqual([true, true]);
    }
    expect(await layoutFaults(page)).toEqual([]);
  }
  await player.leave();
});

test("under a path prefix, Chromium finds the game fit to install, full screen and within that prefix", async () => {
  const proxy = createServer((asked, answer) => {
    if (!asked.url?.startsWith("/games/raid/")) return void answer.writeHead(404).end();
    const { method, headers } = asked;
    const passed = request(server.url + asked.url.replace("/games/raid", ""), { method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    asked.pipe(passed);
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void proxy.close().closeAllConnections());
  const base = `http://127.0.0.1:${proxy.address().port}/games/raid/`;
  const player = await Player.arrive(browser, `${base}#/profile`);
  const devtools = await player.page.context().newCDPSession(player.page);

  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: base, scope: base, display: expect.stringMatching(/fullscreen/i) });
  for (const { url, sizes } of manifest.icons) {
    const measured = await player.read(`fetch("${url}").then((reply) => reply.blob()).then(createImageBitmap)
      .then(({ width, height }) => width + "x" + height)`);
    expect([url.startsWith(base), measured]).toEqual([true, sizes]);
  }
  // A test's context is a private window, from which nothing can be installed.
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await player.leave();
});
