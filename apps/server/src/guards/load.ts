import { performance } from "node:perf_hooks";

const SAMPLE_MS = 1000;
/** The newest second's weight in the moving average. A lasting load shows within about five seconds; one pause does not. */
const NEWEST_SHARE = 0.35;

/** How busy this process's event loop has lately been, from 0 to 1. */
export class LoadGauge {
  utilisation = 0;
  private last = performance.eventLoopUtilization();
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS).unref();

  stop(): void {
    clearInterval(this.timer);
  }

  private sample(): void {
    const now = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(now, this.last);
    this.last = now;
    this.utilisation += ((utilization || 0) - this.utilisation) * NEWEST_SHARE;
  }
}
