/** The server of `pack try`: a new party goes straight into one boss's fight, and every fight can be started again. */
import type { Difficulty } from "@matchblade/sim";
import { choose } from "../party/choices.ts";
import type { Party } from "../party/party.ts";
import { restartRaid } from "../party/stages.ts";
import { type ServerOptions, startServer } from "../server.ts";

const CHECK_MS = 50;

export interface Trial {
  port: number;
  /** Call after changing the settings. */
  restartFights(): void;
  close(): Promise<void>;
}

/** With no `bossId`, a party gets its lobby as usual. */
export async function startTrial(
  options: ServerOptions & { settings: { bossId?: string; difficulty: Difficulty } },
): Promise<Trial> {
  const { settings } = options;
  const server = await startServer(options);
  const { services } = server;
  const begun = new WeakSet<Party>();
  const starting = setInterval(() => {
    for (const { party } of services.rooms.values()) {
      const { bossId, difficulty } = settings;
      if (begun.has(party) || !party.leader?.session) continue;
      begun.add(party);
      if (!bossId || party.choices.journey || party.choices.mode !== "raid") continue;
      choose(party, services, { bossId, difficulty });
      restartRaid(party);
    }
  }, CHECK_MS);
  return {
    port: server.port,
    restartFights() {
      for (const room of services.rooms.values()) {
        const { party } = room;
        const { bossId } = settings;
        room.tell("reloaded", {});
        if (party.stage === "lobby") continue;
        choose(party, services, Object.hasOwn(settings.rules.bosses, party.choices.bossId) ? {} : { bossId });
        restartRaid(party);
      }
    },
    close() {
      clearInterval(starting);
      return server.close();
    },
  };
}
