import { hostname } from "node:os";
import { matchMaker } from "@colyseus/core";
import type { Sentence } from "@matchblade/protocol";
import { Router } from "express";
import type { Logger } from "pino";
import manifest from "../../../../package.json" with { type: "json" };
import { adminRoutes } from "../admin/routes.ts";
import { Fleet, type NodeStatus } from "../operations/fleet.ts";
import { Metrics } from "../operations/metrics.ts";
import { metricsRoute } from "../operations/metrics-route.ts";
import { sampleLoad } from "../operations/samples.ts";
import { type Outcome, operatorSentence, outcomeOf } from "../operations/sentences.ts";
import { type KeptToken, keptAdminToken } from "../operations/tokens.ts";
import { boardsInNewSeason } from "../persistence/results/season-changes.ts";
import { type RaidServer, startServer } from "../server.ts";
import {
  creditLine,
  type LiveSettings,
  loadInThread,
  type Reloaded,
  type Sources,
  writeLastGoodPacks,
} from "../settings/index.ts";

/** How long an idle server waits before closing, so that the reply to a drain request can be sent. */
const ANSWER_MS = 250;
const DIFFERENCES = {
  version: "versionDiffers",
  password: "passwordDiffers",
  members: "membersDiffer",
  rules: "rulesDiffer",
} as const;

export interface DedicatedOptions {
  settings: LiveSettings;
  /** Where a reload reads the settings from. */
  sources(): Sources;
  log: Logger;
  /** The folders of the built game and the built admin page. */
  clientDir: string;
  adminDir: string;
}

/** The game server, plus the admin page, metrics, reloads and draining. */
export class DedicatedServer {
  readonly #settings: LiveSettings;
  readonly #sources: () => Sources;
  readonly #log: Logger;
  readonly #startedMs = Date.now();
  readonly #closed = Promise.withResolvers<void>();
  #server!: RaidServer;
  #fleet!: Fleet;
  #keptToken?: KeptToken;
  #stopSampling?: () => void;
  #stage: "serving" | "draining" | "closing" = "serving";
  #lastReload: Promise<unknown> = Promise.resolve();
  #nextReload: Promise<Outcome> | undefined;
  /** The log's lines about the installed packs. */
  #packLines: string[] = [];

  private constructor({ settings, sources, log }: DedicatedOptions) {
    this.#sources = sources;
    this.#settings = settings;
    this.#log = log;
  }

  static async start(options: DedicatedOptions): Promise<DedicatedServer> {
    const dedicated = new DedicatedServer(options);
    await dedicated.#open(options);
    return dedicated;
  }

  get port(): number {
    return this.#server.port;
  }

  get isServing(): boolean {
    return this.#stage === "serving";
  }

  /** Settles when the server has closed, whoever asked it to. */
  get closed(): Promise<void> {
    return this.#closed.promise;
  }

