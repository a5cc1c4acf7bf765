import { hash } from "node:crypto";
import { randomLcg } from "d3-random";
import type { Random } from "../network/conditions.ts";

/** The parts are hashed, because neighbouring seeds would otherwise begin with neighbouring numbers. */
export function seededRandom(...parts: number[]): Random {
  return randomLcg(hash("sha256", parts.join(), "buffer").readUInt32LE() / 2 ** 32);
}
