import { Outcome, resolveRules, stateHash } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { askPostgres } from "../../../testing/cluster/services.ts";
import { onBothDatabases, ownPostgres, postgresAddress } from "../../../testing/recovery/databases.ts";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { botsOf } from "../../../testing/recovery/played.ts";
import { decodeRecord, encodeRecord } from "../database/record-codec.ts";
import type { Queries } from "../database/tables.ts";
import { verifyReplay } from "../replays/verify.ts";

/** Makes what is stored look like the work of a simulation that this release cannot run. */
async function ageSimulation(queries: Queries) {
  for (const { id, from_tick, checkpoint } of await queries.selectFrom("segments").selectAll().execute()) {
    const aged =
      checkpoint &&
      encodeRecord(JSON.stringify({ ...JSON.parse(`${decodeRecord(checkpoint, "")}`), simVersion: "old" }));
    await queries
      .updateTable("segments")
      .set({ sim_version: "old", checkpoint: aged })
      .where("id", "=", id)
      .where("from_tick", "=", from_tick)
      .execute();
  }
}

onBothDatabases((fresh) => {
  test("after each of two crashes a raid resumes exactly, with its rules and seats, and its replay verifies", async () => {
    const address = await fresh();
    const first = await TestNode.start(address, { checkpointSeconds: 0 });
    const rules = resolveRules({ board: { width: 15 } });
    const fight = first.begin({ raid: newRaid({}, rules) });
    for (let round = 0; round < 3; round++) {
      fight.play(40);
      await first.flush();
    }
    fight.seating = { seats: [fight.seating.seats[0], { guestId: "three", name: "新\0" }], room: { leader: 1 } };
    fight.recorder.partyChanged();
    await first.flush();
    await first.crash();

    const second = await TestNode.start(address);
    const [resumed] = await second.awaitResumed(1);
    expect([resumed.id, stateHash(resumed.raid), resumed.seating]).toEqual([
      fight.id,
      stateHash(fight.raid),
      { ...fight.seating, credits: expect.objectContaining({ version: 1 }) },
    ]);
    expect(resumed.raid.rules).toEqual(rules);
    // Enough rounds for the journal to be trimmed while this raid still needs all of it.
    for (let round = 0; round < 20; round++) {
      resumed.play(5);
      await second.flush();
    }
    expect(await second.recovery.locate("RAID")).toEqual({ state: "live", roomId: resumed.roomId });
    await second.crash();

    const third = await TestNode.start(address);
    const [again] = await third.awaitResumed(1);
    expect([again.raid.tick, stateHash(again.raid)]).toEqual([220, stateHash(resumed.raid)]);
    await third.finish(again.play(30));
    expect(verifyReplay(await third.replayOf(fight.id))).toMatchObject({ verified: true, ticks: 250 });
    expect(await third.recovery.locate("RAID")).toEqual({ state: "finished", resultId: fight.id });
    expect(await third.recovery.locate("OTHER")).toEqual({ state: "unknown" });
  });

  test("a run of two fights resumes in its second, and has one result, one replay and no rank", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    const rules = resolveRules({
      bosses: { gardener: { heart: 4 }, charger: { heart: 4 } },
      difficulty: { easy: { damage: 0 } },
    });
    const run = first.begin({ raid: newRaid({ laterBossIds: ["charger"] }, rules) });
    for (const think = botsOf(run.raid); run.raid.fight === 0 && run.raid.outcome === Outcome.Running; )
      run.play(1, think);
    run.play(5);
    await first.flush();
    await first.crash();

    const second = await TestNode.start(address);
    const [resumed] = await second.awaitResumed(1);
    expect([resumed.raid.bossId, stateHash(resumed.raid)]).toEqual(["charger", stateHash(run.raid)]);
    await second.finish(resumed.play(10_000, botsOf(resumed.raid)));
    const { history } = await second.store.ask("guestRecord", "one", Number.MAX_SAFE_INTEGER);
    const fights = ["gardener", "charger"].map((bossId) => ({ bossId, ending: "victory" }));
    expect(history).toMatchObject([{ id: run.id, bossId: "gardener", ending: "victory", fights }]);
    expect((await second.store.ask("leaderboard", { ...history[0], party: 2 })).raids).toEqual([]);
    const replay = await second.replayOf(run.id);
    expect([0, replay.ticks].map((tick) => replay.frameAt(tick).view.bossId)).toEqual(["gardener", "charger"]);
    expect(verifyReplay(replay).message).toMatch(/^Verified/);
  });

  test("checkpoints keep the journal short", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    node.freeze();
    const fight = node.begin({ raid: newRaid({ bossId: "practice" }) });
    async function rowsAfter(rounds: number): Promise<number> {
      for (let round = 0; round < rounds; round++) {
        fight.play(1);
        await node.flush();
      }
      return (await withQueries(address, (queries) => queries.selectFrom("journal").select("serial").execute())).length;
    }
    expect(await rowsAfter(20)).toBe(20);
    // The time for the next checkpoint has come.
    (fight.recorder as any).checkpointAtMs -= 600_000;
    expect(await rowsAfter(20)).toBe(19);
  });

  test("a change of simulation after a hand-over loses nothing, and after a crash only what followed the checkpoint", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    const fight = first.begin().play(90);
    await first.close();
    expect(fight.evicted).toBe(true);
    await withQueries(address, ageSimulation);

    const second = await TestNode.start(address);
    const [resumed] = await second.awaitResumed(1);
    expect(stateHash(resumed.raid)).toBe(stateHash(fight.raid));
    resumed.play(50);
    await second.flush();
    await second.crash();
    await withQueries(address, ageSimulation);

    const third = await TestNode.start(address);
    const [again] = await third.awaitResumed(1);
    expect(stateHash(again.raid)).toBe(stateHash(fight.raid));
    await third.finish(again.play(20));
    const replay = await third.replayOf(fight.id);
    expect(replay).toMatchObject({ complete: true, ticks: 110 });
    expect(replay.frameAt(90).view.fighters[0].x).toBe(fight.raid.fighters[0].x);
    expect(verifyReplay(replay)).toMatchObject({ verified: false, problem: "versions differ" });
  });

  test("a corrupt checkpoint, a torn journal record and a raid that always throws stop no other raid", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    first.freeze();
    const [sound, corrupt, throwing] = ["SOUND", "CORRUPT", "THROWING"].map((raidId) =>
      first.begin({ raidId }).play(20),
    );
    await first.flush();
    const hashBeforeTear = stateHash(sound.raid);
    sound.play(7);
    await first.flush();
    await first.crash();
    await withQueries(address, async (queries) => {
      await queries
        .updateTable("segments")
        .set({ checkpoint: Buffer.from("junk junk") })
        .where("id", "=", corrupt.id)
        .execute();
      const last = await queries.selectFrom("journal").selectAll().orderBy("serial", "desc").executeTakeFirstOrThrow();
      await queries
        .updateTable("journal")
        .set({ pieces: last.pieces.slice(0, -3) })
        .where("serial", "=", last.serial)
        .execute();
    });

    let attempts = 0;
    const second = await TestNode.start(address, {
      beforeOpen({ raidId }) {
        if (raidId === "THROWING") throw new Error(`attempt ${++attempts}`);
      },
    });
    await waitFor("three things set aside", () =>
      second.flush().then(() => second.recovery.stats().setAsideTotal === 3),
    );
    expect(second.resumed.map((fight) => stateHash(fight.raid))).toEqual([hashBeforeTear]);
    expect(second.recovery.stats()).toMatchObject({ live: 1, recoveredTotal: 1 });
    expect(second.logged.filter((line) => /^error: .*set aside/.test(line))).toHaveLength(3);
    const aside = await withQueries(address, (queries) => queries.selectFrom("set_aside").selectAll().execute());
    expect(Object.fromEntries(aside.map(({ id, reason }) => [id.split(" ")[0], reason]))).toEqual({
      journal: "its journal record is torn or corrupt",
      [corrupt.id]: "its checkpoint is torn or corrupt",
      [throwing.id]: "attempt 5",
    });
  });

  test("a raid whose room throws, or that keeps taking its process down, is set aside", async () => {
    const address = await fresh();
    const first = await TestNode.start(address);
    first.begin({ raidId: "THREW" }).play(3).recorder.fail(new Error("no such tile"));
    first.begin({ raidId: "DEADLY" }).play(3);
    await first.flush();
    expect(first.logged.join()).toMatch(/set aside.*threw at tick 3: no such tile/);
    await first.crash();
    await withQueries(address, (queries) => queries.updateTable("live_raids").set({ resumes: 5 }).execute());

    const second = await TestNode.start(address);
    await waitFor("the report", () => /DEADLY.*resumed 5 times/.test(second.logged.join()));
    expect(second.resumed).toEqual([]);
  });

  test("a write that is stored but never answered is repeated, and counts once", async () => {
    const node = await TestNode.start(await fresh());
    const persist = node.store.persist.bind(node.store);
    let answersToLose = 0;
    node.store.persist = async (name, ...values) => {
      const answer = await persist(name, ...values);
      if (name === "writeRaids" && answersToLose-- > 0) throw new Error("the connection was lost");
      return answer;
    };
    const fight = node.begin();
    for (const act of [() => fight.play(30), () => fight.play(30), () => fight.recorder.finish()]) {
      answersToLose = 1;
      act();
      await node.flush();
      await node.flush();
    }
    expect(node.recovery.stats()).toMatchObject({ live: 0, fencedTotal: 0 });
    expect((await node.store.ask("guestRecord", "one", Date.now() + 1)).profile).toMatchObject({
      raids: 1,
      ticksPlayed: 60,
    });
    expect(verifyReplay(await node.replayOf(fight.id)).verified).toBe(true);
  });

  test("while writes fail the operator is told, and afterwards nothing is missing", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const rename = (from: string, to: string) =>
      withQueries(address, (queries) => sql.raw(`alter table ${from} rename to ${to}`).execute(queries));
    await rename("segments", "elsewhere");
    const fight = node.begin().play(50);
    fight.recorder.finish();
    await node.flush();
    expect(node.store.health()).toMatchObject({
      ok: false,
      problem: expect.stringContaining("segments"),
      pendingWrites: 1,
    });
    expect(node.logged.filter((line) => line.startsWith("error: Storage is failing"))).toHaveLength(1);

    await rename("elsewhere", "segments");
    await node.finish(fight);
    expect(node.store.health()).toMatchObject({ ok: true, pendingWrites: 0 });
    expect(verifyReplay(await node.replayOf(fight.id))).toMatchObject({ verified: true, ticks: 50 });
  });
});

