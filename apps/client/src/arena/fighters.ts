import {
  AttackState,
  chargeShare,
  type FighterView,
  fighterRules,
  isDownAir,
  Outcome,
  Swing,
  type SwingContext,
  swingShape,
  TICKS_PER_SECOND,
  WEAPONS,
} from "@matchblade/sim";
import { drawFighter, type FighterPose, STANDING } from "../art/fighters.ts";
import { BOMB } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { CHEVRON, DISC, GLOW } from "../art/marks.ts";
import { TURN } from "../art/path.ts";
import { areFallsFinal, reviveOf } from "../content/fighter-status.ts";
import { outfitOf } from "../content/figures.ts";
import { weaponContent } from "../content/weapons.ts";
import { approach, clamp01, hump, lerp } from "./easing.ts";
import {
  bladeDirection,
  poseCharge,
  poseCheer,
  poseMovement,
  poseRelease,
  poseSwing,
  poseWounds,
  sweepAt,
} from "./fighter-poses.ts";
import { drawStuckItems, isImpaled } from "./items.ts";
import { lay, stand } from "./paint-context.ts";
import { PARTICLES } from "./particles.ts";
import { hitFlash, type Scene, ticksSince } from "./scene.ts";
import { readSwing, SwingClock, type SwingMoment } from "./swing-clock.ts";
import { PALE_SEAT_TINTS, SEAT_TINTS, TINT } from "./tints.ts";

/** The size that the puppet was drawn for, in blocks. The player's own is drawn larger than the others. */
const PUPPET_HEIGHT = 1.8;
const OWN_SCALE = 0.82;
const OTHER_SCALE = 0.72;
/** The white outline of the player's own fighter is this many copies of it, each moved this many art units. */
const OUTLINE = { copies: 8, width: 5 };
const BLADE_HEIGHT = 0.72;
const TRAIL_STEPS = 18;
const DASH_SPEED = 8;

const pose: FighterPose = { ...STANDING };

function chargeOf(scene: Scene, fighter: FighterView): number | undefined {
  if (fighter.seat === scene.local?.seat) return scene.local.charge;
  return fighter.chargeTick > 0 ? chargeShare(scene.view, fighter, fighterRules(scene.rules, fighter)) : undefined;
}

function heldBy({ view }: Scene, fighter: FighterView): Art | undefined {
  if (view.tick < fighter.armedTick && view.outcome === Outcome.Running) return undefined;
  return weaponContent(WEAPONS[fighter.weapon]).picture;
}

function swingSituation(scene: Scene, fighter: FighterView): Omit<SwingContext, "tick"> {
  const rules = fighterRules(scene.rules, fighter);
  const { airborne, speedX, climb, speedZ } = scene.actors.of(fighter.id);
  const airSwing = isDownAir({ x: speedX, y: climb, z: speedZ }, rules) ? Swing.DownAir : Swing.NeutralAir;
  const canSwing = scene.view.tick >= fighter.armedTick;
  return { rules, weapon: fighter.weapon, canSwing, airSwing: airborne ? airSwing : undefined };
}

/** Draws the ring in which this player must stand to revive a fighter. Its size follows this player's own range. */
function drawRevive(scene: Scene, fighter: FighterView): void {
  const { shapes, view } = scene;
  if (areFallsFinal(view, scene.rules)) return;
  const { x, z } = scene.actors.of(fighter.id);
  const { reviveRange } = fighterRules(scene.rules, view.fighters[scene.local?.seat ?? fighter.seat]).fighter;
  const { ticks, doneTicks, isRunning } = reviveOf(view, fighter, scene.rules);
  shapes.circle(x, z, reviveRange).onBoard().fill(x, z, TINT.good, 0, 0.12).stroke(4, TINT.good, 0.7);
  if (fighter.reviveTick === 0) return;
  shapes
    .timer(x, z, reviveRange, clamp01((doneTicks + (isRunning ? scene.blend : 0)) / ticks))
    .stroke(16, TINT.ink, 0.7, false)
    .stroke(10, isRunning ? TINT.good : TINT.muted, 1, false);
}

/** The fighters: their bodies, blades and rings on the floor. */
export class FighterRenderer {
  private readonly clock = new SwingClock();
  private readonly moments: SwingMoment[] = SEAT_TINTS.map(() => ({
    state: AttackState.Idle,
    swing: Swing.Basic1,
    progress: 0,
    key: 0,
  }));

  reset(): void {
    this.clock.reset();
  }

  swingOf(seat: number): Readonly<SwingMoment> {
    return this.moments[seat];
  }

  startSwing(scene: Scene): void {
    if (!scene.local) return;
    this.clock.press(scene.now * TICKS_PER_SECOND, swingSituation(scene, scene.view.fighters[scene.local.seat]));
  }

