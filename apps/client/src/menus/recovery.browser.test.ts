import { guestIdOf } from "@matchblade/protocol";
import { joinRaid } from "@matchblade/protocol/link";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { decodeQR } from "qr/decode.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

let browser: Browser;
let server: Served;

beforeAll(async () => {
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 } };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
});
afterAll(() => browser?.close());

const stored = (player: Player, key: string) => player.read(`JSON.parse(localStorage["matchblade.${key}"] ?? "null")`);

/** A guest with one abandoned raid, on their profile. */
async function veteran(preferences: { name: string; role?: string }) {
  const link = await joinRaid({ create: "private" }, { url: server.url, bossId: "gardener", name: preferences.name });
  link.send("ready", { ready: true });
  await expect.poll(() => link.state.stage === "fighting" && link.state.tick > 0).toBe(true);
  await link.leave();
  const headers = { authorization: `Bearer ${link.token}` };
  await waitFor(
    "the raid's result",
    async () => ((await (await fetch(`${server.url}/api/me`, { headers })).json()) as any).profile.raids,
  );
  const player = await Player.arrive(browser, server.url, { preferences, hasTouch: true });
  await player.read(`localStorage["matchblade.token:/"] = '"${link.token}"'`);
  await player.click("Profile");
  return { player, token: link.token };
}

async function expectToFit({ page }: Player) {
  for (const size of [
    { width: 360, height: 553 },
    { width: 667, height: 290 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(() => layoutFaults(page)).toEqual([]);
  }
}

async function scan({ page }: Player) {
  const { data, width } = await page.getByAltText("QR code").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d")!;
    pen.fillStyle = getComputedStyle(image.parentElement!).backgroundColor;
    pen.fillRect(0, 0, 200, 200);
    pen.drawImage(image, 0, 0, 200, 200);
    return {
      data: btoa(Array.from(pen.getImageData(0, 0, 200, 200).data, (byte) => String.fromCharCode(byte)).join("")),
      width: 200,
    };
  });
  return decodeQR({ data: Buffer.from(data, "base64"), width, height: width });
}

test("a profile follows its QR code and its typed code until they are replaced, and asks before it displaces another", async () => {
  const { player: ada, token } = await veteran({ name: "Ada", role: "mender" });
  await ada.click("Make a recovery code");
  const link = await scan(ada);
  const code = await ada.page.locator("dialog code").innerText();
  expect(link).toBe(`${server.url}/#/recover/${code}`);
  await expectToFit(ada);
  await ada.click("Close");
  await ada.click("Home");
  const sent = ada.page.waitForResponse("**/api/me/choices");
  await ada.page.getByLabel("Your name").fill("Ada II");
  await ada.click("Profile");
  await sent;

  const phone = await Player.arrive(browser, server.url);
  const requests: string[] = [];
  phone.page.on("request", (request) => requests.push(JSON.stringify([request.url(), request.headers()])));
  await phone.page.goto(link);
  await phone.page.getByRole("heading", { name: "Ada II" }).waitFor();
  expect([phone.page.url(), await stored(phone, "token:/")]).toEqual([`${server.url}/#/profile`, token]);
  expect((await stored(phone, "preferences")).role).toBe("mender");
  await phone.click("Show my code");
  await phone.sees(code);
  for (const text of [requests.join(), server.output()]) {
    expect(text.replaceAll("-", "")).not.toContain(code.replaceAll("-", ""));
  }
  await phone.leave();

  const { player: bo, token: own } = await veteran({ name: "Bo" });
  for (const [choice, expected] of [
    ["Keep mine", own],
    ["Switch", token],
  ]) {
    await bo.click("Enter a code");
    await bo.page.getByLabel("Recovery code or link").fill(code.toLowerCase().replaceAll("-", " "));
    await bo.click("Open profile");
    await bo.sees("This browser is Bo, with 1 raid. The code opens Ada II, with 1 raid.");
    await expectToFit(bo);
    await bo.click(choice);
    await bo.sees("Take it with you");
    expect(await stored(bo, "token:/")).toBe(expected);
  }
  const secondTab = await Player.openTab(bo.page.context(), `${server.url}/#/private`);
  await secondTab.sees("Your role");
  await bo.page.getByRole("button", { name: "Replace my code" }).waitFor();
  // The server replaces the code, and its answer is lost.
  await bo.page.route("**/api/me/recovery", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await bo.click("Replace my code");
  const replacing = bo.page.waitForRequest((request) => request.url().endsWith("me/recovery") && !!request.postData());
  await bo.click("Replace");
  expect((await replacing).postDataJSON(), "the second device leaves the stored keys alone").not.toHaveProperty(
    "choices",
  );
  const next = await scan(bo);
  const nextToken = await stored(bo, "token:/");
  expect(nextToken).not.toBe(token);
  await expect.poll(() => secondTab.read("session?.link.status === 'connected' && session.link.token")).toBe(nextToken);
  await bo.leave();

  await ada.page.reload();
  await ada.sees("which signed this browser out");
  await ada.page.goto(link);
  await ada.sees("No profile has that code.");
  await expectToFit(ada);
  expect(ada.page.url()).toBe(`${server.url}/#/recover`);
  await ada.click("Home");
  await ada.enterCode(next);
  await ada.sees("Take it with you");
  expect(await stored(ada, "token:/")).toBe(nextToken);
  await ada.click("Delete my data");
  await expectToFit(ada);
  await ada.click("Delete");
  await ada.sees("Played here before?");
  expect(await stored(ada, "recovery:/")).toBe("");
  expect(await stored(ada, "token:/")).toMatch(new RegExp(`^(?!${guestIdOf(token)})[\\w-]{16}\\.`));
  await ada.leave();
}, 300_000);
