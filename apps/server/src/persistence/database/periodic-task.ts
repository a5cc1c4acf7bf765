/** Background work that repeats and never overlaps itself. A round that fails is simply followed by the next. */
export class PeriodicTask {
  private readonly work: () => Promise<void>;
  private readonly timer: NodeJS.Timeout;
  private round: Promise<void> | undefined;

  /** `work` reports its own failures. */
  constructor(everyMs: number, work: () => Promise<void>) {
    this.work = work;
    this.timer = setInterval(() => this.begin(), everyMs).unref();
  }

  private begin(): Promise<void> {
    this.round ??= this.work()
      .catch(() => {})
      .finally(() => {
        this.round = undefined;
      });
    return this.round;
  }

  /** Settles after a whole round that began after this call. */
  async runNow(): Promise<void> {
    await this.round;
    await this.begin();
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
