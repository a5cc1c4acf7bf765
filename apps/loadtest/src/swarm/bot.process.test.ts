import { type Served, serve, waitFor } from "@matchblade/testing";
import { afterAll, beforeAll, test, vi } from "vitest";
import { addTallies } from "../measure/tally.ts";
import { makePlan } from "../plan/plan.ts";
import { Generator } from "./generator.ts";
import { raidParties } from "./parties.ts";

let server: Served;
beforeAll(async () => {
  server = await serve({ settings: { server: { overloadPercent: 100 } } });
});
afterAll(() => server.stop());

/** One party in this process, so that a test can reach into its bots. */
async function partyOf(asked) {
  const plan = makePlan({ url: server.url, ...asked });
  const makeParty = raidParties({ plan, secrets: {}, bossIds: ["gardener"] });
  const seconds = [];
  let party: any;
  const generator = new Generator(
    (order, field) => {
      party = makeParty(order, field);
      return party;
    },
    (reading) => seconds.push(reading),
  );
  generator.add({ index: 0, group: "default", firstBot: 0, players: 4, spectators: 0 });
  await waitFor("the fight", () => [...party.bots].filter((bot) => bot.hasFought).length === 4);
  const tallies = (kind) => seconds.map((reading) => reading[kind] ?? reading.groups.default);
  const total = (name, kind?) => tallies(kind).reduce((sum, { counts }) => sum + counts[name], 0);
  const causes = (kind) => Object.keys(addTallies(tallies(kind)).causes.dropped).sort();
  return {
    bots: [...party.bots],
    generator,
    total,
    causes,
    cut: () => generator.cut(),
    stop: async () => seconds.push(await generator.stop()),
  };
}

test.concurrent("a corrupted copy of the state is caught, and the sound copies beside it are not", async ({
  expect,
}) => {
  const { bots, total, stop } = await partyOf({});
  bots[2].link.state.raid.boss.maxHeart += 1;
  await waitFor("a checksum", () => total("checksums") >= 8 || (total("checksums") >= 4 && total("desyncs") > 0));
  await stop();
  expect(total("desyncs")).toBeGreaterThan(0);
  expect(total("desyncs")).toBeLessThanOrEqual(Math.ceil(total("checksums") / 4));
});

test.concurrent("bots that play from one decoded state all move, and play on when its owner is gone", async ({
  expect,
}) => {
  const { bots, total, stop } = await partyOf({});
  const { link } = bots[0];
  const fighters = () => link.reader.snapshot(link.state).fighters;
  const startX = fighters().map(({ x }) => x);
  await waitFor("every fighter to move", () => fighters().every(({ x }, seat) => x !== startX[seat]));
  await waitFor("acks", () => bots.every(({ link }) => link.input.lastProcessed > 40));
  await bots[0].leave();
  const seenLast = link.state.tick;
  const sent = bots.slice(1).map((bot) => vi.spyOn(bot.link, "sendInput"));
  await waitFor("the others to see later ticks", () =>
    sent.every(({ mock }) => mock.lastCall?.[0].seenTick > seenLast + 20),
  );
  await stop();
  expect([total("inputsUnacked"), total("desyncs")]).toEqual([0, 0]);
});

test.concurrent("a bot that stops reading stays until the server closes it", async ({ expect }) => {
  const { total, stop } = await partyOf({ misbehave: 0.25, mischief: ["not-reading"] });
  await waitFor("the server to close it", () => total("dropped", "misbehaving") > 0, 90_000);
  await stop();
  expect([total("dropped"), total("inputsUnacked")]).toEqual([0, 0]);
  expect(total("inputsUnacked", "misbehaving")).toBeGreaterThan(20);
});

test.concurrent("misbehaving bots are cut off, and counted apart from their teammates", async ({ expect }) => {
  const { total, causes, stop } = await partyOf({ misbehave: 0.5, mischief: ["malformed", "flood"] });
  await waitFor("both to be closed", () => causes("misbehaving").length >= 2, 90_000);
  await stop();
  expect(causes("misbehaving")).toEqual(["badFrames", "flooding"]);
  expect([total("joined"), total("dropped"), total("badFramesSent")]).toEqual([2, 0, 0]);
});

test.concurrent("after a storm every bot is back in its seat", async ({ expect }) => {
  const { bots, total, cut, stop } = await partyOf({});
  const seats = bots.map(({ link }) => link.seat);
  cut();
  await waitFor("their return", () => total("reconnects") === 4);
  expect(bots.map(({ link }) => link.seat)).toEqual(seats);
  await stop();
  expect([total("cuts"), total("dropped"), total("reconnectFailures")]).toEqual([4, 0, 0]);
});

test.concurrent("bots count as missing once their server has died", async ({ expect }) => {
  const own = await serve({ settings: { server: { overloadPercent: 100 } } });
  const { generator, stop } = await partyOf({ url: own.url });
  expect(generator.countMissing()).toBe(0);
  await own.stop();
  await waitFor("all to be missing", () => generator.countMissing() === 4);
  await stop();
});
