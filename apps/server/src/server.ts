import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { ROOM_NAME, sentence } from "@matchblade/protocol";
import express, { type Router } from "express";
import pTimeout from "p-timeout";
import type { Logger } from "pino";
import { joinCluster } from "./cluster/index.ts";
import { type Caller, Callers } from "./guards/callers.ts";
import { Capacity } from "./guards/capacity.ts";
import { Rates } from "./guards/rates.ts";
import { apiRoutes, healthRoutes } from "./http/api.ts";
import { gate } from "./http/gate.ts";
import { invitationRoute } from "./http/invitation-route.ts";
import { correctsEnglish, languageRoutes } from "./http/language-routes.ts";
import { linkRoutes } from "./http/link-routes.ts";
import { createHttpServer, listen } from "./http/listen.ts";
import {
  allowOrigin,
  answerFailure,
  checkAddressing,
  checkCaller,
  checkOrigin,
  securityHeaders,
} from "./http/middleware.ts";
import { explainMissingUpgrade, explainOtherProtocols } from "./http/misconfiguration.ts";
import { pageRoutes } from "./http/pages.ts";
import { personalDataRoutes } from "./http/personal-data-routes.ts";
import { pictureRoute } from "./http/picture-route.ts";
import { sendSentence } from "./http/plain-text.ts";
import { recordRoutes } from "./http/record-routes.ts";
import { recoveryCodeRoutes } from "./http/recovery-code-routes.ts";
import { limitHttpSockets } from "./http/sockets.ts";
import { Guests } from "./identity/guests.ts";
import { Raids } from "./matchmaking/raids.ts";
import { matchmakingRoutes } from "./matchmaking/routes.ts";
import { Moderation } from "./moderation/moderation.ts";
import { requireRoom } from "./party/saved-party.ts";
import { PeriodicTask } from "./persistence/database/periodic-task.ts";
import { Recovery } from "./persistence/recovery/index.ts";
import { Schedule } from "./persistence/results/schedule.ts";
import { GuestHistory } from "./persistence/store/guest-history.ts";
import { openStore, type Store, type StoreOptions } from "./persistence/store/index.ts";
import { keepStoringPictures } from "./persistence/store/picture-keeper.ts";
import { censusOf } from "./room/census.ts";
import { unlistRoom } from "./room/colyseus/matchmaker.ts";
import { EventLog } from "./room/event-log.ts";
import { GuestSeats } from "./room/guest-seats.ts";
import { type MetricsSink, Totals } from "./room/metrics.ts";
import type { ServerServices } from "./room/raid-room.ts";
import type { Settings } from "./room/services.ts";
import { startColyseus } from "./room/start.ts";
import { Ticker } from "./room/ticker.ts";
import { Webhooks } from "./webhooks/webhooks.ts";

const ENFORCE_EVERY_MS = 2000;
const COUNT_FIGHTS_EVERY_MS = 60_000;
const DRAIN_CHECK_MS = 100;
/** How long a closing server waits for its last frames and replies to be sent. */
const CLOSE_GRACE_MS = 500;

export interface ServerOptions {
  settings: Settings;
  hostSettings?: StoreOptions["hostSettings"];
  log: Logger;
  /** The folder of the built client. */
  clientDir?: string;
  metrics?: MetricsSink;
  /** Extra routes, mounted after the guards and before the client's files. */
  routes?: (server: RaidServer) => Router;
}

export interface ServerLoad {
  raids: number;
  fights: number;
  /** The players who are connected now. */
  players: number;
  spectators: number;
  /** How busy the event loop is, from 0 to 1. */
  utilisation: number;
  overloaded: boolean;
}

/** Starts a server, and resolves once it is listening. A process can run only one at a time. */
export async function startServer(options: ServerOptions): Promise<RaidServer> {
  const { settings, hostSettings, log } = options;
  const server = new RaidServer(options, await openStore({ settings: settings.server, hostSettings, log }));
  try {
    await server.start();
  } catch (error) {
    await server.close();
    throw error;
  }
  return server;
}

