// Measures the client against its budgets: see docs/arena.md. Takes about five minutes. Exits 99 if one is missed.

import { cpus } from "node:os";
import type { Browser, CDPSession } from "playwright-core";
import type { Harness } from "../apps/client/testing/arena/harness.ts";
import { arriveOnAutopilot } from "../apps/client/testing/arena/in-the-client.ts";
import { openHarness } from "../apps/client/testing/arena/open-harness.ts";
import { FIRST_LOAD_BUDGET_KB, watchDownloads } from "../apps/client/testing/downloads.ts";
import { Player } from "../apps/client/testing/player.ts";
import { SHORT_RAID } from "../apps/client/testing/short-raid.ts";
import { buildClient, launchChromium, serve, waitFor } from "../testing/index.ts";

/** A global of the page that `openHarness` opens. */
declare const harness: Harness;

const FULL_HD = { width: 1920, height: 1080 };
const AUDIBLE = { effectsVolume: 0.5, musicVolume: 0.5 };
const SCENE_TICKS = 100;
const LIVE_SECONDS = 40;
const WARM_UP_RAIDS = 3;
const REMATCHES = 10;

interface Figure {
  name: string;
  value: number;
  /** The budget for each figure. A figure with no budget is only reported. */
  budget?: number;
}

function percentile(samples: number[], share: number): number {
  if (samples.length === 0) throw new Error("No frame was drawn.");
  return samples.toSorted((one, other) => one - other)[Math.floor((samples.length - 1) * share)];
}

function progress(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Runs in the page. Plays twelve hard raids, and finds the stretch with the most events and things on the board. */
function findBusiestScene(ticks: number): { bossId: string; seed: number; tick: number } {
  let best = { bossId: "", seed: 0, tick: 0, load: 0 };
  for (const bossId of ["gardener", "charger", "brood"]) {
    for (let seed = 1; seed <= 4; seed++) {
      harness.begin({ bossId, seed, difficulty: "hard" });
      const { raid } = harness;
      const sums = [0];
      while (raid.outcome === 0) {
        const events = harness.step().length;
        sums.push(sums[raid.tick - 1] + events * 4 + raid.bombs.length + raid.warnings.length + raid.minions.length);
        const load = sums[raid.tick] - sums[raid.tick - ticks];
        if (load > best.load) best = { bossId, seed, tick: raid.tick - ticks, load };
      }
    }
  }
  return best;
}

/** Runs in the page. Draws three frames to a tick, as at 60 a second, and counts draw calls at the WebGL context. */
async function playScene(scene: {
  bossId: string;
  seed: number;
  tick: number;
  ticks: number;
}): Promise<{ ms: number[]; calls: number; triangles: number }> {
  const gl = harness.arena.canvas.getContext("webgl2") as unknown as Record<string, (...all: unknown[]) => void>;
  let count = 0;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const real = gl[name].bind(gl);
    gl[name] = (...all): void => {
      count++;
      real(...all);
    };
  }
  harness.begin({ ...scene, difficulty: "hard" });
  harness.skipTo(scene.tick);
  harness.draw();
  const result = { ms: [] as number[], calls: 0, triangles: 0 };
  for (let frame = 0; frame < scene.ticks * 3; frame++) {
    await new Promise(requestAnimationFrame);
    if (frame % 3 === 0) harness.advance();
    count = 0;
    result.ms.push(harness.draw(50 / 3, (frame % 3) / 3));
    result.calls = Math.max(result.calls, count);
    result.triangles = Math.max(result.triangles, harness.arena.stats().triangles);
  }
  return result;
}

async function busiestScene(browser: Browser): Promise<Figure[]> {
  const { page, errors } = await openHarness(browser, { viewport: FULL_HD });
  const scene = await page.evaluate(findBusiestScene, SCENE_TICKS);
  progress(`Drawing the busiest scene: ${scene.bossId}, seed ${scene.seed}, from tick ${scene.tick}`);
  const { ms, calls, triangles } = await page.evaluate(playScene, { ...scene, ticks: SCENE_TICKS });
  await page.close();
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return [
    { name: "Busiest scene: most draw calls", value: calls, budget: 30 },
    { name: "Busiest scene: most triangles", value: triangles },
    { name: "Busiest scene: arena script, median ms a frame", value: percentile(ms, 0.5), budget: 4 },
    { name: "Busiest scene: arena script, 95th percentile ms", value: percentile(ms, 0.95) },
  ];
}

/**
 * Runs in the page. Times each frame until a callback that is queued after it runs, so that the HUD's updates count
 * too.
 */
function timeFrames(seconds: number): Promise<number[]> {
  const request = window.requestAnimationFrame.bind(window);
  const ms: number[] = [];
  window.requestAnimationFrame = (draw): number => {
    let startMs = 0;
    const id = request((nowMs) => {
      startMs = performance.now();
      draw(nowMs);
    });
    request(() => startMs > 0 && ms.push(performance.now() - startMs));
    return id;
  };
  return new Promise((resolve) => setTimeout(() => resolve(ms), seconds * 1000));
}

