import { setTimeout as sleep } from "node:timers/promises";
import type { RoomState } from "@matchblade/protocol";
import type { Destination, LinkOptions } from "@matchblade/protocol/link";
import { MAX_FIGHTERS, Outcome, WEAPONS } from "@matchblade/sim";
import { around, type Random } from "../network/conditions.ts";
import type { Cause } from "../target/causes.ts";
import type { Secrets } from "../target/survey.ts";
import { Bot, type BotProfile, type PartyHooks } from "./bot.ts";
import type { BotGroup } from "./generator.ts";
import type { Plan } from "./plan.ts";

/** The wait before a refused bot tries again. */
const RETRY_MS = 3000;
/** Long enough for every member to see the results. */
const RESULTS_MS = 1000;
/** Once a bot hears one of these, there is no point in asking for the same raid again. */
const RAID_IS_OVER: readonly (Cause | undefined)[] = ["gone", "closed", "expired", "crashed", "shutDown"];

export interface SwarmSetup {
  plan: Plan;
  secrets: Secrets;
  bossIds: string[];
  /** The plan's pacts, as the server spells them. */
  pactIds?: string[];
  /** The newest, unless given. */
}

export interface Member {
  name: string;
  profile: BotProfile;
  spectates: boolean;
  /** The guest token, kept between raids so that the server sees the same guest. */
  token?: string;
}

/** True only the first time that this process is asked about a key, so that a raid counts once and not once for each bot. */
export type IsFirstSeen = (key: string) => boolean;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** Bots that open a raid, play it to its end, leave, and queue again. The first member behaves, and leads. */
export class BotParty implements BotGroup {
  readonly #setup: SwarmSetup;
  readonly #members: Member[];
  readonly #random: Random;
  readonly #isFirstSeen: IsFirstSeen;
  readonly #playing: Promise<void>;
  /** The members' bots in the current room. */
  readonly bots = new Set<Bot>();
  #raids: number;
  #session = new AbortController();
  #isOver = false;

  constructor(setup: SwarmSetup, index: number, members: Member[], random: Random, isFirstSeen: IsFirstSeen) {
    this.#setup = setup;
    this.#raids = index;
    this.#members = members;
    this.#random = random;
    this.#isFirstSeen = isFirstSeen;
    this.#playing = this.#play();
  }

  cut(): void {
    for (const bot of this.bots) bot.cut();
  }

  countMissing(): number {
    return this.#members.filter(({ profile }) => !profile.mischief && profile.missingFromMs <= performance.now())
      .length;
  }

  leave(): Promise<void> {
    this.#isOver = true;
    this.#session.abort();
    return this.#playing;
  }

  async #play(): Promise<void> {
    while (!this.#isOver) {
      this.#session = new AbortController();
      const { signal } = this.#session;
      const left = new Promise((resolve) => {
        signal.addEventListener("abort", () => resolve(Promise.all([...this.bots].map((bot) => bot.leave()))));
      });
      await this.#raid(this.#session);
      this.#session.abort();
      await left;
      this.bots.clear();
      this.#raids++;
    }
  }

  /** Plays in one room, and returns once `session` is aborted. */
  async #raid(session: AbortController): Promise<void> {
    const { plan } = this.#setup;
    const { signal } = session;
    let arrivals = this.#members.filter(({ spectates }) => !spectates).length;
    const allJoined = Promise.withResolvers<void>();
    const party: PartyHooks = {
      bots: this.bots,
      haveAllJoined: () => arrivals === 0,
      onStage: (bot, state) => this.#onStage(bot, state, session),
      onMove: (bot, place) => {
        if (!bot.profile.mischief && this.#isFirstSeen(place)) bot.profile.meter.counts.raidsResumed++;
      },
    };
    const arrive = ({ spectates }: Member): void => {
      if (spectates || --arrivals > 0) return;
      for (const bot of this.bots) bot.readyUp();
      allJoined.resolve();
    };

    const [first, ...others] = this.#members;
    const leader = this.#newBot(first, party);
    if (await leader.join(plan.mix ? "quick" : { create: "private" })) {
      return pause(around(RETRY_MS, this.#random), signal);
    }
    if (signal.aborted) return;
    arrive(first);
    const destination: Destination = { raidId: leader.link.raidId };

    /** A member who is refused or put out tries the same raid again, for as long as there is one. */
    const attend = async (member: Member, seated?: Bot): Promise<void> => {
      for (let attempt = 0; !signal.aborted; attempt++) {
        const bot = attempt === 0 && seated ? seated : this.#newBot(member, party);
        if (bot !== seated) await bot.join(destination);
        if (attempt === 0 && bot !== seated) arrive(member);
        const cause = await bot.ended;
        member.token = bot.link.token || member.token;
        if (cause === "kicked") member.token = undefined;
        if (RAID_IS_OVER.includes(cause) && !member.profile.mischief) session.abort();
        if (signal.aborted) return;
        this.bots.delete(bot);
        await pause(around(RETRY_MS, this.#random), signal);
      }
    };
    const stay = async (): Promise<boolean> => {
      if (plan.staySeconds === 0) return false;
      // Leaving in the middle of a slow join would hide it.
      await allJoined.promise;
      await pause(around(plan.staySeconds * 1000, this.#random), signal);
      const isReplaced = !signal.aborted;
      session.abort();
      return isReplaced;
    };
    const [isReplaced] = await Promise.all([stay(), attend(first, leader), ...others.map((other) => attend(other))]);
    if (isReplaced) for (const member of this.#members) member.token = undefined;
  }

  #newBot(member: Member, party: PartyHooks): Bot {
    const { plan, secrets, bossIds, pactIds } = this.#setup;
    const options: LinkOptions = {
      url: plan.url,
      ...secrets,
      loadTest: plan.mix ? "mixed" : "apart",
      name: member.name,
      token: member.token,
      spectate: member.spectates || undefined,
      weapon: WEAPONS[Math.floor(this.#random() * WEAPONS.length)],
      mode: plan.mode,
      ...(plan.mode !== "daily" && {
        bossId: bossIds[this.#raids % bossIds.length],
        difficulty: plan.difficulty,
        pacts: pactIds,
      }),
      // In a full party the server's bots only keep the seat of a member who is late. A small party stays small.
      bots: plan.mix || this.#members.filter(({ spectates }) => !spectates).length === MAX_FIGHTERS,
    };
    const bot = new Bot(member.profile, party, options);
    this.bots.add(bot);
    return bot;
  }

  #onStage(bot: Bot, state: RoomState, session: AbortController): void {
    if (bot.profile.mischief) return;
    const { counts } = bot.profile.meter;
    if (state.stage === "fighting") {
      if (this.#isFirstSeen(`began ${state.fightId}`)) counts.raidsStarted++;
    } else if (state.stage === "results" && bot.hasFought) {
      if (this.#isFirstSeen(`ended ${state.fightId}`)) {
        counts.raidsFinished++;
        if (state.raid.outcome === Outcome.Victory) counts.raidsWon++;
      }
      setTimeout(() => session.abort(), RESULTS_MS);
    }
  }
}
