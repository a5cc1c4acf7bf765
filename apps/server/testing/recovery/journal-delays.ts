/**
 * Measures how late journal writes are while a bot plays on a real SQLite server, under each kind of load that could
 * delay them.
 */
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { guestIdOf } from "@matchblade/protocol";
import { serve, waitFor } from "@matchblade/testing";
import { Guests, newGuest } from "../../src/identity/guests.ts";
import { databaseFile } from "../../src/persistence/database/data-folder.ts";
import { gatherParty } from "../cluster/bot-player.ts";
import { sqliteAddress, TestNode } from "./node.ts";

const LONG_REPLAYS = 60;
const LONG_REPLAY_BYTES = 12 * 1024 * 1024;
const VETERAN_RAIDS = 100_000;
const RETRY_MS = 1000;
/** Retention first runs a minute after the start. */
const RETENTION_AFTER_MS = 60_000;

export interface Measurement {
  load: string;
  longestGapMs: number;
  megabytes: number;
}

const numbers = (count: number): string =>
  `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`;
const replayId = (index: number): string => String((index % LONG_REPLAYS) + 1).padStart(16, "0");

/**
 * Fills a database with long replays, made by repeating one real raid, and with `rows` older ones for retention to
 * remove.
 */
async function fillDatabase(rows: number): Promise<{ dataDir: string; token: string }> {
  const address = sqliteAddress();
  const node = await TestNode.start(address);
  const fight = node.begin().play(1200);
  await node.finish(fight);
  await node.replayOf(fight.id);
  const token = new Guests(node.store).tokenFor(newGuest());
  await node.close();

  const database = new DatabaseSync(databaseFile(address.dataDir));
  const { bytes } = database.prepare("select length(chapters) as bytes from segments").get() as { bytes: number };
  const copies = Math.ceil(LONG_REPLAY_BYTES / bytes);
  database.exec(`
    pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -1000000;
    ${numbers(LONG_REPLAYS)} insert into results (id, raid_id, ended_at_ms, listed, summary)
      select printf('%016d', i), raid_id, ended_at_ms, 1, json_set(summary, '$.id', printf('%016d', i)) from n, results;
    ${numbers(LONG_REPLAYS)} insert into replays
      select printf('%016d', i), ended_at_ms, 1, 1, 1, header from n, replays;
    ${numbers(LONG_REPLAYS * copies)} insert into segments
      select printf('%016d', i % ${LONG_REPLAYS} + 1), i, sim_version, ticks, null, null, chapters from n, segments;
    ${numbers(VETERAN_RAIDS)} insert into result_fighters (result_id, seat, guest_id, ended_at_ms, victory, ticks,
      heart_damage, guard_damage, best_match, best_combo, tumor_layers, revives)
      select i, 0, '${guestIdOf(token)}', i, 1, 1, 1, 1, 1, 1, 1, 1 from n;
    ${numbers(rows)} insert into replays
      select lower(hex(randomblob(8))), ${Date.now() - 2 * rows} + i, 1, 1, 100000, x'' from n;`);
  database.close();
  // Flush the file now, or the server's first checkpoint would wait for all of it to reach the disk.
  appendFileSync(databaseFile(address.dataDir), "", { flush: true });
  return { dataDir: address.dataDir, token };
}

async function respond(url: string, headers = {}): Promise<IncomingMessage> {
  const [response] = await once(get(url, { agent: false, headers }), "response");
  return response.on("error", () => {});
}

/** Downloads a URL and returns the body's size. It tries again after a 503, or when the server ends a slow download. */
async function download(url: string, headers?: object): Promise<number> {
  for (; ; await sleep(RETRY_MS)) {
    const response = await respond(url, headers);
    await finished(response.resume()).catch(() => {});
    if (!response.complete) continue;
    if (response.statusCode === 200) return Number(response.headers["content-length"]);
    if (response.statusCode !== 503) throw new Error(`${url} answered ${response.statusCode}`);
  }
}

export async function* measureJournalDelays(requests: number, rows: number): AsyncGenerator<Measurement> {
  const { dataDir, token } = await fillDatabase(rows);
  const limits = { connectionsPerAddress: 10_000, requestsPerMinute: 1_000_000 };
  const endless = { bosses: { practice: { heart: 999 } } };
  const settings = { server: { limits, countdownSeconds: 0, backups: { everyHours: 0 } }, rules: endless };
  const server = await serve({ dataDir, settings, asPackage: true });
  const startedMs = performance.now();
  const [bot] = await gatherParty([{ url: server.url, bossId: "practice" }]);
  await waitFor("the bot to play", () => bot.ticksSeen > 20);
  const watch = new Worker(new URL("./journal-watch.ts", import.meta.url), { workerData: databaseFile(dataDir) });
  const longestGap = async (): Promise<number> => {
    watch.postMessage("");
    return (await once(watch, "message"))[0];
  };
  const resident = (): number =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, "utf8"))?.[1]) / 1024;

  async function measure(work: () => Promise<string>): Promise<Measurement> {
    await longestGap();
    let megabytes = resident();
    const sampling = setInterval(() => {
      megabytes = Math.max(megabytes, resident());
    }, 50);
    const load = await work();
    clearInterval(sampling);
    if (bot.link.state.stage !== "fighting") throw new Error("The bot's raid ended.");
    return { load, longestGapMs: await longestGap(), megabytes };
  }
  const atOnce = <Value>(ask: (index: number) => Promise<Value>): Promise<Value[]> =>
    Promise.all(Array.from({ length: requests }, (_, index) => ask(index)));
  const replayUrl = (index: number): string => `${server.url}/api/replays/${replayId(index)}`;

  yield measure(() => sleep(5000, "None"));
  yield measure(async () => {
    await atOnce(() => download(`${server.url}/api/me`, { authorization: `Bearer ${token}` }));
    return `${requests} profile requests`;
  });
  for (const replays of [1, LONG_REPLAYS]) {
    const which = replays === 1 ? "one replay" : `${replays} replays`;
    yield measure(async () => {
      const [bytes] = await atOnce((index) => download(replayUrl(index % replays)));
      return `${requests} downloads of ${which} of ${(bytes / 1024 / 1024).toFixed(1)} MB`;
    });
    yield measure(async () => {
      const stalled = await atOnce((index) => respond(replayUrl(index % replays)));
      await sleep(4000);
      for (const response of stalled) response.destroy();
      return `The same, all stalled (${stalled.filter(({ statusCode }) => statusCode === 503).length} refused)`;
    });
    yield measure(() => sleep(10_000, "None, for the next 10 s"));
  }

  await sleep(Math.max(0, startedMs + RETENTION_AFTER_MS - performance.now()));
  const reader = new DatabaseSync(databaseFile(dataDir), { readOnly: true });
  const oldest = reader.prepare("select min(ended_at_ms) as ms from replays where listed = 1");
  yield measure(async () => {
    const before = Number(oldest.get()?.ms);
    await sleep(60_000);
    const removed = Number(oldest.get()?.ms) - before;
    return `A minute of retention over ${rows.toLocaleString("en")} rows (${removed.toLocaleString("en")} removed)`;
  });
  bot.link.abandon();
  await Promise.all([watch.terminate(), server.stop()]);
}
