import { dailyRaid, defaultRules, resolveRules, utcDate } from "@matchblade/sim";
import { expect, test } from "vitest";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { TestNode } from "../../testing/recovery/node.ts";
import { DailySchedule } from "./daily-schedule.ts";

const changed = resolveRules({ daily: { difficulty: "hard", rota: [{ boss: "brood" }] } });

async function todaysSetup(schedule: DailySchedule) {
  return schedule.setupOf(await schedule.settled());
}

onBothDatabases((fresh) => {
  test("today's raid stays as announced through a reload and on another node, with a seed of this server's own", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    let rules = defaultRules;
    const schedule = new DailySchedule(node.store, () => rules);
    const announced = await todaysSetup(schedule);
    const { seed: publicSeed, ...choices } = dailyRaid(utcDate(Date.now()), defaultRules);
    expect(announced).toMatchObject(choices);
    expect(announced.seed).not.toBe(publicSeed);
    expect(schedule.today().rules).toBe(defaultRules);

    rules = changed;
    expect(await todaysSetup(schedule)).toEqual(announced);
    await node.close();
    const restarted = new DailySchedule((await TestNode.start(address)).store, () => changed);
    expect(restarted.isSettled).toBe(false);
    expect(await todaysSetup(restarted)).toEqual(announced);
    expect(JSON.stringify(restarted.today().rules)).toBe(JSON.stringify(defaultRules));

    const elsewhere = new DailySchedule((await TestNode.start(await fresh())).store, () => defaultRules);
    expect((await todaysSetup(elsewhere)).seed).not.toBe(announced.seed);
  });
});