  /** Starts the effects that have no event: swings, jumps, landings and dashes. */
  update(scene: Scene): void {
    const { particles, now } = scene;
    for (const fighter of scene.view.fighters) {
      const rules = fighterRules(scene.rules, fighter);
      const actor = scene.actors.of(fighter.id);
      const moment = this.moments[fighter.seat];
      const mine = fighter.seat === scene.local?.seat;
      const loudness = mine ? 1 : 0.45;
      if (mine && (fighter.downed || scene.local?.charge !== undefined)) this.clock.reset();
      if (!mine || !this.clock.read(moment, now * TICKS_PER_SECOND, swingSituation(scene, fighter))) {
        readSwing(moment, fighter, ticksSince(scene, fighter.attackTick), rules);
      }
      if (scene.view.outcome !== Outcome.Running) moment.state = AttackState.Idle;
      if (moment.state === AttackState.Executing && moment.key !== actor.heardSwingTick) {
        actor.heardSwingTick = moment.key;
        scene.playSound(
          weaponContent(WEAPONS[fighter.weapon]).swingSound,
          actor.x,
          loudness,
          (1 + moment.swing * 0.08) / rules.melee[WEAPONS[fighter.weapon]].attackSpeed,
        );
      }

      actor.fallen = approach(actor.fallen, fighter.downed ? 1 : 0, 12, scene.elapsed);
      const airborne = actor.y > 0.02;
      if (airborne !== actor.airborne) {
        if (!airborne) actor.landedAt = now;
        particles.emit(PARTICLES.dust, TINT.dust, actor.x, 0.05, actor.z, { count: 4 });
        scene.playSound(airborne ? "jump" : "land", actor.x, loudness);
      }
      actor.airborne = airborne;

      const dashing =
        Math.hypot(actor.speedX, actor.speedZ) >
        Math.max(DASH_SPEED, rules.movement.walkSpeed * TICKS_PER_SECOND * 1.8);
      if (dashing && !actor.dashing) scene.playSound("dash", actor.x, loudness);
      actor.dashing = dashing;
      if (now - actor.trailAt > (dashing ? 0.025 : 0.2) && (dashing || (actor.gait > 0.8 && !airborne))) {
        actor.trailAt = now;
        const tint = dashing ? PALE_SEAT_TINTS[fighter.seat] : TINT.dust;
        particles.emit(PARTICLES.dust, tint, actor.x, actor.y + 0.08, actor.z, { scale: dashing ? 1.4 : 0.6 });
      }
    }
  }

  /** `danger` is the colour of an attack that the player stands in. */
  drawFloorMarks(scene: Scene, fighter: FighterView, danger?: number): void {
    const { brush, shapes } = scene;
    const rules = fighterRules(scene.rules, fighter);
    const { x, y, z, facing } = scene.actors.of(fighter.id);
    const tint = SEAT_TINTS[fighter.seat];
    const mine = fighter.seat === scene.local?.seat;
    lay(scene, x, z);
    brush.wash(DISC, TINT.ink, 0.35, 0, 0, 0.7 / (1 + y * 0.25));
    if (mine) brush.light(GLOW, tint, 0.4, 0, 0, 2);
    if (mine && !fighter.downed) {
      brush.wash(CHEVRON, TINT.white, 1, Math.cos(facing) * 68, Math.sin(facing) * 68, 0.6, 0.7, facing);
    }
    const charge = chargeOf(scene, fighter);
    for (let arrow = 0; charge !== undefined && arrow < 6; arrow++) {
      const filled = charge * 5 >= arrow;
      const colour = !filled
        ? TINT.muted
        : lerp(rules.throws.minSpeed, rules.throws.maxSpeed, arrow / 5) >= rules.impalement.minSpeed
          ? TINT.gold
          : TINT.white;
      const reach = 100 + arrow * 34;
      brush.wash(
        CHEVRON,
        colour,
        (filled ? 1 : 0.4) * (mine ? 1 : 0.45),
        Math.cos(facing) * reach,
        Math.sin(facing) * reach,
        0.8,
        0.7 + arrow * 0.08,
        facing,
      );
    }
    brush.close();
    if (mine) shapes.circle(x, z, 0.47).stroke(11, danger ?? TINT.white, 0.95);
    shapes.circle(x, z, mine ? 0.43 : 0.36).stroke(mine ? 6 : 4, tint, mine ? 1 : 0.8);
  }

  /** In the calm the player's ring is drawn again over the gems, thinly enough that they can be read. */
  drawCalmRing(scene: Scene, { id, seat }: FighterView): void {
    const { x, z } = scene.actors.of(id);
    if (scene.calm > 0)
      scene.shapes.circle(x, z, 0.47).stroke(11, SEAT_TINTS[seat], scene.calm).stroke(6, TINT.white, scene.calm);
  }

