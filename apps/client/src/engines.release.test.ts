/** The other tests use Chromium. This one plays a raid in each of the other engines. */
import { launchFirefox, launchWebKit, type Served, serve, waitFor } from "@matchblade/testing";
import type { Page } from "playwright-core";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { Player, paceFrames } from "../testing/player.ts";
import { keyboardAndMouse, NO_STAND_INS, SHORT_RAID, winShortRaid } from "../testing/short-raid.ts";
import { webDriverPage } from "../testing/webdriver-page.ts";

let server: Served;

beforeAll(async () => {
  // Form does not come back, so a dash shows however late the test looks.
  const rules = { ...SHORT_RAID, fighter: { form: { regenAmount: 0 } } };
  server = await serve({ settings: { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules } });
});

const ENGINES = {
  async Firefox() {
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    // Puppeteer's page has the same mouse, keyboard and `evaluate` as Playwright's.
    return (await browser.newPage()) as unknown as Page;
  },
  // Only Linux has this WebKit.
  ...(process.platform === "linux" && {
    async WebKit() {
      const session = await launchWebKit();
      onTestFinished(() => session.close());
      return webDriverPage(session);
    },
  }),
};

function noteProblems() {
  const problems: string[] = [];
  Object.assign(window, { problems });
  addEventListener("error", (event) => problems.push(event.message));
  addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) =>
    problems.push(`${event.blockedURI} ${event.sourceFile}:${event.lineNumber}:${event.columnNumber}`),
  );
}

function middleOfControl(text: string) {
  const control = [...document.querySelectorAll("a, button, label")].find((one) => one.textContent.trim() === text);
  control?.scrollIntoView({ block: "center" });
  const box = control?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test.each(Object.entries(ENGINES))(
  "%s wins a raid, keeps its seat on Back, and plays the replay",
  async (_, open) => {
    const page = await open();
    const player = new Player(page);
    const until = (what: string, expression: string) => waitFor(what, () => player.read(expression), 90_000);
    async function click(text: string) {
      const { x, y } = await waitFor(text, () => page.evaluate(middleOfControl, text));
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.up();
    }

    await page.goto(server.url);
    await page.evaluate(noteProblems);
    await page.evaluate(paceFrames, 250);
    await player.read(`location.hash = "#/private"`);
    await until("the lobby", "session.room.value.stage === 'lobby'");
    await player.read(`session.link.send("choose", { bossId: "practice", bots: false })`);
    await until("the choices", "!session.room.value.bots");
    await click("Ready");
    await player.fighting();
    await player.record();

    const fightId = await player.read("session.raid.value.id");
    await player.read("history.back()");
    await until("the menu", "document.querySelector('dialog.raid-menu') !== null");
    await page.keyboard.press("Escape");
    await until("the menu to close", "document.querySelector('dialog') === null");
    const { form, x } = await player.fighter();
    await page.keyboard.down("KeyA");
    await waitFor("a step", async () => (await player.fighter()).x < x);
    await page.keyboard.press("Space");
    await waitFor("a dash to be paid for", async () => (await player.fighter()).form < form);
    await page.keyboard.up("KeyA");

    await winShortRaid(player, keyboardAndMouse(player));
    expect(await player.events("swap")).not.toEqual([]);
    await until("the results", "document.querySelector('dialog.results h2').textContent === 'Victory'");

    await player.read(`location.hash = "#/replay/${fightId}"`);
    await until("the replay to play", "document.querySelector('.transport [type=range]').valueAsNumber > 0");
    expect([...player.problems, ...(await player.read("problems"))]).toEqual([]);
  },
  300_000,
);
