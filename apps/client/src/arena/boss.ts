import { type AttackRules, BOSS_ID, BossState, type EventOf, Outcome } from "@matchblade/sim";
import { AT_REST, type BossPose, type Stance } from "../art/bosses/puppet.ts";
import { blendRgb, rgb } from "../art/colour.ts";
import { HEART } from "../art/gems.ts";
import { PADLOCK } from "../art/items.ts";
import { BUBBLE, DISC, GLOW, STAR } from "../art/marks.ts";
import { RISE, TURN, UNITS_PER_BLOCK } from "../art/path.ts";
import { patternContent, ROAR, STATE_STANCES } from "../content/boss-stances.ts";
import { bossPuppet } from "../content/bosses.ts";
import { t } from "../language/text.ts";
import { approach, clamp01, hump, lerp } from "./easing.ts";
import { drawStuckItems } from "./items.ts";
import { LONG_AGO, lay, stand } from "./paint-context.ts";
import { PARTICLES } from "./particles.ts";
import { hitFlash, middleX, middleZ, pulse, type Scene, ticksSince } from "./scene.ts";
import { TINT } from "./tints.ts";

const STANCE_KEYS = Object.keys(AT_REST) as (keyof Stance)[];
const ROAR_SECONDS = 0.9;
/** A beaten boss shudders for this long, and then its heart bursts. */
const DYING_SECONDS = 1.1;
const BLOW_TICKS = 9;
const STREAM_STEPS = 10;

function attackOf({ boss, view }: Scene): AttackRules | undefined {
  return Object.values(boss.attacks)[view.boss.attack];
}

export class BossRenderer {
  private readonly pose: BossPose = { ...AT_REST, time: 0, stride: 0, gait: 0, heat: 0 };
  private ward = 0;
  private roaredAt = LONG_AGO;
  private diedAt = LONG_AGO;
  private heardTick = -1;
  private fresh = true;

  reset(): void {
    this.roaredAt = LONG_AGO;
    this.diedAt = LONG_AGO;
    this.fresh = true;
  }

  roar(scene: Scene): void {
    const { x, z, width } = scene.actors.of(BOSS_ID);
    this.roaredAt = scene.now;
    scene.particles.emit(PARTICLES.ring, TINT.white, x, 0, z, { scale: width / 2 + scene.rules.bossFight.riseRange });
    scene.particles.emit(PARTICLES.dust, TINT.dust, x, 0.1, z, { count: 16, scale: 3 });
    scene.playSound("roar", x);
    scene.shake(0.55);
  }

  die(scene: Scene): void {
    const { particles } = scene;
    const { x, z, height } = scene.actors.of(BOSS_ID);
    const delay = DYING_SECONDS;
    this.diedAt = scene.now;
    for (let spurt = 0; spurt < 6; spurt++) {
      const atX = x + Math.sin(spurt * 2.4) * 0.7;
      particles.emit(PARTICLES.sparks, TINT.heart, atX, height * (0.2 + (spurt % 3) * 0.2), z, {
        count: 8,
        delay: spurt * 0.17,
      });
    }
    particles.emit(PARTICLES.flare, TINT.heart, x, 1, z, { scale: 5, delay });
    particles.emit(PARTICLES.ring, TINT.heart, x, 0, z, { scale: 6, delay });
    particles.emit(PARTICLES.shards, TINT.heart, x, 1.2, z, { count: 40, scale: 2, delay });
    particles.emit(PARTICLES.debris, rgb(bossPuppet(scene.boss).colour), x, 1, z, {
      count: 30,
      scale: 1.7,
      delay,
    });
    particles.emit(PARTICLES.twinkle, TINT.gold, x, 1, z, { count: 16, scale: 2, delay });
    scene.shake(0.8);
  }

  private stanceNow(scene: Scene): Stance {
    const { state, stateTick } = scene.view.boss;
    const held = STATE_STANCES[state];
    if (held) return held;
    if (scene.now - this.roaredAt < ROAR_SECONDS || scene.view.outcome !== Outcome.Running) return ROAR;
    const striking =
      state === BossState.Charging || (state === BossState.Recovering && ticksSince(scene, stateTick) < BLOW_TICKS);
    const attack = striking || state === BossState.WindingUp ? attackOf(scene) : undefined;
    return attack ? patternContent(attack.pattern, scene.mechanics)[striking ? "blow" : "windup"] : AT_REST;
  }

