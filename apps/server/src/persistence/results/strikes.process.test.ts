import { dailyRaid, dayNumber, defaultRules } from "@matchblade/sim";
import { waitFor } from "@matchblade/testing";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../../testing/recovery/databases.ts";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { win } from "../../../testing/recovery/records.ts";
import { streakOf } from "./dailies.ts";

async function idsOnBoard({ store }: TestNode, board: string) {
  return (await store.ask("boardEntries", board)).map(({ resultId }) => resultId);
}

onBothDatabases((fresh) => {
  test("a strike brings back the team's next best published win on that board, and the struck one earns nothing", async () => {
    const node = await TestNode.start(await fresh());
    const { store } = node;
    const fair = await win(node, 20);
    const [{ id: board }] = await store.ask("listBoards");
    await win(node, 30);
    await win(node, 6, { raid: newRaid({ difficulty: "hard" }) });
    await win(node, 7, { unpublished: true });
    const otherTeam = await win(node, 8, { guests: ["one", "three"] });
    await win(node, 9, { guests: ["one", "three"] });
    const second = await win(node, 4);
    const first = await win(node, 3);

    await store.ask("strikeRecord", first);
    expect(await idsOnBoard(node, board)).toEqual([second, otherTeam]);
    await store.ask("eraseGuest", "two");
    await store.ask("strikeRecord", second);
    expect(await idsOnBoard(node, board)).toEqual([otherTeam, fair]);

    const { profile, history } = await store.ask("guestRecord", "one", Number.MAX_SAFE_INTEGER);
    expect(profile).toMatchObject({ raids: 8, victories: 6 });
    expect(history.filter(({ struck }) => struck).map(({ id }) => id)).toEqual([first, second]);
    expect((await store.ask("awardsOf", "one")).roles.flatMap(({ fastestTicks }) => fastestTicks ?? [])).toEqual([6]);
  });

  test("a strike brings back no win that the audit log shows was struck or reset away", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const { store } = node;
    await win(node, 20);
    const [{ id: board }] = await store.ask("listBoards");
    await store.ask("resetBoard", board);
    store.logAction({ action: "reset-board", target: board });
    const struckByRelease3 = await win(node, 10);
    await withQueries(address, (queries) => queries.deleteFrom("team_bests").execute());
    store.logAction({ action: "strike", target: struckByRelease3 });
    await waitFor("the audit log", async () => (await store.ask("latestActions", 5)).length === 2);
    const fair = await win(node, 30);
    await store.ask("strikeRecord", await win(node, 5));
    expect(await idsOnBoard(node, board)).toEqual([fair]);
  });

  test("a struck daily leaves the best of the day and the streak, unless another win holds the day", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const winDaily = (ticks: number, guests: string[]) =>
      win(node, ticks, { raid: newRaid(dailyRaid("2027-01-01", defaultRules)), guests, hostRules: defaultRules });
    const fair = await winDaily(20, ["one", "three"]);
    await node.store.ask("strikeRecord", await winDaily(5, ["one", "two"]));
    await withQueries(address, async (queries) => {
      const bests = await queries.selectFrom("daily_wins").selectAll().orderBy("guest_id").execute();
      expect(bests).toMatchObject(["one", "three"].map((guest_id) => ({ guest_id, result_id: fair, ticks: 20 })));
      const streak = await streakOf({ kind: "sqlite", queries }, "two", dayNumber("2027-01-01"));
      expect(streak).toEqual({ days: 0, longest: 0, wonToday: false });
    });
  });
});
