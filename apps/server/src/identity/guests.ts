import { createHmac, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { guestIdOf, RaidError, sentence } from "@matchblade/protocol";
import { sameSecret } from "../guards/secrets.ts";

const GUEST_ID = /^[\w-]{16}$/;

interface SecretStore {
  readonly secret: Uint8Array | undefined;
}

/** Signs guest ids, so that a player keeps one identity with no sign-up and the server stores no credential. */
export class Guests {
  private readonly store: SecretStore;

  constructor(store: SecretStore) {
    this.store = store;
  }

  /** With any other secret, a returning guest would be taken for a new one, and their browser would forget them. */
  private get secret(): Uint8Array {
    if (!this.store.secret) throw new RaidError("moving", sentence("waitingForDatabase"));
    return this.store.secret;
  }

  newToken(): string {
    return this.tokenFor(randomBytes(12).toString("base64url"));
  }

  /** The guest's id, if this server signed the token. */
  verify(token: string): string | undefined {
    const guestId = guestIdOf(token);
    return GUEST_ID.test(guestId) && sameSecret(token, this.tokenFor(guestId)) ? guestId : undefined;
  }

  /** The guest whose token a request bears, if any. */
  of({ headers }: IncomingMessage): string | undefined {
    return this.verify(/^bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ?? "");
  }

  required(request: IncomingMessage): string {
    const guestId = this.of(request);
    if (!guestId) throw new RaidError("password", sentence("unknownGuest"));
    return guestId;
  }

  tokenFor(guestId: string): string {
    return `${guestId}.${createHmac("sha256", this.secret).update(`guest:${guestId}`).digest("base64url")}`;
  }
}
