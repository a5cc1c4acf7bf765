import { type JoinOptions, PROTOCOL_VERSION, type ServerMessage, takeVerdict } from "@matchblade/protocol";
import { type Destination, joinRaid, type LinkOptions, type RaidLink } from "@matchblade/protocol/link";
import { type RaidEvent, resolveRules } from "@matchblade/sim";
import { RAID_SEED, tempFolder, waitFor } from "@matchblade/testing";
import { pino } from "pino";
import { afterAll, afterEach, beforeAll } from "vitest";
import type { RaidRoom } from "../src/room/raid-room.ts";
import { type RaidServer, startServer } from "../src/server.ts";
import { resolveServerSettings } from "../src/settings/index.ts";

export interface Player {
  link: RaidLink;
  messages: ServerMessage[];
  events: RaidEvent[];
  drops: string[];
  verdicts: boolean[];
  ended?: string;
}

export interface Changes {
  server?: Record<string, unknown>;
  rules?: unknown;
}

/** The real server in this process, on loopback, with its log and refusals at hand. */
export class TestServer {
  server!: RaidServer;
  readonly settings: { server: any; rules: any } = {
    server: undefined,
    rules: undefined,
  };
  /** Warnings and errors. */
  readonly logs: any[] = [];
  /** The log's lines about guests. */
  readonly events: any[] = [];
  readonly refusals: string[] = [];
  readonly lateness: number[] = [];
  readonly dataDir = tempFolder();
  clientDir: string | undefined;
  private links: RaidLink[] = [];
  private port = 0;
  private readonly base: Changes;

  constructor(base: Changes = {}) {
    this.base = base;
    this.set({});
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** As a reload would. */
  set({ server, rules }: Changes) {
    const quick = {
      host: "127.0.0.1",
      port: this.port,
      dataDir: this.dataDir,
      countdownSeconds: 0,
      overloadPercent: 100,
      seed: RAID_SEED,
    };
    this.settings.server = resolveServerSettings({ ...quick, ...this.base.server, ...server });
    const changes = rules ?? this.base.rules ?? {};
    this.settings.rules = resolveRules(changes);
  }

  /** A second start uses the same port and data. */
  async start() {
    this.settings.server = { ...this.settings.server, port: this.port };
    this.server = await startServer({
      settings: this.settings,
      clientDir: this.clientDir,
      log: pino({}, { write: (line) => this.keep(JSON.parse(line)) }),
      metrics: {
        tick: (_, lateness) => void this.lateness.push(lateness),
        refused: (cause) => void this.refusals.push(cause),
      },
    });
    this.port = this.server.port;
    // The thread that answers requests starts at the first one, which on a slow machine would miss its deadline.
    const { store } = this.server;
    if (store.secret) await store.ask("raidSummary", "").catch(() => {});
  }

  private keep(line) {
    if (line.event) this.events.push(line);
    else if (line.level >= pino.levels.values.warn) this.logs.push(line);
  }

  async join(destination: Destination, options: Partial<LinkOptions> = {}): Promise<Player> {
    const player = { messages: [], events: [], drops: [], verdicts: [] } as unknown as Player;
    player.link = await joinRaid(destination, {
      url: this.url,
      ...options,
      onPatch(link, events) {
        player.events.push(...events);
        const verdict = takeVerdict(link.state);
        if (verdict !== undefined) player.verdicts.push(verdict);
        options.onPatch?.(link, events);
      },
      onMessage: (_, message) => void player.messages.push(message),
      onDrop: (_, reason) => void player.drops.push(reason),
      onEnd(_, error) {
        player.ended = error.reason;
      },
    });
    this.links.push(player.link);
    return player;
  }

  /** A private raid, with its players in seat order. */
  async lobby(size: number, options: Partial<LinkOptions> = {}): Promise<Player[]> {
    const players = [
      await this.join({ create: "private" }, { name: "P0", bots: false, bossId: "practice", ...options }),
    ];
    const { raidId } = players[0].link;
    while (players.length < size) players.push(await this.join({ raidId }, { name: `P${players.length}`, ...options }));
    return players;
  }

  async fight(size: number, options: Partial<LinkOptions> = {}): Promise<Player[]> {
    const players = await this.lobby(size, options);
    await begin(players);
    return players;
  }

  roomOf({ link }: Player): RaidRoom {
    return this.server.services.rooms.get(link.room.roomId)!;
  }

  raidOf(player: Player) {
    return this.roomOf(player).party.running!.raid;
  }

  /** A matchmaking request with no socket after it. */
  async reserve(path: string, options: Partial<JoinOptions> = {}, headers: Record<string, string> = {}) {
    const response = await fetch(`${this.url}matchmake/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ version: PROTOCOL_VERSION, ...options }),
    });
    return (await response.json()) as any;
  }

  clear() {
    for (const link of this.links.splice(0)) link.abandon();
    for (const room of [...this.server.services.rooms.values()]) room.close("closed");
    this.set({});
    this.logs.length = 0;
    this.events.length = 0;
    this.refusals.length = 0;
  }
}

export async function begin(players: Player[]) {
  for (const { link } of players) link.send("ready", { ready: true });
  await waitFor("the fight", () => players.every(({ link }) => link.state.stage === "fighting"));
}

export async function ticksPass({ link }: Player, ticks: number) {
  const until = link.state.tick + ticks;
  await waitFor(`${ticks} ticks`, () => link.state.tick >= until);
}

/** One server for a test file. Unless the tests run side by side, each starts with no raids and the base settings. */
export function useServer(base: Changes = {}, { shared = false } = {}): TestServer {
  const site = new TestServer(base);
  beforeAll(() => site.start());
  if (!shared) afterEach(() => site.clear());
  afterAll(async () => {
    site.clear();
    await site.server.close();
  });
  return site;
}
