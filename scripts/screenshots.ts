// Takes the README's pictures from the real client, in live raids that bots play. Takes about five minutes.
// Name some of them to take only those: node scripts/screenshots.ts raid phone
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { arriveOnAutopilot } from "../apps/client/src/arena/testing/in-the-client.ts";
import type { Player } from "../apps/client/src/testing/player.ts";
import type { RaidView } from "../packages/sim/src/index.ts";
import { buildClient, findProgram, launchChromium, repositoryRoot, serve } from "../testing/index.ts";

interface Shot {
  file: string;
  boss: string;
  screen: BrowserContextOptions;
  /** How long to watch for the best moment. The lobby needs none. */
  seconds: number;
  /** Runs in the page. What this picture is of, in points on top of a clear view. */
  subject?(view: RaidView): number;
}

const DESK = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

const underAttack = ({ warnings, tick }: RaidView): number =>
  warnings.some((warning) => warning.length > 2 && tick - warning.startTick > 8 && tick < warning.strikeTick) ? 12 : 0;

const SHOTS: Shot[] = [
  {
    file: "raid.png",
    boss: "The Gardener",
    screen: { viewport: { width: 1600, height: 900 } },
    seconds: 100,
    subject: underAttack,
  },
  { file: "foundry.jpg", boss: "Ironhorn", screen: DESK, seconds: 50, subject: underAttack },
  {
    file: "hollow.jpg",
    boss: "The Brood Mother",
    screen: DESK,
    seconds: 50,
    subject: ({ minions, bombs }) => Math.min(minions.length, 3) * 3 + Math.min(bombs.length, 5),
  },
  { file: "phone.jpg", boss: "Ironhorn", screen: PHONE, seconds: 30, subject: underAttack },
  { file: "lobby.jpg", boss: "The Brood Mother", screen: DESK, seconds: 0 },
];

/** Runs in the page. Points for a picture in which much is going on and nobody hides anybody. */
function clearView({ fighters, boss, bombs, board, minions, tick }: RaidView): number {
  let points = Math.min(bombs.length, 3) * 2.5 + Math.min(minions.length, 2) + new Set(board.tiers).size;
  points -= Math.abs(boss.x - board.width / 2) * 0.6 + Math.max(0, 3.4 - boss.z) * 3;
  for (const fighter of fighters) {
    const slashing = fighter.attackState === 2 && tick - fighter.attackTick >= 2 && tick - fighter.attackTick <= 4;
    if (slashing) points += 3;
    if (Math.abs(fighter.x - boss.x) < 1.7 && fighter.z < boss.z + 1.8 && fighter.z > boss.z - 3) points -= 4;
    for (const other of fighters.slice(fighter.seat + 1)) {
      if (Math.abs(fighter.x - other.x) < 1.1 && Math.abs(fighter.z - other.z) < 1.9) points -= 3.5;
    }
  }
  return points;
}

/** Runs in the page. Holds the picture at the next frame that beats `least`, and gives its points. */
function holdBetterFrame(
  judge: (view: RaidView) => number,
  least: number,
  untilMs: number,
): Promise<number | undefined> {
  const page = globalThis as unknown as { matchblade: { arena: { draw(frame: { current: RaidView }): void } } };
  const { arena } = page.matchblade;
  const { draw } = Object.getPrototypeOf(arena);
  // Effects that began while frames were held are missing, so the first frames after that are not judged.
  const fromMs = Date.now() + 1200;
  Object.assign(page, { unpainted: true, framesStopped: false });
  return new Promise((resolve) => {
    arena.draw = (frame): void => {
      const points = judge(frame.current);
      const better = Date.now() > fromMs && points > least && frame.current.outcome === 0;
      if (better) Object.assign(page, { unpainted: false, framesStopped: true });
      draw.call(arena, frame);
      if (better || Date.now() > untilMs) resolve(better ? points : undefined);
    };
  });
}

async function capture(player: Player, { file }: Shot): Promise<Buffer> {
  return player.page.screenshot(file.endsWith(".png") ? {} : { type: "jpeg", quality: 80 });
}

async function take(browser: Browser, url: string, shot: Shot): Promise<Buffer> {
  const player = await arriveOnAutopilot(browser, url, {
    ...shot.screen,
    frameMs: 25,
    preferences: { name: "Blue Plume" },
  });
  await player.choose({ boss: shot.boss, bots: true });
  await player.page.mouse.move(0, 0);
  let picture = await capture(player, shot);
  if (shot.subject) {
    await player.read("window.unpainted = true");
    await player.page.getByRole("button", { name: "Ready", exact: true })[shot.screen.hasTouch ? "tap" : "click"]();
    await player.fighting();
    const judge = `(view) => (${clearView})(view) + (${shot.subject})(view)`;
    const untilMs = Date.now() + shot.seconds * 1000;
    let best = -100;
    while (Date.now() < untilMs) {
      const points = await player.read<number | undefined>(`(${holdBetterFrame})(${judge}, ${best + 0.5}, ${untilMs})`);
      if (points === undefined) break;
      best = points;
      picture = await capture(player, shot);
    }
    if (best === -100) throw new Error(`No frame of ${shot.file} was drawn in time.`);
  }
  await player.leave();
  return picture;
}

const names = process.argv.slice(2);
const nameOf = ({ file }: Shot): string => file.split(".")[0];
const unknown = names.find((name) => !SHOTS.map(nameOf).includes(name));
if (unknown) {
  console.error(`There is no picture called ${unknown}. There are: ${SHOTS.map(nameOf).join(", ")}.`);
  process.exit(2);
}

await buildClient();
const pngquant = await findProgram("pngquant");
const server = await serve();
const browser = await launchChromium();
try {
  for (const shot of SHOTS.filter((each) => names.length === 0 || names.includes(nameOf(each)))) {
    const path = join(repositoryRoot, "docs/images", shot.file);
    const picture = await take(browser, server.url, shot);
    const options = { input: picture, maxBuffer: picture.length * 2 };
    writeFileSync(
      path,
      shot.file.endsWith(".png") ? execFileSync(pngquant, ["--speed=1", "--floyd=0.6", "-"], options) : picture,
    );
    console.log(`docs/images/${shot.file}: ${Math.round(statSync(path).size / 1000)} KB`);
  }
} finally {
  await browser.close();
  await server.stop();
}
