/** One browser among scripted friends. The server is in this process, so that a test can end a fight at any moment. */
import { join } from "node:path";
import { guestIdOf } from "@matchblade/protocol";
import { Outcome } from "@matchblade/sim";
import { launchChromium, repositoryRoot, waitFor } from "@matchblade/testing";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { layoutFaults } from "../../client/testing/layout.ts";
import { Player } from "../../client/testing/player.ts";
import { keyboardAndMouse, NO_STAND_INS, SHORT_RAID, winShortRaid } from "../../client/testing/short-raid.ts";
import { adminAction } from "../../server/testing/admin-action.ts";
import { begin, type Player as Friend, useServer } from "../../server/testing/test-server.ts";

const site = useServer({ server: NO_STAND_INS, rules: SHORT_RAID });
site.clientDir = join(repositoryRoot, "apps/client/dist");

let browser: Awaited<ReturnType<typeof launchChromium>>;
let me: Player;

beforeAll(async () => {
  browser = await launchChromium();
  me = await Player.arrive(browser, site.url, { preferences: { name: "Me" }, reducedMotion: "reduce", frameMs: 400 });
});
afterEach(async () => {
  await me.page.goto(`${site.url}#/`);
  expect(me.problems).toEqual([]);
});
afterAll(() => browser?.close());

const open = (hash: string) => me.page.goto(`${site.url}#/${hash}`);
const dialog = (name: string) => me.page.getByRole("dialog", { name });
const chatBox = () => me.page.getByLabel("Chat message");
const chatOf = ({ messages }: Friend) => messages.flatMap(({ type, payload }) => (type === "chat" ? payload.text : []));
const lose = (friend: Friend) => Object.assign(site.raidOf(friend), { outcome: Outcome.Wiped });

/** A private lobby that the browser leads. */
async function host(...names: string[]): Promise<Friend[]> {
  await open("private");
  await me.choose();
  const raidId = await me.read("session.link.raidId");
  const friends: Friend[] = [];
  for (const name of names) friends.push(await site.join({ raidId }, { name }));
  await me.sees(`0 of ${names.length + 1} ready`);
  return friends;
}

async function fightBeside(friend: Friend, button = "Ready") {
  await me.click(button);
  await begin([friend]);
  await me.fighting();
}

/** Everything that the page has sent so far has been handled. */
async function settle(friend: Friend) {
  const text = String(Math.random());
  await me.read(`session.say("${text}")`);
  await waitFor("the line", () => chatOf(friend).includes(text));
}

/** From now on every key bears the present time, so that no slowness of this machine counts as the player's pause. */
const holdKeyTime = () =>
  me.read(
    `void Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { value: performance.now(), configurable: true })`,
  );
const freeKeyTime = () => me.read("delete KeyboardEvent.prototype.timeStamp");

