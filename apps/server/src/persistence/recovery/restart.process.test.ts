import { joinRaid } from "@matchblade/protocol/link";
import { readReplay } from "@matchblade/protocol/replay";
import {
  freePort,
  journalCatchesUp,
  runMatchblade,
  type Served,
  serve,
  tempFolder,
  waitFor,
} from "@matchblade/testing";
import { expect, onTestFinished, test } from "vitest";
import { type BotPlayer, gatherParty } from "../../../testing/cluster/bot-player.ts";
import { readMetric } from "../../../testing/cluster/test-cluster.ts";
import { ON_A_FULL_DISK } from "../../../testing/recovery/damage.ts";
import { damagedDatabases } from "../database/data-folder.ts";
import { verifyReplay } from "../replays/verify.ts";

const settings = {
  server: { countdownSeconds: 0, drainSeconds: 0, overloadPercent: 100 },
};

async function party(url: string, ...names: string[]): Promise<BotPlayer[]> {
  const players = await gatherParty(names.map((name) => ({ url, name, difficulty: "easy" })));
  onTestFinished(() => {
    for (const { link } of players) link.abandon();
  });
  return players;
}

function playFor(ticks: number, players: BotPlayer[]): Promise<unknown> {
  const goals = players.map((player) => player.ticksSeen + ticks);
  return waitFor(
    `${ticks} ticks of play`,
    () => players.every((player, index) => player.ticksSeen >= goals[index]),
    60_000,
  );
}

const resumedTick = (server: Served) => Number(/"tick":(\d+).*A raid was resumed/.exec(server.output())?.[1]);

function awaitResult(url: string, id: string): Promise<any> {
  return waitFor("the result", async () => {
    const answer = await fetch(`${url}/api/raids/${id}`);
    return answer.ok && answer.json();
  });
}

test("raids outlive kill -9 and a drain; players return to their fighters, and a raid with none is recorded", async () => {
  const place = { port: await freePort(), dataDir: tempFolder(), settings };
  const first = await serve(place);
  const { url } = first;
  const players = await party(url, "Left", "Right");
  await playFor(10, players);
  const identities = () => players.map(({ link, fightId }) => [link.token, link.seat, link.raidId, fightId]);
  const before = identities();

  const rival = await runMatchblade(["serve", "--host", "127.0.0.1", "--port", "0", "--data-dir", place.dataDir]);
  expect(rival).toMatchObject({ code: 1, stderr: expect.stringContaining("Another Matchblade server is using") });

  const storedTick = players[0].tick;
  await journalCatchesUp(first);
  await first.stop("SIGKILL");
  const second = await serve(place);
  await waitFor("the players to return", () => players.every((player) => player.rewinds.length === 1));
  await playFor(5, players);
  expect(identities()).toEqual(before);
  expect(resumedTick(second)).toBeGreaterThanOrEqual(storedTick);
  expect(await readMetric(url, "matchblade_raids_recovered_total")).toBe(1);

  expect(await second.stop("SIGTERM")).toMatchObject({ code: 0 });
  expect(second.output()).not.toMatch(/Storage is failing/);
  const third = await serve(place);
  await waitFor("the players to return again", () => players.every((player) => player.rewinds.length === 2));
  await playFor(5, players);
  expect(identities()).toEqual(before);
  expect(players[0].rewinds[1]).toBe(0);
  const crashEntries = (server: Served) => server.output().match(/"reason":"serverCrashed"/g)?.length ?? 0;
  expect([second, third].map(crashEntries)).toEqual([2, 0]);

  await Promise.all(players.map(({ link }) => link.leave()));
  await awaitResult(url, players[0].fightId);
  const replay = readReplay(await (await fetch(`${url}/api/replays/${players[0].fightId}`)).bytes());
  expect(verifyReplay(replay).message).toMatch(/^Verified/);

  const [leaver] = await party(url, "Leaver");
  await playFor(5, [leaver]);
  await journalCatchesUp(third);
  await third.stop("SIGKILL");
  leaver.link.abandon();
  const fourth = await serve({ ...place, settings: { server: { recovery: { waitSeconds: 1 } } } });
  const deserted = await awaitResult(url, leaver.fightId);
  expect(deserted).toMatchObject({ ending: "abandoned", fighters: [{ name: "Leaver" }] });
  expect(deserted.ticks, "it waited without playing").toBe(resumedTick(fourth));
  await fourth.stop();
});

test("a server that starts on a full disk issues no identity, says why, and leaves nothing that looks damaged", async () => {
  const server = await serve({ under: ON_A_FULL_DISK });
  const { url, dataDir } = server;
  await expect(joinRaid("quick", { url, rejoinForMs: 0 })).rejects.toMatchObject({ textCode: "waitingForDatabase" });
  expect(server.output()).toMatch(/Nobody can join.*Storage is failing/s);
  expect(server.output()).toMatch(/disk of server.dataDir/);
  expect(await readMetric(url, "matchblade_storage_up")).toBe(0);
  expect((await fetch(`${url}/readyz`)).status).toBe(503);
  await server.stop();
  expect(damagedDatabases(dataDir)).toEqual([]);
});
