import type { Failure } from "@matchblade/protocol";
import type { Settings } from "../settings/index.ts";
import { LoadGauge } from "./load.ts";

/** With fewer raids than this, something else is keeping the event loop busy, so refusing a raid would not help. */
const FEWEST_RAIDS_TO_OVERLOAD = 8;

interface Entrant {
  /** See `Caller`. */
  limitKey: string;
  spectate: boolean;
}

/** Counts this process's raids and players, and decides whether it can take more. */
export class Capacity {
  readonly load = new LoadGauge();
  draining = false;
  raids = 0;
  private players = 0;
  private readonly byAddress = new Map<string, number>();
  private readonly settings: Pick<Settings, "server">;

  constructor(settings: Pick<Settings, "server">) {
    this.settings = settings;
  }

  get overloaded(): boolean {
    return this.raids >= FEWEST_RAIDS_TO_OVERLOAD && this.load.utilisation * 100 > this.settings.server.overloadPercent;
  }

  raidRefusal(founder: Entrant): Failure | undefined {
    if (this.draining) return "draining";
    if (this.raids >= this.settings.server.maxRaids) return "serverFull";
    return this.overloaded ? "overloaded" : this.entryRefusal(founder);
  }

  entryRefusal({ limitKey, spectate }: Entrant): Failure | undefined {
    const { maxPlayers, limits } = this.settings.server;
    if (!spectate && this.players >= maxPlayers) return "serverFull";
    if ((this.byAddress.get(limitKey) ?? 0) >= limits.connectionsPerAddress) return "tooManyConnections";
    return undefined;
  }

  count({ limitKey, spectate }: Entrant, change: 1 | -1): void {
    if (!spectate) this.players += change;
    if (!limitKey) return;
    const count = (this.byAddress.get(limitKey) ?? 0) + change;
    if (count > 0) this.byAddress.set(limitKey, count);
    else this.byAddress.delete(limitKey);
  }
}
