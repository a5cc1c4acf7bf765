import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type DelayingProxy, delayingProxy } from "../../testing/delaying-proxy.ts";
import { Player } from "../../testing/player.ts";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;
/** A machine that freezes for longer than the server's grace spoils a try, whatever the game does. */
const TRIES = 4;

const harmless = { damage: 0, shards: 0, toughness: 0, knockback: 0 };
const charge = { pattern: "charge", size: 30, speed: 0.7, windupTicks: 24, recoverTicks: 1, ...harmless };
const rules = {
  board: { width: 24, height: 9 },
  bossFight: { openingTicks: 50, dazeTicks: 5, overrunBlocks: 20 },
  bosses: {
    practice: { attacks: { slap: harmless } },
    // It crosses 3.5 blocks in the time that the picture lags the server: further than a blade reaches.
    runner: {
      ...{ name: "Runner", look: "charger", width: 1.2, speed: 0, health: 4000 },
      phases: [{ adds: ["charge"], restTicks: 15 }],
      attacks: { charge },
    },
  },
};

let browser: Browser;
let server: Served;
let proxy: DelayingProxy;

beforeAll(async () => {
  [browser, server] = await Promise.all([
    launchChromium(),
    serve({ settings: { server: { countdownSeconds: 0 }, rules } }),
  ]);
  proxy = await delayingProxy(server.port, ROUND_TRIP_MS, JITTER_MS);
});
afterAll(async () => {
  await browser?.close();
  proxy?.close();
});

async function farPlayer(boss: string): Promise<Player> {
  const player = await Player.arrive(browser, `${proxy.url}/#/private`, { frameMs: 250 });
  await player.begin({ boss });
  return player;
}

test("the fighter and the swing answer at once, and 99% of corrections are under 0.1 block", async () => {
  const player = await farPlayer("Straw Warden");
  const answer = await player.read(`{
    const raid = session.raid.value;
    const seen = { swings: 0, xs: [] };
    const { arena } = session;
    const { draw, startSwing } = arena;
    arena.draw = (frame) => seen.xs.push(frame.local.x);
    arena.startSwing = () => seen.swings++;
    const key = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
    raid.draw(performance.now());
    key("keydown", "KeyA");
    key("keydown", "KeyJ");
    // Nothing can be sent or heard before the next frame, because this never yields.
    for (const until = performance.now() + 16; performance.now() < until; );
    raid.draw(performance.now());
    key("keyup", "KeyA");
    key("keyup", "KeyJ");
    Object.assign(arena, { draw, startSwing });
    return seen;
  }`);
  expect(answer.swings).toBe(1);
  expect(answer.xs[1]).toBeLessThan(answer.xs[0] - 0.02);

  let share = 0;
  for (let tries = 0; tries < TRIES && share < 0.99; tries++) {
    await player.read("session.raid.value.controller.value.prediction.corrections.length = 0");
    const corrections = () => player.read<number[]>("session.raid.value.controller.value.prediction.corrections");
    for (let leg = 0; (await corrections()).length < 200; leg++) {
      await player.stride(leg % 2 === 0 ? -1 : 1, 0, 700);
      await player.stride(0, leg % 2 === 0 ? -1 : 1, 130);
      if (leg % 3 === 0) await player.page.keyboard.press("Space");
    }
    share = (await corrections()).filter((blocks) => blocks < 0.1).length / 200;
  }
  expect(share).toBeGreaterThanOrEqual(0.99);

  await player.page.keyboard.press("F3");
  const figure = async (name: string) =>
    Number.parseFloat(await player.page.locator(`dt:text-is("${name}") + dd`).innerText());
  await expect.poll(() => figure("Ping")).toBeGreaterThanOrEqual(ROUND_TRIP_MS - JITTER_MS);
  for (const name of ["Frame", "In", "Out"]) expect(await figure(name)).toBeGreaterThan(0);
  await player.leave();
});

/** Runs in the page: steps out of each charge's lane, and swings as the boss that is on screen goes by. */
function swingAtPassingBoss(speed: number) {
  const page = window as any;
  const raid = page.matchblade.raid.value;
  const controller = raid.controller.value;
  const swings: { landed: boolean }[] = [];
  page.swings = swings;
  let swungAt = 0;
  setInterval(() => {
    const view = raid.latest;
    const me = controller.prediction.state;
    const [lane] = view.warnings;
    const lean = (blocks: number) => Math.max(-0.7, Math.min(0.7, 2 * blocks));
    if (!lane) {
      // A long run-up, so that the boss passes at full speed.
      const homeX = Math.abs(view.boss.x - 12) < 7 ? (view.boss.x < 12 ? 20 : 4) : 12;
      return controller.move({ x: lean(homeX - me.x), z: lean(4.5 - me.z) });
    }
    const angle = (lane.facing / 128) * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const along = ({ x, z }: any) => (x - lane.x) * cos + (z - lane.z) * sin;
    const across = (me.z - lane.z) * cos - (me.x - lane.x) * sin;
    // Always towards the board's middle line, where there is room.
    const side = (lane.z + along(me) * sin < 4.5 ? 1 : -1) * Math.sign(cos || 1);
    const offset = lean(side * 1.5 - across);
    controller.move({ x: -offset * sin, z: offset * cos });
    controller.aimAlong({ x: side * sin, z: -side * cos });

    const shownAlong = along(view.boss) - (view.tick - raid.timeline.tickAt(performance.now())) * speed;
    const ticksAway = (along(me) - shownAlong) / speed;
    // The first hit test comes three ticks after the input, which leaves within a tick.
    const due = view.boss.state === 2 && ticksAway > 3 && ticksAway < 4 && Math.abs(across - side * 1.5) < 0.2;
    if (!due || swungAt === lane.id) return;
    swungAt = lane.id;
    const hits = () => page.heard.filter(({ kind, target }: any) => kind === "hit" && target === view.boss.id).length;
    const before = hits();
    controller.hold("attack");
    controller.release("attack");
    setTimeout(() => swings.push({ landed: hits() > before }), 1200);
  }, 8);
}

test("a swing that visibly connects with a passing boss lands", async () => {
  const player = await farPlayer("Runner");
  await player.page.evaluate(swingAtPassingBoss, charge.speed);
  const landed = await waitFor(
    "three swings running to land",
    async () => {
      const swings = await player.read<string>("swings.map(({ landed }) => Number(landed)).join('')");
      return (swings.includes("111") || swings.length >= 3 * TRIES) && swings;
    },
    90_000,
  );
  expect(landed).toContain("111");
  await player.leave();
});
