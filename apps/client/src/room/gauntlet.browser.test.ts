import { join } from "node:path";
import { isDrafting, NO_CHOICE, Outcome } from "@matchblade/sim";
import {
  journalCatchesUp,
  launchChromium,
  runMatchblade,
  type Served,
  serve,
  tempFolder,
  waitFor,
} from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { plugInGamepad } from "../../testing/gamepad.ts";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { keyboardAndMouse, NO_STAND_INS, SHORT_RAID, winShortRaid } from "../../testing/short-raid.ts";

const PHONES = [
  { width: 667, height: 290 },
  { width: 360, height: 553 },
];
const rules = {
  ...SHORT_RAID,
  gauntlet: { fights: new Array(3).fill({ heart: 0.01, damage: 0 }), draftTicks: 2400, settleTicks: 10 },
  pacts: { tiptoe: { name: "Tiptoe", blurb: "A host's own.", heat: 4, changes: { bombs: { satchelSize: 2 } } } },
};
const settings = { server: { ...NO_STAND_INS, countdownSeconds: 1 }, rules };

let browser: Browser;
let server: Served;
/** Ada has a keyboard and a mouse, and Bo a phone and a gamepad. */
let ada: Player;
let bo: Player;
const picks: number[][] = [[], []];
const route: number[] = [];

beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

const draftOf = (player: Player, fight: number) => player.page.getByRole("dialog", { name: `Fight ${fight} of 3` });
const cards = (player: Player, name: string) => player.page.getByRole("region", { name }).getByRole("button");

async function expectToFitPhones(player: Player): Promise<void> {
  for (const size of PHONES) {
    await player.page.setViewportSize(size);
    expect.soft(await layoutFaults(player.page), `at ${size.width}`).toEqual([]);
  }
}

/** Makes the choices that are still owed, by mouse and by touch, and plays the fight. */
async function chooseAndWin(): Promise<void> {
  const view = await ada.view();
  const boss = view.fighters.find(({ vote }) => vote !== NO_CHOICE)?.vote ?? view.bossOffers[0];
  route.push(boss);
  for (const [seat, player] of [ada, bo].entries()) {
    const { pick, vote, relicOffers } = view.fighters[seat];
    const press = player === ada ? "click" : "tap";
    picks[seat].push(pick === NO_CHOICE ? relicOffers[2] : pick);
    if (pick === NO_CHOICE) await cards(player, "Relics").nth(2)[press]();
    if (vote === NO_CHOICE) await cards(player, "Bosses").nth(view.bossOffers.indexOf(boss))[press]();
  }
  await waitFor("the fight", async () => !isDrafting(await ada.view()));
  await Promise.all([ada, bo].map(({ page }) => page.getByRole("dialog").waitFor({ state: "detached" })));
  const begun = await ada.view();
  expect([begun.route, begun.fighters.map(({ relics }) => relics)]).toEqual([route, picks]);
  await bo.sees(`${route.length}/3`);
  expect(await bo.page.locator(".hud-relics img").count()).toBe(route.length);

  await winShortRaid(ada, keyboardAndMouse(ada));
}

