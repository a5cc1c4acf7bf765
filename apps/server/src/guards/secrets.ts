import { hash, timingSafeEqual } from "node:crypto";

/** Hashes a password, so that nodes can compare theirs without sending it. An empty password gives "". */
export function passwordDigest(password: string): string {
  return password && hash("sha256", `matchblade password ${password.normalize()}`, "base64url");
}

/** Compares two secrets in constant time, without revealing even their lengths. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}

/** Whether a password is one of those whose digests are given. With none, the server is open and any will do. */
export function isRightPassword(password: string, digests: string[]): boolean {
  return digests.length === 0 || digests.some((digest) => sameSecret(passwordDigest(password), digest));
}
