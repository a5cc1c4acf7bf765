/** The player's volume settings, each from 0 to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

/** The arena sets the mood of a raid that it draws; menus set `menu` or `silence`. */
export type Mood = "silence" | "menu" | "phase1" | "phase2" | "phase3" | "staggered" | "enraged";

export type MenuCue = "click" | "ready" | "joined" | "left" | "chat" | "countdown" | "go" | "error" | "star";
