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
import { BOMB, PADLOCK, ROCK } from "../art/items.ts";
import type { Art } from "../art/layers.ts";
import { CHEVRON, DISC, EMBLEMS, GLOW, POINTER, SWAP } from "../art/marks.ts";
import { TURN } from "../art/path.ts";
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
import { drawNumber } from "./floaters.ts";
import { drawStuckItems, isImpaled } from "./items.ts";
import { PARTICLES } from "./particles.ts";
import { hitFlash, lay, type Scene, stand, ticksSince } from "./scene.ts";
import { readSwing, SwingClock, type SwingMoment } from "./swing-clock.ts";
import { PALE_SEAT_TINTS, SEAT_TINTS, TINT } from "./tints.ts";

/** The size that the puppet was drawn for, in blocks, and where its name tag floats, in art units. */
const PUPPET_HEIGHT = 1.8;
const PUPPET_SCALE = 0.88;
const TAG_Y = -146;
const BLADE_HEIGHT = 0.72;
const TRAIL_STEPS = 18;
const DASH_SPEED = 8;
const SAY_SECONDS = 2.4;
const MAX_SAID_CHARACTERS = 80;

const pose: FighterPose = { ...STANDING };

function chargeOf(scene: Scene, fighter: FighterView): number | undefined {
  if (fighter.seat === scene.local?.seat) return scene.local.charge;
  return fighter.chargeTick > 0 ? chargeShare(scene.view, fighter, fighterRules(scene.rules, fighter)) : undefined;
}