describe("in a cluster", () => {
  test("an owner that was only paused is fenced: its room closes and nothing that it writes counts", async () => {
    const address = await postgresAddress();
    const [paused, other] = await Promise.all([TestNode.start(address), TestNode.start(address)]);
    const [running, ended] = ["RUNNING", "ENDED"].map((raidId) => paused.begin({ raidId }).play(30));
    paused.freeze();
    await paused.flush();
    const adopted = await other.awaitResumed(2);

    running.play(10);
    ended.play(10).recorder.finish();
    await paused.flush();
    expect(running.evicted).toBe(true);
    expect(paused.recovery.stats()).toMatchObject({ live: 0, fencedTotal: 1 });
    expect(await other.store.ask("raidSummary", ended.id)).toBeUndefined();

    for (const fight of adopted) {
      await other.finish(fight.play(5));
      expect(verifyReplay(await paused.replayOf(fight.id))).toMatchObject({ verified: true, ticks: 35 });
    }
  });

  test("after PostgreSQL was away for longer than a lease, an owner that is slow to return keeps its raids", async () => {
    const [address, postgres] = await ownPostgres();
    const [owner, other] = await Promise.all([1, 2].map(() => TestNode.start(address, { leaseSeconds: 600 })));
    const fight = owner.begin().play(30);
    owner.freeze();
    await owner.flush();

    // The other node has been connected for many leases, and the owner's lease will have run out during the outage.
    other.freeze();
    await other.flush();
    (other.recovery as any).connected.sinceMs -= 3_600_000;
    await askPostgres(postgres.url, "update leases set lease_until_ms = 0");
    await postgres.stop();
    await waitFor("the outage", () => other.flush().then(() => !other.store.health().ok));
    await postgres.start();
    await waitFor("the other node to reconnect", () => other.flush().then(() => other.store.health().ok));
    await other.flush();
    await other.flush();
    await owner.finish(fight.play(30));

    expect([fight.evicted, other.resumed]).toEqual([false, []]);
    expect(verifyReplay(await other.replayOf(fight.id))).toMatchObject({ verified: true, ticks: 60 });
  });
});
