import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createBrain } from "@matchblade/bots";
import { joinRaid } from "@matchblade/protocol/link";
import { freePort, RAID_SEED, start, tempFolder, waitFor } from "@matchblade/testing";
import AdmZip from "adm-zip";
import { expect, onTestFinished } from "vitest";
import { startReceiver } from "./receiver.ts";

const DAY_MS = 86_400_000;
const dateIn = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

/** Any match makes a bomb that wins from nearly anywhere, and no attack does harm. */
const QUICK_WIN = {
  turns: { calmTicks: 40, clashTicks: 40 },
  bombs: { sizes: [{ matchSize: 3, min: 99, max: 99 }], fuseTurns: 1, radiusTiles: 6, oneShotProtection: false },
  difficulty: { normal: { damage: 0 } },
};

/**
 * Hosts a community with this `matchblade` command: a server for members, with a zipped pack, an event on its boss and a
 * webhook. A member begins the event's raid, and wins it after a restart.
 */
export async function expectToHostCommunity(matchblade: string) {
  const [cwd, port, receiver] = [tempFolder(), await freePort(), await startReceiver()];
  const url = `http://127.0.0.1:${port}/`;
  const run = async (...args: string[]) => {
    const { code, stdout, stderr } = await start(matchblade, args, { cwd }).finished;
    expect(code, stderr).toBe(0);
    return stdout;
  };
  const serve = async () => {
    const running = start(matchblade, ["serve"], { cwd });
    await running.waitForOutput(/Installed packs.imp\.zip\. Imp 1\.0 by The guild.*Local: /s);
    return running;
  };
  const api = (path: string, token = "", init = {}) =>
    fetch(`${url}api/${path}`, {
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      ...init,
    });
  const json = async (...request: Parameters<typeof api>): Promise<any> => (await api(...request)).json();

  await run("pack", "new", "imp");
  const zip = new AdmZip();
  const text = readFileSync(join(cwd, "packs/imp/pack.yaml"), "utf8").replace('author: ""', "author: The guild");
  zip.addFile("imp-main/pack.yaml", Buffer.from(text));
  zip.writeZip(join(cwd, "packs/imp.zip"));
  rmSync(join(cwd, "packs/imp"), { recursive: true });
  const server = {
    ...{ host: "127.0.0.1", port, seed: RAID_SEED, countdownSeconds: 0, drainSeconds: 0, idleSeconds: 3600 },
    overloadPercent: 100,
    membersOnly: true,
    timeZone: "America/Sao_Paulo",
    events: { cup: { name: "Imp Cup", start: dateIn(-2), end: dateIn(2), boss: "imp" } },
    webhooks: [{ url: receiver.url }],
  };
  writeFileSync(join(cwd, "matchblade.json"), JSON.stringify({ version: 3, server, rules: QUICK_WIN }));

  const first = await serve();
  const { code } = JSON.parse(await run("admin", "invite", "--uses", "1", "--json"));
  const accept = { method: "POST", body: JSON.stringify({ code, name: "Member" }) };
  const { token } = await json("me/invitation", "", accept);
  let brain: ReturnType<typeof createBrain> | undefined;
  const link = await joinRaid("quick", {
    ...{ url, token, name: "Member", event: "cup", bots: false, rejoinForMs: 300_000 },
    onPatch(link) {
      const view = brain && link.state.stage === "fighting" && link.reader.refresh(link.state);
      if (view) link.sendInput(brain!.think(view));
    },
  });
  onTestFinished(() => link.abandon());
  await waitFor("the post about the raid", () => receiver.posts.length > 0);
  link.send("ready", { ready: true });
  await waitFor("the fight", () => link.state.stage === "fighting");
  const { fightId } = link.state;

  expect((await first.stop("SIGTERM")).code).toBe(0);
  const second = await serve();
  brain = createBrain({ seat: link.seat, seed: 1, skill: "expert" }, link.rules);
  await waitFor(
    "the post about the record",
    () => receiver.posts.some(({ json }) => json.type === "record.set"),
    300_000,
  );
  expect(receiver.posts.map(({ json }) => json)).toMatchObject([
    { type: "raid.opened", data: { raidId: link.raidId, eventName: "Imp Cup", bossName: "Imp" } },
    { type: "record.set", data: { raid: { id: fightId } } },
  ]);
  expect((await json("leaderboard?event=cup", token)).raids).toMatchObject([{ id: fightId, bossId: "imp" }]);
  expect((await json("info", token)).packs).toMatchObject([{ name: "Imp", author: "The guild", bosses: ["imp"] }]);

  expect(JSON.stringify(await json("info"))).not.toMatch(/Imp|guild/);
  expect([(await api("events")).status, (await api("me/invitation", "", accept)).ok]).toEqual([401, false]);
  await expect(joinRaid("quick", { url, event: "cup" })).rejects.toMatchObject({ reason: "membersOnly" });
  await second.stop();
}
