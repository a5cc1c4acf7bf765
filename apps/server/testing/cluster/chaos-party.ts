import { setTimeout as sleep } from "node:timers/promises";
import { guestIdOf } from "@matchblade/protocol";
import { joinRaid, type LinkOptions } from "@matchblade/protocol/link";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { BotPlayer } from "./bot-player.ts";
import { ChaosDrafts } from "./chaos-drafts.ts";

const POLL_MS = 100;
const REQUEST_TIMEOUT_MS = 20_000;
const RAIDS_PER_ROOM = 4;
const BETWEEN_RAIDS_MS = 500;

export function fetchSoon(url: string, token?: string): Promise<Response> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}

export interface PartyPlan {
  /**
   * The screen that the party stays on for the whole run. Without this it plays raid after raid, and now and then opens
   * a new room.
   */
  restsAt?: "lobby" | "results";
  choices: Partial<LinkOptions>;
  /** A crash may lose a room or a raid that is younger than this. */
  graceSeconds: number;
}

/** Two guests who play together through the public address, and record what the servers must not lose. */
export class ChaosParty {
  readonly plan: PartyPlan;
  readonly codes = new Set<string>();
  /** Every raid that the party saw, and whether it ran for longer than `graceSeconds`. */
  readonly raids = new Map<string, boolean>();
  readonly tokens: (string | undefined)[] = [undefined, undefined];
  /** Everything that went wrong for these players. */
  readonly complaints: string[] = [];
  readonly drafts: ChaosDrafts;
  isStopped = false;
  private readonly url: string;
  private readonly everyPlayer: BotPlayer[] = [];
  private players: BotPlayer[] = [];
  /** What a resting party saw when it came to rest. */
  private rest: { screen: string; removedToken: string } | undefined;
  private stopping = false;
  private abandoned = false;

  constructor(url: string, plan: PartyPlan) {
    this.url = url;
    this.plan = plan;
    this.drafts = new ChaosDrafts(plan.graceSeconds * TICKS_PER_SECOND);
    void this.playOn().catch((error) => this.complaints.push(String(error)));
  }

  get ticksSeen(): number {
    return this.everyPlayer.reduce((total, player) => total + player.ticksSeen, 0) / this.tokens.length;
  }

  get rewinds(): number[] {
    return this.everyPlayer.flatMap((player) => player.rewinds);
  }

  /** Colyseus's id of the process that has its room. */
  get processId(): string {
    return new URL(this.players[0].link.room.connection.url ?? "").pathname.split("/")[1];
  }

  /**
   * Says what is wrong if the party is not connected and in its place. `ticksBefore` is an earlier `ticksSeen`, to
   * check that play goes on.
   */
  trouble(ticksBefore: number): string | undefined {
    const links = this.players.map(({ link }) => link);
    const where = links.map(({ raidId, status, state }) => `${raidId} ${status} ${state.stage}`).join(", ");
    if (!this.plan.restsAt)
      return this.ticksSeen > ticksBefore + TICKS_PER_SECOND ? undefined : `is not playing (${where})`;
    if (!this.rest || !this.isTogether()) return `is not together (${where})`;
    const other = this.screens().find((screen) => screen !== this.rest?.screen);
    return other && `sees ${other} in place of ${this.rest.screen}`;
  }

  /** Whether the guest whom a resting party removed is still kept out. */
  async keepsOut(): Promise<boolean> {
    const joined = joinRaid({ raidId: this.players[0].link.raidId }, { url: this.url, token: this.rest?.removedToken });
    return joined.then(
      (link) => link.leave().then(() => false),
      (error) => error.reason === "kicked",
    );
  }

  /** Stops the party once its present raid has ended. */
  stop(): void {
    this.stopping = true;
  }

  abandon(): void {
    this.stopping = true;
    this.abandoned = true;
    for (const { link } of this.everyPlayer) link.abandon();
  }

