import type { Sound } from "../sound/index.ts";
import type { Arena } from "./frame.ts";
import { RaidArena } from "./raid-arena.ts";
import type { ArenaMechanic } from "./scene.ts";
import { Surface } from "./surface.ts";

export type * from "./frame.ts";
export { NoWebGlError } from "./surface.ts";

/** Fills `host`, which must be positioned, with a canvas. Rejects with `NoWebGlError` where WebGL cannot start. */
export async function createArena(
  host: HTMLElement,
  mechanics: readonly ArenaMechanic[],
  sound?: Sound,
): Promise<Arena> {
  return new RaidArena(await Surface.create(host), mechanics, sound);
}