  drawRanges(scene: Scene, fighter: FighterView): void {
    if (fighter.downed) drawRevive(scene, fighter);
  }

  draw(scene: Scene, fighter: FighterView): void {
    const { brush, now } = scene;
    const actor = scene.actors.of(fighter.id);
    const moment = this.moments[fighter.seat];
    const charge = chargeOf(scene, fighter);
    poseMovement(pose, scene, actor, fighter.seat);
    pose.held = heldBy(scene, fighter);
    if (scene.view.outcome === Outcome.Victory) poseCheer(pose, scene, fighter.seat);
    else if (charge !== undefined) poseCharge(pose, scene, charge);
    else if (moment.state !== AttackState.Idle) poseSwing(pose, actor, moment, scene.camera.squash);
    poseRelease(pose, scene, actor);
    poseWounds(pose, scene, actor, isImpaled(scene, fighter.id), fighter.pinned);

    const mine = fighter.seat === scene.local?.seat;
    const size = ((mine ? OWN_SCALE : OTHER_SCALE) * actor.height) / PUPPET_HEIGHT;
    const squash =
      hump((now - actor.landedAt) / 0.16) * 0.14 - (actor.airborne ? Math.min(0.08, Math.abs(actor.climb) * 0.012) : 0);
    stand(scene, actor.x, actor.z, actor.y);
    brush.open(0, 4, 0, actor.side * size * (1 + squash), size * (1 - squash));
    brush.open(actor.fallen * 58, actor.fallen * -16, actor.fallen * -1.5);
    for (let copy = 0; mine && scene.calm < 1 && copy < OUTLINE.copies; copy++) {
      const angle = (copy / OUTLINE.copies) * TURN;
      brush.open(Math.cos(angle) * OUTLINE.width, Math.sin(angle) * OUTLINE.width);
      brush.flash = 1;
      brush.alpha *= (1 - scene.calm) ** 3;
      drawFighter(brush, outfitOf(fighter, scene.colours?.[fighter.seat]), pose);
      brush.close();
    }
    // Fighters who are hit together would merge if they turned fully white.
    brush.flash = hitFlash(scene, actor.struckAt) * (mine ? 0.5 : 0.25);
    if (fighter.downed) brush.tint = 0xb4aec8;
    else if (fighter.satchel.length > 0) brush.put(BOMB, -27, -26 + pose.bob, -0.5, 0.42);
    drawFighter(brush, outfitOf(fighter, scene.colours?.[fighter.seat]), pose);
    brush.close();
    brush.close();
    brush.close();
    drawStuckItems(scene, fighter.id);
  }

  /** The crescent that a blade leaves, out to its true reach. */
  drawTrail(scene: Scene, fighter: FighterView): void {
    const { state, swing, progress } = this.moments[fighter.seat];
    if (state !== AttackState.Executing) return;
    const { brush, camera } = scene;
    const actor = scene.actors.of(fighter.id);
    const { reach } = swingShape(swing, fighterRules(scene.rules, fighter));
    const head = sweepAt(progress);
    const tail = lerp(1.3, head, clamp01(progress * 1.4 - 0.4) ** 1.3);
    const fade = clamp01((1 - progress) * 3) * (fighter.seat === scene.local?.seat ? 0.85 : scene.local ? 0.25 : 0.5);
    const corner = (share: number, depth: number, tint: number, alpha: number, across = 0.5): void => {
      const blade = bladeDirection(actor.facing, swing, lerp(tail, head, share));
      const radius = reach * (1 - depth * share * 1.3 * (1 - share ** 7 * 0.92));
      const z = actor.z + blade.z * radius;
      const y = actor.y + BLADE_HEIGHT + blade.y * radius;
      brush.corner(
        camera.screenX(actor.x + blade.x * radius, z),
        camera.screenY(z, y),
        tint,
        alpha * fade * Math.min(1, share * 2.2),
        across,
      );
    };
    const band = (outer: number, inner: number, tint: number, innerAlpha: number): void => {
      for (let step = 0; step < TRAIL_STEPS; step++) {
        corner(step / TRAIL_STEPS, outer, tint, 1, 0.04);
        corner((step + 1) / TRAIL_STEPS, outer, tint, 1, 0.04);
        corner((step + 1) / TRAIL_STEPS, inner, tint, innerAlpha, 0.96);
        corner(step / TRAIL_STEPS, inner, tint, innerAlpha, 0.96);
      }
    };
    brush.shine = 0.3;
    band(-0.1, 0.62, SEAT_TINTS[fighter.seat], 0.1);
    band(-0.02, 0.2, TINT.white, 0.9);
    brush.shine = 0;
  }
}
