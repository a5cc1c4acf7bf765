import { BOSS_ID, type CreatureView, type MinionRules, type Rules } from "@matchblade/sim";
import { approach, lerp, radians } from "./easing.ts";
import { LONG_AGO, type PaintContext } from "./paint-context.ts";

/** Blocks a second at which a walk cycle shows in full. */
const FULL_GAIT_SPEED = 1.4;
/** A longer step between two frames is a jump in time, not a walk. */
const MAX_STEP_BLOCKS = 2.5;
/** How far past straight up or down a creature must face before it turns round. */
const TURN_SLACK = 0.12;

/** A creature's drawn position and animation state, kept from frame to frame. Times are the scene's seconds. */
export class Actor {
  x = 0;
  y = 0;
  z = 0;
  width = 1;
  height = 1;
  /** The direction that it faces, in radians. */
  facing = 0;
  /** 1 when it looks right, −1 when left. */
  side = 1;
  /** Its speed, in blocks a second. */
  speedX = 0;
  speedZ = 0;
  climb = 0;
  /** The walk cycle in radians, and how much of it shows. */
  stride = 0;
  gait = 0;
  /** From 0 (on its feet) to 1 (down). */
  fallen = 0;
  /** From 0 to 1 as a minion's attack draws near. */
  windup = 0;
  airborne = false;
  dashing = false;
  struckAt = LONG_AGO;
  bornAt = LONG_AGO;
  landedAt = LONG_AGO;
  threwAt = LONG_AGO;
  lobbedAt = LONG_AGO;
  trailAt = LONG_AGO;
  /** The tick at which the last swing that was heard began. */
  heardSwingTick = -1;
  seenFrame = -1;

  follow(x: number, y: number, z: number, facing: number, seconds: number): void {
    const step = Math.hypot(x - this.x, z - this.z);
    if (this.seenFrame >= 0 && seconds > 0 && step < MAX_STEP_BLOCKS) {
      this.speedX = approach(this.speedX, (x - this.x) / seconds, 25, seconds);
      this.speedZ = approach(this.speedZ, (z - this.z) / seconds, 25, seconds);
      this.climb = approach(this.climb, (y - this.y) / seconds, 25, seconds);
      this.gait = approach(this.gait, Math.min(1, step / seconds / FULL_GAIT_SPEED), 16, seconds);
      this.stride += step * 3.6;
    }
    this.x = x;
    this.y = y;
    this.z = z;
    this.facing = facing;
    if (Math.cos(facing) * this.side < -TURN_SLACK) this.side = -this.side;
  }
}

/** Interpolates two angles the shorter way round. */
export function between(from: number, to: number, share: number): number {
  return from + (((to - from + 384) % 256) - 128) * share;
}

export function byId<Thing extends { id: number }>(things: readonly Thing[], id: number): Thing | undefined {
  for (const thing of things) if (thing.id === id) return thing;
  return undefined;
}

/** Every creature's place between two snapshots. */
export class Actors {
  private readonly actors = new Map<number, Actor>();
  private frame = 0;
  private rules: Rules | undefined;
  private minionKinds: MinionRules[] = [];

  /** Finds a creature. One that has just left the raid is kept for a frame, so that its last events can be shown. */
  find(id: number): Actor | undefined {
    return this.actors.get(id);
  }

  of(id: number): Actor {
    let actor = this.actors.get(id);
    if (!actor) {
      actor = new Actor();
      this.actors.set(id, actor);
    }
    return actor;
  }

  minionKind(kind: number): MinionRules {
    return this.minionKinds[kind];
  }

  reset(): void {
    this.actors.clear();
  }

  update(scene: PaintContext): void {
    const { view, previous, rules, local } = scene;
    if (rules !== this.rules) this.minionKinds = Object.values(rules.minions);
    this.rules = rules;
    for (const [id, actor] of this.actors) if (actor.seenFrame < this.frame) this.actors.delete(id);
    this.frame++;
    for (const fighter of view.fighters) {
      const actor = this.of(fighter.id);
      if (actor.seenFrame < 0) actor.fallen = fighter.downed ? 1 : 0;
      if (fighter.seat === local?.seat) {
        actor.follow(local.x, local.y, local.z, fighter.downed ? actor.facing : radians(local.aim), scene.elapsed);
      } else this.place(scene, fighter, previous.fighters[fighter.seat]);
      this.finish(fighter.id, rules.fighter);
    }
    this.place(scene, view.boss, previous.boss);
    this.finish(BOSS_ID, scene.boss);
    for (const minion of view.minions) {
      this.place(scene, minion, byId(previous.minions, minion.id));
      this.finish(minion.id, this.minionKind(minion.kind));
    }
  }

  private place({ blend, elapsed }: PaintContext, now: CreatureView, before = now): void {
    this.of(now.id).follow(
      lerp(before.x, now.x, blend),
      lerp(before.y, now.y, blend),
      lerp(before.z, now.z, blend),
      radians(between(before.facing, now.facing, blend)),
      elapsed,
    );
  }

  private finish(id: number, size: { width: number; height: number }): void {
    const actor = this.of(id);
    actor.width = size.width;
    actor.height = size.height;
    actor.seenFrame = this.frame;
  }
}
