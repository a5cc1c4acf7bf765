import { setTimeout as sleep } from "node:timers/promises";
import { TICKS_PER_SECOND } from "@matchblade/sim";
import { type BotPlayer, gatherParty } from "./bot-player.ts";

const POLL_MS = 250;
const REQUEST_TIMEOUT_MS = 5000;

export function fetchSoon(url: string, headers?: Record<string, string>): Promise<Response> {
  return fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}

/** Two guests who play one raid after another through the cluster's public address, and remember each. */
export class ChaosParty {
  /** Every fight that they saw run for longer than the second that a crash may take back. */
  readonly fights = new Set<string>();
  readonly tokens: (string | undefined)[] = [undefined, undefined];
  /** Anything that a player would have had cause to complain of. */
  readonly complaints: string[] = [];
  readonly stopped: Promise<void>;
  private readonly url: string;
  private readonly bossId: string;
  private readonly everyPlayer: BotPlayer[] = [];
  private stopping = false;
  private abandoned = false;

  constructor(url: string, bossId: string) {
    this.url = url;
    this.bossId = bossId;
    this.stopped = this.playOn();
  }

  get ticksSeen(): number {
    return this.everyPlayer.reduce((total, player) => total + player.ticksSeen, 0) / this.tokens.length;
  }

  get rewinds(): number[] {
    return this.everyPlayer.flatMap((player) => player.rewinds);
  }

  /** After the present raid. */
  stop(): void {
    this.stopping = true;
  }

  abandon(): void {
    this.stopping = true;
    this.abandoned = true;
  }

  private async playOn(): Promise<void> {
    const { url, bossId, tokens } = this;
    while (!this.stopping) {
      const members = tokens.map((token, seat) => ({
        url,
        token,
        bossId,
        difficulty: "easy" as const,
        name: `Bot ${seat}`,
      }));
      // A join may be refused in the middle of a fault. The party then tries again, as people would.
      const players = await gatherParty(members).catch(() => undefined);
      if (!players) {
        await sleep(POLL_MS);
        continue;
      }
      this.everyPlayer.push(...players);
      for (const [seat, { link }] of players.entries()) {
        if (tokens[seat] && tokens[seat] !== link.token) this.complaints.push("a guest lost their identity");
        tokens[seat] = link.token;
      }
      await this.seeThrough(players);
      await Promise.all(players.map(({ link }) => link.leave()));
    }
  }

  private async seeThrough(players: BotPlayer[]): Promise<void> {
    const [leader] = players;
    for (; !this.abandoned; await sleep(POLL_MS)) {
      const { fightId, tick } = leader;
      if (tick > TICKS_PER_SECOND) this.fights.add(fightId);
      const ended = players.find((player) => player.endedBy);
      if (!this.fights.has(fightId)) {
        // A lobby is not stored, so it goes down with its node.
        if (ended) return;
        for (const { link } of players) if (link.state.stage === "lobby") link.send("ready", { ready: true });
      } else if (ended || leader.link.state.stage === "results") {
        const answer = await fetchSoon(`${this.url}/api/raids/${fightId}`).catch(() => undefined);
        if (answer?.ok) return;
        if (ended && answer?.status === 404) {
          this.complaints.push(`the players of ${fightId} were sent away at tick ${tick}: ${ended.endedBy}`);
          return;
        }
      }
    }
  }
}
