import { fetchOpenRaids } from "@matchblade/protocol/link";
import { defaultRules } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { afterEach, expect, test, vi } from "vitest";
import { fastForward } from "../../testing/fast-forward.ts";
import { begin, type Player, useServer } from "../../testing/test-server.ts";

const weekend = { start: "2031-03-07 18:00", end: "2031-03-09" };
const events = {
  lich: { name: "Lich weekend", ...weekend, boss: "lich", difficulty: "easy", pacts: ["fury"] },
  run: { name: "Long run", ...weekend, gauntlet: true },
};
const server = { timeZone: "America/Sao_Paulo", events, hiddenBosses: ["lich"], modes: { gauntlet: false } };
const site = useServer({ server, rules: { bosses: { lich: { ...defaultRules.bosses.charger, name: "The Lich" } } } });
afterEach(() => void vi.restoreAllMocks());

const realNow = Date.now;
function setClock(time: string) {
  const offset = Date.parse(time) - realNow();
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + offset);
}

const json = async (path: string, token = ""): Promise<any> =>
  (await fetch(`${site.url}api/${path}`, { headers: { authorization: `Bearer ${token}` } })).json();

async function restart() {
  await site.server.close();
  await site.start();
}

async function win(player: Player) {
  await waitFor("a blow", () => player.link.state.stage === "fighting" && site.raidOf(player).tick > 10);
  const { fightId } = player.link.state;
  site.raidOf(player).boss.heart = 0;
  await waitFor("the results", () => player.link.state.stage === "results");
  await expect.poll(() => json(`raids/${fightId}`)).toMatchObject({ ending: "victory" });
  return fightId;
}

test("an event opens and closes on the host's clock, and has a card for a week on either side", async () => {
  for (const [time, refusal, cards] of [
    ["2031-02-28T20:59:00Z", "eventClosed", 0],
    ["2031-03-07T20:59:00Z", "eventClosed", 2],
    ["2031-03-07T21:00:00Z", undefined, 2],
    ["2031-03-10T02:59:00Z", undefined, 2],
    ["2031-03-10T03:00:00Z", "eventClosed", 2],
    ["2031-03-17T03:01:00Z", "eventClosed", 0],
  ] as const) {
    setClock(time);
    expect((await site.reserve("create/raid", { event: "lich" })).textCode, time).toBe(refusal);
    expect((await json("events")).events, time).toHaveLength(cards);
  }
});

test("an event decides the raid, has a queue and a secret seed of its own, and gives back the party's choices", async () => {
  setClock("2031-03-08T12:00:00Z");
  expect((await site.reserve("create/raid", { event: "lich", pacts: ["maze"] })).textCode).toBe("eventIsFixed");
  expect((await site.reserve("create/raid", { event: "constructor" })).textCode).toBe("eventClosed");
  const quick = [];
  for (const event of ["lich", "run", undefined, "lich"]) quick.push(await site.join("quick", { event }));
  const ids = quick.map(({ link }) => link.raidId);
  expect([new Set(ids).size, ids[3]]).toEqual([3, ids[0]]);
  await expect.poll(async () => (await fetchOpenRaids(site)).map(({ eventName }) => eventName)).toContain("Long run");

  const own = { mode: "raid", event: "", bossId: "brood", difficulty: "hard", pacts: "" };
  const leader = await site.join({ create: "private" }, { bossId: "brood", difficulty: "hard" });
  const shown = () => leader.link.state.toJSON();
  const lich = { mode: "raid", eventName: "Lich weekend", bossId: "lich", difficulty: "easy", pacts: "fury" };
  for (const [wish, expected] of [
    [{ event: "run" }, { mode: "gauntlet", event: "run" }],
    [{ mode: "raid" }, own],
    [{ event: "lich" }, lich],
  ]) {
    leader.link.send("choose", wish);
    await expect.poll(shown).toMatchObject(expected);
  }
  await begin([quick[0], quick[3], quick[1], quick[2]]);
  const [first, run, plain] = quick.map((player) => site.raidOf(player).setup);
  expect(new Set([first.seed, run.seed, plain.seed]).size).toBe(3);
  expect(run.gauntlet).toBe(true);
  expect(JSON.stringify(await json("events"))).not.toContain(String(first.seed));

  setClock("2031-03-10T03:00:00Z");
  await fastForward(site.roomOf(leader), "the event's end", () => shown().event === "");
  expect(shown()).toMatchObject(own);
});

