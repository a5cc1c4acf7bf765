import { Control, dailyRaid, defaultRules, resolveRules, utcDate } from "@matchblade/sim";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../../testing/recovery/databases.ts";
import { newRaid } from "../../../testing/recovery/fights.ts";
import { TestNode, withQueries } from "../../../testing/recovery/node.ts";
import { serveRecords, win } from "../../../testing/recovery/records.ts";
import { resolveServerSettings } from "../../settings/index.ts";
import { Schedule } from "./schedule.ts";

const server = resolveServerSettings();
const changed = resolveRules({ daily: { difficulty: "hard", rota: [{ boss: "brood" }] } });

async function todaysSetup(schedule: Schedule) {
  return schedule.setupOf(await schedule.settled());
}

onBothDatabases((fresh) => {
  test("today's raid stays as announced through a reload and on another node, with a seed of this server's own", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const settings = { server, rules: defaultRules };
    const schedule = new Schedule(node.store, settings);
    const announced = await todaysSetup(schedule);
    const { seed: publicSeed, ...choices } = dailyRaid(utcDate(Date.now()), defaultRules);
    expect(announced).toMatchObject(choices);
    expect(announced.seed).not.toBe(publicSeed);
    const raidRules = { ...defaultRules, journey: {} };
    expect(schedule.today().rules).toEqual(raidRules);

    settings.rules = changed;
    expect(await todaysSetup(schedule)).toEqual(announced);
    await node.close();
    const restarted = new Schedule((await TestNode.start(address)).store, settings);
    expect(restarted.isSettled).toBe(false);
    expect(await todaysSetup(restarted)).toEqual(announced);
    expect(JSON.stringify(restarted.today().rules)).toBe(JSON.stringify(raidRules));

    const elsewhere = new Schedule((await TestNode.start(await fresh())).store, { server, rules: defaultRules });
    expect((await todaysSetup(elsewhere)).seed).not.toBe(announced.seed);
  });

  test("a day that release 0.3.0 has played keeps its one board for all parties", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const setup = dailyRaid(utcDate(Date.now()), defaultRules);
    const winDaily = (ticks: number, guests: string[]) => {
      const fighters = guests.map(() => ({ control: Control.Human }) as const);
      return win(node, ticks, { raid: newRaid({ ...setup, fighters }), guests, hostRules: defaultRules });
    };
    const pair = await winDaily(20, ["one", "two"]);
    await withQueries(address, async (queries) => {
      for (const table of ["seasons", "team_bests"] as const) {
        await queries.updateTable(table).set({ board: sql`replace(board, ',2,', ',0,')` }).execute();
      }
    });

    const solo = await winDaily(30, ["solo"]);
    await node.store.ask("strikeRecord", await winDaily(5, ["one", "two"]));
    const { json } = await serveRecords(node);
    for (const path of ["daily", "leaderboard?mode=daily", "leaderboard?mode=daily&party=4&league=bots"]) {
      expect(await json(path)).toMatchObject({ party: 0, raids: [{ id: pair }, { id: solo }] });
    }
  });
});
