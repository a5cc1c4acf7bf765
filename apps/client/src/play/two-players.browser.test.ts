import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CALLS } from "@matchblade/protocol";
import { BOSS_ID, REFUSALS, swapRefusal } from "@matchblade/sim";
import { journalCatchesUp, launchChromium, type Served, serve, tempFolder, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { Player } from "../../testing/player.ts";
import {
  keyboardAndMouse,
  NO_STAND_INS,
  SHORT_RAID,
  winShortRaid,
  workTowardsMatch,
} from "../../testing/short-raid.ts";
import { refusalText } from "../content/refusals.ts";

const ADA = "<i>Ada</i> 🗡️";
const BO = "ボー بو";
const rules = {
  ...SHORT_RAID,
  // Until both have matched, a turn lasts a minute. So the first swaps' bombs cannot end the raid in the middle of a test.
  turns: { ...SHORT_RAID.turns, clashTicks: 80, idleTicks: 12_000 },
  bombs: { ...SHORT_RAID.bombs, fuseTurns: 9 },
  // Practice is never recorded, so here the Warden counts as a real boss.
  bosses: { practice: { ...SHORT_RAID.bosses.practice, practice: false } },
};
const settings = { server: { ...NO_STAND_INS, countdownSeconds: 1 }, rules };

let browser: Browser;
let server: Served;
let ada: Player;
let bo: Player;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

describe("an evening of two players, in order", () => {
  test("one opens a private raid, and the other joins by its link", async () => {
    ada = await Player.arrive(browser, server.url);
    await ada.page.getByLabel("Your name").fill(`  ${ADA}\u202e `);
    await ada.click("Private raid");
    await ada.choose();
    bo = await Player.arrive(browser, await ada.page.getByLabel("Invite link").inputValue(), {
      preferences: { name: BO },
    });
    await bo.page.getByRole("radio", { name: "Bulwark" }).click();
    await expect.poll(() => ada.page.locator(".seat-role").allTextContents()).toEqual(["Sapper", "Bulwark"]);

    await expect
      .poll(() => bo.page.locator(".seat .name").allTextContents())
      .toEqual([ADA, BO, "Open seat", "Open seat"]);
    expect(await bo.page.getByRole("radio", { name: "Hard" }).isDisabled()).toBe(true);
    expect(await accessibilityFaults(ada.page)).toEqual([]);
  });

  test("chat stays text, and mute hides it", async () => {
    await bo.page.getByLabel("Chat message").fill("<img src=x> hello");
    await bo.page.keyboard.press("Enter");
    await ada.sees("<img src=x> hello");
    await ada.click(`Options for ${BO}`);
    await ada.click(`Mute ${BO}`);
    await expect.poll(() => ada.page.locator(".chat-log").textContent()).toBe("");
    await ada.click(`Unmute ${BO}`);
    await ada.click("Close");
  });

  test("each sees the other move, swap and strike", async () => {
    await ada.page.getByRole("checkbox", { name: /^Publish wins/ }).click();
    await bo.page.getByRole("checkbox", { name: /^Publish wins/, checked: true }).waitFor();
    await bo.sees(/A win is published/);
    await Promise.all([ada.click("Ready"), bo.click("Ready")]);
    await Promise.all([ada.fighting(), bo.fighting()]);
    await Promise.all([ada.record(), bo.record()]);

    const pairs = [
      [ada, bo],
      [bo, ada],
    ];
    for (const [actor, watcher] of pairs) {
      const { id, seat, z } = await actor.fighter();
      const { boss } = await actor.view();
      await actor.page.keyboard.down("KeyW");
      await expect.poll(() => watcher.read(`session.raid.value.shown.value.fighters[${seat}].z`)).toBeLessThan(z - 0.5);
      await actor.page.keyboard.up("KeyW");

      await waitFor("the swap", async () => {
        await workTowardsMatch(actor, keyboardAndMouse(actor));
        return (await watcher.events("swap")).some(({ by }) => by === id);
      });
      if (actor === ada) {
        await ada.page.getByRole("img", { name: "Match spent" }).waitFor();
        await bo.page.getByRole("img", { name: "Match to spend" }).waitFor();
      }
      await actor.walkTo({ x: boss.x, z: boss.z + 1.2 });
    }
    await Promise.all(
      pairs.map(async ([actor, watcher]) => {
        const { id } = await actor.fighter();
        const blow = await waitFor("the blow", async () => {
          if (await actor.seesCalm()) await workTowardsMatch(actor, keyboardAndMouse(actor));
          else {
            await actor.pointAt((await actor.view()).boss);
            await actor.page.mouse.down();
            await actor.page.mouse.up();
          }
          return (await watcher.events("hit")).find(({ by }) => by === id);
        });
        expect(blow).toMatchObject({ target: BOSS_ID });
      }),
    );
    const guard = ada.page.getByRole("meter", { name: "Guard" });
    await expect
      .poll(async () => Number(await guard.getAttribute("aria-valuenow")))
      .toBeLessThan((await ada.view()).boss.maxHealth);
  });

  test("a refused swap says why, and calls and pings reach the party", async () => {
    await ada.record();
    await ada.read(`{
      window.said = [];
      for (const name of ["say", "ping"]) {
        const real = session.arena[name].bind(session.arena);
        session.arena[name] = (...given) => (said.push([name, ...given]), real(...given));
      }
    }`);
    // A page that falls far behind skips what it missed, so the drag is repeated until its refusal is shown.
    await waitFor("a refusal beside the board", async () => {
      const [view, fighter] = await Promise.all([ada.view(), ada.fighter()]);
      const [fromGem, toGem] = view.board.gems;
      if (!(await ada.seesCalm())) return false;
      if (swapRefusal(view, fighter, { from: 0, to: 1, fromGem, toGem }, await ada.rules())) await ada.dragGem(0, 1);
      const [refused] = await ada.events("refused");
      return refused && (await ada.page.locator(".situation").textContent())?.includes(refusalText(refused.reason));
    });
    expect(REFUSALS[(await ada.events("refused"))[0].reason]).toMatch(/^swap/);

    await bo.page.keyboard.press("Digit1");
    await ada.sees(CALLS.help);
    await bo.pointAt({ x: 2.5, z: 3.5 });
    await bo.page.keyboard.press("KeyG");
    await expect
      .poll(() => ada.read("said"))
      .toEqual([
        ["say", 1, CALLS.help],
        ["ping", 1, expect.closeTo(2.5, 0), expect.closeTo(3.5, 0)],
      ]);
  });

  test("after the server is killed, both are back in the same fight by themselves", async () => {
    const fightId = await ada.read("session.raid.value.id");
    const { boss } = await ada.view();
    await journalCatchesUp(server);
    await server.stop();
    await ada.sees("Reconnecting");
    await bo.page.context().setOffline(true);
    server = await serve({ settings, port: server.port, dataDir: server.dataDir });

    await ada.sees(`Waiting for ${BO}`);
    await bo.page.context().setOffline(false);
    await Promise.all([ada.fighting(), bo.fighting()]);
    expect(await bo.read("[session.raid.value.id, session.link.seat]")).toEqual([fightId, 1]);
    expect((await bo.view()).boss.health).toBe(boss.health);
  });

  test("they win, and the results list what each did", async () => {
    await Promise.all([ada, bo].map((player) => winShortRaid(player, keyboardAndMouse(player))));
    const results = bo.page.getByRole("dialog", { name: "Victory" });
    await results.waitFor();
    expect(await results.getByRole("columnheader").allTextContents()).toEqual([
      ...["Fighter", "Heart damage", "Guard damage", "Best match", "Best combo", "Tumor layers", "Revives"],
    ]);
    const [, guardDamage, bestMatch] = await results.getByRole("row").nth(2).getByRole("cell").allTextContents();
    expect(Number(guardDamage)).toBeGreaterThan(0);
    expect(bestMatch).toMatch(/^X[3-7]$/);
    expect(await accessibilityFaults(bo.page)).toEqual([]);
  });

  let file: string;

  test("the replay downloads, and a rematch begins when both are ready", async () => {
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.click("Download replay")]);
    file = join(tempFolder(), download.suggestedFilename());
    await download.saveAs(file);

    const fightId = await ada.read("session.raid.value.id");
    await ada.click("Rematch");
    await bo.sees("1 of 2 ready");
    await bo.click("Rematch");
    await ada.fighting();
    expect(await ada.read("session.raid.value.id")).not.toBe(fightId);
    expect((await ada.view()).boss.heart).toBeGreaterThan(0);
  });

  test("the leader kicks the other, who is told so", async () => {
    await ada.page.keyboard.press("Escape");
    await ada.click(`Kick ${BO}`);
    await ada.click("Kick");
    await bo.page.getByRole("dialog", { name: "Removed from the raid" }).waitFor();
    await bo.leave();
  });

  test("the history and the leaderboard lead to the replay, which pauses, seeks and speeds up", async () => {
    const { page } = ada;
    await ada.click("Leave raid");
    await ada.click("Profile");
    const row = page.getByRole("row").filter({ hasText: /Victory/ });
    await row.waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    const replayLink = await row.getByRole("link", { name: "Watch" }).getAttribute("href");
    await ada.click("Home");
    await ada.click("Leaderboards");
    for (const name of ["Straw Warden", "2", "Changed rules"]) await page.getByRole("radio", { name }).click();
    await page.getByRole("row").getByText(BO).waitFor();
    await ada.click("Watch");
    expect(page.url()).toContain(replayLink);

    const position = page.getByRole("slider", { name: "Position" });
    const heart = () => page.getByRole("meter", { name: "Heart" }).getAttribute("aria-valuenow");
    await ada.click("Pause");
    const lastTick = Number(await position.getAttribute("max"));
    await position.fill(String(lastTick));
    await expect.poll(heart).toBe("0");
    await position.fill(String(lastTick - 60));
    await expect.poll(heart).not.toBe("0");
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await position.inputValue()).toBe(String(lastTick - 60));
    await page.getByRole("radio", { name: "4×" }).click();
    await ada.click("Resume");
    await expect.poll(heart).toBe("0");
  });

  test("a saved file plays too, and a cut one is refused", async () => {
    await ada.click("Close replay");
    await ada.page.getByRole("radio", { name: "Changed rules", checked: true }).waitFor();
    await ada.page.getByRole("row").getByText(BO).waitFor();
    await ada.click("Home");
    await ada.click("Replays");
    const cut = join(tempFolder(), "cut.mbreplay");
    writeFileSync(cut, readFileSync(file).subarray(0, 500));
    await ada.page.getByLabel("Open a file").setInputFiles(cut);
    expect(await ada.page.getByRole("alert").textContent()).toMatch(/cut off/);
    await ada.page.getByLabel("Open a file").setInputFiles(file);
    await ada.click("Result");
    await ada.page.getByRole("dialog", { name: "Victory" }).getByText(ADA).waitFor();
    await ada.click("Close");
    await ada.click("Close replay");
    await ada.sees("Open a replay file");
    await ada.leave();
  });
});
