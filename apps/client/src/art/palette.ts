/** Lantern light on dusk: inked outlines, warm highlights, violet shadows. The menus use the same colours. */
export const PALETTE = {
  ink: "#150d24",
  night: "#1b1430",
  panel: "#292045",
  panelEdge: "#54467f",
  parchment: "#fff3dc",
  muted: "#c0b3dc",
  gold: "#ffc94a",
  danger: "#ff4d4d",
  /** The colour of attacks that a jump clears. */
  jump: "#ffb62e",
  good: "#7be37b",
  heart: "#ff4f8b",
  guard: "#ffd9a0",
  ward: "#8fe3ff",
} as const;

/** The marks, which ask the party where to stand. None is red or amber, which mean "step out" and "jump". */
export const MARK_COLOURS = { stack: "#46e0f5", spread: "#d98aff", soak: "#fff7c2" } as const;

/** By seat. Each seat also has its own emblem: circle, triangle, square and diamond. */
export const SEAT_COLOURS = ["#3fa4ff", "#ff7a38", "#4fdc8b", "#e879f9"] as const;

/** The colour of each gauge and of the gem that restores it: heart, diamond, shield, flame and star. */
export const GAUGE_COLOURS = {
  health: "#f2546b",
  shards: "#4cc3f0",
  toughness: "#f2b53c",
  soulfire: "#b07cf7",
  form: "#5fd47a",
} as const;

/** The gems' colours, indexed by `Gem`. */
export const GEM_COLOURS = ["#000000", ...Object.values(GAUGE_COLOURS), "#d9d4e6"] as const;
