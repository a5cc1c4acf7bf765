import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { FAILURES } from "@matchblade/protocol";
import { joinRaid } from "@matchblade/protocol/link";
import { launchChromium, repositoryRoot, type Served, serve, tempFolder, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/axe.ts";
import { Player } from "../../testing/player.ts";

const password = "sésame ouvre-toi";
const adminToken = "an-admin-token-for-tests";

let browser: Browser;
let server: Served;
let player: Player;

async function expectFailure(title: string, nextStep: string, who = player): Promise<void> {
  const dialog = who.page.getByRole("dialog", { name: title });
  await dialog.waitFor();
  expect(await who.read("document.activeElement.textContent")).toBe(nextStep);
}

beforeAll(async () => {
  const settings = {
    server: { name: "The <b>Keep</b>", motd: "Mind the tumors.", password, adminToken, countdownSeconds: 0 },
  };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
  player = await Player.arrive(browser, server.url, { reducedMotion: "reduce", frameMs: 250 });
});
afterAll(() => browser?.close());

test("home, a join, a replay and the leaderboards each ask for the password, and go on once it is right", async () => {
  const { page } = player;
  const field = page.getByLabel("Password", { exact: true });
  await player.click("Use a password");
  await field.waitFor();
  expect(await page.getByText("Mind the tumors.").count()).toBe(0);
  for (const screen of ["quick", "replay/0123456789abcdef", "leaderboards"]) {
    await page.goto(`${server.url}/#/profile`);
    await field.waitFor({ state: "detached" });
    await page.goto(`${server.url}/#/${screen}`);
    await field.waitFor();
  }
  await field.fill("wrong");
  await page.keyboard.press("Enter");
  await player.sees("That password was not right");
  expect(await accessibilityFaults(page)).toEqual([]);
  await field.fill(password);
  await page.keyboard.press("Enter");
  await player.sees("Nobody has won this one yet");
  await page.goto(`${server.url}/#/replay/0123456789abcdef`);
  await player.sees("This server has no record of that raid.");
  await player.click("Home");
});

test("home names the server, and it, the settings and the leaderboards pass axe", async () => {
  await player.sees("The <b>Keep</b>");
  await player.sees("Mind the tumors.");
  expect(await accessibilityFaults(player.page)).toEqual([]);

  await player.click("Settings");
  expect(await accessibilityFaults(player.page)).toEqual([]);
  const calm = () => player.read("[document.documentElement.dataset.still, document.documentElement.dataset.noFlash]");
  expect(await calm()).toEqual(["true", "true"]);
  await player.page.getByRole("group", { name: "Reduced motion" }).getByLabel("Off").click();
  expect(await calm()).toEqual(["false", "true"]);
  await player.page.keyboard.press("Escape");

  await player.click("Leaderboards");
  await player.sees("Nobody has won this one yet");
  expect(await accessibilityFaults(player.page)).toEqual([]);
  await player.page.keyboard.press("Escape");
});

test("a wrong invite code is refused", async () => {
  await player.enterCode("abc");
  await player.sees(FAILURES.badCode.message);
  await player.enterCode("abcd-efgh");
  await expectFailure("Raid not found", "Quick play");
  await player.click("Home");
});

test("an open raid is listed, and when it is full it can be watched", async () => {
  const join = (name: string) => joinRaid("quick", { url: server.url, password, name });
  const links = [await join("First")];
  await player.page.getByRole("list", { name: "Open raids" }).getByText("First").waitFor();
  for (const name of ["Second", "Third", "Fourth"]) links.push(await join(name));

  await player.page.goto(`${server.url}/#/raid/${links[0].raidId}`);
  await expectFailure("Raid full", "Watch it");
  await player.page.keyboard.press("Enter");
  await player.sees("You are watching");
  for (const link of links) link.send("ready", { ready: true });
  await player.fighting();
  expect(await player.page.locator(".party .name").allTextContents()).toEqual(["First", "Second", "Third", "Fourth"]);
  await player.page.goto(`${server.url}/#/`);
  await Promise.all(links.map((link) => link.leave()));
});

test("no control of the lobby spills out of its panel, at any size and in a wide font", async () => {
  const { page } = player;
  await player.click("Private raid");
  await player.sees("Your role");
  await page.evaluate('document.body.style.letterSpacing = "0.06em"');
  for (const [width, height] of [
    [1920, 1080],
    [1366, 768],
    [844, 390],
    [568, 320],
    [360, 640],
    [720, 400],
  ]) {
    await page.setViewportSize({ width, height });
    const spilled = await page
      .locator(".panel :is(label, button, input)")
      .evaluateAll((controls) =>
        controls
          .filter((one) => one.getBoundingClientRect().right > one.closest(".panel")!.getBoundingClientRect().right)
          .map((one) => one.textContent),
      );
    expect(spilled, `at ${width} × ${height}`).toEqual([]);
  }
  await page.evaluate('document.body.style.letterSpacing = ""');
  await player.click("Leave");
});

test("a browser with no WebGL says so", async () => {
  const blind = await Player.arrive(browser, `${server.url}/#/quick`, {
    prepare: () => {
      const real = HTMLCanvasElement.prototype.getContext as any;
      HTMLCanvasElement.prototype.getContext = function (kind: string, ...rest: unknown[]) {
        return kind === "2d" ? real.call(this, kind, ...rest) : null;
      } as any;
    },
  });
  await expectFailure("No WebGL", "Reload", blind);
  await blind.leave();
});

test("Enter alone leads from home into a fight, where announcements and a drain are shown", async () => {
  const { page } = player;
  for (const label of ["Quick play", "Ready"]) {
    await expect.poll(() => player.read("document.activeElement.textContent")).toBe(label);
    await page.keyboard.press("Enter");
  }
  await player.fighting();
  expect(await accessibilityFaults(page)).toEqual([]);

  const admin = (action: string, body: object) =>
    fetch(`${server.url}/admin/api/${action}`, {
      method: "POST",
      headers: { authorization: `Bearer ${adminToken}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  expect((await admin("announce", { text: "Tea at <four>" })).status).toBe(200);
  await page.locator(".notices").getByText("Tea at <four>").waitFor();
  server.child.kill("SIGTERM");
  await page.locator(".shutdown").waitFor();
});

test("a server that is down says so, and can be tried again", async () => {
  await server.stop();
  await player.sees("Reconnecting");
  await player.click("Leave");
  await player.sees(FAILURES.unreachable.message);
  await player.click("Quick play");
  await expectFailure("Server unreachable", "Try again");
  server = await serve({ port: server.port });
  await player.click("Try again");
  await waitFor("the lobby", () => player.read("session?.room.value?.stage === 'lobby'"));
  await player.leave();
});

test("release 1's records are on the leaderboards as the classic season", async () => {
  const dataDir = tempFolder();
  copyFileSync(join(repositoryRoot, "fixtures/0.1.0/backup/matchblade.db"), join(dataDir, "matchblade.db"));
  const upgraded = await serve({ dataDir });
  const reader = await Player.arrive(browser, upgraded.url, { reducedMotion: "reduce", frameMs: 250 });
  const { page } = reader;
  await reader.click("Leaderboards");
  for (const name of ["The Gardener", "Easy", "2", "Changed rules"]) await page.getByRole("radio", { name }).click();
  await page.getByRole("radio", { name: "Current", checked: true }).waitFor();
  await reader.sees("Nobody has won this one yet");
  await page.getByRole("radio", { name: /^From / }).click();
  await page.getByRole("row").getByText("two").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await reader.leave();
  await upgraded.stop();
});
