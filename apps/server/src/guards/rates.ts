import { hash } from "node:crypto";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Settings } from "../settings/index.ts";
import type { Caller } from "./callers.ts";

type RateSetting = "joinsPerMinute" | "newRaidsPerMinute" | "wrongGuessesPerMinute" | "requestsPerMinute";

/** Counts one kind of request for each address, a minute at a time, against a setting that may be reloaded. */
export class AddressRate {
  private readonly settings: Pick<Settings, "server">;
  private readonly key: RateSetting;
  private readonly counts = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 60 });

  constructor(settings: Pick<Settings, "server">, key: RateSetting) {
    this.settings = settings;
    this.key = key;
  }

  /** Counts one request, and says whether it is within the limit. */
  async take({ limitKey }: Caller): Promise<boolean> {
    return !limitKey || (await this.counts.penalty(limitKey)).consumedPoints <= this.settings.server.limits[this.key];
  }

  async giveBack({ limitKey }: Caller): Promise<void> {
    if (limitKey) await this.counts.reward(limitKey);
  }

  async hasRoom({ limitKey }: Caller): Promise<boolean> {
    return (
      !limitKey || ((await this.counts.get(limitKey))?.consumedPoints ?? 0) < this.settings.server.limits[this.key]
    );
  }
}

export class Rates {
  readonly requests: AddressRate;
  readonly joins: AddressRate;
  readonly newRaids: AddressRate;
  /** Wrong invite codes and passwords. */
  readonly guesses: AddressRate;
  /**
   * Rejoins that found no seat. They are limited because a guess can pose as one, and counted apart because a restart
   * causes many.
   */
  readonly lostRejoins: AddressRate;
  /** Wrong admin, metrics and load-test tokens. Counted apart, so that players cannot lock their host out. */
  readonly wrongTokens: AddressRate;
  private readonly mistakes = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 60 });

  constructor(settings: Pick<Settings, "server">) {
    this.requests = new AddressRate(settings, "requestsPerMinute");
    this.joins = new AddressRate(settings, "joinsPerMinute");
    this.newRaids = new AddressRate(settings, "newRaidsPerMinute");
    this.guesses = new AddressRate(settings, "wrongGuessesPerMinute");
    this.lostRejoins = new AddressRate(settings, "wrongGuessesPerMinute");
    this.wrongTokens = new AddressRate(settings, "wrongGuessesPerMinute");
  }

  /** Records a wrong code or password. Returns whether this address has already tried the same one this minute. */
  async isRepeat({ limitKey }: Caller, guess: string): Promise<boolean> {
    return limitKey !== "" && (await this.mistakes.penalty(hash("sha256", `${limitKey} ${guess}`))).consumedPoints > 1;
  }
}
