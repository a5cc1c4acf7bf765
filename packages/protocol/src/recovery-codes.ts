/** A recovery code opens a guest's profile in another browser. */
import { parseBase32 } from "./joining.ts";

/** A code has this many characters of Crockford's base 32, which is 100 random bits. */
export const RECOVERY_CODE_LENGTH = 20;
/** The limit on a profile's choices, as JSON. */
export const MAX_CHOICES_BYTES = 4096;

/** What a client wants to find again in another browser. The server reads only `name`. */
export type ProfileChoices = Record<string, unknown>;

/** `POST api/me/recovery`. The server cannot give the code a second time. */
export interface RecoveryCode {
  code: string;
  madeAtMs: number;
  /** The caller uses it from now on. Replacing a code revokes all the guest's earlier tokens. */
  token: string;
}

/** `GET api/me/recovery`. */
export interface RecoveryStatus {
  /** Null while the guest has no code. */
  madeAtMs: number | null;
}

/** `POST api/recover`. */
export interface RecoveredProfile extends RecoveryCode {
  name: string;
  choices: ProfileChoices;
  raids: number;
  /** How many raids another guest has played, if their token came with the request. Otherwise 0. */
  displacedRaids: number;
}

/** Writes a code in groups of four, which are easier to copy by hand. */
export function formatRecoveryCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, "$&-");
}

/** Reads a code as an invite code is read, or takes it from a whole link, even one within a sentence. */
export function parseRecoveryCode(typed: string): string | undefined {
  const plain = typed.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const rest = plain.split(/\/recover\//i).at(-1) ?? "";
  return [rest, rest.trim().split(/[\s?&]/)[0]]
    .map((text) => parseBase32(text.replace(/[\p{P}\p{Cf}<>`]/gu, ""), RECOVERY_CODE_LENGTH))
    .find(Boolean);
}
