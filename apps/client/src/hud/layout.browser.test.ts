import { MAX_NAME_LENGTH } from "@matchblade/protocol";
import { joinRaid } from "@matchblade/protocol/link";
import { Threat } from "@matchblade/sim";
import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { layoutFaults } from "../../testing/layout.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

const SMALLEST = ["360×553", "667×290"];
const TIGHTEST = [...SMALLEST, "961×621"];
/** Phones, tablets and desktops, and the tightest size of each arrangement. */
const SIZES = [
  ...SMALLEST,
  "375×553",
  "390×664",
  "360×730",
  "750×290",
  "667×371",
  "844×390",
  "768×1024",
  "1024×768",
  "961×621",
  "1920×1080",
];

let browser: Browser;
let server: Served;
let player: Player;

beforeAll(async () => {
  // One boss ends a raid at once, and the other outlasts the tests.
  const rules = {
    bombs: { satchelSize: 5 },
    bossFight: { enrageGraceTicks: 0 },
    bosses: { gardener: { enrageTicks: 20 }, brood: { heart: 240 } },
  };
  const settings = { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules };
  [browser, server] = await Promise.all([launchChromium(), serve({ settings })]);
  player = await arrive("#/");
});
afterAll(() => browser?.close());

async function arrive(address: string): Promise<Player> {
  const preferences = { name: "Bartholomew Plum" };
  const options = { hasTouch: true, reducedMotion: "reduce", preferences } as const;
  const guest = await Player.arrive(browser, `${server.url}/${address}`, options);
  return guest;
}

async function resize(size: string): Promise<void> {
  const [width, height] = size.split("×").map(Number);
  await player.page.setViewportSize({ width, height });
  // The HUD has measured itself once an observer that was made after its own has been told.
  await player.read("new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement))");
}

async function expectToFit(what: string, sizes = SIZES): Promise<void> {
  const faults = [];
  for (const size of sizes) {
    await resize(size);
    faults.push(...(await layoutFaults(player.page)).map((fault) => `${what} at ${size}: ${fault}`));
  }
  expect.soft(faults).toEqual([]);
}

async function open(address: string): Promise<void> {
  await player.read("window.framesStopped = false");
  await resize(SMALLEST[0]);
  await player.page.goto(`${server.url}/${address}`);
}

const tap = (name: string) => player.page.getByRole("button", { name, exact: true }).tap();

/** Runs in the page. Holds the fight still, with a tip and as much else in the HUD as it ever has. */
function crowdTheHud(stackThreat: number) {
  const session = (globalThis as any).matchblade;
  const raid = session.raid.value;
  raid.receive = () => {};
  const view = structuredClone(raid.latest);
  Object.assign(view.boss, { health: 1000, maxHealth: 1000, warded: true });
  for (const fighter of view.fighters) Object.assign(fighter, { satchel: [12, 12, 10, 8, 4], downed: false });
  // With no swap left, the camera shows the whole board.
  Object.assign(view.fighters[0], { swapSpent: true, setUpsLeft: 0 });
  view.enrageTick = view.tick + 1000;
  Object.assign(view, { gauntletFights: 3, fight: 1, pacts: Object.keys(raid.rules.pacts).map((_, index) => index) });
  view.fighters[0].relics = [0, 1, 2];
  raid.timeline.advance = () => ({ previous: view, current: view, blend: 0, events: [] });
  raid.shown.value = view;
  raid.banner.value = { title: "Fight 2", detail: "Break its guard, then its heart", tone: "good" };
  const stack = { ...view, turn: { calmEndTick: 0 }, warnings: [{ threat: stackThreat }] };
  for (const watcher of raid.watchers) watcher({ view: stack, events: [] });
  return document.querySelector(".tip") !== null;
}

