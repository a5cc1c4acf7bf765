import { Control } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser, Response } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { delayingProxy } from "../../testing/delaying-proxy.ts";
import { Player, type PlayerOptions } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

const LAN_NAME = "raid.test";

let browser: Browser;
let server: Served;
let sleeper: Player;
/** One fight for all the tests that need no special page and leave the fight running. */
let regular: Player;

async function inFight(options?: PlayerOptions, url = server.url, bots = false): Promise<Player> {
  const player = await Player.arrive(browser, `${url}/#/private`, options);
  await player.begin({ bots });
  return player;
}

/** A headless tab is never really hidden, so this does what hiding does: no frames, and the page is told. */
function setHidden(player: Player, hidden: boolean): Promise<void> {
  return player.read(`{
    window.framesStopped = ${hidden};
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }`);
}

async function expectToWalk(player: Player): Promise<void> {
  const [{ x }, { boss }] = await Promise.all([player.fighter(), player.view()]);
  // A bot that stood in may have left the fighter against the boss or a wall.
  const isClose = Math.abs(x - boss.x) < 3;
  const key = x < boss.x === isClose ? "KeyA" : "KeyD";
  await player.page.keyboard.down(key);
  await expect.poll(async () => Math.abs((await player.fighter()).x - x)).toBeGreaterThan(0.5);
  await player.page.keyboard.up(key);
}

/** A picture's size as a PNG, which is tiny for a blank one. */
async function boardDetail(player: Player): Promise<number> {
  return (await player.page.screenshot({ clip: { x: 260, y: 150, width: 200, height: 120 } })).length;
}

beforeAll(async () => {
  const rules = { bosses: { practice: { heart: 999, attacks: { slap: { damage: 0, knockback: 0 } } } } };
  let impatient: Served;
  [browser, server, impatient] = await Promise.all([
    launchChromium(["--no-proxy-server", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]),
    serve({
      settings: { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules: { ...rules, turns: { calmTicks: 1200 } } },
    }),
    serve({ settings: { server: { idleSeconds: 5, countdownSeconds: 0 }, rules } }),
  ]);
  // This tab stays hidden while the other tests run.
  sleeper = await inFight({}, impatient.url, true);
  await setHidden(sleeper, true);
  regular = await inFight();
});
afterAll(() => regular?.leave().finally(() => browser.close()));

test("focus is lost with a key held: the fighter stops", async () => {
  const player = regular;
  const sentMove = () => player.read("session.link.input.data.moveX");
  await player.page.keyboard.down("KeyD");
  await expect.poll(sentMove).toBeGreaterThan(0);
  await player.read("dispatchEvent(new Event('blur'))");
  await expect.poll(sentMove).toBe(0);
  await player.page.keyboard.up("KeyD");
});

test("the WebGL context is lost and restored: the picture returns", async () => {
  const player = await inFight({ painted: true, frameMs: 250 });
  const drawn = await boardDetail(player);
  await player.read(`{
    const { canvas } = session.arena;
    window.context = (canvas.getContext("webgl2") ?? canvas.getContext("webgl")).getExtension("WEBGL_lose_context");
    context.loseContext();
  }`);
  await waitFor("the loss", () => player.read("session.arena.stats().contextLost"));
  await expect.poll(() => boardDetail(player)).toBeLessThan(drawn / 4);
  await player.read("context.restoreContext()");
  await expect.poll(() => boardDetail(player)).toBeGreaterThan(drawn * 0.7);
  await player.leave();
});

test("a resize at a pixel ratio of 1.25: sharp, and the pointer still hits the right tile", async () => {
  const player = await inFight({ deviceScaleFactor: 1.25, viewport: { width: 640, height: 360 } });
  const canvasSize = () => player.read("[session.arena.canvas.width, session.arena.canvas.height]");
  expect(await canvasSize()).toEqual([800, 450]);
  const before = await player.onScreen({ x: 13, z: 9 });

  await player.page.setViewportSize({ width: 804, height: 500 });
  await expect.poll(canvasSize).toEqual([1005, 625]);
  await waitFor("the board to grow", async () => (await player.onScreen({ x: 13, z: 9 })).x > before.x + 40);
  const frames = await player.read("session.raid.value.frames.count");
  await waitFor("the layout to settle", () => player.read(`session.raid.value.frames.count > ${frames + 3}`));
  await player.dragGem(116, 115);
  await expect.poll(() => player.swapAnswers()).toMatchObject([{ from: 116, to: 115 }]);
  await player.leave();
});

test("a second tab takes the one fighter, and the first can take it back", async () => {
  const first = regular;
  const second = await Player.openTab(first.page.context(), first.page.url());
  await second.fighting();
  await first.page.getByRole("dialog", { name: "Playing in another tab" }).waitFor();
  expect(await second.read("session.room.value.seats.filter((seat) => seat.occupant === 'player').length")).toBe(1);
  await expectToWalk(second);

  await first.click("Play here instead");
  await second.page.getByRole("dialog", { name: "Playing in another tab" }).waitFor();
  await first.fighting();
  await expectToWalk(first);
  await second.page.close();
});

