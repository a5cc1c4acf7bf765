import { Outcome, tileMiddle } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { delayingProxy } from "../../testing/delaying-proxy.ts";
import { FIRST_LOAD_BUDGET_KB, watchDownloads } from "../../testing/downloads.ts";
import { fingers } from "../../testing/fingers.ts";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { type Hands, keyboardAndMouse, winShortRaid, workTowardsMatch } from "../../testing/short-raid.ts";
import { ANSWERS } from "../coach/mistakes.ts";

const PHONE = { viewport: { width: 360, height: 553 }, hasTouch: true, isMobile: true };
const MAX_FIRST_WORDS = 40;

let browser: Browser;
let server: Served;

beforeAll(async () => {
  // One bomb wins each of the first two fights, whose calms wait for the player. The third is lost at once.
  const turns = { calmTicks: 20, stretchTicks: 1200, signalTicks: 5, clashTicks: 20, idleTicks: 1200 };
  const short = {
    bossChanges: { heart: 1 },
    changes: { turns, bombs: { oneShotProtection: false, lobRangeTiles: 12 }, bossFight: { openingTicks: 1200 } },
  };
  const lost = { bossChanges: { enrageTicks: 20 } };
  const rules = { bossFight: { enrageGraceTicks: 0 }, journey: { bomb: short, dodge: short, guard: lost } };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings: { rules } })]);
});
afterAll(() => browser?.close());

const ending = ({ page }: Player) => page.locator("dialog.journey-ending");

async function isIn(player: Player, journeyId: string): Promise<void> {
  const isOn = `session?.raid.value?.latest.journeyId === "${journeyId}" && session.raid.value.latest.outcome === 0`;
  await waitFor(`the fight ${journeyId}`, () => player.read(isOn));
  await player.fighting();
}

/** Wins by doing what the coach shows, and nothing else. Returns the kinds of move that it showed. */
async function followCoach(player: Player, hands: Hands): Promise<string[]> {
  const shown = new Set<string>();
  await waitFor(
    "victory",
    async () => {
      const { action, hint, beacon } = await player.read(
        "({ action: document.querySelector('[data-demo]')?.dataset.demo, ...session.raid.value.pointedOut })",
      );
      if (action) shown.add(action);
      if (action === "bomb") await hands.press("bomb");
      else if (action === "swap" && hint) await hands.swap(hint);
      else if (action === "move" && beacon) await player.stepTowards(beacon);
      return (await player.view()).outcome === Outcome.Victory;
    },
    120_000,
  );
  return [...shown];
}

/** Waits until the coach's hand starts from the gem that it points out. */
async function showsGemInHand(player: Player): Promise<void> {
  const { board } = await player.view();
  await waitFor("a hand on the gem", async () => {
    const gem = await player.onScreen(tileMiddle(board, await player.read("session.raid.value.pointedOut.hint.from")));
    const [x, y] = await player.read("((hand) => [hand.offsetLeft, hand.offsetTop])(document.querySelector('.actor'))");
    return Math.hypot(x - gem.x, y - gem.y) < 2;
  });
}

