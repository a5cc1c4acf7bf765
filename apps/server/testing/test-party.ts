import type { ClientMessages, RaidChoices, RaidKind } from "@matchblade/protocol";
import { defaultRules, Outcome, TICKS_PER_SECOND } from "@matchblade/sim";
import { RAID_SEED } from "@matchblade/testing";
import { admit, arrive, depart } from "../src/party/admission.ts";
import { choose } from "../src/party/choices.ts";
import { receive } from "../src/party/messages.ts";
import { createParty, type Member, type Party, type PartyEnv } from "../src/party/party.ts";
import { advance, endRaid, sweep } from "../src/party/stages.ts";
import type { Ticket } from "../src/party/ticket.ts";
import { resolveServerSettings } from "../src/settings/index.ts";

interface Options extends RaidChoices {
  kind?: RaidKind;
  server?: object;
}

/** A party on a server that has room for everyone. The test is its clock, and its effects pile up to be read. */
export class TestParty {
  readonly party: Party;
  readonly env: PartyEnv;
  /** The guests who are muted. */
  readonly muted = new Set<string>();
  hasExpired = false;
  private sessions = 0;

  constructor({ kind = "private", server, ...choices }: Options = {}) {
    const settings = {
      server: resolveServerSettings({ countdownSeconds: 0, seed: RAID_SEED, ...server }),
      rules: defaultRules,
    };
    this.env = {
      settings,
      capacity: { draining: false, entryRefusal: () => undefined, count() {} },
      moderation: {
        sanctionOf: (guestId) => (this.muted.has(guestId) ? ({} as never) : undefined),
        renameRefusal: () => undefined,
        chatRefusal: () => undefined,
        mask: (text) => text,
      },
      schedule: undefined as never,
      nowMs: () => (this.party.tick * 1000) / TICKS_PER_SECOND,
    };
    this.party = createParty("RAID", kind, false, defaultRules);
    choose(this.party, this.env, { bots: false, bossId: "practice", ...choices });
  }

  /** Asks for a place, and opens no socket. The guest's name is their id. */
  reserve(guestId: string, options: Partial<Ticket> = {}) {
    const ticket = { guestId, name: guestId, sessionId: `s${++this.sessions}`, address: guestId, limitKey: guestId };
    const usual = { spectate: false, loadTest: false, tab: "", resume: false } as const;
    return admit(this.party, this.env, { ...ticket, ...usual, ...options });
  }

  /** Throws the refusal, if there is one. */
  join(guestId: string, options: Partial<Ticket> = {}): Member {
    const member = this.reserve(guestId, options);
    if (typeof member === "string") throw new Error(member);
    arrive(this.party, this.env, member);
    return member;
  }

  /** Guests P0, P1 and so on. */
  gather(count: number): Member[] {
    return Array.from({ length: count }, (_, seat) => this.join(`P${seat}`));
  }

  fight(count: number): Member[] {
    const players = this.gather(count);
    this.begin();
    return players;
  }

  begin(): void {
    for (const player of this.party.players) if (player) this.send(player, "ready", { ready: true });
    this.tick();
  }

  lose(): void {
    const { raid } = this.party.running!;
    raid.outcome = Outcome.Wiped;
    endRaid(this.party, this.env, raid, "fight", undefined);
  }

  drop(member: Member): void {
    depart(this.party, this.env, member, "connectionLost");
  }

  leave(member: Member): void {
    depart(this.party, this.env, member, "quit");
  }

  /** Returns the text code of the refusal, if there is one. */
  send<Type extends keyof ClientMessages>(from: Member, type: Type, payload: ClientMessages[Type]) {
    const before = this.notices(from, "refused").length;
    receive(this.party, this.env, from, type, payload);
    return this.notices(from, "refused")[before];
  }

  /** The text codes of the notices that the member's present socket was sent. */
  notices({ session }: Member, kind = "party") {
    return this.party.effects.flatMap((effect) => {
      if (effect.kind !== "send" || (effect.to && effect.to !== session)) return [];
      const { type, payload } = effect.message;
      return type === "notice" && payload.kind === kind ? [payload.textCode] : [];
    });
  }

  tick(): void {
    const { party, env } = this;
    party.tick++;
    advance(party, env);
    if (party.tick % TICKS_PER_SECOND === 0 && !sweep(party, env)) this.hasExpired = true;
  }

  pass(seconds: number): void {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) this.tick();
  }
}