test("a refresh while the old socket is still open: one fighter, and the new page has it", async () => {
  const proxy = await delayingProxy(server.port, 0, 0);
  const player = await inFight({}, proxy.url);
  const before = await player.read("[session.raid.value.id, session.room.value.seats[0].guestId]");
  proxy.strandWebSockets();
  await player.page.reload();
  await player.fighting();
  expect(await player.read("[session.raid.value.id, session.room.value.seats[0].guestId]")).toEqual(before);
  expect(await player.read("session.room.value.seats.filter((seat) => seat.occupant === 'player').length")).toBe(1);
  await expectToWalk(player);
  await player.leave();
  proxy.close();
});

test("a refresh while the raid is being restored: the page waits, and gets its fighter back", async () => {
  const player = regular;
  const fightId = await player.read("session.raid.value.id");
  let refusals = 0;
  await player.page.route("**/matchmake/**", (route) =>
    ++refusals > 2 ? route.continue() : route.fulfill({ status: 503, json: { reason: "moving" } }),
  );
  await player.page.reload();
  await player.fighting();
  expect([refusals, await player.read("session.raid.value.id")]).toEqual([3, fightId]);
  await player.page.unrouteAll();
});

/** Makes the page's joins claim a protocol that the server does not speak, until it has reloaded `reloads` times. */
async function outdateFor(player: Player, reloads: number): Promise<Response[]> {
  const pages: Response[] = [];
  player.page.on("response", (response) => response.request().isNavigationRequest() && pages.push(response));
  await player.page.route("**/matchmake/**", (route) =>
    route.continue(pages.length < reloads ? { postData: { ...route.request().postDataJSON(), version: 0 } } : {}),
  );
  return pages;
}

test("a tab that is too old to rejoin reloads into its raid, and does so again at the next upgrade", async () => {
  const player = regular;
  const whoAndWhere = "[session.raid.value.id, session.room.value.seats[session.link.seat].guestId]";
  const before = await player.read(whoAndWhere);
  for (let upgrade = 0; upgrade < 2; upgrade++) {
    const pages = await outdateFor(player, 1);
    await Promise.all([player.page.waitForEvent("load"), player.read("session.link.cut()")]);
    await player.fighting();
    expect(await player.read(whoAndWhere)).toEqual(before);
    expect(pages.map((page) => page.headers()["cache-control"])).toEqual(["no-cache"]);
  }
  await player.page.unrouteAll();
});

test("a tab that is still too old after one reload says so, and stops reloading", async () => {
  const player = await Player.arrive(browser, server.url);
  const pages = await outdateFor(player, Infinity);
  await player.click("Private raid");
  await player.page.getByRole("dialog", { name: "Game out of date" }).getByRole("button", { name: "Reload" }).waitFor();
  expect(pages).toHaveLength(1);
  await player.leave();
});

test("storage holds junk: the game runs", async () => {
  const player = await inFight({
    prepare: () => {
      localStorage["matchblade.preferences"] = '{"version":1,"name":7,"role":"bard","bindings":{"up":{}},"noFlash":[]}';
      localStorage["matchblade.token:/"] = '"not a token"';
      localStorage["matchblade.password:/"] = "{{{";
    },
  });
  await expectToWalk(player);
  await player.leave();
});

test("storage is blocked, on plain HTTP: the link copies, the game runs, and a refresh keeps the fighter", async () => {
  const player = await Player.arrive(browser, `http://${LAN_NAME}:${server.port}/#/private`, {
    prepare: () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          },
        });
      }
    },
  });
  const { page } = player;
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await player.click("Copy link");
  await page.getByLabel("Chat message").press("ControlOrMeta+KeyV");
  expect(await page.getByLabel("Chat message").inputValue()).toBe(page.url().replace("#/", ""));

  await player.begin();
  const guestId = await player.read("session.room.value.seats[0].guestId");
  await page.reload();
  await player.fighting();
  expect(await player.read("session.room.value.seats[session.link.seat].guestId")).toBe(guestId);
  await expectToWalk(player);
  await player.leave();
});

test("the tab is hidden for long: it returns to the present, with no burst of old effects", async () => {
  await waitFor("many events", () => sleeper.read("heard.length > 300"), 120_000);
  await expect.poll(async () => (await sleeper.fighter()).control).toBe(Control.StandIn);

  await sleeper.read(`{
    const { arena } = session;
    const [play, draw] = [arena.play.bind(arena), arena.draw.bind(arena)];
    const [recent, { tick }] = [heard.length, session.raid.value.latest];
    let played = [];
    arena.play = (events) => ((played = events), play(events));
    arena.draw = (frame) => {
      const stale = played.filter((event) => heard.indexOf(event) < recent - 30).length;
      window.firstFrame ??= { stale, ticksBehind: tick - frame.current.tick };
      draw(frame);
    };
  }`);
  await setHidden(sleeper, false);
  const { stale, ticksBehind } = await waitFor("a frame", () => sleeper.read("window.firstFrame"));
  expect(stale).toBe(0);
  expect(ticksBehind).toBeLessThan(10);

  await sleeper.sees("A bot is playing for you");
  await sleeper.page.keyboard.down("KeyA");
  await expect.poll(async () => (await sleeper.fighter()).control).toBe(Control.Human);
  await sleeper.leave();
});
