import { hash, timingSafeEqual } from "node:crypto";

/** What nodes tell each other in place of a password. It is "" for none. */
export function passwordDigest(password: string): string {
  return password && hash("sha256", `matchblade password ${password.normalize()}`, "base64url");
}

/** Compares in a time that tells nothing about either secret, not even its length. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}
