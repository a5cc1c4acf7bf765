/** Checks `server.events` against the rules, which is possible only once the packs are installed. */
import type { Rules } from "@matchblade/sim";
import type { Problem } from "./problems.ts";
import { fold } from "./shape.ts";
import type { ServerSettings, Settings } from "./table.ts";

type EventSettings = ServerSettings["events"][string];

/** The id of the entry that the host meant, whatever its letter case. */
export function idIn(catalogue: object, typed: string): string | undefined {
  return Object.keys(catalogue).find((id) => fold(id) === fold(typed));
}

/** Why an event cannot be played under these rules, if it cannot. */
export function obstacleToEvent({ boss, gauntlet, pacts }: EventSettings, rules: Rules): string | undefined {
  const missing = (what: string, typed: string, catalogue: object): string =>
    `No ${what} is called "${typed}". There are: ${Object.keys(catalogue).join(", ")}.`;
  const pact = pacts.find((each) => !idIn(rules.pacts, each));
  if (pact !== undefined) return missing("pact", pact, rules.pacts);
  if (gauntlet) return undefined;
  const bossId = idIn(rules.bosses, boss);
  if (!bossId) return missing("boss", boss, rules.bosses);
  return rules.bosses[bossId].practice ? `"${boss}" is for practice, which has no leaderboard.` : undefined;
}

/** These are only warnings, so that a pack with a mistake does not stop the server. */
export function eventWarnings({ server, rules }: Settings, origins: ReadonlyMap<string, string>): Problem[] {
  return Object.entries(server.events).flatMap(([id, event]) => {
    const obstacle = obstacleToEvent(event, rules);
    if (!obstacle) return [];
    const where = origins.get(`server.events.${id}`) ?? "";
    return { where, path: ["server", "events", id], message: `This event is left out. ${obstacle}` };
  });
}