describe("a gauntlet of two players, in order", () => {
  test("both ask for it at home and meet in a lobby, where the leader adds the host's own pact", async () => {
    ada = await Player.arrive(browser, server.url);
    await ada.page.getByRole("link", { name: "Play the gauntlet" }).waitFor();
    expect(await ada.page.locator(".primary").allTextContents()).toEqual(["Quick play"]);
    await ada.click("Play the gauntlet");
    await ada.page.getByRole("checkbox", { name: "Bots fill empty seats" }).click();
    bo = await Player.arrive(browser, server.url, {
      hasTouch: true,
      reducedMotion: "reduce",
    });
    await bo.page.getByRole("link", { name: "Play the gauntlet" }).tap();
    await waitFor("Bo's seat", () => bo.read("session?.room.value?.seat === 1"));

    await ada.click(/^Pacts/);
    await ada.page.getByRole("checkbox", { name: /^Tiptoe/ }).click();
    expect(await accessibilityFaults(ada.page)).toEqual([]);
    await ada.click("Done");
    await bo.page.getByRole("button", { name: "Pacts Tiptoe Heat 4" }).tap();
    await expectToFitPhones(bo);
    await bo.click("Done");
    await Promise.all([ada.click("Ready"), bo.click("Ready")]);
  });

  test("the first draft is chosen by keyboard, and its fight is won", async () => {
    await Promise.all([draftOf(ada, 1).waitFor(), draftOf(bo, 1).waitFor()]);
    await ada.pause();
    expect(await accessibilityFaults(ada.page)).toEqual([]);
    for (const key of ["KeyD", "Enter", "ArrowDown", "Space"]) await ada.page.keyboard.press(key);
    const { bossOffers } = await ada.view();
    await expect.poll(() => ada.fighter()).toMatchObject({ vote: bossOffers[1] });
    await waitFor("her pick", async () => (await ada.fighter()).pick !== NO_CHOICE);
    // For the next test: Escape, pressed before the second draft's first frame.
    await ada.read(`addEventListener("focusin", function pressEscape({ target }) {
      if (!target.closest(".draft")?.textContent.includes("Fight 2 of 3")) return;
      removeEventListener("focusin", pressEscape);
      queueMicrotask(() => target.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true })));
    })`);
    await chooseAndWin();
  });

  test("Escape opens the menu from a draft's first moment", async () => {
    await ada.page.getByRole("dialog", { name: "Menu" }).waitFor();
    expect(await draftOf(ada, 2).count()).toBe(0);
  });

  test("a leap left over from the fight chooses nothing, and a kill of the server in the draft loses no choice", async () => {
    // In one task, so that no slow machine puts a pause between the screen's opening and the press.
    await ada.pause();
    const jumpChose = await ada.read(`new Promise((resolve) => {
      const jump = () => new KeyboardEvent("keydown", { key: " ", code: "Space", bubbles: true, cancelable: true });
      addEventListener("focusin", ({ target }) => {
        if (target.matches(".draft-card")) queueMicrotask(() => resolve(target.dispatchEvent(jump())));
      });
      document.querySelector(".raid-menu .close").click();
    })`);
    expect(jumpChose).toBe(false);

    await cards(bo, "Relics").first().tap();
    await waitFor("the pick", async () => (await ada.view()).fighters[1].pick !== NO_CHOICE);
    const { bossOffers, fighters } = await ada.view();
    const fightId = await ada.read("session.raid.value.id");
    await journalCatchesUp(server);
    await server.stop();
    await draftOf(ada, 2).getByText("Paused").waitFor();
    server = await serve({ settings, port: server.port, dataDir: server.dataDir });
    await Promise.all([ada.fighting(), bo.fighting()]);

    expect(await bo.read("session.raid.value.id")).toBe(fightId);
    const choices = fighters.map(({ relics, relicOffers, pick, vote }) => ({ relics, relicOffers, pick, vote }));
    expect(await bo.view()).toMatchObject({ bossOffers, fighters: choices });
    await draftOf(bo, 2).getByText("Begins in").waitFor();
    expect(await cards(bo, "Relics").first().getAttribute("aria-pressed")).toBe("true");
    await chooseAndWin();
  });

  test("the last draft survives a refresh, fits a phone and is chosen by gamepad, and the run is won", async () => {
    await bo.page.addInitScript(plugInGamepad);
    await bo.page.reload();
    await draftOf(bo, 3).waitFor();
    await cards(bo, "Bosses").first().tap({ trial: true });
    await expectToFitPhones(bo);
    const { bossOffers } = await bo.view();
    await waitFor("the pad's vote", async () => {
      if (
        !(await cards(bo, "Bosses")
          .nth(1)
          .evaluate((card) => card.matches(":focus")))
      )
        await bo.read("pressPad(13)");
      else await bo.read("pressPad(0)");
      return (await ada.view()).fighters[1].vote === bossOffers[1];
    });
    await chooseAndWin();
    await bo.page.getByRole("dialog", { name: "Victory" }).waitFor();
    expect((await bo.view()).outcome).toBe(Outcome.Victory);
  });

  test("its one replay verifies, and shows a draft and the last fight", async () => {
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.click("Download replay")]);
    const file = join(tempFolder(), download.suggestedFilename());
    await download.saveAs(file);
    expect(await runMatchblade(["replay", "verify", file])).toMatchObject({ code: 0 });

    const [{ draftStartTick, tick, bossId }, { bosses, relics }] = await Promise.all([bo.view(), bo.rules()]);
    const fightId = await bo.read("session.raid.value.id");
    await ada.leave();
    await bo.page.goto(`${server.url}/#/replay/${fightId}`);
    await bo.page.getByRole("button", { name: "Pause" }).tap();
    const position = bo.page.getByRole("slider", { name: "Position" });
    await position.fill(String(tick));
    await bo.page.getByRole("heading", { name: bosses[bossId].name }).waitFor();
    await bo.sees("3/3");
    await position.fill(String(draftStartTick + 41));
    const draft = bo.page.getByRole("region", { name: "Draft" });
    await draft.getByText("Fight 3 of 3").waitFor();
    await draft.getByAltText(Object.values(relics)[picks[1][2]].name).first().waitFor();
    await bo.leave();
  });
});