export class RaidServer {
  port = 0;
  cluster!: Awaited<ReturnType<typeof joinCluster>>;
  readonly store: Store;
  readonly recovery: Recovery;
  readonly totals = new Totals();
  readonly raids: Raids;
  readonly guests: Guests;
  /** Each guest's recent joins, drops and fights. */
  readonly events: GuestHistory;
  readonly callers: Callers;
  readonly services: ServerServices;
  /** The limit on wrong tokens from one address. */
  readonly guesses = {
    allow: (request: IncomingMessage): Promise<boolean> => this.rates.wrongTokens.hasRoom(this.guesserOf(request)),
    wrong: async (request: IncomingMessage): Promise<void> =>
      void (await this.rates.wrongTokens.take(this.guesserOf(request))),
  };

  private readonly options: ServerOptions;
  private readonly http = createHttpServer();
  private readonly rates: Rates;
  private readonly webhooks: Webhooks;
  /** The steps that `close` runs, last one first. */
  private readonly cleanups: (() => unknown)[] = [];
  private closing: Promise<void> | undefined;

  constructor(options: ServerOptions, store: Store) {
    const { settings, log, metrics = { tick() {}, refused() {} } } = options;
    this.options = options;
    this.store = store;
    this.recovery = new Recovery({ store, settings: settings.server, log });
    this.callers = new Callers(settings);
    this.rates = new Rates(settings);
    this.events = new GuestHistory(store);
    this.guests = new Guests(store);
    const { recovery, totals, callers } = this;
    const capacity = new Capacity(settings, () => censusOf(this.services.rooms.values()));
    const moderation = new Moderation(store, settings);
    const events = new EventLog(log, {
      add: (event) => void (this.guests.statusOf(event.guestId).isErased || this.events.add(event)),
    });
    this.services = {
      moderation,
      nowMs: () => Date.now(),
      colourOf: (guestId: string) => store.ask("colourOf", guestId),
      storeName: (guestId: string, name: string) => store.seeGuest(guestId, name),
      settings,
      log,
      metrics,
      totals,
      events,
      callers,
      recovery,
      capacity,
      seats: new GuestSeats(Boolean(settings.server.cluster.redisUrl)),
      schedule: new Schedule(store, settings),
      ticker: new Ticker(),
      rooms: new Map(),
    };
    this.raids = new Raids(this.services, store.bans, this.guests, () => this.cluster.isMembersOnly());
    this.webhooks = new Webhooks(store, this.services);
    recovery.onResult = (summary) => this.webhooks.tellResult(summary);
    moderation.onReport = (id) => this.webhooks.tell("report.filed", id);
    this.cleanups.push(
      () => capacity.load.stop(),
      () => store.close(),
      () => moderation.stop(),
      () => this.events.close(),
      () => events.close(),
      () => this.webhooks.close(),
      () => recovery.close(),
    );
  }

  get draining(): boolean {
    return this.services.capacity.draining;
  }

  async start(): Promise<void> {
    const { services, http, recovery, cleanups } = this;
    const { settings, log, capacity } = services;
    await services.moderation.start();
    const cluster = await joinCluster(services);
    this.cluster = cluster;
    cleanups.unshift(() => cluster.close());
    cleanups.push(keepStoringPictures(this.store, settings));
    cleanups.push(() => this.closeHttp());
    limitHttpSockets(http, this.callers, services, cluster);
    explainOtherProtocols(http, log);
    http.on("request", this.buildApp());
    cleanups.push(await startColyseus(http, services, cluster.serverOptions, (request) => cluster.passOn(request)));
    this.port = await listen(http, settings.server.host, settings.server.port);
    http.on("error", (err) => log.error({ err }, "Could not accept a connection"));
    await cluster.start(this.port);

    const enforcing = setInterval(() => void this.raids.enforce(), ENFORCE_EVERY_MS).unref();
    cleanups.push(
      () => clearInterval(enforcing),
      () => {
        for (const room of services.rooms.values()) room.prepareToMove();
        return recovery.handOver();
      },
    );
    this.webhooks.start();
    const counting = new PeriodicTask(COUNT_FIGHTS_EVERY_MS, async () => {
      await this.store.ask("advanceFightCounts", Date.now());
    });
    cleanups.push(
      () => this.webhooks.stop(),
      () => counting.stop(),
    );
    recovery.adopt({
      canAdopt: () => !capacity.draining && !capacity.overloaded && cluster.reach().ok,
      unlist: (roomId) => void unlistRoom(roomId).catch(() => {}),
      open: async (resumed) => void (await matchMaker.createRoom(ROOM_NAME, { resumed })),
      reopen: async (stored) => void (await matchMaker.createRoom(ROOM_NAME, { stored: requireRoom(stored) })),
    });
  }

