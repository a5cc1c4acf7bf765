import type { RaidEvent, RaidView, Rules } from "@matchblade/sim";

export interface ScreenPoint {
  x: number;
  y: number;
}

/** A place on the floor, in blocks. It may lie off the board. */
export interface FloorPoint {
  x: number;
  z: number;
}

export interface TilePair {
  from: number;
  to: number;
}

/** CSS pixels at each edge that the HUD covers. The board fits between them; scenery runs on beneath them. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface ArenaSettings {
  /** No shaking, drifting scenery or idle bobbing, and few particles. */
  reducedMotion: boolean;
  /** Nothing blinks or turns white. */
  noFlash: boolean;
  hitboxes: boolean;
}

/** The fighter that this player controls, ahead of the snapshots. */
export interface LocalFighter {
  seat: number;
  /** The predicted and smoothed position, in blocks. */
  x: number;
  y: number;
  z: number;
  /** The direction of aim, from 0 to 256. It may have a fraction. */
  aim: number;
  /** How far the held throw has charged, from 0 to 1. Absent while none is held. */
  charge?: number | undefined;
  /** They swap with a finger, so the camera comes closer for them if the gems are small. */
  byTouch?: boolean;
}

export interface GemDrag {
  from: number;
  /** The neighbour that the drag points at, or `NO_TILE`. */
  to: number;
}

export interface LobAim {
  tile: number;
  allowed: boolean;
  /** What the bomb would take from the heart if the boss stayed where it is. */
  heartDamage: number;
}

/** What the player is pointing at or being shown. Leave out whatever does not apply. */
export interface ArenaMarks {
  /** The gem under the mouse, or under a gamepad's cursor. */
  hoverTile?: number | undefined;
  drag?: GemDrag | undefined;
  /** A swap to suggest to an idle player. Its gems wiggle. */
  hint?: TilePair | undefined;
  lob?: LobAim | undefined;
  /** Where the coach sends the player. */
  beacon?: FloorPoint | undefined;
}

/** The arena reads a frame during `draw` and keeps no part of it, so every object may be reused. */
export interface ArenaFrame {
  /** The time on any steady clock. Animations follow it, so a replay can pause them or speed them up. */
  nowMs: number;
  /** The snapshot before `current`, used only for positions. It may be the same object. */
  previous: RaidView;
  current: RaidView;
  /** 0 shows the positions of `previous`, 1 those of `current`. */
  blend: number;
  rules: Rules;
  /** The players' names, by seat. An empty name shows no tag. */
  names: readonly string[];
  /** By seat, the earned colour that each player wears, or empty. */
  colours?: readonly string[] | undefined;
  /** The player's own fighter. Absent for spectators and replays. */
  local?: LocalFighter | undefined;
  marks?: ArenaMarks | undefined;
}

export interface ArenaStats {
  /** The draw calls of the latest frame. */
  drawCalls: number;
  triangles: number;
  textures: number;
  textureBytes: number;
  particles: number;
  contextLost: boolean;
}

/** Draws raids from plain data. It has no loop of its own and knows nothing of the network. */
export interface Arena {
  readonly canvas: HTMLCanvasElement;
  /** The camera is leaving its close view for the clash, and no longer waits for a gem in hand. */
  readonly isPullingBack: boolean;
  draw(frame: ArenaFrame): void;
  /** Hand in a tick's events when its snapshot becomes `current`. They take effect in the next `draw`. */
  play(events: readonly RaidEvent[]): void;
  /** The local player pressed attack. Animates at once, with the rules' buffering and combos. */
  startSwing(): void;
  /** Exchanges two gems at once. The local `swap` event confirms it; `refused`, or silence, bounces it back. */
  startSwap(from: number, to: number): void;
  /** Marks the floor in a seat's colour for a few seconds. */
  ping(seat: number, x: number, z: number): void;
  /** A short line above a fighter, such as a quick call. In the calm it stands above the board. */
  say(seat: number, text: string): void;
  /** Forgets every effect and animation: for a seek, a rematch or a return from a hidden tab. */
  reset(): void;
  setInsets(insets: Insets): void;
  setSettings(settings: ArenaSettings): void;
  /** Converts a pointer's `clientX` and `clientY` to a place on the floor, or on a plane `height` blocks above it. */
  toFloor(clientX: number, clientY: number, height?: number): FloorPoint;
  /** Converts a place in the arena to the page's client coordinates. */
  toScreen(x: number, z: number, height?: number): ScreenPoint;
  stats(): ArenaStats;
  destroy(): void;
}
