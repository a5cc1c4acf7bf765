import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { guestIdOf } from "@matchblade/protocol";
import { DefeatCause, defaultRules, FEATURES } from "@matchblade/sim";
import { expect, test } from "vitest";
import { fixturePath, readFacts } from "../../testing/fixtures/files.ts";
import { onBothDatabases } from "../../testing/recovery/databases.ts";
import { newRaid } from "../../testing/recovery/fights.ts";
import { sqliteAddress, TestNode, withQueries } from "../../testing/recovery/node.ts";
import { serveRecords, win } from "../../testing/recovery/records.ts";

const EVERY_PACT = Object.keys(defaultRules.pacts);

/** A fight that ends in this turn, with its feat done or not. */
function fightOf(journey: string, turn = 1, hasFeat = true) {
  const raid = newRaid({ journey });
  Object.assign(raid, { turn: { ...raid.turn, number: turn + 1 }, featCount: 9, featGoal: hasFeat ? 9 : 99 });
  return { raid };
}

onBothDatabases((fresh) => {
  test("stars gather over tries in one row, earn a colour and nothing else, and are downloaded and deleted", async () => {
    const address = await fresh();
    const node = await TestNode.start(address);
    const { json, get } = await serveRecords(node);
    expect(await json("me/journey", "signed:one")).toEqual({ fights: {}, stars: 0, next: "bomb", inView: [] });

    const lost = node.begin(fightOf("bomb"));
    for (const fighter of lost.raid.fighters) fighter.health = 0;
    await node.finish(lost.play(1));
    expect(await json(`raids/${lost.id}`)).toMatchObject({ journey: { stars: [] }, defeatCause: DefeatCause.Attacks });
    expect((await json("me/journey", "signed:one")).fights).toEqual({ bomb: { stars: [], tries: 1, bestTurns: null } });

    await win(node, 3, fightOf("bomb", 2, false));
    await win(node, 3, fightOf("bomb", 50));
    await node.finish(node.begin(fightOf("bomb")).play(2));
    expect((await get("me/colour", "signed:one", { colour: "moss" })).status).toBe(403);
    await win(node, 3, fightOf("fours"));
    const stars = ["win", "par", "feat"];
    const fights = { bomb: { stars, tries: 4, bestTurns: 2 }, fours: { stars, tries: 1, bestTurns: 1 } };
    expect(await json("me/journey", "signed:one")).toEqual({
      fights,
      stars: 6,
      next: "dodge",
      inView: ["raids", "roles"],
    });

    const { progress, badges } = await json("me/colour", "signed:one", { colour: "moss" });
    expect([Object.entries(progress).filter(([, count]) => count), badges]).toEqual([[["stars", 6]], []]);
    expect(await json("me", "signed:one")).toMatchObject({ history: [], profile: { raids: 0 } });
    expect((await node.store.ask("guestData", "one")).journey).toEqual(fights);

    await node.store.ask("eraseGuest", "one");
    await win(node, 3, fightOf("dodge"));
    const rows = await withQueries(address, (queries) =>
      queries.selectFrom("journey_progress").select("guest_id").execute(),
    );
    expect(rows.map((row) => row.guest_id)).toEqual(["two", "two", "two"]);
  });

  test("easy earns neither heat nor the gauntlet, and a raid reached by a link keeps raids in view", async () => {
    const node = await TestNode.start(await fresh());
    const { json } = await serveRecords(node);
    await win(node, 3, { raid: newRaid({ difficulty: "easy", gauntlet: true, pacts: EVERY_PACT }) });
    expect((await json("me/awards", "signed:one")).progress).toMatchObject({ victories: 1, heat: 0, wonGauntlet: 0 });
    await win(node, 3, { raid: newRaid({ difficulty: "normal", gauntlet: true, pacts: ["fury"] }) });
    const { heat } = defaultRules.pacts.fury;
    expect((await json("me/awards", "signed:one")).progress).toMatchObject({ heat, wonGauntlet: 1 });
    expect((await json("me/journey", "signed:one")).inView).toEqual(["raids"]);
  });
});

test("a guest of 0.3.0 has everything in view, and keeps what easy earned them then", async () => {
  const address = sqliteAddress();
  const file = join(address.dataDir, "matchblade.db");
  copyFileSync(fixturePath("0.3.0/database/matchblade.db"), file);
  const database = new DatabaseSync(file);
  database.exec(`update results set summary = json_set(summary, '$.difficulty', 'easy')`);
  database.close();
  const { guests } = readFacts("0.3.0/database/facts.json");
  const node = await TestNode.start(address);
  const { json } = await serveRecords(node);
  for (const { token, awards } of Object.values<any>(guests)) {
    const { heat, wonGauntlet } = awards.progress;
    expect((await json("me/awards", `signed:${guestIdOf(token)}`)).progress).toMatchObject({ heat, wonGauntlet });
    expect((await json("me/journey", `signed:${guestIdOf(token)}`)).inView).toEqual(FEATURES);
  }

  const guestId = guestIdOf(guests.Elm.token);
  await withQueries(address, (queries) =>
    queries
      .updateTable("veterans")
      .set({ until_ms: Date.now() - 1 })
      .execute(),
  );
  await win(node, 3, { raid: newRaid({ pacts: EVERY_PACT }), guests: [guestId, null] });
  expect((await json("me/awards", `signed:${guestId}`)).progress).toMatchObject({ victories: 2, heat: 0 });
  await node.store.ask("eraseGuest", guestId);
  expect((await json("me/journey", `signed:${guestId}`)).inView).toEqual([]);
});