  /** Counts this process's raids and players. */
  load(): ServerLoad {
    const { rooms, capacity } = this.services;
    const { overloaded, load } = capacity;
    const sum = { raids: rooms.size, fights: 0, players: 0, spectators: 0, utilisation: load.utilisation, overloaded };
    for (const room of rooms.values()) {
      if (room.party.running) sum.fights++;
      for (const { session, ticket } of room.party.members) {
        if (session) sum[ticket.spectate ? "spectators" : "players"]++;
      }
    }
    return sum;
  }

  /**
   * Stops taking new raids and tells the players, who can still rejoin. It resolves when no
   * fight is left, at the deadline, or at once if another node can take over. Then `close` saves the rest.
   */
  async drain(deadlineMs: number): Promise<void> {
    const { rooms, capacity } = this.services;
    const endMs = performance.now() + deadlineMs;
    if (!capacity.draining) {
      this.stopTakingRaids();
      for (const room of rooms.values()) {
        room.tell("notice", { kind: "draining", ...sentence("shuttingDownSoon") });
        room.party.isChanged = true;
      }
    }
    const peers = [...this.cluster.peers().values()];
    const areOthersCutOff = peers.length > 0 && peers.every(({ isUnreachable }) => isUnreachable);
    if (!areOthersCutOff && (await this.recovery.hasSuccessor())) return;
    const isPlayed = (): boolean => [...rooms.values()].some(({ recording }) => recording.raid);
    while (!this.closing && isPlayed() && performance.now() < endMs) await sleep(DRAIN_CHECK_MS);
  }

  /** Saves the fights and rooms for the next start or another node, and stops. */
  close(): Promise<void> {
    this.closing ??= (async () => {
      this.stopTakingRaids();
      for (const step of this.cleanups.toReversed()) {
        try {
          await step();
        } catch (err) {
          this.services.log.error({ err }, "A part of the server did not stop cleanly");
        }
      }
    })();
    return this.closing;
  }

  private whyNotReady(): string | undefined {
    if (this.draining) return "draining";
    if (!this.cluster.health().ok) return "waiting for Redis";
    return this.store.secret ? undefined : "waiting for the database";
  }

  private stopTakingRaids(): void {
    this.services.capacity.draining = true;
    this.recovery.stopAdopting();
  }

  private guesserOf(request: IncomingMessage): Caller {
    const caller = this.callers.of(request);
    return { ...caller, limitKey: caller.guessKey };
  }

  private buildApp(): express.Express {
    const { services, callers, rates, store, guests, options } = this;
    const { settings, log } = services;
    const app = express().disable("x-powered-by");
    app.use(
      checkAddressing(settings),
      healthRoutes(() => this.whyNotReady()),
      securityHeaders(settings),
      allowOrigin(settings),
      checkCaller(callers, rates),
      checkOrigin(settings),
      gate(this, rates),
    );
    app.use(
      matchmakingRoutes({ services, cluster: this.cluster, callers, rates, guests, store }),
      apiRoutes(services, this.cluster),
    );
    app.use(
      recordRoutes({
        store,
        schedule: services.schedule,
        guestOf: async (token: string) => (await guests.authenticate(token)).guestId,
        log,
        settings,
      }),
    );
    app.use(pictureRoute(settings, store), languageRoutes(settings));
    app.use(personalDataRoutes(this), recoveryCodeRoutes(this), invitationRoute(this, rates));
    if (options.routes) app.use(options.routes(this));
    app.use(
      linkRoutes(this),
      pageRoutes(options.clientDir, services, () => correctsEnglish(settings)),
    );
    app.use(explainMissingUpgrade(services));
    app.use((_request, response) => sendSentence(response.status(404), sentence("notFound")));
    return app.use(answerFailure(services));
  }

  private async closeHttp(): Promise<void> {
    this.cluster.dropPassedSockets();
    const closed = new Promise<void>((resolve) => this.http.close(() => resolve()));
    await pTimeout(closed, { milliseconds: CLOSE_GRACE_MS, fallback: () => undefined });
    this.http.closeAllConnections();
  }
}
