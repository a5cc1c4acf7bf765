/** The queue of webhook posts, which all nodes share. A row names its subject, and holds nothing about any guest. */
import { DAY_MS } from "@matchblade/sim";
import type { WebhookEvent } from "../../settings/table.ts";
import type { Database } from "../database/tables.ts";

export interface Post {
  /** Stands for a webhook, whose URL is a secret. */
  receiver: string;
  type: WebhookEvent;
  /** A raid's code, a result's or a report's id, or a date. */
  subject: string;
}

/** How many posts of a type may wait for one receiver. Anyone can open raids, and these must not hold up the rest. */
const MAX_WAITING: Record<WebhookEvent, number> = {
  "raid.opened": 10,
  "record.set": 100,
  "daily.won": 100,
  "report.filed": 100,
};
/** A node that dies while it sends a post holds it for this long. */
const CLAIM_MS = 30_000;
export const MAX_WAIT_MS = 3_600_000;
/** A finished post is remembered for this long, so that it is not queued again. */
export const REMEMBERED_MS = 7 * DAY_MS;

/** Safe to repeat, on any node. Returns the posts for which there was no room. */
export async function queuePosts({ queries }: Database, posts: Post[], nowMs: number): Promise<Post[]> {
  const refused: Post[] = [];
  for (const [index, post] of posts.entries()) {
    const { waiting } = await queries
      .selectFrom("webhook_posts")
      .select(({ fn }) => fn.countAll<number>().as("waiting"))
      .where("receiver", "=", post.receiver)
      .where("due_ms", "is not", null)
      .where("type", "=", post.type)
      .executeTakeFirstOrThrow();
    if (waiting >= MAX_WAITING[post.type]) refused.push(post);
    else {
      await queries
        .insertInto("webhook_posts")
        .values({ ...post, at_ms: nowMs + index, due_ms: 0, attempts: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
  return refused;
}

/** Takes a receiver's oldest post, unless it is being sent or waits for a retry. So a receiver gets one at a time. */
export async function claimPost(
  { queries }: Database,
  receiver: string,
  nowMs: number,
): Promise<(Post & { attempts: number }) | undefined> {
  const oldest = await queries
    .selectFrom("webhook_posts")
    .select(["type", "subject", "attempts", "due_ms"])
    .where("receiver", "=", receiver)
    .where("due_ms", "is not", null)
    .orderBy("at_ms")
    .limit(1)
    .executeTakeFirst();
  const waitMs = Number(oldest?.due_ms) - nowMs;
  // A much longer wait than any that is given means that the clock has been put back.
  if (!oldest || (waitMs > 0 && waitMs < 2 * MAX_WAIT_MS)) return undefined;
  const { type, subject, attempts } = oldest;
  return queries
    .updateTable("webhook_posts")
    .set({ attempts: attempts + 1, due_ms: nowMs + CLAIM_MS })
    .where(({ and }) => and({ receiver, type, subject, attempts }))
    .returning(["receiver", "type", "subject", "attempts"])
    .executeTakeFirst();
}

/** Sets when a post is tried again, or with null that it is finished. */
export async function settlePost({ queries }: Database, post: Post, dueMs: number | null): Promise<void> {
  const { receiver, type, subject } = post;
  await queries
    .updateTable("webhook_posts")
    .set({ due_ms: dueMs })
    .where(({ and }) => and({ receiver, type, subject }))
    .execute();
}

export async function prunePosts({ queries }: Database, nowMs: number): Promise<void> {
  await queries
    .deleteFrom("webhook_posts")
    .where("at_ms", "<", nowMs - REMEMBERED_MS)
    .execute();
}
