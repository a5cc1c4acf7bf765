/** Which leaderboards a reload moves to another season. */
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
function seasonsOf(settings: HostSettings, nowMs: number): Map<string, { name: string; seasons: string }> {
  const { server, rules } = settings;
  const offered = withoutHiddenBosses(rules, server.hiddenBosses);
  const sampled = (bossId: string, gauntlet = false): string =>
    SAMPLES.map((sample) => seasonOf(offered, { ...sample, bossId, gauntlet, seed: server.seed })).join();
  const found = new Map(
    rankedBossIds(offered).map((id) => [id, { name: rules.bosses[id].name, seasons: sampled(id) }]),
  );
  if (server.modes.gauntlet) found.set(":gauntlet", { name: "the gauntlet", seasons: sampled("", true) });
  for (const raid of eventsOf(settings)) {
    const { event } = raid;
    if (isUnderWay(raid, nowMs)) found.set(`:event:${event.id}`, { name: event.name, seasons: scheduledSeason(raid) });
  }
  return found;
}

/** Returns their names. The daily raid is never among them, since it keeps its rules all day. */
export function boardsInNewSeason(before: HostSettings, after: HostSettings): string[] {
  const [old, fresh] = [before, after].map((settings) => seasonsOf(settings, Date.now()));
  return [...fresh].flatMap(([key, { name, seasons }]) => ((old.get(key)?.seasons ?? seasons) === seasons ? [] : name));
}
