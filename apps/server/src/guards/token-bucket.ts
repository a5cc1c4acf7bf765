import { TICKS_PER_SECOND } from "@matchblade/sim";

/** A synchronous rate limiter that runs on a room's clock, cheap enough to call for every frame. */
export class TokenBucket {
  private readonly burst: number;
  private readonly perTick: number;
  private tokens: number;
  private tick = 0;

  constructor({ burst, perSecond }: { burst: number; perSecond: number }) {
    this.burst = burst;
    this.tokens = burst;
    this.perTick = perSecond / TICKS_PER_SECOND;
  }

  take(tick: number): boolean {
    this.tokens = Math.min(this.burst, this.tokens + (tick - this.tick) * this.perTick);
    this.tick = tick;
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }
}
