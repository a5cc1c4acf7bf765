import { hash } from "node:crypto";
import { randomLcg } from "d3-random";
import type { Chance } from "../network/conditions.ts";

/** The parts are hashed, because neighbouring seeds would otherwise begin with neighbouring numbers. */
export function seededChance(...parts: number[]): Chance {
  return randomLcg(hash("sha256", parts.join(), "buffer").readUInt32LE() / 2 ** 32);
}
