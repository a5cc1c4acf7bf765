import { launchChromium, serve } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityFaults } from "../../client/testing/axe.ts";
import { Player } from "../../client/testing/player.ts";
import { startTunnel } from "../../server/testing/tunnel.ts";

const adminToken = "an-admin-token-for-tests";
const PHONE = { viewport: { width: 360, height: 553 }, reducedMotion: "reduce", frameMs: 500 } as const;

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium(["--host-resolver-rules=MAP friends.test 127.0.0.1", "--no-proxy-server"]);
});
afterAll(() => browser?.close());

test("a host invites a friend through a plain HTTP tunnel that hides its address, with no settings", async () => {
  const server = await serve();
  const address = `http://friends.test:${await startTunnel("a proxy that only rewrites Host", server.port)}/`;
  const host = await Player.arrive(browser, `${address}#/private`, PHONE);
  const invite = await host.page.getByLabel("Invite link").inputValue();
  const raidId = await host.read("session.link.raidId");
  expect(invite).toBe(`${address}raid/${raidId}`);

  const friend = await Player.arrive(browser, invite, PHONE);
  await friend.page.getByLabel("Invite link").waitFor();
  expect(await friend.read("[session.link.raidId, session.link.seat]")).toEqual([raidId, 1]);
  expect(await friend.read("fetch('metrics').then((answer) => answer.status)")).toBe(401);
  expect((await fetch(`${server.url}/preview.jpg`)).headers.get("content-type")).toBe("image/jpeg");
  await Promise.all([host.leave(), friend.leave()]);
});

test("a moderator's link lets a stranger in once they accept it, until the membership is ended", async () => {
  const motd = "Rules: https://rules.example/a?b. <b>Be kind</b>";
  const server = await serve({ settings: { server: { name: "The Keep", membersOnly: true, motd, adminToken } } });
  const admin = await browser.newPage();
  const press = (name, within = admin) => within.getByRole("button", { name, exact: true }).click();
  await admin.goto(`${server.url}/admin/#token=${adminToken}`);
  await press("Make an invitation");
  await press("Invite", admin.getByRole("dialog"));
  const link = await admin.getByRole("region", { name: "Invitations" }).locator("code").textContent();

  const guest = await Player.arrive(browser, server.url, { ...PHONE, preferences: { name: "Ada" } });
  const { page } = guest;
  await page.getByRole("dialog", { name: "The Keep" }).waitFor();
  await page.getByLabel("Invitation link").fill(link);
  await guest.click("Join");
  await guest.sees("You are invited");
  expect(await accessibilityFaults(page)).toEqual([]);
  await admin.reload();
  await admin.getByText("used 0 of 1").waitFor();
  await guest.click("Accept the invitation");
  await guest.sees("You are a member");
  await guest.click("Play");
  expect(await page.getByRole("link", { name: "rules.example" }).getAttribute("href")).toBe(
    "https://rules.example/a?b",
  );
  await guest.sees("<b>Be kind</b>");

  await page.goto(`${server.url}/#/private`);
  await page.getByRole("log").getByRole("link", { name: "rules.example" }).waitFor({ state: "attached" });
  await admin.reload();
  await admin.getByRole("region", { name: "Members" }).getByText("Ada").waitFor();
  await press("End membership");
  await press("End it", admin.getByRole("dialog"));
  await guest.sees("A moderator has ended your membership");
  await guest.click("Home");
  await page.getByLabel("Invitation link").waitFor();
  await guest.leave();
});