  /** The admin token that the server generated, or undefined if the host has set one. */
  get keptToken(): KeptToken | undefined {
    if (this.#settings.server.adminToken) return undefined;
    this.#keptToken ??= keptAdminToken(this.#settings.server.dataDir);
    return this.#keptToken;
  }

  /** Reloads run one at a time. Those that are asked for during one share the next. */
  reload(): Promise<Outcome> {
    this.#nextReload ??= this.#lastReload.then(() => {
      this.#nextReload = undefined;
      return this.#reloadNow();
    });
    this.#lastReload = this.#nextReload;
    return this.#nextReload;
  }

  async #reloadNow(): Promise<Outcome> {
    try {
      const { loaded, advice } = await loadInThread(this.#sources(), this.#settings.packCopies);
      const { server, rules } = this.#settings;
      const reloaded = this.#settings.reload(loaded, advice);
      this.#log.level = this.#settings.server.log.level;
      for (const warning of reloaded.warnings) this.#log.warn(warning);
      await this.#keepPacks();
      if (reloaded.changed.length > 0)
        for (const room of this.#server.services.rooms.values()) room.tell("reloaded", {});
      const changes = describeReload(reloaded);
      const boards =
        reloaded.changed.length > 0 ? (await boardsInNewSeason({ server, rules }, this.#settings)).join(", ") : "";
      const done = boards ? operatorSentence("reloadedInNewSeason", { reloaded: changes.text, boards }) : changes;
      this.#log[reloaded.needRestart.length > 0 ? "warn" : "info"](done.text);
      // A warning may say that an event is left out, and one who reloads from the admin page sees no log.
      const warnings = reloaded.warnings.join("\n");
      const said = warnings ? operatorSentence("reloadedWithWarnings", { reloaded: done.text, warnings }) : done;
      const problems = this.#settings.packProblems.join("\n");
      if (problems)
        return outcomeOf(false, operatorSentence("reloadedWithoutPacks", { reloaded: said.text, problems }));
      return outcomeOf(true, said);
    } catch (error) {
      const said = operatorSentence("reloadRefused", { problems: (error as Error).message });
      this.#log.error(said.text);
      return outcomeOf(false, said);
    }
  }

  /** Takes no new raids, gives the running ones until the deadline, and closes. */
  drain(lingerMs = 0): Outcome {
    if (!this.isServing) return outcomeOf(true, operatorSentence("alreadyDraining"));
    this.#stage = "draining";
    const { drainSeconds } = this.#settings.server;
    const { fights } = this.#server.load();
    const code = fights === 0 ? "drainingNoFight" : fights === 1 ? "drainingOneFight" : "drainingFights";
    const said = operatorSentence(code, { fights, seconds: drainSeconds });
    this.#log.info(said.text);
    const drained = this.#server
      .drain(drainSeconds * 1000)
      .catch((err) => this.#log.error({ err }, "The drain failed"));
    void drained.then(() => setTimeout(() => void this.close(), lingerMs));
    return outcomeOf(true, said);
  }

  /** Checkpoints the running raids and closes. */
  close(): Promise<void> {
    if (this.#stage !== "closing") {
      this.#stage = "closing";
      this.#stopSampling?.();
      this.#closed.resolve(this.#server.close());
    }
    return this.closed;
  }

  async #open({ settings, log, clientDir, adminDir }: DedicatedOptions): Promise<void> {
    const metrics = new Metrics();
    const opened = Promise.withResolvers<Fleet>();
    const token = (): string => this.keptToken?.token ?? settings.server.adminToken;
    const routes = (server: RaidServer): Router =>
      Router()
        .get("/metrics", metricsRoute(server, settings, metrics))
        .use("/admin", adminRoutes({ server, settings, log, adminDir, token, fleet: opened.promise }));
    this.#server = await startServer({ settings, hostSettings: settings, log, clientDir, metrics, routes });
    metrics.watch(this.#server);
    await this.#keepPacks();
    this.#server.callers.onProxyFault = (address, fault) => log.warn(operatorSentence(fault, { address }).text);
    this.#server.callers.onBareTunnel = (origin) => log.warn(operatorSentence("bareTunnel", { origin }).text);
    this.#fleet = new Fleet(matchMaker.presence, matchMaker.processId, async (order) =>
      order === "reload" ? this.reload() : this.drain(ANSWER_MS),
    );
    this.#fleet.listen().catch((err) => log.warn({ err }, "The admin page cannot receive from the other nodes"));
    this.#stopSampling = sampleLoad(this.#server, metrics, (sample) => this.#fleet.report(this.#status(), sample));
    opened.resolve(this.#fleet);
  }

  async #keepPacks(): Promise<void> {
    const lines = this.#settings.packs.map(({ folder, credits }) => `Installed ${folder}. ${creditLine(credits)}`);
    for (const line of lines) if (!this.#packLines.includes(line)) this.#log.info(line);
    this.#packLines = lines;
    try {
      await writeLastGoodPacks(this.#settings);
    } catch (err) {
      this.#log.warn({ err }, "Could not keep a copy of the installed packs in the data folder");
    }
  }

  #status(): NodeStatus {
    const storage = this.#server.store.health();
    const { cluster } = this.#server;
    const redis = cluster.health();
    const { problem: unreachable } = cluster.reach();
    const problems = [
      !storage.ok &&
        operatorSentence("storageFailing", { pendingWrites: storage.pendingWrites, cause: storage.problem ?? "" }),
      ...storage.damaged.slice(-1).map((file) => operatorSentence("databaseSetAside", { file })),
      storage.backupProblem !== undefined && operatorSentence("backupFailing", { cause: storage.backupProblem }),
      !redis.ok && operatorSentence("redisAway", { cause: redis.problem ?? "" }),
      unreachable !== undefined && operatorSentence("nodeUnreachable", { cause: unreachable }),
      ...cluster.differences().map((part) => operatorSentence(DIFFERENCES[part])),
      ...[...this.#server.callers.proxyFaults()].map(([address, fault]) => operatorSentence(fault, { address })),
    ].filter((problem) => problem !== false);
    return {
      id: matchMaker.processId,
      name: this.#settings.server.cluster.nodeName || `${hostname()}:${this.port}`,
      version: manifest.version,
      startedMs: this.#startedMs,
      draining: this.#server.draining,
      overloaded: this.#server.load().overloaded,
      problems: problems.map(({ text }) => text),
      problemCodes: problems.map(({ textCode, values }) => ({ textCode, values })),
    };
  }
}

function describeReload({ changed, needRestart }: Reloaded): Sentence {
  const values = { changed: changed.join(", "), needRestart: needRestart.join(", ") };
  if (changed.length > 0) return operatorSentence(needRestart.length > 0 ? "reloadedInPart" : "reloaded", values);
  return needRestart.length > 0
    ? operatorSentence("reloadNeedsRestart", values)
    : operatorSentence("reloadedUnchanged");
}