/** Runs in the page. Gathers every text that is shown over a fight, or drawn in it, in the global `texts`. */
function gatherTexts() {
  const texts = new Set<string>();
  Object.assign(window, { texts });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (document.querySelector(".hud")) texts.add(text);
    fillText.call(this, text, ...rest);
  };
  new MutationObserver(() => {
    if (!document.querySelector(".hud")) return;
    const walker = document.createTreeWalker(document.getElementById("app")!, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement!.checkVisibility({ visibilityProperty: true })) texts.add(node.textContent!.trim());
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const wordsIn = (texts: string[]) => [...new Set(texts)].join(" ").match(/\p{L}[\p{L}']*/gu) ?? [];

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

test("with a mouse, one button leads through two wins, in 40 words and any language's 400 KB, and a defeat says what to change", async () => {
  const player = await Player.arrive(browser, "about:blank", { newcomer: true, prepare: gatherTexts });
  const { page } = player;
  const weigh = watchDownloads(page, server.url);
  await page.goto(server.url);
  await page.locator(".first-visit").waitFor();
  expect(await page.locator("button, .button, input").allTextContents()).toEqual(["Play"]);
  await player.click("Play");
  await isIn(player, "bomb");
  expect(await page.locator(".move:visible, .meter:visible").count()).toBe(2);

  await showsGemInHand(player);
  await page.keyboard.press("KeyQ");
  await page.locator(".answer", { hasText: "No bomb" }).waitFor();
  const hands = keyboardAndMouse(player);
  expect(await followCoach(player, hands)).toEqual(["swap", "move", "bomb"]);
  await ending(player).getByRole("img", { name: "Star earned" }).first().waitFor();
  // The count takes in the ending, and every mistake that this fight has room for.
  const { noMatch, outOfReach, secondMatch, noBomb, lobMissed, bombLeft } = ANSWERS;
  const words = wordsIn([
    ...(await player.read("[...texts]")),
    noMatch,
    outOfReach,
    secondMatch,
    noBomb,
    lobMissed,
    bombLeft,
  ]);
  expect(words).toEqual(expect.arrayContaining(["Heart", "lob", "Next"]));
  expect(words.length, words.join(" ")).toBeLessThanOrEqual(MAX_FIRST_WORDS);
  expect(await weigh()).toBeLessThan(FIRST_LOAD_BUDGET_KB);

  await player.click("Next");
  await isIn(player, "dodge");
  await winShortRaid(player, hands);
  await player.click("Next");
  await ending(player).getByText("Keep your bombs").waitFor();
  const lostId = await player.read("session.raid.value.id");
  await player.click("Try again");
  await waitFor("another try", () => player.read(`session.raid.value.id !== "${lostId}"`));

  await player.click("Home");
  await page.getByRole("link", { name: "Continue Break the Guard" }).waitFor();
  const offered = await page.locator(".home :is(button, .button)").allInnerTexts();
  expect(offered.slice(1)).toEqual(["Journey", "Join", "Profile", "Settings"]);
  await player.click("Journey");
  await page.getByRole("radio", { name: /^Mind Your Step: [123] star/ }).waitFor();
  await player.leave();
}, 240_000);

test("on a phone whose storage throws, a friend's link leads into the fight, and the two finish it together", async () => {
  const ada = await Player.arrive(browser, server.url, { ...PHONE, newcomer: true, prepare: blockStorage });
  const fits = async () =>
    expect([...(await layoutFaults(ada.page)), ...(await accessibilityFaults(ada.page))]).toEqual([]);
  await ada.page.locator(".first-visit").waitFor();
  await fits();
  await ada.page.getByRole("link", { name: "Play" }).tap();
  await isIn(ada, "bomb");
  expect(await ada.page.locator("button.move:visible").allInnerTexts()).toEqual(["Bomb"]);
  await showsGemInHand(ada);
  const hands = await fingers(ada);
  expect(await followCoach(ada, hands)).toEqual(["swap", "move", "bomb"]);
  await ending(ada).waitFor();
  await fits();
  await ada.click("Invite");
  await ada.page.getByRole("radio", { name: /^First Spark: [123] star/ }).waitFor();
  await ada.pause();
  await fits();
  const link = await ada.page.getByLabel("Invite link").inputValue();
  await ada.click("Play");
  await isIn(ada, "dodge");

  const bo = await Player.arrive(browser, link, { newcomer: true });
  await isIn(bo, "dodge");
  await waitFor("the fight to begin again", async () => (await ada.view()).fighters.length === 2);
  // Ada's friend learns the moves here, while her own matches keep the turns going.
  const isWon = async () => (await ada.view()).outcome === Outcome.Victory;
  const [shown] = await Promise.all([
    followCoach(bo, keyboardAndMouse(bo)),
    waitFor("victory", async () => (await workTowardsMatch(ada, hands)) ?? isWon(), 120_000),
  ]);
  expect(shown[0]).toBe("swap");
  for (const player of [ada, bo]) await ending(player).getByRole("img", { name: "Star earned" }).first().waitFor();
  await Promise.all([ada.leave(), bo.leave()]);
}, 240_000);

test("a first visitor reaches Settings and a code's field without playing, and a link opens any mode or fight", async () => {
  const player = await Player.arrive(browser, server.url, { newcomer: true });
  const { page } = player;
  await player.click("I have a code");
  await page.getByLabel("Code", { exact: true }).fill("WBHT-FWTN-DRWV-HM6M-7RRJ");
  await player.click("Open");
  await page.getByRole("heading", { name: "Recover" }).waitFor();
  await page.goto(`${server.url}/#/`);
  await player.click("Settings");
  await player.click("Close");
  await page.reload();
  await page.locator(".first-visit").waitFor();
  await page.goto(`${server.url}/#/gauntlet`);
  await waitFor("the gauntlet's lobby", () => player.read("session?.room.value?.mode === 'gauntlet'"));

  // From far away, the fight begins before the socket has finished opening. It must still be shown by its own rules.
  const proxy = await delayingProxy(server.port, 200, 0);
  onTestFinished(() => proxy.close());
  await page.goto(`${proxy.url}/#/journey/dodge`);
  await isIn(player, "dodge");
  expect(await player.read("Object.keys(session.raid.value.rules.journey)")).toEqual(["dodge"]);
  await player.leave();
});
