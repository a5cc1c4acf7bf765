import { launchChromium, type Served, serve, waitFor } from "@matchblade/testing";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type DelayingProxy, delayingProxy } from "../../testing/delaying-proxy.ts";
import { Player } from "../../testing/player.ts";
import { NO_STAND_INS } from "../../testing/short-raid.ts";

const ROUND_TRIP_MS = 150;
const JITTER_MS = 30;

const rules = {
  turns: { calmTicks: 0, stretchTicks: 0 },
  bosses: { practice: { attacks: { slap: { damage: 0, knockback: 0 } } } },
};

let browser: Browser;
let server: Served;
let proxy: DelayingProxy;

beforeAll(async () => {
  [browser, server] = await Promise.all([
    launchChromium(),
    serve({ settings: { server: { ...NO_STAND_INS, countdownSeconds: 0 }, rules } }),
  ]);
  proxy = await delayingProxy(server.port, ROUND_TRIP_MS, JITTER_MS);
});
afterAll(async () => {
  await browser?.close();
  proxy?.close();
});

// How small corrections are, and whether swings land, depends on timing: latency.test.ts judges that on a fake clock.
test("over a slow link the fighter and the swing answer at once, and inputs carry the tick on screen", async () => {
  const player = await Player.arrive(browser, `${proxy.url}/#/private`, { frameMs: 250 });
  await player.begin();
  // Aimed at the far boss, Attack would throw.
  await player.pointAt({ x: 0, z: 8.5 });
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
  expect(answer.xs[1]).toBeLessThan(answer.xs[0]);

  const [seenTick, shownTick] = await player.read(`new Promise((resolve) => {
    const { input } = session.link;
    const { timeline } = session.raid.value;
    let shownTick;
    timeline.tickAt = (nowMs) => (shownTick = Object.getPrototypeOf(timeline).tickAt.call(timeline, nowMs));
    input.onSend(() => resolve([input.data.seenTick, shownTick]));
  })`);
  expect(seenTick).toBe(Math.round(shownTick));

  await player.page.keyboard.down("KeyA");
  await waitFor("acknowledgements", () =>
    player.read("session.raid.value.controller.value.prediction.corrections.length > 10"),
  );
  await player.page.keyboard.up("KeyA");

  await player.page.keyboard.press("F3");
  const figure = async (name: string) =>
    Number.parseFloat(await player.page.locator(`dt:text-is("${name}") + dd`).innerText());
  await expect.poll(() => figure("Ping")).toBeGreaterThanOrEqual(ROUND_TRIP_MS - JITTER_MS);
  for (const name of ["Frame", "In", "Out"]) await expect.poll(() => figure(name)).toBeGreaterThan(0);
  await player.leave();
});
