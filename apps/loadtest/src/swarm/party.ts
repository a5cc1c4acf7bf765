import { setTimeout as sleep } from "node:timers/promises";
import type { RoomState } from "@matchblade/protocol";
import type { Destination, LinkOptions } from "@matchblade/protocol/link";
import { MAX_FIGHTERS, Outcome, WEAPONS } from "@matchblade/sim";
import { around, type Chance } from "../network/conditions.ts";
import type { Cause } from "../target/causes.ts";
import type { Secrets } from "../target/survey.ts";
import { Bot, type Character, type Company } from "./bot.ts";
import type { Party } from "./generator.ts";
import { Lookout } from "./lookout.ts";
import type { Plan } from "./plan.ts";

/** After a refusal, as a person would wait before trying again. */
const RETRY_MS = 3000;
/** Long enough for every member to see the results. */
const RESULTS_MS = 1000;
/** Once a bot hears one of these, there is no point in asking for the same raid again. */
const RAID_IS_OVER: readonly (Cause | undefined)[] = ["gone", "closed", "expired", "crashed", "shutDown"];

export interface RaidSetup {
  plan: Plan;
  secrets: Secrets;
  bossIds: string[];
  /** For the benchmark: only the first member of a party decodes patches. */
  sharesEyes?: boolean;
}

export interface Member {
  name: string;
  character: Character;
  spectates: boolean;
  /** Kept between raids, so that it stays one guest. */
  token?: string;
}

/** Whether this is the first time that any bot of the process has seen something, so that a raid counts once. */
export type IsNews = (sighting: string) => boolean;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** Bots that open a raid, play it to its end, leave, and queue again. The first member behaves, and leads. */
export class RaidParty implements Party {
  readonly #setup: RaidSetup;
  readonly #members: Member[];
  readonly #chance: Chance;
  readonly #isNews: IsNews;
  readonly #playing: Promise<void>;
  /** Those in the present raid. */
  readonly bots = new Set<Bot>();
  #raids: number;
  #visit = new AbortController();
  #isOver = false;

  constructor(setup: RaidSetup, index: number, members: Member[], chance: Chance, isNews: IsNews) {
    this.#setup = setup;
    this.#raids = index;
    this.#members = members;
    this.#chance = chance;
    this.#isNews = isNews;
    this.#playing = this.#play();
  }

  cut(): void {
    for (const bot of this.bots) bot.cut();
  }

  leave(): Promise<void> {
    this.#isOver = true;
    this.#visit.abort();
    return this.#playing;
  }

  async #play(): Promise<void> {
    while (!this.#isOver) {
      this.#visit = new AbortController();
      const { signal } = this.#visit;
      const left = new Promise((resolve) => {
        signal.addEventListener("abort", () => resolve(Promise.all([...this.bots].map((bot) => bot.leave()))));
      });
      await this.#raid(this.#visit);
      this.#visit.abort();
      await left;
      this.bots.clear();
      this.#raids++;
    }
  }

  /** Returns when the visit is over. */
  async #raid(visit: AbortController): Promise<void> {
    const { plan } = this.#setup;
    const { signal } = visit;
    let arrivals = this.#members.filter(({ spectates }) => !spectates).length;
    const gathering = Promise.withResolvers<void>();
    const company: Company = {
      lookout: new Lookout(),
      isGathered: () => arrivals === 0,
      sawStage: (bot, state) => this.#sawStage(bot, state, visit),
      sawMove: (bot, place) => {
        if (!bot.character.mischief && this.#isNews(place)) bot.character.meter.counts.raidsResumed++;
      },
    };
    const arrive = ({ spectates }: Member): void => {
      if (spectates || --arrivals > 0) return;
      for (const bot of this.bots) bot.readyUp();
      gathering.resolve();
    };

    const [first, ...others] = this.#members;
    const leader = this.#newBot(first, company);
    if (await leader.join(plan.mix ? "quick" : { create: "private" })) {
      return pause(around(RETRY_MS, this.#chance), signal);
    }
    if (signal.aborted) return;
    arrive(first);
    const destination: Destination = { raidId: leader.link.raidId };

    /** A member who is refused or put out tries the same raid again, for as long as there is one. */
    const attend = async (member: Member, seated?: Bot): Promise<void> => {
      for (let attempt = 0; !signal.aborted; attempt++) {
        const bot = attempt === 0 && seated ? seated : this.#newBot(member, company);
        if (bot !== seated) await bot.join(destination);
        if (attempt === 0 && bot !== seated) arrive(member);
        const cause = await bot.ended;
        member.token = bot.link.token || member.token;
        if (cause === "kicked") member.token = undefined;
        if (RAID_IS_OVER.includes(cause) && !member.character.mischief) visit.abort();
        if (signal.aborted) return;
        this.bots.delete(bot);
        await pause(around(RETRY_MS, this.#chance), signal);
      }
    };
    const stay = async (): Promise<boolean> => {
      if (plan.staySeconds === 0) return false;
      // Leaving in the middle of a slow join would hide it.
      await gathering.promise;
      await pause(around(plan.staySeconds * 1000, this.#chance), signal);
      const isReplaced = !signal.aborted;
      visit.abort();
      return isReplaced;
    };
    const [isReplaced] = await Promise.all([stay(), attend(first, leader), ...others.map((other) => attend(other))]);
    if (isReplaced) for (const member of this.#members) member.token = undefined;
  }

  #newBot(member: Member, company: Company): Bot {
    const { plan, secrets, bossIds } = this.#setup;
    const options: LinkOptions = {
      url: plan.url,
      ...secrets,
      loadTest: plan.mix ? "mixed" : "apart",
      name: member.name,
      token: member.token,
      spectate: member.spectates || undefined,
      weapon: WEAPONS[Math.floor(this.#chance() * WEAPONS.length)],
      bossId: bossIds[this.#raids % bossIds.length],
      difficulty: plan.difficulty,
      // In a full party the server's bots only keep the seat of a member who is late. A small party stays small.
      bots: plan.mix || this.#members.filter(({ spectates }) => !spectates).length === MAX_FIGHTERS,
    };
    const bot = new Bot(member.character, company, options);
    this.bots.add(bot);
    return bot;
  }

  #sawStage(bot: Bot, state: RoomState, visit: AbortController): void {
    if (bot.character.mischief) return;
    const { counts } = bot.character.meter;
    if (state.stage === "fighting") {
      if (this.#isNews(`began ${state.fightId}`)) counts.raidsStarted++;
      const [leader] = this.bots;
      if (this.#setup.sharesEyes && bot !== leader && leader.link.status === "connected") bot.lookThrough(leader);
    } else if (state.stage === "results" && bot.hasFought) {
      if (this.#isNews(`ended ${state.fightId}`)) {
        counts.raidsFinished++;
        if (state.raid.outcome === Outcome.Victory) counts.raidsWon++;
      }
      setTimeout(() => visit.abort(), RESULTS_MS);
    }
  }
}
