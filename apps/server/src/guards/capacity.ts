import type { Failure } from "@matchblade/protocol";
import type { Settings } from "../settings/index.ts";
import { type Census, LoadGauge } from "./load.ts";

/** With fewer raids than this, something else is keeping the event loop busy, so refusing a raid would not help. */
const FEWEST_RAIDS_TO_OVERLOAD = 8;
/** One address may hold this many times the capacity that is still free, so a fifth is always left for others. */
const HELD_PER_FREE = 4;
/** An address may always have this many places, so that one party can fill a tiny server. */
const SMALLEST_SHARE_OF_PLAYERS = 16;

interface Entrant {
  /** The key that limits per address count by; see `Caller`. */
  limitKey: string;
  spectate: boolean;
}

/** Counts this process's raids and players, and decides whether it can take more. */
export class Capacity {
  readonly load: LoadGauge;
  draining = false;
  raids = 0;
  private players = 0;
  private readonly membersByAddress = new Map<string, number>();
  private readonly roomsByAddress = new Map<string, number>();
  private readonly settings: Pick<Settings, "server">;

  constructor(settings: Pick<Settings, "server">, census: () => Census) {
    this.settings = settings;
    this.load = new LoadGauge(census);
  }

  get overloaded(): boolean {
    const percent = Math.min(100, 100 * Math.max(this.load.utilisation, this.load.expected));
    return this.raids >= FEWEST_RAIDS_TO_OVERLOAD && percent > this.settings.server.overloadPercent;
  }

  raidRefusal(founder: Entrant): Failure | undefined {
    const { maxRaids, limits } = this.settings.server;
    if (this.draining) return "draining";
    if (this.raids >= maxRaids) return "serverFull";
    if (this.overloaded) return "overloaded";
    const opened = this.roomsOpenedBy(founder.limitKey);
    if (opened >= limits.connectionsPerAddress) return "tooManyConnections";
    return this.entryRefusal(founder) ?? (opened >= HELD_PER_FREE * (maxRaids - this.raids) ? "serverFull" : undefined);
  }

  entryRefusal({ limitKey, spectate }: Entrant): Failure | undefined {
    const { maxPlayers, limits } = this.settings.server;
    const held = this.membersByAddress.get(limitKey) ?? 0;
    const free = maxPlayers - this.players;
    if (!spectate && free <= 0) return "serverFull";
    if (held >= limits.connectionsPerAddress) return "tooManyConnections";
    return !spectate && held >= Math.max(SMALLEST_SHARE_OF_PLAYERS, HELD_PER_FREE * free) ? "serverFull" : undefined;
  }

  roomsOpenedBy(limitKey: string): number {
    return this.roomsByAddress.get(limitKey) ?? 0;
  }

  count({ limitKey, spectate }: Entrant, change: 1 | -1): void {
    if (!spectate) this.players += change;
    addTo(this.membersByAddress, limitKey, change);
  }

  /** A room counts against the address that opened it for as long as it is open. */
  countRoom(limitKey: string, change: 1 | -1): void {
    this.raids += change;
    if (change > 0) this.load.roomOpened();
    addTo(this.roomsByAddress, limitKey, change);
  }
}

function addTo(counts: Map<string, number>, limitKey: string, change: number): void {
  if (!limitKey) return;
  const count = (counts.get(limitKey) ?? 0) + change;
  if (count > 0) counts.set(limitKey, count);
  else counts.delete(limitKey);
}