describe("a press meant for one screen", () => {
  test("leaping through a fight's end does not press Rematch, until the player pauses", async () => {
    const [friend] = await host("Bo");
    await fightBeside(friend);
    await me.page.keyboard.press("Space");
    await holdKeyTime();
    lose(friend);
    await expect.poll(() => me.read("document.activeElement.textContent")).toBe("Rematch");
    await me.page.keyboard.press("Space");
    await settle(friend);
    expect(site.roomOf(friend).state.seats[0].ready).toBe(false);

    await freeKeyTime();
    await me.pause();
    await me.page.keyboard.down("Enter");
    await me.sees("1 of 2 ready");
    await me.page.keyboard.down("Enter");
    await me.page.keyboard.up("Enter");
    await settle(friend);
    expect(site.roomOf(friend).state.seats[0].ready, "a held key presses once").toBe(true);
  });

  test("a line of chat carries on into the results, and the next fight opens with the keys free", async () => {
    const [friend] = await host("Bo");
    await fightBeside(friend);
    await me.page.keyboard.press("Enter");
    await chatBox().pressSequentially("so ");
    lose(friend);
    await dialog("Defeat").waitFor();
    await me.page.keyboard.type("close this time\nnext");
    await expect.poll(() => chatOf(friend)).toEqual(["so close this time"]);
    expect(site.roomOf(friend).state.seats[0].ready).toBe(false);

    await me.click("Rematch");
    await chatBox().focus();
    await begin([friend]);
    await me.fighting();
    const { x } = await me.fighter();
    await me.page.keyboard.down("KeyA");
    await expect.poll(async () => (await me.fighter()).x).toBeLessThan(x);
    await me.page.keyboard.up("KeyA");
    await me.page.keyboard.press("Enter");
    expect(await chatBox().inputValue()).toBe("next");
  });

  test("a kick asks first, keeps to its guest, and can be undone", async () => {
    const [bo, cy] = await host("Bo", "Cy");
    const { raidId } = bo.link;
    await me.click("Options for Bo");
    await me.page.getByRole("button", { name: "Kick Bo" }).dblclick();
    await dialog("Kick Bo?").waitFor();
    await bo.link.leave();
    const di = await site.join({ raidId }, { name: "Di" });
    await me.sees("They have already left");
    await me.click("Cancel");

    await me.click("Options for Di");
    await me.click("Kick Di");
    await me.page.getByRole("button", { name: "Kick", exact: true }).dblclick();
    await me.click("Undo the kick of Di");
    await settle(cy);
    expect([di.ended, cy.ended]).toEqual(["kicked", undefined]);
    expect((await site.join({ raidId }, { token: di.link.token })).link.seat).toBe(1);
  });

  test("a key meant for the chat does not answer a failure, nor the second click of two a new screen", async () => {
    const [leader] = await site.lobby(1);
    await open(`raid/${leader.link.raidId}`);
    await chatBox().pressSequentially("wait");
    await holdKeyTime();
    leader.link.send("kick", { guestId: await me.read("session.guestId") });
    await dialog("Removed from the raid").waitFor();
    await me.page.keyboard.press("Enter");
    await freeKeyTime();
    await me.page.getByRole("link", { name: "Home" }).hover();
    await me.page.mouse.down({ clickCount: 2 });
    await me.page.mouse.up({ clickCount: 2 });
    expect(await me.read("location.hash")).toBe(`#/raid/${leader.link.raidId}`);

    leader.link.send("unkick", { guestId: await me.read("session.guestId") });
    await waitFor("the undoing", () => site.roomOf(leader).party.kicked.length === 0);
    await me.click("Try again");
    await me.sees("0 of 2 ready");
  });

  test("Ready lapses when the leader changes the raid, and says so", async () => {
    const [leader] = await site.lobby(1);
    await open(`raid/${leader.link.raidId}`);
    await me.click("Ready");
    await me.sees("1 of 2 ready");
    leader.link.send("choose", { difficulty: "hard" });
    await me.sees("The raid was changed");
    await me.sees("0 of 2 ready");
  });
});

describe("what is a guest's", () => {
  test("a mute outlasts a reload, and a line typed while reconnecting is sent", async () => {
    const [pest, friend] = await host("Pest", "Bo");
    await me.click("Options for Pest");
    await me.click("Mute Pest");
    await me.page.reload();
    await me.sees("Muted");
    pest.link.send("chat", { text: "spam" });
    await waitFor("the spam", () => chatOf(friend).length > 0);

    await me.page.route("**/matchmake/**", (route) => route.abort());
    await me.read("session.link.cut()");
    await chatBox().pressSequentially("still here\n");
    await me.sees("Waiting to send: still here");
    await me.page.unrouteAll();
    await expect.poll(() => me.page.getByRole("log").textContent()).toBe("Me still here");
  });

  test("a role can be chosen, and handed back to the party", async () => {
    await open("private");
    await me.page.getByRole("radio", { name: "Mender" }).click();
    await me.page.getByRole("radio", { name: "Mender", checked: true }).waitFor();
    await me.page.getByRole("radio", { name: "Any" }).click();
    await me.sees("The party needs a Bulwark");
    expect(await me.read("localStorage['matchblade.preferences']")).not.toContain("mender");
  });

  test("quick play passes over a raid that was left while reconnecting", async () => {
    const stranger = await site.join("quick");
    await open("quick");
    await me.sees("0 of 2 ready");
    await me.page.route("**/matchmake/**", (route) => route.abort());
    await me.read("session.link.cut()");
    await me.page.locator(".notices").getByRole("link", { name: "Leave" }).click();
    await me.page.getByRole("link", { name: "Quick play" }).waitFor();
    await me.page.unrouteAll();
    await me.click("Quick play");
    await me.sees("Your role");
    expect(await me.read("session.link.raidId")).not.toBe(stranger.link.raidId);
    expect(site.roomOf(stranger).party.members.length).toBe(1);
  });
});

