import { performance } from "node:perf_hooks";

const SAMPLE_MS = 1000;
/** The newest second's weight in the moving average. A lasting load shows within about five seconds; one pause does not. */
const NEWEST_SHARE = 0.35;
/** The share of a core that the main thread spends on a raid of four, from the benchmark. */
const RAID_CPU = 0.005;
/** A second shows what fights cost only if there were this many of them for each room that opened in it. */
const FIGHTS_PER_OPENING = 10;
/** A quota shows only in busy seconds. So the share of a core falls in those, and rises only by this factor a second. */
const SHARE_RECOVERY = 1.002;

/** The rooms that are fighting, and those that soon will be. */
export interface Census {
  fights: number;
  coming: number;
}

/** A stretch of time: the shares of it in which the event loop was busy, and in which the main thread had a core. */
export interface Usage {
  utilisation: number;
  cpu: number;
}

/** How busy this process's event loop has lately been, and how busy it will be once the open rooms all fight. */
export class LoadForecast {
  utilisation = 0;
  /** How much of a core the thread gets when it wants a whole one. A quota or other programs make it less than 1. */
  private coreShare: number;
  private known = { cpu: 0, fights: 0 };
  private rooms = 0;
  private opened = 0;

  /** Starting up keeps the thread busy, so it shows what the machine gives. */
  constructor(startUp: Usage) {
    this.coreShare = coreShareOf(startUp);
  }

  get expected(): number {
    const { cpu, fights } = this.known;
    return (cpu + (this.rooms + this.opened - fights) * RAID_CPU) / this.coreShare;
  }

  roomOpened(): void {
    this.opened++;
  }

  /** Call once a second. */
  add(usage: Usage, { fights, coming }: Census): void {
    this.utilisation += (usage.utilisation - this.utilisation) * NEWEST_SHARE;
    const fall = Math.max(0, this.coreShare - coreShareOf(usage)) * NEWEST_SHARE * usage.utilisation ** 2;
    this.coreShare = Math.min(1, Math.max(usage.cpu, (this.coreShare - fall) * SHARE_RECOVERY));
    if (this.opened * FIGHTS_PER_OPENING <= fights) {
      this.known.cpu += (usage.cpu - this.known.cpu) * NEWEST_SHARE;
      this.known.fights += (fights - this.known.fights) * NEWEST_SHARE;
    }
    this.rooms = fights + coming;
    this.opened = 0;
  }
}

function coreShareOf({ utilisation, cpu }: Usage): number {
  return utilisation > cpu ? cpu / utilisation : 1;
}

/** A forecast that measures this thread. */
export class LoadGauge extends LoadForecast {
  private readonly timer: NodeJS.Timeout;

  constructor(census: () => Census) {
    let last = { activeMs: 0, cpuMs: 0, atMs: 0 };
    const measure = (): Usage => {
      const { user, system } = process.threadCpuUsage();
      const atMs = performance.now();
      const now = { activeMs: atMs - performance.eventLoopUtilization().idle, cpuMs: (user + system) / 1000, atMs };
      const ms = atMs - last.atMs;
      const usage = { utilisation: (now.activeMs - last.activeMs) / ms, cpu: (now.cpuMs - last.cpuMs) / ms };
      last = now;
      return usage;
    };
    super(measure());
    this.timer = setInterval(() => this.add(measure(), census()), SAMPLE_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
