import { MAX_WAIT_MS } from "../persistence/results/webhook-posts.ts";
import type { PostRequest } from "./formats.ts";

const MAX_ATTEMPTS = 8;
const ANSWER_WITHIN_MS = 10_000;

export interface SendFailure {
  /** For the log. It never holds the URL. */
  cause: string;
  /** The wait before the next attempt. Absent if there is to be none. */
  retryMs?: number;
}

/** The header gives seconds or a date. */
function retryAfterMs(header: string | null): number {
  return Number(header) * 1000 || Date.parse(header ?? "") - Date.now() || 0;
}

/** The waits are 1 s, 4 s, 16 s and so on, or longer if the receiver asks. */
export function failure(cause: string, attempts: number, askedMs = 0): SendFailure {
  if (attempts >= MAX_ATTEMPTS) return { cause };
  return { cause, retryMs: Math.ceil(Math.min(MAX_WAIT_MS, Math.max(askedMs, 1000 * 4 ** (attempts - 1)))) };
}

/** Makes one attempt, which is number `attempts`. A redirect is not followed, since it would turn the post into a GET. */
export async function send(
  url: string,
  request: PostRequest,
  attempts: number,
  closing: AbortSignal,
): Promise<SendFailure | undefined> {
  const deadline = AbortSignal.timeout(ANSWER_WITHIN_MS);
  try {
    const signal = AbortSignal.any([closing, deadline]);
    const { ok, status, headers, body } = await fetch(url, { ...request, method: "POST", redirect: "manual", signal });
    body?.cancel().catch(() => {});
    if (ok) return undefined;
    const cause = `HTTP ${status}`;
    const mayPass = status >= 500 || status === 408 || status === 429;
    return mayPass ? failure(cause, attempts, retryAfterMs(headers.get("retry-after"))) : { cause };
  } catch (error) {
    const { code = "no connection" } = ((error as Error).cause ?? {}) as { code?: string };
    return failure(deadline.aborted || closing.aborted ? "no answer in time" : code, attempts);
  }
}
