import { participantsOf } from "@matchblade/protocol/records";
import { Control } from "@matchblade/sim";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../../testing/recovery/databases.ts";
import { restlessInputs } from "../../../testing/recovery/fights.ts";
import { type Fight, TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { DATA_TABLES } from "../database/tables.ts";
import { verifyReplay } from "../replays/verify.ts";

/** Plays on with the second seat in other hands. */
function pass(fight: Fight, guestId: string | null, ticks: number, control: Control = Control.Human): Fight {
  fight.seating = { ...fight.seating, seats: fight.seating.seats.with(1, { guestId, name: guestId ?? "Bot" }) };
  fight.recorder.partyChanged();
  return fight.play(ticks, (raid) => ({ ...restlessInputs(raid), commands: [{ kind: "control", seat: 1, control }] }));
}

const recordOf = ({ store }: TestNode, guestId: string) => store.ask("guestRecord", guestId, Number.MAX_SAFE_INTEGER);

onBothDatabases((fresh) => {
  test("each guest's history and profile have their own time, and the victory only if they played a quarter", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const { store } = node;
    const fight = node.begin({ guests: ["ada", "leaver"] }).play(60);
    pass(pass(pass(fight, null, 5, Control.Bot), "second", 30), "late", 4);
    fight.raid.boss.heart = 0;
    await node.finish(fight.play(1));

    for (const [guestId, victories, ticksPlayed, row] of [
      ["ada", 1, 100, 0],
      ["leaver", 1, 60, 1],
      ["second", 1, 30, 2],
      ["late", 0, 5, 3],
    ] as const) {
      const { profile, history } = await recordOf(node, guestId);
      expect(profile).toMatchObject({ raids: 1, victories, ticksPlayed });
      expect(history).toMatchObject([{ id: fight.id, seat: Math.min(row, 1), row }]);
      expect(await store.ask("hasWon", guestId)).toBe(victories > 0);
      expect(await store.ask("heldRecords", guestId)).toHaveLength(victories);
    }
    const board = { bossId: "gardener", difficulty: "easy", party: 2, league: "standard" } as const;
    expect((await store.ask("leaderboard", board)).raids).toMatchObject([{ fighters: [{}, { name: "leaver" }] }]);

    await store.ask("renameGuest", "second", "Renamed");
    await store.ask("eraseGuest", "late");
    const [result] = (await store.ask("leaderboard", board)).raids;
    expect(participantsOf(result).map(({ name }) => name)).toEqual([
      "ada",
      "leaver",
      "Renamed",
      "Former player",
      "Bot",
    ]);
    await withQueries(address, async (queries) => {
      for (const table of DATA_TABLES.filter((name) => name !== "revocations")) {
        expect(JSON.stringify(await queries.selectFrom(table).selectAll().execute()), table).not.toContain('"late');
      }
    });
  });

  test("a crash or a move changes nobody's figures, and the replay verifies", async () => {
    const address = await fresh();
    let node = await TestNode.start(address);
    const steps = [
      (fight: Fight) => pass(fight.play(150), "two", 100, Control.StandIn),
      (fight: Fight) => pass(fight, "three", 150),
      (fight: Fight) => pass(fight.play(50), "two", 100),
    ];
    const calm = steps.reduce((fight, play) => play(fight), node.begin({ raidId: "CALM" }));
    await node.finish(calm);

    const first = steps[0](node.begin());
    (first.recorder as any).checkpoint();
    await node.flush();
    steps[1](first);
    await node.flush();
    await node.flush();
    await node.crash();
    node = await TestNode.start(address);
    steps[2]((await node.awaitResumed(1))[0]);
    await node.close();
    node = await TestNode.start(address);
    await node.finish((await node.awaitResumed(1))[0]);

    const [expected, actual] = await Promise.all([calm, first].map(({ id }) => node.store.ask("raidSummary", id)));
    expect(participantsOf(actual!)).toEqual(participantsOf(expected!));
    expect(participantsOf(actual!).map(({ ticks }) => ticks)).toEqual([550, 250, 200, 100]);
    expect(verifyReplay(await node.replayOf(first.id)).message).toMatch(/^Verified/);
  });
});