test("a raid begun in time counts after the end and a restart, and the board outlasts the event and its boss", async () => {
  setClock("2031-03-10T02:50:00Z");
  const player = await site.join("quick", { event: "lich" });
  const other = await site.join({ create: "private" }, { event: "lich", publish: true, bots: false });
  await begin([player, other]);
  expect(site.raidOf(other).setup.seed).toBe(site.raidOf(player).setup.seed);
  const solo = await win(other);

  setClock("2031-03-10T03:01:00Z");
  const socket = player.link.room;
  await restart();
  await waitFor("the return", () => player.link.room !== socket && player.link.status === "connected");
  expect(player.link.state.eventName).toBe("Lich weekend");
  await expect.poll(() => fetchOpenRaids(site)).toMatchObject([{ late: true }]);
  const late = await win(player);
  const [card] = (await json("events")).events;
  expect(card).toMatchObject({ id: "lich", bossName: "The Lich", pacts: ["fury"] });
  expect(card.raids.map(({ id }) => id).sort()).toEqual([solo, late].sort());

  site.set({ server: { hiddenBosses: [] } });
  const plain = await site.join({ create: "private" }, { bossId: "lich", publish: true });
  await begin([plain]);
  await win(plain);
  site.set({ server: { events: {} }, rules: {} });
  expect(await json("boards")).toEqual({
    events: [{ id: "lich", name: "Lich weekend" }],
    removedBosses: [{ id: "lich", name: "The Lich" }],
  });
  expect((await json("leaderboard?event=lich")).raids).toEqual(card.raids);
  expect((await json("leaderboard?boss=lich&league=custom")).raids).toMatchObject([{ bossName: "The Lich" }]);
});

test("the daily raid turns at the host's midnight, and a change of zone neither repeats a day nor cuts one short", async () => {
  const dailyAt = async (time: string, timeZone: string) => {
    setClock(time);
    site.set({ server: { timeZone } });
    const { date, msLeft } = await json("daily");
    return [date, Math.round(msLeft / 3_600_000)];
  };
  expect(await dailyAt("2032-05-05T01:00:00Z", "UTC")).toEqual(["2032-05-05", 23]);
  expect(await dailyAt("2032-05-05T02:00:00Z", "America/Sao_Paulo")).toEqual(["2032-05-05", 25]);
  await restart();
  expect(await dailyAt("2032-05-05T02:00:00Z", "America/Sao_Paulo")).toEqual(["2032-05-05", 25]);
  const player = await site.join({ create: "private" }, { mode: "daily" });
  await begin([player]);
  await win(player);
  const streak = async () => (await json("me/awards", player.link.token)).streak;
  expect(await dailyAt("2032-05-06T02:00:00Z", "America/Sao_Paulo")).toEqual(["2032-05-05", 1]);
  expect(await streak()).toMatchObject({ days: 1, wonToday: true });
  expect(await dailyAt("2032-05-06T03:00:00Z", "America/Sao_Paulo")).toEqual(["2032-05-06", 24]);

  // In Tokyo it is already the 7th, and the streak would be over.
  expect(await dailyAt("2032-05-06T20:00:00Z", "Asia/Tokyo")).toEqual(["2032-05-06", 7]);
  await restart();
  expect(await streak()).toMatchObject({ days: 1, wonToday: false });
  expect(await dailyAt("2032-05-06T20:00:00Z", "Asia/Tokyo")).toEqual(["2032-05-06", 7]);
  expect(await dailyAt("2032-05-07T03:00:00Z", "Asia/Tokyo")).toEqual(["2032-05-07", 12]);
});
