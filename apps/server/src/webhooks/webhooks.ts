import { hash } from "node:crypto";
import type { RaidSummary } from "@matchblade/protocol/records";
import pTimeout from "p-timeout";
import { PeriodicTask } from "../persistence/database/periodic-task.ts";
import { mayBePosted } from "../persistence/results/news.ts";
import type { Post } from "../persistence/results/webhook-posts.ts";
import type { Store } from "../persistence/store/index.ts";
import type { RaidRoom, ServerServices } from "../room/raid-room.ts";
import { dateAt } from "../settings/local-time.ts";
import type { WebhookEvent } from "../settings/table.ts";
import { requestFor, type Webhook } from "./formats.ts";
import { isOpenToAll, newsOf } from "./news.ts";
import { failure, send } from "./send.ts";

/** A node sends each receiver one post a round, which is the rate that Slack allows. */
const ROUND_MS = 1000;
const PRUNE_EVERY_MS = 3_600_000;
/** How many subjects may wait in memory, while the database is away. */
const MAX_UNQUEUED = 1000;
const READ_WITHIN_MS = 10_000;
const CLOSE_GRACE_MS = 3000;

function receiverOf({ url }: Webhook): string {
  return hash("sha256", url, "base64url").slice(0, 16);
}

/** Queues posts for `server.webhooks` in the database, and sends those that are due, whichever node queued them. */
export class Webhooks {
  private readonly store: Store;
  private readonly services: ServerServices;
  private readonly unqueued: Pick<Post, "type" | "subject">[] = [];
  private readonly toldRooms = new WeakSet<RaidRoom>();
  /** The post that is on its way to each receiver. */
  private readonly sending = new Map<string, Promise<void>>();
  private readonly closing = new AbortController();
  private tasks: PeriodicTask[] = [];
  private queueing: PeriodicTask | undefined;
  /** The date on which the day before was last found to be over. */
  private lastTurnover = "";

  constructor(store: Store, services: ServerServices) {
    this.store = store;
    this.services = services;
  }

  start(): void {
    const { store } = this;
    this.queueing = new PeriodicTask(ROUND_MS, async () => {
      this.noticeRooms();
      await this.queue();
      await this.noticeTurnover();
    });
    this.tasks = [
      new PeriodicTask(ROUND_MS, async () => this.sendDue()),
      new PeriodicTask(PRUNE_EVERY_MS, () => store.ask("prunePosts", store.clock.read())),
    ];
  }

  /** Sends nothing more. */
  stop(): void {
    for (const task of [...this.tasks, this.queueing]) task?.stop();
  }

  /** Queues what is left, and gives the posts that are on their way a moment to be answered. */
  async close(): Promise<void> {
    const settled = Promise.all([this.queueing?.runNow(), ...this.sending.values()]);
    await pTimeout(settled, { milliseconds: CLOSE_GRACE_MS, message: false });
    this.closing.abort();
    await pTimeout(settled, { milliseconds: ROUND_MS, message: false });
  }

  tell(type: WebhookEvent, subject: string): void {
    if (this.wanting(type).length === 0 || this.unqueued.length >= MAX_UNQUEUED) return;
    this.unqueued.push({ type, subject });
    // A crash loses whatever is only in memory.
    void this.queueing?.runNow();
  }

  /** Call once a listed result has been stored. */
  tellResult(summary: RaidSummary): void {
    if (mayBePosted(summary)) this.tell("record.set", summary.id);
  }

  private wanting(type: WebhookEvent): Webhook[] {
    return this.services.settings.server.webhooks.filter(({ events }) => events.includes(type));
  }

  private noticeRooms(): void {
    if (this.wanting("raid.opened").length === 0) return;
    for (const room of this.services.rooms.values()) {
      const { leader, raidId } = room.party;
      if (this.toldRooms.has(room) || !leader?.session || leader.ticket.loadTest || !isOpenToAll(room.metadata))
        continue;
      this.toldRooms.add(room);
      this.tell("raid.opened", raidId);
    }
  }

  /** Every node queues the day's post, and again after each restart. The queue keeps one. */
  private async noticeTurnover(): Promise<void> {
    if (this.wanting("daily.won").length === 0) return;
    const today = dateAt(Date.now(), this.services.settings.server.timeZone);
    if (today === this.lastTurnover) return;
    const last = await this.store.ask("lastDaily", today, Date.now());
    if (last && !last.isOver) return;
    if (last) this.tell("daily.won", last.date);
    this.lastTurnover = today;
  }

  private async queue(): Promise<void> {
    const { store, unqueued } = this;
    for (; unqueued.length > 0; unqueued.shift()) {
      const { type, subject } = unqueued[0];
      if (type === "record.set" && !(await store.ask("recordNews", subject))) continue;
      const posts = this.wanting(type).map((webhook) => ({ receiver: receiverOf(webhook), type, subject }));
      const refused = await store.ask("queuePosts", posts, Date.now());
      if (refused.length > 0)
        this.services.log.warn({ type }, "A webhook has too many posts waiting, so it misses this one.");
    }
  }

  private sendDue(): void {
    this.services.settings.server.webhooks.forEach((webhook, index) => {
      const receiver = receiverOf(webhook);
      if (this.sending.has(receiver)) return;
      // If the database fails, the post's claim lapses and it is tried again.
      const sent = this.sendNext(webhook, `server.webhooks[${index}]`).catch(() => {});
      this.sending.set(
        receiver,
        sent.then(() => void this.sending.delete(receiver)),
      );
    });
  }

  private async sendNext(webhook: Webhook, setting: string): Promise<void> {
    const { store } = this;
    const { settings, log } = this.services;
    const post = await store.attempt("claimPost", receiverOf(webhook), Date.now());
    if (!post) return;
    const { type, attempts } = post;
    const isWanted = webhook.events.includes(type);
    const failed = await pTimeout(newsOf(post, store, settings), { milliseconds: READ_WITHIN_MS }).then(
      (news) =>
        news && isWanted
          ? send(webhook.url, requestFor(webhook, post, news, settings.server), attempts, this.closing.signal)
          : undefined,
      () => failure("the database or Redis is not answering", attempts),
    );
    if (failed) {
      const outcome = failed.retryMs ? "It will be tried again." : "It is given up.";
      log.warn({ webhook: setting, type, attempts, cause: failed.cause }, `A webhook's post failed. ${outcome}`);
    }
    await store.attempt("settlePost", post, failed?.retryMs ? Date.now() + failed.retryMs : null);
  }
}
