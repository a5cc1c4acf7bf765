import { swapReach, swapRefusal, tileAt, tileMiddle } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { plugInGamepad } from "../../testing/gamepad.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS, SHORT_RAID, winShortRaid } from "../../testing/short-raid.ts";

let browser: Browser;
let server: Served;

beforeAll(async () => {
  const rules = { ...SHORT_RAID, roles: { form: 0, soulfire: 0 } };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

type Place = { x: number; z: number };

/** A weaver uses their ability, then points the assist at one swap that makes no match, and takes it. */
async function weave(player: Player, useAbility: () => Promise<unknown>, swapAt: (place: Place) => Promise<unknown>) {
  const [view, fighter, rules] = await Promise.all([player.view(), player.fighter(), player.rules()]);
  const { gems } = view.board;
  const { from, to } = [...gems.keys()]
    .map((tile) => ({ from: tile, to: tile + 1, fromGem: gems[tile], toGem: gems[tile + 1] }))
    .find((swap) => swap.fromGem !== swap.toGem && swapRefusal(view, fighter, swap, rules) === "swapNoMatch")!;
  await useAbility();
  await waitFor("the free swap", () => player.read("session.raid.value.shown.value.fighters[0].freeSwap"));
  const { x, z } = tileMiddle(view.board, from);
  await swapAt({ x: x + 0.5, z });
  expect(await waitFor("an answer", async () => (await player.swapAnswers())[0])).toMatchObject({
    kind: "swap",
    from,
    to,
  });
  await player.record();
}

const preferences = { role: "weaver" };

test.concurrent("a gamepad plays a whole raid, menus included", async ({ expect }) => {
  const player = await Player.arrive(browser, `${server.url}/#/private`, { prepare: plugInGamepad, preferences });
  const press = (button: number, ms = 50) => player.read(`pressPad(${button}, ${ms})`);
  const focused = () => player.read("document.activeElement.textContent");
  player.stride = (x, z, ms) => player.read(`leanPad(${x}, ${z}, ${ms})`);
  await player.choose();

  // On a small screen Ready lies above the raid's choices.
  await waitFor("the focus to reach Ready", async () => (await focused()) === "Ready" || void (await press(12)));
  await press(0);
  await player.fighting();
  await player.record();
  await player.page.getByText("RB", { exact: true }).waitFor();

  await weave(
    player,
    () => press(2),
    async (place) => {
      const [{ board }, fighter, rules] = await Promise.all([player.view(), player.fighter(), player.rules()]);
      const here = tileMiddle(board, tileAt(board, fighter.x, fighter.z));
      const [x, z] = [place.x - here.x, place.z - here.z];
      const blocks = Math.hypot(x, z);
      // Past the stick's slack, the rest of its travel spans the fighter's reach.
      const lean = (0.22 + (0.68 * blocks) / (swapReach(fighter, rules) + 0.5)) / blocks;
      await player.read(`aimPad(${x * lean}, ${z * lean})`);
      await press(5);
      await player.read("aimPad(0, 0)");
    },
  );

  await press(7, 700);
  await waitFor("a throw that found the boss unaided", async () => (await player.events("hit")).length > 0);
  await winShortRaid(player, { swap: () => press(5), press: (action) => press({ jump: 0, lob: 6, pass: 8 }[action]) });
  expect(await player.events("swap")).not.toEqual([]);

  await player.page.getByRole("dialog", { name: "Victory" }).waitFor();
  await waitFor("the focus to reach Rematch", async () => (await focused()) === "Rematch" || void (await press(14)));
  await player.pause();
  await press(0);
  await expect.poll(async () => (await player.view()).outcome).toBe(0);
  await player.leave();
});

async function leanStick(zone: Element, [x, z, ms]: number[]) {
  zone.dispatchEvent(new PointerEvent("pointerdown"));
  zone.dispatchEvent(new PointerEvent("pointermove", { clientX: 45 * x, clientY: 45 * z }));
  await new Promise((resolve) => setTimeout(resolve, ms));
  zone.dispatchEvent(new PointerEvent("pointerup"));
}

test.concurrent("fingers play a whole raid, with both ways to swap", async ({ expect }) => {
  const phone = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true, preferences };
  const player = await Player.arrive(browser, `${server.url}/#/private`, phone);
  const { page } = player;
  const screen = await page.context().newCDPSession(page);
  async function slide(from: { x: number; y: number }, to: { x: number; y: number }, ms: number, restMs = 0) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await page.waitForTimeout(restMs);
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await page.waitForTimeout(ms);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  async function middleOf(selector: string) {
    const box = (await page.locator(selector).boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
  async function tap(action: string) {
    const { x, y } = await middleOf(`.touch-${action}`);
    await page.touchscreen.tap(x, y);
  }
  await player.begin();
  await weave(
    player,
    () => tap("ability"),
    async (place) => {
      const { x, y } = await player.onScreen(place);
      // On a busy machine a tap can last long enough to be a ping.
      await waitFor("a tap", async () => {
        await page.touchscreen.tap(x, y);
        return player.read("session.raid.value.controller.value.assist.hasChoice");
      });
      await tap("takeSwap");
    },
  );

  const stick = await middleOf(".stick");
  const { z: startZ } = await player.fighter();
  await slide(stick, { x: stick.x, y: stick.y - 45 }, 150);
  await expect.poll(async () => (await player.fighter()).z).toBeLessThan(startZ);
  player.stride = (x, z, ms) => page.locator(".stick-zone").evaluate(leanStick, [x, z, ms]);

  const { width } = (await player.view()).board;
  const onScreen = (tile: number) => player.onScreen({ x: (tile % width) + 0.5, z: Math.floor(tile / width) + 0.5 });
  const pings = () => player.read("pings.length");
  await player.read("(window.pings = [], session.arena.ping = (...ping) => pings.push(ping))");
  await slide(await onScreen(0), await onScreen(1), 0, 900);
  const answer = await waitFor("an answer to a finger that rested first", async () => (await player.swapAnswers())[0]);
  expect(answer).toMatchObject({ from: 0, to: 1 });
  await player.read("pings.length = 0");
  await slide(await onScreen(20), await onScreen(20), 0, 900);
  await waitFor("the ping of a finger that only rested", pings);

  const attack = await middleOf(".touch-attack");
  await slide(attack, { x: attack.x - 70, y: attack.y }, 600);
  await waitFor("the throw to land", async () => (await player.events("itemLanded")).length > 0);
  expect((await player.events("itemLanded"))[0].tile % width, "it flew the way the thumb slid").toBeLessThan(3);

  await winShortRaid(player, { swap: () => tap("takeSwap"), press: tap });
  await page.getByRole("button", { name: "Rematch" }).tap();
  await expect.poll(async () => (await player.view()).outcome).toBe(0);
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
  await player.click("Your role’s ability: V");
  await keyboard.press("KeyT");
  await player.page.keyboard.press("Escape");
  await player.page.getByRole("radio", { name: "Weaver" }).click();
  await player.page.reload();
  await player.begin();

  await weave(
    player,
    () => keyboard.press("KeyT"),
    async (place) => {
      await player.pointAt(place);
      await keyboard.press("KeyR");
      await keyboard.press("KeyF");
    },
  );

  const { x } = await player.fighter();
  await keyboard.down("KeyH");
  await expect.poll(async () => (await player.fighter()).x).toBeLessThan(x - 0.5);
  await keyboard.up("KeyH");
  expect(await player.page.getByRole("listitem").filter({ hasText: "Lob bomb" }).textContent()).toBe("Lob bombA");

  // A trackpad's ways to swap: a key in place of the second button, and two separate clicks.
  await player.pointAt({ x: 0.5, z: 0.5 });
  await keyboard.down("KeyC");
  await player.pointAt({ x: 1.5, z: 0.5 });
  await keyboard.up("KeyC");
  await expect.poll(() => player.swapAnswers()).toMatchObject([{ from: 0, to: 1 }]);
  await player.record();
  const gems = [await player.onScreen({ x: 7.5, z: 0.5 }), await player.onScreen({ x: 8.5, z: 0.5 })];
  for (const gem of gems) await player.page.mouse.click(gem.x, gem.y, { button: "right" });
  await expect.poll(() => player.swapAnswers()).toMatchObject([{ from: 7, to: 8 }]);
  await player.leave();
});
