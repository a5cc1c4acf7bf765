import { lit, rgb } from "../art/colour.ts";
import { GAUGE_COLOURS, GEM_COLOURS, PALETTE, SEAT_COLOURS } from "../art/palette.ts";

/** The palette as numbers, for the brush. */
export const TINT = {
  white: 0xffffff,
  ink: rgb(PALETTE.ink),
  gold: rgb(PALETTE.gold),
  danger: rgb(PALETTE.danger),
  jump: rgb(PALETTE.jump),
  good: rgb(PALETTE.good),
  heart: rgb(PALETTE.heart),
  ward: rgb(PALETTE.ward),
  muted: rgb(PALETTE.muted),
  shards: rgb(GAUGE_COLOURS.shards),
  toughness: rgb(GAUGE_COLOURS.toughness),
  fire: 0xff8a2a,
  flame: 0xffe08a,
  steel: 0xa9c4ff,
  dread: 0xff9a8a,
  dust: 0xb8aec8,
  smoke: 0x4a4060,
  growth: 0xa4e66a,
  summons: 0xc58aff,
} as const;

export const SEAT_TINTS = SEAT_COLOURS.map(rgb);
export const PALE_SEAT_TINTS = SEAT_COLOURS.map((colour) => rgb(lit(colour, 0.45)));
export const GEM_TINTS = GEM_COLOURS.map(rgb);