  private isTogether(): boolean {
    return this.players.every(
      ({ link }) => link.status === "connected" && link.room.roomId === this.players[0].link.room.roomId,
    );
  }

  private screens(): string[] {
    return this.players.map(({ link }) => {
      const { raidId, stage, leaderSeat, bossId, difficulty, bots, fightId, tick, results, seats } =
        link.state.toJSON();
      const seated = seats.map(({ guestId, name, role }) => [guestId, name, role]);
      return JSON.stringify({ raidId, stage, leaderSeat, bossId, difficulty, bots, fightId, tick, results, seated });
    });
  }

  private async playOn(): Promise<void> {
    while (!this.stopping) {
      // A join may be refused in the middle of a fault. The party then tries again, as people would.
      if (await this.gather().catch(() => sleep(5 * POLL_MS, false))) await this.stayInRoom();
      if (this.rest) return;
      await Promise.all(this.players.splice(0).map(({ link }) => link.leave()));
    }
    this.isStopped = true;
  }

  private async gather(): Promise<boolean> {
    const { url, tokens, players, plan } = this;
    for (const [seat, token] of tokens.entries()) {
      const destination = players[0] ? { raidId: players[0].link.raidId } : ({ create: "private" } as const);
      const player = await BotPlayer.join(destination, {
        url,
        token,
        bots: false,
        name: `Bot ${seat}`,
        ...plan.choices,
      });
      players.push(player);
      this.everyPlayer.push(player);
      tokens[seat] ??= player.link.token;
    }
    this.codes.add(players[0].link.raidId);
    return true;
  }

  private async comeToRest(): Promise<void> {
    const [{ link }] = this.players;
    const removed = await BotPlayer.join({ raidId: link.raidId }, { url: this.url, name: "Removed" });
    link.send("kick", { guestId: guestIdOf(removed.link.token) });
    while (!removed.endedBy && !this.abandoned) await sleep(POLL_MS);
    await sleep(this.plan.graceSeconds * 1000);
    this.rest = { screen: this.screens()[0], removedToken: removed.link.token };
  }

  private async stayInRoom(): Promise<void> {
    const { players, plan, raids } = this;
    const [leader] = players;
    const graceMs = plan.graceSeconds * 1000;
    const ended = new Set<string>();
    let [togetherMs, idleMs] = [0, 0];
    for (; !this.abandoned; await sleep(POLL_MS)) {
      const { fightId, tick } = leader;
      if (fightId) raids.set(fightId, raids.get(fightId) || tick > plan.graceSeconds * TICKS_PER_SECOND);
      if (players.some(({ link }, seat) => link.token !== this.tokens[seat]))
        throw new Error("a guest lost their identity");
      const sentAway = players.find((player) => player.endedBy);
      if (sentAway && togetherMs > graceMs)
        throw new Error(`${leader.link.raidId} sent its party away: ${sentAway.endedBy}`);
      if (sentAway) return;
      if (!this.isTogether()) continue;
      togetherMs += POLL_MS;
      this.drafts.attend(players.map(({ link }) => link));
      const { stage } = leader.link.state;
      idleMs = stage === "lobby" || stage === "results" ? idleMs + POLL_MS : 0;
      if (stage === "results") ended.add(fightId);
      if (stage === plan.restsAt && !this.rest) await this.comeToRest();
      if (this.rest || idleMs < BETWEEN_RAIDS_MS) continue;
      // Leave only once the result is stored. Until then a crash could resume the raid's last moment, with nobody there
      // to finish it.
      if (this.stopping || ended.size >= RAIDS_PER_ROOM) {
        if (stage === "lobby" || (await fetchSoon(`${this.url}/api/raids/${fightId}`).catch(() => undefined))?.ok)
          return;
      } else {
        for (const { link } of players) if (!link.state.seats[link.seat]?.ready) link.send("ready", { ready: true });
      }
    }
  }
}
