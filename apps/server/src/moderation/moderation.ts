import { hash, randomBytes } from "node:crypto";
import { type Sentence, sentence } from "@matchblade/protocol";
import { DAY_MS } from "@matchblade/sim";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { PeriodicTask } from "../persistence/database/periodic-task.ts";
import type { Announcement, ModerationState, Moderator } from "../persistence/guests/moderation.ts";
import type { Report } from "../persistence/guests/reports.ts";
import type { Sanction } from "../persistence/guests/sanctions.ts";
import type { Store } from "../persistence/store/store.ts";
import type { Settings } from "../settings/index.ts";
import { muteSentence } from "./sanction-sentences.ts";
import { type FilterSettings, WordFilter } from "./word-filter.ts";

const REFRESH_MS = 2000;
const PRUNE_MS = 60_000;
const REPORT_WINDOW_SECONDS = 600;
const REPORTS_PER_GUEST = 5;
const REPORTS_PER_ADDRESS = 20;

/**
 * Decides which names and chat are allowed, from the settings and the sanctions. It answers from memory, so that no
 * join or message waits for the database, and in a cluster it looks for changes every few seconds.
 */
export class Moderation {
  /** Called with the id of each report that this node has stored. */
  onReport: ((id: string) => void) | undefined;

  private readonly store: Store;
  private readonly settings: Pick<Settings, "server">;
  private readonly refresh = new PeriodicTask(REFRESH_MS, () => this.reload());
  private readonly pruning = new PeriodicTask(PRUNE_MS, () => this.prune());
  private readonly reportCounts = new RateLimiterMemory({ points: 1, duration: REPORT_WINDOW_SECONDS });
  private state: ModerationState = { sanctions: [], moderators: [] };
  /** The sanctions, keyed by kind and guest id. */
  private sanctionIndex = new Map<string, Sanction>();
  private isStale = true;
  /** In a cluster, the version of the tables when they were last read. */
  private version = "";
  private filter: { settings: FilterSettings; words: WordFilter } | undefined;

  constructor(store: Store, settings: Pick<Settings, "server">) {
    this.store = store;
    this.settings = settings;
  }

  async start(): Promise<void> {
    await this.refresh.runNow();
    void this.pruning.runNow();
  }

  stop(): void {
    this.refresh.stop();
    this.pruning.stop();
  }

  /** Waits for a write of sanctions, moderators or the announcement, and then reloads this node's copy. */
  async change<Result>(write: Promise<Result>): Promise<Result> {
    try {
      return await write;
    } finally {
      this.isStale = true;
      await this.refresh.runNow();
    }
  }

  get sanctions(): Sanction[] {
    return this.state.sanctions.filter(isInForce);
  }

  sanctionOf(guestId: string, kind: Sanction["kind"]): Sanction | undefined {
    const sanction = this.sanctionIndex.get(`${kind} ${guestId}`);
    return sanction && isInForce(sanction) ? sanction : undefined;
  }

  isSanctioned(guestId: string): boolean {
    return Boolean(this.sanctionOf(guestId, "mute") ?? this.sanctionOf(guestId, "name"));
  }

  get announcement(): Announcement | undefined {
    const { announcement } = this.state;
    return announcement && isInForce(announcement) ? announcement : undefined;
  }

  get moderators(): Omit<Moderator, "tokenHash">[] {
    return this.state.moderators.map(({ name, atMs }) => ({ name, atMs }));
  }

  /** The name of the moderator whose token this is. */
  moderatorWith(token: string): string | undefined {
    const tokenHash = hash("sha256", token);
    return this.state.moderators.find((moderator) => moderator.tokenHash === tokenHash)?.name;
  }

  /** Returns the new token, or nothing if the name is taken. */
  async addModerator(name: string): Promise<string | undefined> {
    const token = randomBytes(24).toString("hex");
    const moderator = { name, tokenHash: hash("sha256", token), atMs: Date.now() };
    return (await this.change(this.store.ask("addModerator", moderator))) ? token : undefined;
  }

  /** Returns the name that a guest joins under. An empty or filtered name is replaced by a neutral one. */
  nameFor(guestId: string, wanted: string): string {
    const fixed = this.sanctionOf(guestId, "name")?.text;
    return fixed ?? (wanted && !this.words.blocks(wanted) ? wanted : neutralName(guestId));
  }

  renameRefusal(guestId: string, wanted: string): Sentence | undefined {
    if (this.sanctionOf(guestId, "name")) return sentence("nameFixed");
    const mute = this.sanctionOf(guestId, "mute");
    if (mute) return muteSentence(mute);
    return this.words.blocks(wanted) ? sentence("nameFiltered") : undefined;
  }

  chatRefusal(guestId: string): Sentence | undefined {
    if (this.settings.server.moderation.chat === "calls") return sentence("callsOnly");
    const mute = this.sanctionOf(guestId, "mute");
    return mute && muteSentence(mute);
  }

  mask(text: string): string {
    return this.words.mask(text);
  }

  /** Files a report, or returns why not. `limitKey` is the reporter's address, or empty if they are exempt. */
  async fileReport(report: Report, limitKey: string): Promise<Sentence | undefined> {
    const isWithin = async (key: string, limit: number): Promise<boolean> =>
      (await this.reportCounts.penalty(key)).consumedPoints <= limit;
    if (!(await isWithin(report.reporter.guestId, REPORTS_PER_GUEST))) return sentence("tooManyReports");
    if (limitKey && !(await isWithin(limitKey, REPORTS_PER_ADDRESS))) return sentence("tooManyReports");
    const isStored = await this.store.ask("addReport", report).catch(() => false);
    if (isStored) this.onReport?.(report.id);
    return isStored ? undefined : sentence("reportNotStored");
  }

  /** Stores the chat that followed a report. If that fails, the report stands without it. */
  extendReport(report: Report): void {
    this.store.ask("updateReport", report).catch(() => {});
  }

  private get words(): WordFilter {
    const settings = this.settings.server.moderation;
    if (this.filter?.settings !== settings) this.filter = { settings, words: new WordFilter(settings) };
    return this.filter.words;
  }

  private async reload(): Promise<void> {
    try {
      const { shared } = this.store;
      const version = shared
        ? await this.store.attempt("versionOfTables", ["sanctions", "moderators", "announcement"])
        : "";
      if (!this.isStale && version === this.version) return;
      this.isStale = false;
      this.version = version;
      this.state = await this.store.attempt("moderationState");
      this.sanctionIndex = new Map(this.state.sanctions.map((each) => [`${each.kind} ${each.guestId}`, each]));
    } catch {
      this.isStale = true;
    }
  }

  private async prune(): Promise<void> {
    const { reportDays } = this.settings.server.moderation;
    const nowMs = this.store.clock.read();
    await this.store.attempt("pruneModeration", Math.round(nowMs - reportDays * DAY_MS), nowMs);
    await this.store.attempt("finishRewrites");
  }
}

export function neutralName(guestId: string): string {
  return `Guest ${guestId.replace(/[\W_]/g, "").slice(0, 4).toUpperCase()}`;
}

function isInForce({ untilMs }: { untilMs?: number }): boolean {
  return untilMs === undefined || untilMs > Date.now();
}
