import {
  bestLobTile,
  cosOf,
  type FighterView,
  fighterRules,
  findObstacle,
  NO_TILE,
  type RaidView,
  type Rules,
  sinOf,
  tileAt,
  tileMiddle,
  type Vector,
} from "@matchblade/sim";
import type { Arena, FloorPoint, ScreenPoint } from "../arena/frame.ts";
import { CENTRED, device, type Stick } from "../controls/controls.ts";

/** With no stick or mouse to go by, a fighter faces an enemy this near, in blocks. */
const LOCK_ON_BLOCKS = 3.5;

interface Enemy extends FloorPoint {
  width: number;
  height: number;
}

function enemiesOf({ boss, bossId, minions }: RaidView, rules: Rules): Enemy[] {
  const kinds = Object.values(rules.minions);
  const sized = ({ x, z }: FloorPoint, { width, height }: Omit<Enemy, "x" | "z">): Enemy => ({ x, z, width, height });
  return [...minions.map((minion) => sized(minion, kinds[minion.kind])), sized(boss, rules.bosses[bossId])];
}

export function tileUnder({ board }: RaidView, { x, z }: FloorPoint): number {
  return x >= 0 && z >= 0 && x < board.width && z < board.height ? tileAt(board, x, z) : NO_TILE;
}

function keptOnBoard({ board }: RaidView, { x, z }: FloorPoint): FloorPoint {
  return { x: Math.max(0, Math.min(board.width - 0.01, x)), z: Math.max(0, Math.min(board.height - 0.01, z)) };
}

/** Turns a mouse, a stick or nothing at all into an angle and a place on the floor. */
export class Aiming {
  pointer: ScreenPoint | undefined;
  stick: Stick | undefined;
  /** The direction of aim, from 0 to 256. */
  angle = 192;
  private readonly arena: Arena;
  private readonly rules: Rules;

  constructor(arena: Arena, rules: Rules) {
    this.arena = arena;
    this.rules = rules;
  }

  get mouse(): ScreenPoint | undefined {
    return device.peek() === "keyboard" ? this.pointer : undefined;
  }

  turn(view: RaidView, fighter: Vector, move: Stick, attacking: boolean): void {
    const target = this.mouse
      ? this.pointedAt(view, this.mouse)
      : this.stick
        ? undefined
        : this.lockOn(view, fighter, attacking);
    const { x, z } = target ? { x: target.x - fighter.x, z: target.z - fighter.z } : (this.stick ?? move);
    if (x !== 0 || z !== 0) this.angle = ((Math.atan2(z, x) / Math.PI) * 128 + 256) % 256;
  }

  lobTile(view: RaidView, fighter: FighterView): number {
    if (this.mouse) return tileUnder(view, keptOnBoard(view, this.pointedAt(view, this.mouse)));
    if (this.stick) return tileUnder(view, this.ahead(view, fighter, this.stick));
    const best = bestLobTile(view, fighter, fighterRules(this.rules, fighter));
    return best === NO_TILE ? tileUnder(view, view.boss) : best;
  }

  pingPoint(view: RaidView, fighter: FighterView): FloorPoint {
    const pointer = device.peek() === "gamepad" ? undefined : this.pointer;
    if (pointer) return keptOnBoard(view, this.arena.toFloor(pointer.x, pointer.y));
    return this.ahead(view, fighter, this.stick ?? CENTRED);
  }

  /** The point ahead that a stick aims at. Pushed all the way it reaches as far as a lob. */
  private ahead(view: RaidView, fighter: FighterView, stick: Stick): FloorPoint {
    const blocks = fighterRules(this.rules, fighter).bombs.lobRangeTiles - 0.7;
    const x = Math.floor(fighter.x) + 0.5 + stick.x * blocks;
    return keptOnBoard(view, { x, z: Math.floor(fighter.z) + 0.5 + stick.z * blocks });
  }

  /** The place that the pointer means. A pointer on an enemy's body means that enemy, and not the tile behind it. */
  private pointedAt(view: RaidView, pointer: ScreenPoint): FloorPoint {
    const enemy = enemiesOf(view, this.rules).find(({ x, z, width, height }) => {
      const feet = this.arena.toScreen(x, z);
      const halfWidthPx = this.arena.toScreen(x + width / 2, z).x - feet.x;
      const headY = this.arena.toScreen(x, z, height).y;
      return Math.abs(pointer.x - feet.x) <= halfWidthPx && pointer.y <= feet.y && pointer.y >= headY;
    });
    return enemy ?? this.arena.toFloor(pointer.x, pointer.y);
  }

  /** An attack with no enemy near goes for the tumor that the fighter faces, or else the nearest enemy however far. */
  private lockOn(view: RaidView, fighter: Vector, attacking: boolean): FloorPoint | undefined {
    const near = this.nearestEnemy(view, fighter, LOCK_ON_BLOCKS);
    if (near || !attacking) return near;
    const angle = Math.round(this.angle) % 256;
    const { tile } = findObstacle(view.board, fighter, { x: cosOf(angle), y: 0, z: sinOf(angle) }, LOCK_ON_BLOCKS);
    return tile === NO_TILE ? this.nearestEnemy(view, fighter, Number.POSITIVE_INFINITY) : tileMiddle(view.board, tile);
  }

  private nearestEnemy(view: RaidView, fighter: FloorPoint, withinBlocks: number): Enemy | undefined {
    const gap = ({ x, z, width }: Enemy): number => Math.hypot(x - fighter.x, z - fighter.z) - width / 2;
    const nearest = enemiesOf(view, this.rules).reduce((a, b) => (gap(a) <= gap(b) ? a : b));
    return gap(nearest) <= withinBlocks ? nearest : undefined;
  }
}
