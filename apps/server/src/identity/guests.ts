import { createHmac, randomBytes } from "node:crypto";
import { guestIdOf } from "@matchblade/protocol";
import { sameSecret } from "../guards/secrets.ts";

const GUEST_ID = /^[\w-]{16}$/;

/** Signs guest ids, so that a player keeps one identity with no sign-up and the server stores no credential. */
export class Guests {
  private readonly secret: Uint8Array;

  constructor(secret: Uint8Array) {
    this.secret = secret;
  }

  newToken(): string {
    return this.tokenFor(randomBytes(12).toString("base64url"));
  }

  /** The guest's id, if this server signed the token. */
  verify(token: string): string | undefined {
    const guestId = guestIdOf(token);
    return GUEST_ID.test(guestId) && sameSecret(token, this.tokenFor(guestId)) ? guestId : undefined;
  }

  private tokenFor(guestId: string): string {
    return `${guestId}.${createHmac("sha256", this.secret).update(`guest:${guestId}`).digest("base64url")}`;
  }
}