async function liveRaid(browser: Browser, url: string): Promise<Figure[]> {
  progress("Playing a live raid");
  const player = await arriveOnAutopilot(browser, url, { viewport: FULL_HD, frameMs: 0, preferences: AUDIBLE });
  // Skip filling pixels. In software that makes frames so rare that each would do several ticks' work.
  await player.read("window.unpainted = true");
  await player.begin({ boss: "The Brood Mother", bots: true });
  const ms = await player.page.evaluate(timeFrames, LIVE_SECONDS);
  await player.leave();
  return [
    { name: "Live raid: frames timed", value: ms.length },
    { name: "Live raid: whole client's script, median ms a frame", value: percentile(ms, 0.5), budget: 4 },
    { name: "Live raid: whole client's script, 95th percentile ms", value: percentile(ms, 0.95) },
  ];
}

async function firstLoad(browser: Browser, url: string): Promise<Figure[]> {
  progress("Loading with an empty cache");
  const player = await Player.arrive(browser, "about:blank");
  const weigh = watchDownloads(player.page, url);
  await player.page.goto(url);
  await player.click(/Private raid/);
  await player.begin();
  const value = await weigh();
  await player.leave();
  return [{ name: "Home page to fight, in the heaviest language: gzip KB", value, budget: FIRST_LOAD_BUDGET_KB }];
}

/**
 * The heap's size after a garbage collection. Compiled code is left out, since it grows for as long as the engine
 * optimises.
 */
async function liveHeapBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  session.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await session.send("HeapProfiler.takeHeapSnapshot");
  session.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const fields: string[] = snapshot.meta.node_fields;
  const code = snapshot.meta.node_types[0].indexOf("code");
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (nodes[at + fields.indexOf("type")] !== code) bytes += nodes[at + fields.indexOf("self_size")];
  }
  return bytes;
}

async function rematches(browser: Browser, url: string): Promise<Figure[]> {
  const player = await arriveOnAutopilot(browser, url, { frameMs: 100, preferences: AUDIBLE });
  const session = await player.page.context().newCDPSession(player.page);
  const samples = [];
  await player.begin({ bots: true });
  for (let raid = 1; raid <= WARM_UP_RAIDS + REMATCHES; raid++) {
    progress(`Raid ${raid} of ${WARM_UP_RAIDS + REMATCHES}`);
    if (raid > 1) {
      await player.click("Rematch");
      await player.fighting();
    }
    await waitFor("the results", () => player.read("session.room.value.stage === 'results'"), 180_000);
    await player.page.getByRole("button", { name: "Rematch" }).waitFor();
    if (raid !== WARM_UP_RAIDS && raid !== WARM_UP_RAIDS + REMATCHES) continue;
    samples.push({ ...(await player.read("session.arena.stats()")), heap: await liveHeapBytes(session) });
  }
  await player.leave();
  const [before, after] = samples;
  return [
    { name: "Ten rematches: live heap before, KB", value: before.heap / 1000 },
    { name: "Ten rematches: live heap, after over before", value: after.heap / before.heap, budget: 1.02 },
    { name: "Ten rematches: textures added", value: after.textures - before.textures, budget: 0 },
    { name: "Ten rematches: texture bytes added", value: after.textureBytes - before.textureBytes, budget: 0 },
  ];
}

function served(
  measure: (browser: Browser, url: string) => Promise<Figure[]>,
  rules = {},
): (browser: Browser) => Promise<Figure[]> {
  return async (browser) => {
    const server = await serve({ settings: { rules } });
    return measure(browser, server.url).finally(() => server.stop());
  };
}

const PARTS = new Map([
  ["scene", busiestScene],
  ["live", served(liveRaid)],
  ["load", served(firstLoad)],
  ["rematches", served(rematches, SHORT_RAID)],
]);

const words = process.argv.slice(2);
const unknown = words.find((word) => word !== "--json" && !PARTS.has(word));
if (unknown) {
  console.error(`${unknown} is not understood. Give --json, or some of: ${[...PARTS.keys()].join(", ")}.`);
  process.exit(2);
}
const isEverything = words.every((word) => word === "--json");

await buildClient();
const browser = await launchChromium();
const figures: Figure[] = [];
try {
  for (const [name, measure] of PARTS)
    if (isEverything || words.includes(name)) figures.push(...(await measure(browser)));
} finally {
  await browser.close();
}

const missed = ({ value, budget = Infinity }: Figure): boolean => value > budget;
const machine = `${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`;
if (words.includes("--json")) console.log(JSON.stringify({ version: 1, machine, figures }, undefined, 2));
else {
  console.log(machine);
  for (const figure of figures) {
    const verdict = figure.budget === undefined ? "" : `${missed(figure) ? "MISSED" : "within"} ${figure.budget}`;
    console.log(`${figure.name.padEnd(56)}${String(Number(figure.value.toFixed(3))).padStart(10)}  ${verdict}`);
  }
}
process.exitCode = figures.some(missed) ? 99 : 0;