  update(scene: Scene): void {
    const { pose } = this;
    const { boss } = scene.view;
    const actor = scene.actors.of(BOSS_ID);
    const seconds = this.fresh ? 10 : scene.elapsed;
    const windingUp = boss.state === BossState.WindingUp;
    const target = this.stanceNow(scene);
    const rate = boss.state === BossState.Recovering && target !== AT_REST ? 30 : windingUp ? 5 : 9;
    for (const key of STANCE_KEYS) pose[key] = approach(pose[key], target[key], rate, seconds);
    const fierce = windingUp || boss.state === BossState.Charging || scene.view.tick >= scene.view.enrageTick;
    pose.heat = approach(pose.heat, fierce ? 1 : 0, 6, seconds);
    pose.time = boss.state === BossState.Dead ? 0 : scene.idle;
    pose.stride = actor.stride * 0.8;
    pose.gait = actor.gait;
    actor.fallen = pose.slump * 0.3;
    this.ward = approach(this.ward, boss.warded && boss.state !== BossState.Dead ? 1 : 0, 9, seconds);
    if (windingUp && boss.stateTick !== this.heardTick && !this.fresh) {
      const attack = attackOf(scene);
      const sound = attack?.form === 0 && patternContent(attack.pattern, scene.mechanics).sound;
      if (sound) scene.playSound(sound, actor.x);
    }
    this.heardTick = boss.stateTick;
    this.fresh = false;
    if (
      scene.view.tick >= scene.view.enrageTick &&
      scene.view.outcome === Outcome.Running &&
      Math.random() < scene.elapsed * 30
    ) {
      scene.particles.emit(
        PARTICLES.ember,
        TINT.danger,
        actor.x + (Math.random() - 0.5) * actor.width * 1.4,
        Math.random() * actor.height,
        actor.z,
        { scale: 2 },
      );
    }
    if (boss.state === BossState.Charging && scene.now - actor.trailAt > 0.03) {
      actor.trailAt = scene.now;
      scene.particles.emit(PARTICLES.dust, TINT.dust, actor.x, 0.1, actor.z, { count: 2, scale: 2.4 });
    }
  }

  /** Whether the boss's picture hides something that stands at x, z. */
  hides(scene: Scene, x: number, z: number): boolean {
    const actor = scene.actors.of(BOSS_ID);
    const behind = actor.z + actor.width * 0.3 - z;
    return (
      behind > 0 &&
      behind < (actor.height * RISE) / scene.camera.squash + actor.width * 0.2 &&
      Math.abs(x - actor.x) < actor.width * 0.72
    );
  }

  drawFloorMarks(scene: Scene): void {
    const { brush, shapes, view } = scene;
    const { x, z, width } = scene.actors.of(BOSS_ID);
    lay(scene, x, z);
    brush.wash(DISC, TINT.ink, 0.36, 0, 0, width * 1.25 - this.pose.lift / 200, width * 1.05 - this.pose.lift / 200);
    brush.close();
    if (view.boss.state === BossState.Dead) return;
    // Outline the boss's true footprint, which blades must reach and bombs must lie under.
    shapes.lane(x - width / 2, z, 0, width, width).stroke(3.5, TINT.danger, 0.5);
    if (view.boss.state !== BossState.Staggered) return;
    // The ring shows how much of the stagger is left.
    const { stateTick, stateEndTick } = view.boss;
    const left = 1 - clamp01(ticksSince(scene, stateTick) / Math.max(1, stateEndTick - stateTick));
    const radius = width * 0.7 + 0.25;
    shapes
      .circle(x, z, radius)
      .fill(x, z, TINT.heart, 0.05, 0.25 + pulse(scene, 1) * 0.12)
      .stroke(15, TINT.ink, 0.6);
    shapes
      .begin()
      .arc(x, z, radius, TURN * (0.25 - left / 2), TURN * (0.25 + left / 2))
      .stroke(10, TINT.heart, 1, false);
  }

