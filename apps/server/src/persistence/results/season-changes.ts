/** Which leaderboards a reload moves to another season. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { DIFFICULTIES, MAX_FIGHTERS, rankedBossIds } from "@matchblade/sim";
import { withoutHiddenBosses } from "../../settings/hidden-bosses.ts";
import { scheduledSeason } from "./board-choice.ts";
import { eventsOf, type HostSettings, isUnderWay } from "./schedule.ts";
import { seasonOf } from "./seasons.ts";

/** Difficulties and party sizes have rules of their own, so these few boards show a change to any of them. */
const SAMPLES = Array.from({ length: MAX_FIGHTERS }, (_, index) => ({
  party: index + 1,
  difficulty: DIFFICULTIES[index % DIFFICULTIES.length],
}));

/** The seasons of each boss, the gauntlet and each event that is under way, by a key that a change of name leaves alone. */
async function seasonsOf(
  settings: HostSettings,
  nowMs: number,
): Promise<Map<string, { name: string; seasons: string }>> {
  const { server, rules } = settings;
  const offered = withoutHiddenBosses(rules, server.hiddenBosses);
  const sampled = async (bossId: string, gauntlet = false): Promise<string> => {
    const seasons: string[] = [];
    for (const sample of SAMPLES) {
      // With many packs there are hundreds of these, so raids tick between them.
      await nextTurn();
      seasons.push(seasonOf(offered, { ...sample, bossId, gauntlet, seed: server.seed }));
    }
    return seasons.join();
  };
  const found = new Map<string, { name: string; seasons: string }>();
  for (const id of rankedBossIds(offered)) found.set(id, { name: rules.bosses[id].name, seasons: await sampled(id) });
  if (server.modes.gauntlet) found.set(":gauntlet", { name: "the gauntlet", seasons: await sampled("", true) });
  for (const raid of eventsOf(settings)) {
    const { event } = raid;
    await nextTurn();
    if (isUnderWay(raid, nowMs)) found.set(`:event:${event.id}`, { name: event.name, seasons: scheduledSeason(raid) });
  }
  return found;
}

/** Returns their names. The daily raid is never among them, since it keeps its rules all day. */
export async function boardsInNewSeason(before: HostSettings, after: HostSettings): Promise<string[]> {
  const old = await seasonsOf(before, Date.now());
  const fresh = await seasonsOf(after, Date.now());
  return [...fresh].flatMap(([key, { name, seasons }]) => ((old.get(key)?.seasons ?? seasons) === seasons ? [] : name));
}