test("a fight of four leaves the whole board in view, whatever the HUD has to say", async () => {
  const { page } = player;
  await open("#/private");
  await player.begin({ boss: "The Brood Mother", bots: true });
  await player.page.locator("button.move-leap").waitFor();
  await page.waitForFunction(crowdTheHud, Threat.Stack, { polling: 100 });

  for (const size of TIGHTEST) {
    await resize(size);
    const room = (await page.locator(".hud-middle").boundingBox())!;
    const drawn = await player.read("session.raid.value.frames.count");
    await waitFor("a frame", () => player.read(`session.raid.value.frames.count > ${drawn + 1}`));
    const [back, next, front] = await Promise.all([0, 1, 9].map((z) => player.onScreen({ x: z === 9 ? 13 : z, z })));
    expect([back.x >= room.x, back.y >= room.y]).toEqual([true, true]);
    expect([front.x <= room.x + room.width, front.y <= room.y + room.height]).toEqual([true, true]);
    const bannerBottom = await player.read("document.querySelector('.banner').getBoundingClientRect().bottom");
    expect.soft(bannerBottom, `a banner's foot at ${size}`).toBeLessThan(back.y);
    expect.soft(next.x - back.x, `a back tile's width at ${size}`).toBeGreaterThan(23);
    expect.soft(next.y - back.y, `a back tile's depth at ${size}`).toBeGreaterThan(19);
  }

  await player.read("window.framesStopped = true");
  const longest = "Tumors grow, and from Heartwood up they heal the boss. Break them all down beforehand.";
  await page
    .locator(".tip > span")
    .last()
    .evaluate((line, text) => line.replaceChildren(text), longest);
  await expectToFit("a tip");
  const chat = {
    from: { seat: 1, guestId: "friend", name: "Cinder" },
    text: "Keep your swaps until its guard is down",
  };
  await player.read(`session.chat.value = [1, 2, 3, 4].map((id) => ({ id, ...${JSON.stringify(chat)} }))`);
  await tap("Chat and calls");
  await expectToFit("the open chat", TIGHTEST);
  await tap("Chat and calls");
  await player.read(
    "session.raid.value.watchers.forEach((watcher) => watcher({ view: session.raid.value.latest, events: [] }))",
  );
  await expectToFit("chat", SMALLEST);

  await player.read(`{
    const { shown } = session.raid.value;
    shown.value.fighters[0].downed = true;
    shown.value = { ...shown.value };
  }`);
  await player.sees("You are down");
  await expectToFit("advice", TIGHTEST);
  await player.read("session.notices.passing.value = 'The server restarts in five minutes. '.repeat(6)");
  await expectToFit("an announcement", SMALLEST);
  await player.read("session.dropped.value = 'moving'");
  await expectToFit("a drop", SMALLEST);
  await player.read("(session.dropped.value = undefined, session.notices.passing.value = '')");

  await page.keyboard.press("KeyD");
  await page.locator(".move kbd").first().waitFor();
  await expectToFit("the keys", [...SMALLEST, "667×371", "961×621", "1920×1080"]);
  await page.keyboard.press("F3");
  await expectToFit("the overlay", ["961×621"]);
  await page.keyboard.press("F3");

  const meters = () => page.getByRole("meter").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const own = (await meters()).filter((name) => !name?.startsWith("Health of"));
  expect(own).toEqual(["Heart", "Guard", expect.stringMatching(/Calm|Clash/), "Armour", "Health"]);
  await player.read(`{
    const key = "matchblade.preferences";
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), allAspects: true });
    dispatchEvent(new StorageEvent("storage", { key }));
  }`);
  await expect.poll(meters).toEqual(expect.arrayContaining(["Shards", "Toughness", "Soulfire", "Form", "Boss shards"]));
  await expectToFit("all aspects", TIGHTEST);

  await tap("Menu");
  await expectToFit("the menu", SMALLEST);
  await tap("Close");
});

test("so does a spectator's view", async () => {
  const fighter = player;
  player = await arrive(`#/watch/${await fighter.read("session.room.value.raidId")}`);
  await player.sees("You are watching");
  await player.read("window.framesStopped = true");
  await expectToFit("a spectator", TIGHTEST);
  await fighter.leave();
});

test("the widest names fit a lobby, the results, a replay, the history and a leaderboard", async () => {
  const { page } = player;
  await open("#/private");
  await player.choose({ boss: "The Gardener", bots: true });
  const raidId = await player.read("session.room.value.raidId");
  const join = (letter: string) => joinRaid({ raidId }, { url: server.url, name: letter.repeat(MAX_NAME_LENGTH) });
  const friends = await Promise.all(["W", "M", "Ж"].map(join));
  for (const friend of friends) friend.send("ready", { ready: true });
  friends[0].send("chat", { text: "W".repeat(100) });
  await player.sees("W".repeat(100));
  await expectToFit("the lobby", TIGHTEST);
  await tap(`Options for ${"W".repeat(MAX_NAME_LENGTH)}`);
  await expectToFit("a seat's options", SMALLEST);
  await page.keyboard.press("Escape");

  await tap("Ready");
  const summary = await waitFor("the record", () => player.read("session.result.value?.summary"));
  await page.locator("dialog.results").waitFor();
  await player.read("window.framesStopped = true");
  await expectToFit("the results", TIGHTEST);
  await Promise.all(friends.map((friend) => friend.leave()));

  await open(`#/replay/${summary.id}`);
  await page.getByRole("region", { name: "Playback" }).waitFor();
  await player.read("window.framesStopped = true");
  await expectToFit("a replay", TIGHTEST);
  await tap("Result");
  await expectToFit("a replay's result", SMALLEST);

  await open("#/profile");
  await page.getByRole("region", { name: "History" }).getByRole("link").first().waitFor();
  await expectToFit("the profile", TIGHTEST);
  // The defeat stands in for a victory, which would take minutes to win.
  await page.route("**/api/leaderboard?*", async (route) => {
    const board = await (await route.fetch()).json();
    await route.fulfill({ json: { ...board, raids: [{ ...summary, heat: 12 }] } });
  });
  for (const mode of ["raid", "daily"]) {
    await open(`#/leaderboards/${mode}`);
    await page.locator(".rank").waitFor();
    await expectToFit(`the ${mode} board`, TIGHTEST);
  }
});

test("the other menus fit", async () => {
  const stranger = await joinRaid("quick", { url: server.url, name: "W".repeat(MAX_NAME_LENGTH) });
  await open("#/");
  await player.page.getByRole("list", { name: "Open raids" }).waitFor();
  await expectToFit("home", TIGHTEST);
  await stranger.leave();
  await tap("Settings");
  await expectToFit("settings", SMALLEST);
  await tap("Close");
  await player.click("Codex");
  await player.page.getByRole("dialog", { name: "Codex" }).waitFor();
  await expectToFit("the codex", SMALLEST);
  await tap("The Brood Mother");
  await expectToFit("a page", SMALLEST);
  await open("#/replay");
  await player.page.getByRole("link", { name: "Home" }).waitFor();
  await expectToFit("the replays", SMALLEST);
  await open("#/raid/AAAAAAAA");
  await player.page.locator("dialog.failure").waitFor();
  await expectToFit("a failure", SMALLEST);
  await player.leave();
});