describe("friends get in", () => {
  test("the invite link has the public address, or says that it is only for this computer", async () => {
    await open("private");
    await me.page.getByText("Only this computer can open this link").click();
    await me.sees("cloudflared tunnel --url http://127.0.0.1:");
    await me.click("Leave");
    site.set({ server: { publicUrl: "https://raid.example/play" } });
    await open("private");
    await expect
      .poll(() => me.page.getByLabel("Invite link").inputValue())
      .toMatch(/^https:\/\/raid\.example\/play\/raid\/\w{8}$/);
  });

  test("a late friend pastes the link, watches, and plays in the next raid", async () => {
    const [friend] = await site.fight(1);
    await me.enterCode(`Join us: ${site.url}#/raid/${friend.link.raidId}/.`);
    await me.sees("will play in the next raid");
    lose(friend);
    await fightBeside(friend, "Rematch");
    expect((await me.fighter()).seat).toBe(1);
  });

  test("a spectator takes a free seat, and between raids lands on no defeat of others", async () => {
    const [friend] = await site.fight(1, { bots: true });
    await open(`watch/${friend.link.raidId}`);
    await me.click("Take a seat");
    await waitFor("a seat", () => me.read("session.room.value.seat === 1"));

    const [loser] = await site.fight(1);
    lose(loser);
    await waitFor("the results", () => loser.link.state.stage === "results");
    await open(`watch/${loser.link.raidId}`);
    await me.click("Take a seat");
    await me.sees("Your role");
    expect(await dialog("Defeat").count()).toBe(0);
  });

  test("two strangers vote their leader out", async () => {
    const leader = await site.join("quick", { name: "Boss" });
    const other = await site.join("quick");
    await open("quick");
    await me.click("Options for Boss");
    await me.click("Vote out Boss");
    await me.click("Vote out");
    await me.sees("Vote to remove Boss: 1 of 2");
    other.link.send("vote", { guestId: guestIdOf(leader.link.token) });
    await me.sees("The party voted to remove Boss");
    await waitFor("the leader to go", () => leader.ended === "kicked");
  });
});

/** This browser has a mouse, so its buttons are not sized for fingers. */
async function expectToFitPhones() {
  const usual = me.page.viewportSize()!;
  for (const size of [
    { width: 360, height: 553 },
    { width: 667, height: 290 },
  ]) {
    await me.page.setViewportSize(size);
    expect((await layoutFaults(me.page)).filter((fault) => !fault.includes("to press"))).toEqual([]);
  }
  await me.page.setViewportSize(usual);
}

describe("everyone hears what concerns them", () => {
  test("a mute and a new name are told at once, and the chat box follows the mute and the host's setting", async () => {
    const guest = await Player.arrive(browser, `${site.url}#/private`, { preferences: { name: "Slur" } });
    const [box, name] = ["Chat message", "Your name"].map((label) => guest.page.getByLabel(label));
    await box.waitFor();
    const guestId = await guest.read("session.guestId");
    await adminAction(site, "rename", { guestId, name: "Kitten" });
    await guest.sees("A moderator has changed your name to Kitten.");
    await name.fill("Slur");
    await name.press("Enter");
    await guest.sees("A moderator has set your name on this server.");
    await expect.poll(() => name.inputValue()).toBe("Kitten");

    await adminAction(site, "mute", { guestId, reason: "Spam" });
    await guest.sees("A moderator has muted you: Spam");
    expect(await box.isEditable()).toBe(false);
    site.set({ server: { moderation: { chat: "calls" } } });
    await adminAction(site, "unmute", { guestId });
    await guest.page.getByPlaceholder("Quick calls only").waitFor();
    site.set({});
    await guest.sees("You can chat again.");
    expect(await box.isEditable()).toBe(true);

    await adminAction(site, "kick", { guestId });
    await guest.sees("A moderator removed you from the raid.");
    expect(await guest.page.getByRole("button", { name: "Try again" }).count()).toBe(0);
    site.set({ server: { modes: { gauntlet: false } } });
    await guest.page.goto(`${site.url}#/gauntlet`);
    await guest.sees("The gauntlet is turned off here.");
    expect(await guest.page.getByRole("button", { name: "Try again" }).count()).toBe(0);
    await guest.leave();
  });

  test("a friend who waits for a seat chats", async () => {
    const [leader] = await site.fight(1);
    await open(`raid/${leader.link.raidId}`);
    await me.click("Chat and calls");
    await chatBox().fill("Room for me?");
    await chatBox().press("Enter");
    await expect.poll(() => chatOf(leader)).toEqual(["Room for me?"]);
  });

  test("the leader removes one who waits, and a spectator", async () => {
    const [friend] = await host("Bo");
    await fightBeside(friend);
    const { raidId } = friend.link;
    const late = await site.join({ raidId }, { name: "Late", queue: true });
    const eyes = await site.join({ raidId }, { name: "Eyes", spectate: true });
    await me.click("Menu");
    for (const [first, second] of [
      ["Options for Late", "Kick Late"],
      ["Kick a spectator", "Eyes"],
    ]) {
      await me.click(first);
      await me.click(second);
      await me.click("Kick");
    }
    await expect.poll(() => [late.ended, eyes.ended, friend.ended]).toEqual(["kicked", "kicked", undefined]);
  });
});

