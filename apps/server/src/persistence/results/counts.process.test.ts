import { DefeatCause } from "@matchblade/sim";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../../testing/recovery/databases.ts";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { win } from "../../../testing/recovery/records.ts";

const HOUR_MS = 3_600_000;
/** More than one read takes. */
const MANY = 2100;

onBothDatabases((fresh) => {
  test("fights are counted once each, by boss, difficulty and cause, without those of load bots and programs", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const { store } = node;
    const won = await store.ask("raidSummary", await win(node, 5, { raid: newRaid({ bossId: "brood" }) }));
    await win(node, 5, { loadTest: true });
    for (const guestId of [null, "program"]) {
      const mixed = node.begin();
      mixed.seating.seats[1] = { guestId, name: "Bot", automated: true };
      mixed.recorder.partyChanged();
      await node.finish(mixed.play(5));
    }
    await node.finish(node.begin({ raid: newRaid({ bossId: "brood", difficulty: "hard" }) }).play(5));

    // Many end in the same millisecond. Every third is as a release that kept no cause or list of fights stored it.
    const lost = { ...won, ending: "wiped", fights: undefined };
    const rows = Array.from({ length: MANY }, (_, at) => ({
      ...{ id: `old-${at}`, raid_id: "", ended_at_ms: 1000 + (at % 2), listed: 1 },
      summary: JSON.stringify({ ...lost, defeatCause: at % 3 ? DefeatCause.Marks : undefined }),
    }));
    await withQueries(address, (queries) => queries.insertInto("results").values(rows).execute());

    const brood = { bossId: "brood", bossName: won.bossName };
    const bosses = [
      { ...brood, difficulty: "easy", fights: MANY + 1, wins: 1, abandoned: 0, defeats: { marks: 1400, wiped: 700 } },
      { ...brood, difficulty: "hard", fights: 1, wins: 0, abandoned: 1, defeats: {} },
    ];
    const countsAt = (nowMs: number) => expect.poll(() => store.ask("fightCounts", nowMs)).toEqual({ bosses });
    for (const hours of [0, 0, 2]) await countsAt(Date.now() + hours * HOUR_MS);
    // What is in the stored total is not read again.
    await withQueries(address, (queries) => queries.updateTable("results").set({ summary: "" }).execute());
    await countsAt(Date.now() + 2 * HOUR_MS);
  });

  test("guests are counted by their raids, their journey, and their return on another of the host's days", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const seen = (id: string, firstHour: number, lastHour: number) => ({
      ...{ id, name: id },
      ...{ first_seen_ms: firstHour * HOUR_MS, last_seen_ms: lastHour * HOUR_MS },
    });
    const crowd = Array.from({ length: MANY }, (_, at) => seen(`crowd-${at}`, 12, 12));
    const progress = crowd.map(({ id }, at) => ({
      ...{ guest_id: id, fight_id: "bomb", stars: 0, tries: 2, first_ended_ms: 0, last_ended_ms: 0 },
      won_at_ms: at % 3 ? 1 : null,
    }));
    await withQueries(address, async (queries) => {
      const known = [seen("one", 12, 36), seen("two", 18, 25), seen("night-owl", 23, 28)];
      await queries
        .insertInto("guests")
        .values([...crowd, ...known])
        .execute();
      await queries.insertInto("journey_progress").values(progress).execute();
    });
    for (const guests of [
      ["one", "two"],
      ["one", null],
      ["one", null],
    ])
      await win(node, 5, { guests });

    expect(await node.store.ask("guestCounts", 0)).toEqual({
      guests: { began: MANY + 3, firstRaid: 2, secondRaid: 1, cameBack: 2 },
      journey: new Map([["bomb", { tried: MANY, won: 1400, tries: 2 * MANY }]]),
    });
    expect((await node.store.ask("guestCounts", -3 * HOUR_MS)).guests.cameBack).toBe(1);
  });
});