function heldBy({ view }: Scene, fighter: FighterView, charging: boolean): Art | undefined {
  if (charging && fighter.hasRubble) return ROCK;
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

/** Whether a teammate in front stands so near that their two names would overlap. */
function isCrowded({ view, actors, local }: Scene, { id }: FighterView): boolean {
  const { x, z } = actors.of(id);
  return view.fighters.some((other) => {
    const front = actors.of(other.id);
    const isInFront = front.z > z || (front.z === z && other.id < id);
    return isInFront && other.seat !== local?.seat && front.z - z < 0.4 && Math.abs(front.x - x) < 0.9;
  });
}

/** The fighters: their bodies, blades, rings on the floor and name tags. */
export class FighterRenderer {
  private readonly clock = new SwingClock();
  private readonly moments: SwingMoment[] = SEAT_TINTS.map(() => ({
    state: AttackState.Idle,
    swing: Swing.Basic1,
    progress: 0,
    key: 0,
  }));
  private readonly bubbles = new Map<number, { text: string; at: number }>();

  reset(): void {
    this.clock.reset();
    this.bubbles.clear();
  }

  swingOf(seat: number): Readonly<SwingMoment> {
    return this.moments[seat];
  }

  startSwing(scene: Scene): void {
    if (!scene.local) return;
    this.clock.press(scene.now * TICKS_PER_SECOND, swingSituation(scene, scene.view.fighters[scene.local.seat]));
  }

  say(scene: Scene, seat: number, text: string): void {
    this.bubbles.set(seat, { text: [...text].slice(0, MAX_SAID_CHARACTERS).join(""), at: scene.now });
  }

  /** Notices what no event announces: swings, jumps, landings and dashes. */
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

  drawFloorMarks(scene: Scene, fighter: FighterView): void {
    const { brush, shapes } = scene;
    const rules = fighterRules(scene.rules, fighter);
    const { x, y, z, facing } = scene.actors.of(fighter.id);
    const tint = SEAT_TINTS[fighter.seat];
    const mine = fighter.seat === scene.local?.seat;
    lay(scene, x, z);
    brush.wash(DISC, TINT.ink, 0.6, 0, 0, 0.86 / (1 + y * 0.25));
    brush.light(GLOW, tint, mine ? 0.55 : 0.3, 0, 0, 2);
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
    if (mine) shapes.circle(x, z, 0.47).stroke(10, TINT.white, 0.95);
    shapes.circle(x, z, 0.44).stroke(6, tint, 1);

    if (!fighter.downed) return;
    // The range is the reviver's, so the ring shows where this player must stand.
    const { reviveRange } = fighterRules(scene.rules, scene.view.fighters[scene.local?.seat ?? fighter.seat]).fighter;
    const { reviveTicks } = rules.fighter;
    shapes.circle(x, z, reviveRange).onBoard().fill(x, z, TINT.good, 0, 0.18).stroke(4, TINT.good, 0.7);
    if (fighter.reviveTick === 0) return;
    const share = clamp01(ticksSince(scene, fighter.reviveTick) / reviveTicks);
    shapes
      .begin()
      .arc(x, z, reviveRange, -TURN / 4, (share - 0.25) * TURN)
      .stroke(18, TINT.ink, 0.7, false)
      .stroke(12, TINT.good, 1, false);
  }

  /** `alpha` is below 1 when it is shown through the boss. */
  draw(scene: Scene, fighter: FighterView, alpha = 1): void {
    const { brush, now } = scene;
    const actor = scene.actors.of(fighter.id);
    const moment = this.moments[fighter.seat];
    const charge = chargeOf(scene, fighter);
    poseMovement(pose, scene, actor, fighter.seat);
    pose.held = heldBy(scene, fighter, charge !== undefined);
    if (scene.view.outcome === Outcome.Victory) poseCheer(pose, scene, fighter.seat);
    else if (charge !== undefined) poseCharge(pose, scene, charge);
    else if (moment.state !== AttackState.Idle) poseSwing(pose, actor, moment);
    poseRelease(pose, scene, actor);
    poseWounds(pose, scene, actor, isImpaled(scene, fighter.id), fighter.pinned);

    const size = (PUPPET_SCALE * actor.height) / PUPPET_HEIGHT;
    const squash =
      hump((now - actor.landedAt) / 0.16) * 0.14 - (actor.airborne ? Math.min(0.08, Math.abs(actor.climb) * 0.012) : 0);
    stand(scene, actor.x, actor.z, actor.y);
    brush.alpha = alpha;
    brush.flash = hitFlash(scene, actor.struckAt);
    brush.open(0, 4, 0, actor.side * size * (1 + squash), size * (1 - squash));
    brush.open(actor.fallen * 58, actor.fallen * -16, actor.fallen * -1.5);
    if (fighter.downed) brush.tint = 0xb4aec8;
    else if (fighter.satchel.length > 0) brush.put(BOMB, -27, -26 + pose.bob, -0.5, 0.42);
    drawFighter(brush, outfitOf(fighter), pose);
    if (fighter.hasRubble && charge === undefined && !fighter.downed) {
      brush.put(ROCK, pose.freeX, pose.freeY - 38 + pose.bob);
    }
    brush.close();
    brush.close();
    brush.close();
    if (alpha === 1) drawStuckItems(scene, fighter.id);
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
    const fade = clamp01((1 - progress) * 3);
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

  drawTag(scene: Scene, fighter: FighterView): void {
    const { brush, camera, labels, now } = scene;
    const { seat } = fighter;
    const actor = scene.actors.of(fighter.id);
    const y = lerp((TAG_Y * actor.height) / PUPPET_HEIGHT, -64, actor.fallen);
    const health = clamp01(fighter.health / fighterRules(scene.rules, fighter).fighter.health);
    stand(scene, actor.x, actor.z, actor.y);
    brush.open(0, y);
    if (fighter.downed) drawNumber(brush, "+", TINT.good, 0, -4 - Math.abs(Math.sin(scene.idle * 4)) * 5, 1.2);
    else {
      brush.bar(-26, -6, 56, 12, TINT.ink);
      brush.bar(-23, -3, 50, 6, 0x4a3f66);
      brush.bar(-23, -3, 50 * health, 6, health > 0.3 ? TINT.good : TINT.danger);
      brush.wash(EMBLEMS[seat], SEAT_TINTS[seat], 1, -30, 0, 0.9);
      if (fighter.pinned) brush.put(PADLOCK, 48, 0, 0, 0.9);
      else if (!fighter.swapSpent) brush.wash(SWAP, TINT.gold, 1, 46, 0, 0.62);
    }
    const mine = seat === scene.local?.seat;
    if (mine && fighter.combo > 0 && fighter.attackState !== AttackState.Idle) {
      drawNumber(brush, `x${fighter.combo + 1}`, TINT.gold, -actor.side * 66, 44, 0.7);
    }
    if (mine && !fighter.downed)
      brush.wash(POINTER, PALE_SEAT_TINTS[seat], 1, 0, -11 - Math.abs(Math.sin(scene.idle * 3)) * 4, 0.75);
    brush.close();
    brush.close();

    const screenX = camera.screenX(actor.x, actor.z);
    const screenY = camera.screenY(actor.z, actor.y) + (y - (fighter.downed ? 24 : 8)) * camera.unit(actor.z);
    const bubble = this.bubbles.get(seat);
    if (bubble && now - bubble.at < SAY_SECONDS) {
      labels.show(
        bubble.text,
        "bubble",
        screenX,
        screenY - labels.lineHeight * 0.8,
        TINT.white,
        (SAY_SECONDS - now + bubble.at) * 5,
      );
    } else if (!mine && !isCrowded(scene, fighter))
      labels.show(scene.names[seat] ?? "", "tag", screenX, screenY - labels.lineHeight / 2, PALE_SEAT_TINTS[seat]);
  }
}
