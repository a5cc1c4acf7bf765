import { guestIdOf } from "@matchblade/protocol";
import { launchChromium, serve } from "@matchblade/testing";
import axe from "axe-core";
import { expect, onTestFinished, test } from "vitest";
import { joinPlayer, startFight } from "../testing/players.ts";

const TOKEN = "admin-0123456789abcdef";
const MARKUP = "<img src=x>&amp;";

test("an operator signs in and runs the server from the page", async () => {
  const [server, browser] = await Promise.all([
    serve({ settings: { server: { adminToken: TOKEN, countdownSeconds: 0 } } }),
    launchChromium(),
  ]);
  onTestFinished(() => browser.close());
  const host = await startFight(server.url, { name: "Ada" });
  const pest = await joinPlayer(server.url, { raidId: host.link.raidId }, { name: MARKUP, spectate: true });

  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && problems.push(message.text()));
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url().split("/").at(-1)));
  const click = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const confirm = (name) => click(name, page.getByRole("dialog"));
  const sees = (text) => page.getByText(text).first().waitFor();
  const violations = async () =>
    (await page.evaluate(`${axe.source}; axe.run()`)).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);

  await page.goto(`${server.url}/admin`);
  await page.getByLabel("Admin token").fill("not-the-token");
  await click("Sign in");
  await sees("That is not this server's admin token.");
  expect(await violations()).toEqual([]);
  await page.getByLabel("Admin token").fill(` ${TOKEN} `);
  await click("Sign in");

  await sees(MARKUP);
  await expect.poll(() => page.locator("figure", { hasText: "Players" }).locator("strong").textContent()).toBe("1");
  expect(await violations()).toEqual([]);
  expect(await page.getByRole("link", { name: "Spectate" }).evaluate((link) => link.href)).toBe(
    `${server.url}/#/watch/${host.link.raidId}`,
  );

  await page.getByLabel("Announcement").fill("Back in five");
  await page.getByRole("button", { name: "Announce" }).dblclick();
  await expect.poll(() => host.notices).toContainEqual({ kind: "announcement", text: "Back in five" });
  await sees("On the home screen until");

  const friend = await joinPlayer(server.url, { create: "private" }, { name: "Bea" });
  const rude = await joinPlayer(server.url, { raidId: friend.link.raidId }, { name: "Rude" });
  friend.link.send("report", { guestId: guestIdOf(rude.link.token), reason: "Insults" });
  await expect.poll(() => friend.notices).toMatchObject([{ kind: "announcement" }, { kind: "reported" }]);
  rude.link.send("chat", { text: MARKUP });
  const report = page.getByRole("article", { name: "Report about Rude" });
  await report.getByText(MARKUP).waitFor();
  await click("Rude", report);
  const guest = page.getByRole("region", { name: "Guest", exact: true });
  await guest.getByText("Joined").waitFor();
  expect(await violations()).toEqual([]);
  await click("Rename", guest);
  await page.getByLabel("New name").fill("Kitten");
  await confirm("Rename");
  await expect.poll(() => friend.link.state.seats[1].name).toBe("Kitten");
  await click("Resolve", report);
  await sees("No report is waiting.");

  await click("Ban an address");
  await page.getByLabel("Address or range").fill("nonsense");
  await confirm("Ban");
  await page.getByRole("dialog").getByText("must be an IP address").waitFor();
  await confirm("Cancel");

  await click("Kick Ada");
  await confirm("Cancel");
  await click(`Ban ${MARKUP}`);
  await page.getByLabel("Reason").fill("Spam");
  await confirm("Ban");
  await expect.poll(() => pest.ending).toBe("banned");
  await sees(/Spam · until/);
  await click("Lift");
  await sees("Nobody is banned.");
  expect([host.ending, await page.locator("img").count()]).toEqual([undefined, 0]);

  for (let last = 0; last <= 100; last++) {
    const body = JSON.stringify({ address: `192.0.2.${last}`, reason: last === 0 ? "The oldest" : "" });
    const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
    await fetch(`${server.url}/admin/api/ban`, { method: "POST", headers, body });
  }
  const bans = page.getByRole("region", { name: "Bans" }).getByRole("listitem");
  await page.reload();
  await sees("Showing 100 of 101");
  expect(await bans.count()).toBe(100);
  await page.getByLabel("Search the bans").fill("OLDEST");
  await expect.poll(() => bans.allTextContents()).toEqual([expect.stringContaining("192.0.2.0")]);

  await page.getByRole("button", { name: "Reload settings" }).dblclick({ delay: 150 });
  await sees("Settings reloaded");
  await click("Close", page.getByRole("article", { name: `Raid ${host.link.raidId}` }));
  await confirm("Close raid");
  await expect.poll(() => host.ending).toBe("closed");

  await click(/^Drain /);
  await confirm("Drain");
  expect((await server.finished).code).toBe(0);
  await sees("The server is not answering.");
  expect(problems).toEqual([]);
  expect(sent.filter((name) => name === "announce" || name === "reload")).toEqual(["announce", "reload"]);
});
