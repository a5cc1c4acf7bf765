/** An invitation makes a guest a member of a server. */
import { parseBase32 } from "./joining.ts";

/** A code has this many characters of Crockford's base 32, which is 80 random bits. */
export const INVITATION_CODE_LENGTH = 16;

/** The code is in the fragment, which no server, log or chat app's preview ever receives. */
export function invitationPath(code: string): string {
  return `#/join/${code}`;
}

/** Reads a code, or takes it from a link, even one within a sentence. */
export function findInvitationCode(sent: string): string | undefined {
  return parseBase32(/(?:#|%23)\/join\/([a-z\d]+)/i.exec(sent)?.[1] ?? sent, INVITATION_CODE_LENGTH);
}
