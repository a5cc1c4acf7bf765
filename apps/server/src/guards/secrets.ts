import { hash, timingSafeEqual } from "node:crypto";

/** Compares in a time that tells nothing about either secret, not even its length. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}
