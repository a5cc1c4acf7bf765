import { hash, timingSafeEqual } from "node:crypto";

/** What nodes tell each other in place of a password. It is "" for none. */
export function passwordDigest(password: string): string {
  return password && hash("sha256", `matchblade password ${password.normalize()}`, "base64url");
}

/** Compares in a time that tells nothing about either secret, not even its length. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}

/** Whether a password is one of those whose digests are given. With none, the server is open and any will do. */
export function isRightPassword(password: string, digests: string[]): boolean {
  return digests.length === 0 || digests.some((digest) => sameSecret(passwordDigest(password), digest));
}