  draw(scene: Scene): void {
    const { brush, view, now, idle, settings } = scene;
    const { pose } = this;
    const { state } = view.boss;
    const actor = scene.actors.of(BOSS_ID);
    const puppet = bossPuppet(scene.boss);
    const size = Math.sqrt((actor.width * actor.height) / (puppet.width * puppet.height));
    const tall = actor.height * RISE * UNITS_PER_BLOCK;
    const dying = (now - this.diedAt) / DYING_SECONDS;
    const jolt = 1 - clamp01((now - actor.struckAt) / 0.16);
    const shudder = settings.reducedMotion ? 0 : dying < 1 ? 7 : jolt * 3 + (view.boss.pinned ? 2 : 0);

    stand(scene, actor.x, actor.z + actor.width * 0.1, actor.y);
    if (view.tick >= view.enrageTick && state !== BossState.Dead) {
      brush.light(GLOW, 0xff2020, 0.6 + pulse(scene, 1.5) * 0.3, 0, -tall / 2, size * 5);
    }
    const squash = pose.crouch * 0.05 + jolt * 0.015;
    brush.open(Math.sin(now * 70) * shudder, -pose.lift, state === BossState.Dazed ? Math.sin(idle * 5) * 0.05 : 0);
    brush.open(0, 0, 0, actor.side * size * (1 + squash), size * (1 - squash));
    brush.flash = dying < 1 && !settings.noFlash ? dying * 0.8 : hitFlash(scene, actor.struckAt) * 0.3;
    if (state === BossState.Dead && dying >= 1) brush.tint = 0x8a82a8;
    else if (state === BossState.Rising) brush.tint = blendRgb(TINT.white, TINT.gold, 0.3 + pulse(scene, 2) * 0.4);
    else if (view.tick >= view.enrageTick) brush.tint = 0xffa898;
    pose.heartless = state === BossState.Dead && dying >= 1;
    puppet.draw(brush, pose);
    brush.close();
    brush.close();

    if (this.ward > 0.02 || state === BossState.Rising) {
      const rising = state === BossState.Rising && !view.boss.warded;
      const radius = Math.max(tall * 0.72, actor.width * 72) / 88;
      const swell = radius * (1 + Math.sin(idle * 3) * 0.012 + (rising ? 0 : (1 - this.ward) * 0.4));
      brush.light(BUBBLE, rising ? TINT.gold : TINT.ward, rising ? 0.5 : this.ward * 0.6, 0, -tall * 0.48, swell);
    }
    if (state === BossState.Staggered || state === BossState.Dazed) {
      for (let star = 0; star < 5; star++) {
        const angle = idle * 3 + (star / 5) * TURN;
        const scale = 1 + Math.sin(angle) * 0.25;
        brush.wash(
          STAR,
          TINT.gold,
          1,
          Math.cos(angle) * 62 + actor.side * 24,
          Math.sin(angle) * 16 - tall * 0.95,
          scale,
          scale,
          angle,
        );
      }
    }
    if (view.boss.pinned) brush.put(PADLOCK, -actor.side * 70, -tall, Math.sin(idle * 12) * 0.15, 1.6);
    brush.close();
    drawStuckItems(scene, BOSS_ID);
  }

  /** Shows all the heart's healing in this frame as one number. */
  heartHealed(scene: Scene, heals: readonly EventOf<"heartHealed">[]): void {
    const { x, z, height } = scene.actors.of(BOSS_ID);
    const amount = heals.reduce((sum, heal) => sum + heal.amount, 0);
    if (amount === 0) return;
    for (const { tile } of heals) this.drawIn(scene, tile, TINT.heart);
    const place = { x, y: height * 0.85, z, seconds: 1.6 };
    scene.floaters.add(scene.now, { ...place, text: `+${amount}`, tint: TINT.heart, scale: 1.3, icon: HEART });
    scene.playSound("heartHealed", x);
  }

  /** Sparks run from a tile to the boss. */
  drawIn(scene: Scene, tile: number, tint: number): void {
    const boss = scene.actors.of(BOSS_ID);
    for (let step = 0; step <= STREAM_STEPS; step++) {
      const share = step / STREAM_STEPS;
      const x = lerp(middleX(scene, tile), boss.x, share);
      const z = lerp(middleZ(scene, tile), boss.z, share);
      const y = 0.3 + share * boss.height * 0.4 + hump(share) * 0.8;
      scene.particles.emit(PARTICLES.mote, tint, x, y, z, { delay: share * 0.35 });
    }
  }

  /** Shows the damage of one turn's bombs as one number. */
  heartHit(scene: Scene, hits: readonly EventOf<"heartHit">[]): void {
    const { floaters, particles, now } = scene;
    const { x, z, height } = scene.actors.of(BOSS_ID);
    const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
    const place = { x, y: height * 0.85, z, seconds: 1.6 };
    if (amount === 0) {
      floaters.add(now, {
        ...place,
        text: scene.view.boss.warded ? t("Warded") : t("Resisted"),
        tint: TINT.ward,
        seconds: 1,
      });
      particles.emit(PARTICLES.twinkle, TINT.ward, x, height / 2, z, { count: 5, scale: 1.2 });
      scene.playSound("immune", x);
      return;
    }
    floaters.add(now, {
      ...place,
      text: `-${amount}`,
      tint: TINT.white,
      scale: 1.4 + Math.min(amount, 16) * 0.05,
      icon: HEART,
    });
    if (hits.some((hit) => hit.spared === 1)) {
      floaters.add(now, { ...place, y: height * 0.4, text: t("Clings on!"), tint: TINT.heart, seconds: 2 });
    }
    particles.emit(PARTICLES.shards, TINT.heart, x, height * 0.45, z, { count: 6 + Math.min(amount, 16), scale: 1.7 });
    scene.actors.of(BOSS_ID).struckAt = now;
    scene.playSound("heartHit", x);
  }
}
