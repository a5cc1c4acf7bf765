import { manhattan, tileAt, tilesInReach, tileX, tileZ } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fingers } from "../../testing/fingers.ts";
import { plugInGamepad } from "../../testing/gamepad.ts";
import { Player } from "../../testing/player.ts";
import { type Hands, NO_STAND_INS, SHORT_RAID, winShortRaid, workTowardsMatch } from "../../testing/short-raid.ts";

let browser: Browser;
let server: Served;

beforeAll(async () => {
  const rules = {
    ...SHORT_RAID,
    turns: { ...SHORT_RAID.turns, clashTicks: 60, idleTicks: 12_000 },
    // The first swaps' bombs must not end the raid before a blow has landed.
    bombs: { ...SHORT_RAID.bombs, fuseTurns: 9 },
  };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

/** Matches to end each calm, and attacks in each clash, until a blow or a throw finds the boss unaided. */
function attackUntilHit(player: Player, hands: Hands, attack: () => Promise<unknown>) {
  return waitFor(
    "a hit",
    async () => {
      if (await player.seesCalm()) await workTowardsMatch(player, hands);
      else await player.stepTowards((await player.view()).boss).then(attack);
      return (await player.events("hit"))[0];
    },
    120_000,
  );
}

test.concurrent("a gamepad plays a whole raid, menus included", async ({ expect }) => {
  const player = await Player.arrive(browser, `${server.url}/#/private`, { prepare: plugInGamepad });
  const press = (button: number, ms = 50) => player.read(`pressPad(${button}, ${ms})`);
  const focused = () => player.read("document.activeElement.textContent");
  player.stride = (x, z, ms) => player.read(`leanPad(${x}, ${z}, ${ms})`);
  await player.choose();

  // On a small screen Ready lies beside the raid's choices, below the chat.
  const isInBody = () => player.read("document.activeElement.closest('.lobby-body') !== null");
  await waitFor("the focus to leave the choices", async () => !(await isInBody()) || void (await press(15)));
  await waitFor("the focus to reach Ready", async () => (await focused()) === "Ready" || void (await press(13)));
  await press(0);
  await player.fighting();
  await player.record();
  await player.page.getByText("RT + flick", { exact: true }).waitFor();

  const hands: Hands = {
    /** Takes one step of the cursor towards the pair, or swaps if it is there. */
    async swap({ from, to }) {
      const [view, fighter, rules] = await Promise.all([player.view(), player.fighter(), player.rules()]);
      const { board } = view;
      const cursor = await player.read("session.raid.value.controller.value.marks(performance.now()).hoverTile");
      if (cursor === undefined) return;
      const reach = tilesInReach(view, fighter, rules);
      const [near, far] = reach.includes(from) ? [from, to] : [to, from];
      const steps = reach.filter((tile) => manhattan(board, tile, cursor) === 1);
      const next =
        cursor === near ? far : steps.sort((a, b) => manhattan(board, a, near) - manhattan(board, b, near))[0];
      const [x, z] = [tileX(board, next) - tileX(board, cursor), tileZ(board, next) - tileZ(board, cursor)];
      const pickUp = cursor === near ? "pressPad(7)" : "Promise.resolve()";
      await player.read(`${pickUp}.then(() => aimPad(${x}, ${z})).then(() => aimPad(0, 0))`);
    },
    press: (action) => press({ leap: 0, bomb: 6 }[action]),
  };
  await attackUntilHit(player, hands, () => press(7));
  await winShortRaid(player, hands);
  expect(await player.events("swap")).not.toEqual([]);

  await player.page.getByRole("dialog", { name: "Victory" }).waitFor();
  await waitFor("the focus to reach Rematch", async () => (await focused()) === "Rematch" || void (await press(14)));
  await player.pause();
  await press(0);
  await expect.poll(async () => (await player.view()).outcome).toBe(0);
  await player.leave();
});

test.concurrent("fingers play a whole raid", async ({ expect }) => {
  const phone = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };
  const player = await Player.arrive(browser, `${server.url}/#/private`, phone);
  const { page } = player;
  const hands = await fingers(player);
  const { slide, middleOf, onScreen } = hands;
  await player.begin();

  const stick = await middleOf(".stick");
  const { z: startZ } = await player.fighter();
  await slide(stick, { x: stick.x, y: stick.y - 45 }, 150);
  await expect.poll(async () => (await player.fighter()).z).toBeLessThan(startZ);

  const pings = () => player.read("pings.length");
  await player.read("(window.pings = [], session.arena.ping = (...ping) => pings.push(ping))");
  // The close view may leave out the board's corners, but never the fighter.
  const here = tileAt((await player.view()).board, (await player.fighter()).x, (await player.fighter()).z);
  await slide(await onScreen(here), await onScreen(here + 1), 0, 900);
  const answer = await waitFor("an answer to a finger that rested first", async () => (await player.swapAnswers())[0]);
  expect(answer).toMatchObject({ from: here, to: here + 1 });
  await player.read("pings.length = 0");
  await slide(await onScreen(here), await onScreen(here), 0, 900);
  await waitFor("the ping of a finger that only rested", pings);

  const attack = await middleOf(".move-attack");
  await attackUntilHit(player, hands, () => hands.press("attack"));
  await player.read(
    "(window.angles = [], session.link.input.onSend(() => angles.push(session.link.input.data.aim)), 0)",
  );
  await slide(attack, { x: attack.x - 70, y: attack.y }, 300);
  await expect.poll(() => player.read("angles")).toContain(128);

  await winShortRaid(player, hands);
  await page.getByRole("button", { name: "Rematch" }).tap();
  await expect.poll(async () => (await player.view()).outcome).toBe(0);
  await player.leave();
});

test("a gamepad's button starts the sound", async () => {
  const player = await Player.arrive(browser, server.url, { prepare: plugInGamepad });
  await player.read("void (window.AudioContext = class extends AudioContext { started = (window.audio = this) })");
  await player.read("pressPad(13)");
  expect(await player.read("window.audio instanceof AudioContext")).toBe(true);
  await player.leave();
});

test("keys bind by position, bear the layout's labels, and rebind", async () => {
  const player = await Player.arrive(browser, `${server.url}/#/private`, {
    prepare: () => {
      const azerty = new Map(Object.entries({ KeyW: "z", KeyA: "q", KeyQ: "a" }));
      Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => azerty } });
    },
  });
  const { keyboard } = player.page;
  await player.click("Settings");
  await player.click("Move left: Q");
  await keyboard.press("KeyH");
  await player.page.getByRole("button", { name: "Move up: Z" }).waitFor();
  await player.click("Attack, or pick up a gem: J");
  await keyboard.press("KeyT");
  await player.page.keyboard.press("Escape");
  await player.page.reload();
  await player.begin();

  const { board } = await player.view();
  const here = tileAt(board, (await player.fighter()).x, (await player.fighter()).z);
  await keyboard.down("KeyT");
  await keyboard.press("KeyH");
  await keyboard.up("KeyT");
  await expect.poll(() => player.swapAnswers()).toMatchObject([{ from: here, to: here - 1 }]);

  const { x } = await player.fighter();
  await keyboard.down("KeyH");
  await expect.poll(async () => (await player.fighter()).x).toBeLessThan(x - 0.5);
  await keyboard.up("KeyH");
  expect(await player.page.locator(".move-attack").textContent()).toMatch(/ \/ T$/);
  expect(await player.page.locator(".move-bomb").textContent()).toMatch(/BombA$/);
  await player.leave();
});
