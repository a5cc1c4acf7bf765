import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Outcome, stateHash, step } from "@matchblade/sim";
import { afterEach, describe, expect, test } from "vitest";
import { restlessInputs } from "../../testing/recovery/fights.ts";
import { crashEveryNode, sqliteAddress, TestNode } from "../../testing/recovery/node.ts";
import { databaseFile } from "../database/data-folder.ts";
import { readCheckpoint } from "../journal/checkpoint.ts";
import { readReplayFile, verifyReplay } from "../replays/verify.ts";

const FIXTURES = join(import.meta.dirname, "../../fixtures");

afterEach(crashEveryNode);

describe.each(readdirSync(FIXTURES))("what release %s stored", (version) => {
  const file = (name: string) => join(FIXTURES, version, name);
  const facts = JSON.parse(readFileSync(file("facts.json"), "utf8"));

  test("its replay is watched to the end", () => {
    const replay = readReplayFile(file("raid.mbreplay"));
    const events = Array.from({ length: replay.ticks + 1 }, (_, tick) => replay.frameAt(tick).events).flat();
    expect(events.at(-1)).toEqual({ kind: "ended", outcome: Outcome.Victory });
    const { view } = replay.frameAt(facts.won.ticks);
    expect([view.boss.heart, view.fighters[0].x]).toEqual([0, facts.won.lastX]);
  });

  // If this fails as "altered", the simulation's results have changed for rules that were released.
  test("its replay verifies", () => {
    expect(verifyReplay(readReplayFile(file("raid.mbreplay"))).message).toMatch(/^Verified/);
  });

  test("its checkpoint loads and plays on", () => {
    const { raid } = readCheckpoint(readFileSync(file("raid.checkpoint")));
    expect({ tick: raid.tick, bossId: raid.bossId, gems: raid.board.gems.join("") }).toEqual(facts.checkpoint);
    for (let tick = 0; tick < 100; tick++) step(raid, restlessInputs(raid));
    expect(raid.tick).toBe(facts.checkpoint.tick + 100);
    expect(raid.fighters.flatMap(({ x, z, health }) => [x, z, health]).every(Number.isFinite)).toBe(true);
  });

  test("its database opens with its secret, bans, records and replay, and its unfinished raid resumes", async () => {
    const address = sqliteAddress();
    copyFileSync(file("matchblade.db"), databaseFile(address.dataDir));
    const node = await TestNode.start(address);
    const { store } = node;
    expect(store.secret.toString("hex")).toBe(facts.secret);
    expect([store.bans.find("rude")?.reason, (await store.actions(9))[0].target]).toEqual(["An example", "rude"]);
    expect((await store.ask("guestRecord", "one", Number.MAX_SAFE_INTEGER)).profile).toMatchObject({
      name: "one",
      victories: 1,
    });
    const board = await store.ask("leaderboard", {
      bossId: "gardener",
      difficulty: "easy",
      party: 2,
      league: "custom",
    });
    expect(board.raids).toMatchObject([{ id: facts.won.id, ticks: facts.won.ticks }]);
    expect(await node.replayOf(facts.won.id)).toMatchObject({ complete: true, ticks: facts.won.ticks });

    const [resumed] = await node.awaitResumed(1);
    expect({ tick: resumed.raid.tick, stateHash: stateHash(resumed.raid) }).toEqual(facts.journal);
    await node.finish(resumed.play(20));
    expect(verifyReplay(await node.replayOf(resumed.id)).message).toMatch(/^Verified/);
  });
});
