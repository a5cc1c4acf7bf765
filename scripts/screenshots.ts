// Takes the README's pictures: the real client, showing the best moment of some seeded bot raids. Takes a few minutes.
// Name some of them to take only those: node scripts/screenshots.ts raid phone
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { type Moment, showMoments } from "../apps/client/testing/arena/show-moments.ts";
import { snapshot } from "../apps/client/testing/arena/snapshot.ts";
import { Player } from "../apps/client/testing/player.ts";
import { playRaid } from "../packages/bots/src/index.ts";
import {
  AttackState,
  defaultRules,
  isCalm,
  isSignalled,
  type Point,
  type RaidView,
  Shape,
  Threat,
  tileMiddle,
} from "../packages/sim/src/index.ts";
import { buildClient, findProgram, launchChromium, repositoryRoot, serve } from "../testing/index.ts";

const SEEDS = 20;
/** Ticks that are drawn before the chosen one, so that its effects are under way. */
const LEAD_IN_TICKS = 30;

interface Shot {
  file: string;
  bossId: string;
  screen: BrowserContextOptions;
  /** Scores how well a moment shows this picture's subject. The lobby's picture needs no score. */
  subject?(view: RaidView): number;
}

const DESK = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

function isWarning({ warnings, tick }: RaidView, shape: Shape, threat: Threat): boolean {
  return warnings.some(
    (each) =>
      each.shape === shape &&
      each.threat === threat &&
      each.length > 1.5 &&
      tick - each.startTick > 9 &&
      tick < each.strikeTick,
  );
}

/** Whether the player is reading the gems, well into a calm. */
function isReading(view: RaidView): boolean {
  const { tick, turn, fighters } = view;
  return (
    turn.number > 1 &&
    tick > turn.startTick + LEAD_IN_TICKS &&
    !isSignalled(view, defaultRules) &&
    !fighters[0].swapSpent
  );
}

const SHOTS: Shot[] = [
  {
    file: "raid.png",
    bossId: "gardener",
    screen: { viewport: { width: 1600, height: 900 } },
    subject: (view) => (isWarning(view, Shape.Cone, Threat.Strike) ? 30 : 0),
  },
  {
    file: "foundry.jpg",
    bossId: "charger",
    screen: DESK,
    subject: (view) => (isWarning(view, Shape.Lane, Threat.Lure) ? 30 : 0),
  },
  {
    file: "hollow.jpg",
    bossId: "brood",
    screen: DESK,
    subject: (view) =>
      Math.min(view.minions.filter(({ hatchTick }) => hatchTick > 0).length, 3) * 4 + (isCalm(view) ? -40 : 0),
  },
  {
    file: "phone.jpg",
    bossId: "gardener",
    screen: PHONE,
    subject: (view) => (isReading(view) ? 40 : 0),
  },
  { file: "lobby.jpg", bossId: "brood", screen: DESK },
];

/** Scores a moment: higher when much is going on, and lower when figures hide each other. */
function clearView({ fighters, boss, bombs, board, minions, items, tick }: RaidView): number {
  const isCovered = ({ x, z }: Point): boolean => Math.abs(x - boss.x) < 1.8 && z < boss.z + 1.8 && z > boss.z - 3.6;
  const tumors = board.tiers.filter((tier) => tier > 0);
  const slashes = fighters.filter(
    ({ attackState, attackTick }) => attackState === AttackState.Executing && [3, 4].includes(tick - attackTick),
  );
  let points = Math.min(slashes.length, 2) * 4 + Math.min(tumors.length, 6) * 0.5 + new Set(tumors).size;
  points += Math.min(bombs.filter(({ tile }) => !isCovered(tileMiddle(board, tile))).length, 2) * 3;
  points += Math.min(minions.filter((minion) => !isCovered(minion)).length, 2) * 2;
  points -= Math.abs(boss.x - board.width / 2) * 1.5 + Math.abs(boss.z - board.height * 0.55) * 2.5;
  points -= Math.max(0, tumors.length - 7) + board.gems.filter((gem, tile) => gem + board.tiers[tile] === 0).length * 2;
  points -= items.length + (boss.warded ? 2 : 0);
  for (const fighter of fighters) {
    if (fighter.downed || isCovered(fighter)) points -= 7;
    // Avoid a fighter who faces away, or whose name would be under the HUD.
    if (Math.abs(fighter.facing - 192) < 32 || fighter.z - fighter.y < 1.5) points -= 2.5;
    for (const other of [...fighters.slice(fighter.seat + 1), ...minions]) {
      if (Math.abs(fighter.x - other.x) < 1.2 && Math.abs(fighter.z - other.z) < 2) points -= 6;
    }
  }
  return points;
}

function bestMoments({ bossId, subject }: Required<Shot>): Moment[] {
  const play = (seed: number, watch: Parameters<typeof playRaid>[2]): unknown =>
    playRaid({ seed, bossId, difficulty: "normal", party: 4, skill: "person" }, defaultRules, watch);
  let best = { seed: 0, tick: 0, points: -Infinity };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const lastTicks = new Map<string, number>();
    let clutter = 0;
    play(seed, (raid, events) => {
      clutter = clutter * 0.88 + events.length;
      for (const { kind } of events) lastTicks.set(kind, raid.tick);
      const ago = (kind: string): number => raid.tick - (lastTicks.get(kind) ?? -Infinity);
      // Skip moments just after these events, whose banner would cover the board.
      if (Math.min(ago("phaseBegan"), ago("staggered"), ago("enraged"), ago("downed")) <= LEAD_IN_TICKS) return;
      const points = clearView(raid) + subject(raid) - clutter * 0.35;
      if (points > best.points) best = { seed, tick: raid.tick, points };
    });
  }
  const moments: Moment[] = [];
  play(best.seed, (raid, events) => {
    if (raid.tick >= best.tick - LEAD_IN_TICKS && raid.tick <= best.tick)
      moments.push({ view: snapshot(raid), events: [...events] });
  });
  return moments;
}

async function take(browser: Browser, url: string, shot: Shot): Promise<Buffer> {
  const { subject } = shot;
  const moments = subject && bestMoments({ ...shot, subject });
  // Tips are off, since they would describe the server's raid and not the one in the picture.
  const tipsOff = { name: "matchblade.tips", value: JSON.stringify({ version: 1, enabled: false }) };
  const storageState = { cookies: [], origins: [{ origin: url, localStorage: [tipsOff] }] };
  const options = { ...shot.screen, storageState, painted: true, preferences: { name: "Blue Plume" } };
  const player = await Player.arrive(browser, `${url}/#/private`, options);
  const { name, blurb } = defaultRules.bosses[shot.bossId];
  await player.choose({ boss: name, bots: true });
  await player.page.getByText(blurb).waitFor({ state: "attached" });
  if (moments) {
    await player.read("window.unpainted = true");
    await player.page.getByRole("button", { name: "Ready", exact: true })[shot.screen.hasTouch ? "tap" : "click"]();
    await player.fighting();
    await player.page.evaluate(showMoments, moments);
  }
  const picture = await player.page.screenshot({
    animations: "disabled",
    ...(shot.file.endsWith(".png") ? {} : { type: "jpeg", quality: 78 }),
  });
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