test("the results lead with the player's feats, best moment, place and next boss, and each outlasts a reload", async () => {
  const gardener = { heart: 2, health: 4000 };
  site.set({ rules: { ...SHORT_RAID, bosses: { gardener } } });
  await open("private");
  await me.choose({ boss: "The Gardener" });
  await me.page.getByRole("checkbox", { name: /^Publish wins/ }).click();
  await me.sees("A win is published");
  await me.click("Ready");
  await me.fighting();
  await winShortRaid(me, keyboardAndMouse(me));
  await dialog("Victory").waitFor();
  await me.page.reload();
  const lead = dialog("Victory").getByRole("region", { name: "Your raid" });
  await lead.getByText("#1 on the leaderboard").waitFor();
  expect(await lead.getByRole("listitem").first().textContent()).toMatch(/^[1-9]\d*Heart damage$/);
  await expectToFitPhones();

  const { tick } = await me.read("session.moments.best");
  await me.read("window.framesStopped = true");
  await me.pause();
  await lead.getByRole("button", { name: /^Your / }).dispatchEvent("click");
  const position = me.page.getByRole("slider", { name: "Position" });
  await expect.poll(() => position.inputValue()).toBe(String(Math.max(0, tick - 60)));
  await me.read("window.framesStopped = false");
  await me.click("Close replay");
  await me.click("Lobby");
  await me.page.reload();
  await me.sees("Your role");
  expect(await dialog("Victory").count()).toBe(0);

  await me.read("session.dismissedId.value = ''");
  await me.click(/^Next: /);
  await me.fighting();
  expect((await me.view()).bossId).toBe("charger");
});

describe("screens tell the truth", () => {
  test("a drain's last fight ends in its results, and the party has its rematch after the restart", async () => {
    const [friend] = await host("Bo");
    await fightBeside(friend);
    const stopped = site.server.drain(600_000).then(() => site.server.close());
    await me.page.locator(".shutdown").waitFor();
    await me.page.reload();
    await me.fighting();
    await me.read(
      "session.room.value = { ...session.room.value, seats: session.room.value.seats.map((seat) => ({ ...seat, resting: true })) }",
    );
    await me.sees("A bot is playing for you");
    await me.page.locator(".shutdown").waitFor();
    await expectToFitPhones();
    lose(friend);
    await stopped;
    await dialog("Defeat").getByRole("row").getByText("Bo", { exact: true }).waitFor();
    await dialog("Defeat").getByText("The server has stopped, and your raid is saved").waitFor();
    await site.start();
    await me.sees("0 of 2 ready");
    await waitFor("the friend", () => friend.link.status === "connected");
    await fightBeside(friend, "Rematch");
  });

  test("a lobby outlasts a restart, with its leader and their choices", async () => {
    await host("Bo");
    await site.server.close();
    await me.sees("Reconnecting");
    await site.start();
    await waitFor("the rejoin", () => me.read("!session.dropped.value"));
    await me.sees("0 of 2 ready");
    expect(await me.read("session.room.value")).toMatchObject({
      seat: 0,
      leaderSeat: 0,
      bossId: "practice",
      bots: false,
    });
  });

  test("a banned player learns why, and until when by their own clock", async () => {
    const far = await Player.arrive(browser, `${site.url}#/private`, { timezoneId: "Asia/Tokyo", locale: "en-GB" });
    await far.sees("Your role");
    const guestId = await far.read("session.guestId");
    await site.server.store.bans.add({ guestId, reason: "slurs", untilMs: Date.UTC(2100, 0) });
    const why = /slurs \(until 1 Jan 2100.* 09:00\)/;
    await far.sees(why);
    await far.page.reload();
    await far.sees(why);
    await far.leave();
  });
});

test("players who left without a word can be reported, also after a refresh", async () => {
  for (const { link } of await host("Bo", "Cy")) await link.leave();
  await me.page.reload();
  await me.click("Report a player who left");
  await dialog("Report whom?").getByRole("button", { name: "Bo" }).click();
  await me.click("Send report");
  await me.sees("went to the moderators");
  expect((await site.server.store.ask("openReports", 9)).reports.at(-1)).toMatchObject({ target: { name: "Bo" } });
});
