import { setTimeout as sleep } from "node:timers/promises";
import type { RoomState } from "@matchblade/protocol";
import type { Destination, LinkOptions } from "@matchblade/protocol/link";
import { MAX_FIGHTERS, Outcome } from "@matchblade/sim";
import type { Meter } from "../measure/tally.ts";
import { around, type Random, stallMs } from "../network/conditions.ts";
import type { Group, Plan } from "../plan/plan.ts";
import type { Cause } from "../target/causes.ts";
import type { Secrets } from "../target/survey.ts";
import { Bot, type BotEvents, type BotProfile } from "./bot.ts";
import type { Party } from "./generator.ts";

/** The wait before a refused bot tries again. */
const RETRY_MS = 3000;
/** A bot that left on purpose, for a cut or for its next raid, counts as missing if it is not back within this time. */
const RETURN_MS = 5000;
/** How long a party stays after a fight, so that every member sees the results. */
const RESULTS_MS = 1000;
/** Once a bot hears one of these, there is no point in asking for the same raid again. */
const RAID_IS_OVER: readonly (Cause | undefined)[] = ["gone", "closed", "expired", "crashed", "shutDown"];

export interface SwarmSetup {
  plan: Plan;
  secrets: Secrets;
  /** The bosses that parties take in turn, unless their group names one. */
  bossIds: string[];
}

type PartySetup = SwarmSetup & { group: Group };

export interface Member {
  readonly name: string;
  readonly profile: BotProfile;
  readonly spectates: boolean;
}

/** What the party remembers of a member from one raid to the next. */
interface MemberState extends Member {
  /** The guest token, so that the server sees the same guest. */
  token?: string;
  /** From this time on the member counts as missing from the server. It is infinite while the member is connected. */
  missingFromMs: number;
}

/** True only the first time that this process is asked about a key, so that a raid counts once and not once for each bot. */
export type IsFirstSeen = (key: string) => boolean;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

function expectReturn(member: MemberState): void {
  const { conditions } = member.profile.network;
  const dueMs = performance.now() + RETURN_MS + 4 * (conditions.delayMs + stallMs(conditions));
  member.missingFromMs = Math.min(member.missingFromMs, dueMs);
}

/** Bots that open a raid, play it to its end, leave, and queue again. The first member opens the room. */
export class BotParty implements Party {
  readonly #setup: PartySetup;
  readonly #members: MemberState[];
  readonly #random: Random;
  readonly #isFirstSeen: IsFirstSeen;
  readonly #playing: Promise<void>;
  /** The members' bots in the current room. */
  readonly bots = new Set<Bot>();
  #raids: number;
  #session = new AbortController();
  #isOver = false;

  constructor(setup: PartySetup, index: number, members: Member[], random: Random, isFirstSeen: IsFirstSeen) {
    this.#setup = setup;
    this.#raids = index;
    this.#members = members.map((member) => ({ ...member, missingFromMs: 0 }));
    this.#random = random;
    this.#isFirstSeen = isFirstSeen;
    this.#playing = this.#play();
  }

  cut(): void {
    for (const bot of this.bots) bot.cut();
  }

  countMissing(): number {
    const nowMs = performance.now();
    return this.#members.filter(({ profile, missingFromMs }) => !profile.mischief && missingFromMs <= nowMs).length;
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
    const { group } = this.#setup;
    const { signal } = session;
    let arrivals = this.#members.filter(({ spectates }) => !spectates).length;
    const allJoined = Promise.withResolvers<void>();
    const arrive = ({ spectates }: Member): void => {
      if (spectates || --arrivals > 0) return;
      for (const bot of this.bots) bot.readyUp();
      allJoined.resolve();
    };

    const [first, ...others] = this.#members;
    const join = async (member: MemberState, destination: Destination): Promise<[Bot, Cause | undefined]> => {
      const bot = this.#addBot(member, session);
      if (arrivals === 0) bot.readyUp();
      expectReturn(member);
      const refusal = await bot.join(destination);
      if (refusal) member.missingFromMs = 0;
      return [bot, refusal];
    };
    const [leader, refusal] = await join(first, group.mix ? "quick" : { create: "private" });
    if (refusal) return pause(around(RETRY_MS, this.#random), signal);
    if (signal.aborted) return;
    arrive(first);
    const destination: Destination = { raidId: leader.link.raidId };

    /** A member who is refused or put out tries the same raid again, for as long as there is one. */
    const attend = async (member: MemberState, seated?: Bot): Promise<void> => {
      for (let attempt = 0; !signal.aborted; attempt++) {
        const [bot] = attempt === 0 && seated ? [seated] : await join(member, destination);
        if (attempt === 0 && bot !== seated) arrive(member);
        const cause = await bot.ended;
        if (cause) member.missingFromMs = 0;
        member.token = bot.link.token || member.token;
        if (cause === "kicked") member.token = undefined;
        if (RAID_IS_OVER.includes(cause) && !member.profile.mischief) session.abort();
        if (signal.aborted) return;
        this.bots.delete(bot);
        this.#chooseLeader();
        await pause(around(RETRY_MS, this.#random), signal);
      }
    };
    const stay = async (): Promise<boolean> => {
      if (group.staySeconds === 0) return false;
      // Wait for every join, since leaving during a slow one would keep it out of the figures.
      await allJoined.promise;
      await pause(around(group.staySeconds * 1000, this.#random), signal);
      const isReplaced = !signal.aborted;
      session.abort();
      return isReplaced;
    };
    const [isReplaced] = await Promise.all([stay(), attend(first, leader), ...others.map((other) => attend(other))]);
    if (isReplaced) for (const member of this.#members) member.token = undefined;
  }

  #addBot(member: MemberState, session: AbortController): Bot {
    const { plan, group, secrets, bossIds } = this.#setup;
    const options: LinkOptions = {
      url: plan.url,
      ...secrets,
      loadTest: group.mix ? "mixed" : "apart",
      name: member.name,
      token: member.token,
      spectate: member.spectates || undefined,
      mode: group.mode,
      ...(group.mode !== "daily" && {
        bossId: group.boss ?? bossIds[this.#raids % bossIds.length],
        difficulty: group.difficulty,
        pacts: group.pacts,
      }),
      // In a full party the server's bots only keep the seat of a member who is late. A small party stays small.
      bots: group.mix || this.#members.filter(({ spectates }) => !spectates).length === MAX_FIGHTERS,
    };
    const { mischief, meter } = member.profile;
    const events: BotEvents = {
      onConnect: () => {
        member.missingFromMs = Number.POSITIVE_INFINITY;
      },
      onDisconnect: (isCut) => {
        if (isCut) expectReturn(member);
        else member.missingFromMs = 0;
      },
      onStage: (state) => {
        if (!mischief) this.#countStage(bot, state, meter, session);
      },
      onMove: (place) => {
        if (!mischief && this.#isFirstSeen(place)) meter.counts.raidsResumed++;
      },
      // All think together while the state is in the processor's cache, but only after every socket has been read.
      onFightPatch: (copy) =>
        setImmediate(() => {
          for (const each of this.bots) each.thinkAhead(copy);
        }),
    };
    const bot = new Bot(member.profile, events, options);
    this.bots.add(bot);
    this.#chooseLeader();
    return bot;
  }

  /** To save CPU, every bot plays from the state that the first one decodes. */
  #chooseLeader(): void {
    const [leader] = this.bots;
    for (const bot of this.bots) bot.follow(leader);
  }

  /** Counts a raid's start or end, and leaves the room after the end. */
  #countStage(bot: Bot, state: RoomState, { counts }: Meter, session: AbortController): void {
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
