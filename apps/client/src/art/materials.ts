/** The colours of things that several pictures are made of. */
export const STEEL = "#c3cde0";
export const DARK_STEEL = "#667091";
export const GOLD = "#f7bd3e";
export const LEATHER = "#7d4a32";
export const WOOD = "#a66c3c";
export const SKIN = "#ffcba0";
export const BONE = "#f6ead0";
export const STRAW = "#e8bf5c";
export const LEAF = "#62bd4a";
export const STONE = "#8d87a3";
export const WHITE = "#ffffff";
