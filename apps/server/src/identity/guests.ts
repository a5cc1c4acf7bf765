import { createHmac, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { guestIdOf, RaidError, sentence } from "@matchblade/protocol";
import pTimeout from "p-timeout";
import { sameSecret } from "../guards/secrets.ts";
import { type Guest, type GuestStatus, NEVER_REVOKED } from "../persistence/guests/revocations.ts";
import type { Store } from "../persistence/store/store.ts";

const TOKEN = /^[\w-]{16}\.(?:([1-9]\d{0,14})\.)?[\w-]+$/;
const IDS_PER_QUERY = 1000;
const MAX_STATUSES_CACHED = 10_000;
/** How long a join waits for the database before it goes by the cache. */
const LOOKUP_DEADLINE_MS = 1000;

type Statuses = Map<string, GuestStatus>;

export function newGuest(): Guest {
  // A command line would take an id that starts with a hyphen for an option.
  return { guestId: randomBytes(12).toString("base64url").replace(/^-/, "_"), generation: 0 };
}

export function bearerToken({ headers }: IncomingMessage): string {
  return /^bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
}

/**
 * Signs and checks guests' tokens, so that a player keeps one identity with no sign-up. A token is `id.signature`, or
 * `id.generation.signature` once its guest has replaced a recovery code. The database says which tokens are revoked.
 */
export class Guests {
  private readonly store: Pick<Store, "secret" | "ask" | "attempt">;
  /** The statuses that were read last, oldest first. Joins rely on them while the database is away. */
  private readonly cache = new Map<string, GuestStatus>();
  private readonly queuedIds = new Set<string>();
  private nextQuery: Promise<Statuses | undefined> | undefined;
  private lastQuery: Promise<unknown> = Promise.resolve();

  constructor(store: Pick<Store, "secret" | "ask" | "attempt">) {
    this.store = store;
  }

  /** Throws until the database has given the secret. A stand-in secret would turn returning guests into new ones. */
  tokenFor({ guestId, generation }: Guest): string {
    const { secret } = this.store;
    if (!secret) throw new RaidError("moving", sentence("waitingForDatabase"));
    const signed = generation === 0 ? guestId : `${guestId}.${generation}`;
    return `${signed}.${createHmac("sha256", secret).update(`guest:${signed}`).digest("base64url")}`;
  }

  /** The guest that this server signed a token for. The token may since have been revoked. */
  signerOf(token: string): Guest | undefined {
    const match = TOKEN.exec(token);
    if (!match) return undefined;
    const guest = { guestId: guestIdOf(token), generation: Number(match[1] ?? 0) };
    return sameSecret(token, this.tokenFor(guest)) ? guest : undefined;
  }

  /** The guest's status when it was last read. */
  statusOf(guestId: string): GuestStatus {
    return this.cache.get(guestId) ?? NEVER_REVOKED;
  }

  /** Whether a token was revoked when its guest's status was last read. */
  isRevoked({ guestId, generation }: Guest): boolean {
    const status = this.statusOf(guestId);
    return status.isErased || generation < status.generation;
  }

  /** Reads a guest's status from the database, and rejects if that fails. */
  async readStatus(guestId: string): Promise<GuestStatus> {
    this.remember(await this.store.ask("guestStatuses", [guestId]));
    return this.statusOf(guestId);
  }

  /** Reads statuses into the cache, and returns them, if the database answers in time. Calls that come together share one query. */
  async refresh(guestIds: string[]): Promise<Statuses | undefined> {
    if (guestIds.length === 0) return new Map();
    for (const guestId of guestIds) this.queuedIds.add(guestId);
    this.nextQuery ??= this.lastQuery.then(() => this.readQueued()).catch(() => undefined);
    this.lastQuery = this.nextQuery;
    return pTimeout(this.nextQuery, { milliseconds: LOOKUP_DEADLINE_MS, fallback: () => undefined });
  }

  /** Whether this is a member's valid token. While the database is away it goes by the cache, and throws if that cannot say. */
  async isMember(token: string): Promise<boolean> {
    const guest = this.signerOf(token);
    if (!guest) return false;
    const read = await this.refresh([guest.guestId]);
    const { isMember } = read?.get(guest.guestId) ?? this.statusOf(guest.guestId);
    if (!read && isMember === undefined) throw new RaidError("serverError", sentence("recordsUnavailable"));
    return isMember === true && !this.isRevoked(guest);
  }

  /** The guest whose valid token this is. Throws a `RaidError` for any other token, and rejects if the database fails. */
  async authenticate(token: string): Promise<Guest> {
    const guest = this.signerOf(token);
    if (!guest || (await this.readStatus(guest.guestId)).isErased) {
      throw new RaidError("password", sentence("unknownGuest"));
    }
    if (this.isRevoked(guest)) throw new RaidError("signedOut");
    return guest;
  }

  private async readQueued(): Promise<Statuses> {
    const guestIds = [...this.queuedIds];
    this.queuedIds.clear();
    this.nextQuery = undefined;
    const read: Statuses = new Map();
    while (guestIds.length > 0) {
      const some = await this.store.attempt("guestStatuses", guestIds.splice(0, IDS_PER_QUERY));
      this.remember(some);
      for (const [guestId, status] of some) read.set(guestId, status);
    }
    return read;
  }

  private remember(statuses: Statuses): void {
    for (const [guestId, status] of statuses) {
      // Two threads answer, so an older status can arrive after a newer one.
      if (status.generation < this.statusOf(guestId).generation) continue;
      this.cache.delete(guestId);
      this.cache.set(guestId, status);
      const [oldest] = this.cache.keys();
      if (this.cache.size > MAX_STATUSES_CACHED) this.cache.delete(oldest);
    }
  }
}
