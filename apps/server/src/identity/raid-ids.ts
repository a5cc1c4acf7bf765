import { randomInt } from "node:crypto";
import { RAID_ID_ALPHABET, RAID_ID_LENGTH } from "@matchblade/protocol";

export function randomBase32(length: number): string {
  return Array.from({ length }, () => RAID_ID_ALPHABET[randomInt(RAID_ID_ALPHABET.length)]).join("");
}

/** Forty random bits: the id is also the invite code, and all that guards a private raid. */
export function newRaidId(): string {
  return randomBase32(RAID_ID_LENGTH);
}
