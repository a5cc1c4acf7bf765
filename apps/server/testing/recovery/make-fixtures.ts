import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Control, Outcome, resolveRules, stateHash } from "@matchblade/sim";
import { backUp } from "../../src/database/backup.ts";
import { encodeRecord } from "../../src/database/record-codec.ts";
import { writeCheckpoint } from "../../src/journal/checkpoint.ts";
import { rankingOf } from "../../src/records/ranking.ts";
import { newRaid } from "./fights.ts";
import { sqliteAddress, TestNode } from "./node.ts";
import { botsOf } from "./played.ts";

/** Writes a replay, a checkpoint and a database as this release stores them, and what a reader must find in them. */
export async function makeFixtures(folder: string): Promise<void> {
  const address = sqliteAddress();
  const node = await TestNode.start(address);
  node.freeze();

  const rules = resolveRules({ bosses: { gardener: { heart: 2 } } });
  const fighters = (["sword", "axe"] as const).map((weapon) => ({ weapon, control: Control.Human }));
  const won = node.begin({ raid: newRaid({ fighters }, rules), raidId: "WON" });
  won.play(6000, botsOf(won.raid));
  if (won.raid.outcome !== Outcome.Victory) throw new Error("The bots did not win the fixture's raid.");
  await node.finish(won);
  const replay = (await node.store.ask("replayFile", won.id)) as Uint8Array;

  // The database is caught as a crash would leave it: with a raid that has a checkpoint, and a journal after it.
  const live = node.begin({ raid: newRaid({ bossId: "brood", fighters }), raidId: "LIVE" });
  const think = botsOf(live.raid);
  live.play(400, think);
  (live.recorder as any).checkpoint();
  const checkpoint = encodeRecord(writeCheckpoint(live.raid, rankingOf(live.raid)));
  const atCheckpoint = { tick: live.raid.tick, bossId: live.raid.bossId, gems: [...live.raid.board.gems] };
  live.play(40, think);
  await node.flush();
  node.store.seeGuest("one", "one");
  node.store.logAction({ action: "ban", target: "rude" });
  await node.store.bans.add({ guestId: "rude", reason: "An example" });
  await node.store.close();

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  backUp(address.dataDir, join(folder, "matchblade.db"));
  writeFileSync(join(folder, "raid.mbreplay"), replay);
  writeFileSync(join(folder, "raid.checkpoint"), checkpoint);
  const facts = {
    secret: node.store.secret?.toString("hex"),
    won: { id: won.id, ticks: won.raid.tick, lastX: won.raid.fighters[0].x },
    checkpoint: { ...atCheckpoint, gems: atCheckpoint.gems.join("") },
    journal: { tick: live.raid.tick, stateHash: stateHash(live.raid) },
  };
  writeFileSync(join(folder, "facts.json"), `${JSON.stringify(facts, null, 2)}\n`);
  await node.crash();
}
