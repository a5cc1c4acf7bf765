import { BOSS_ID, type EventOf, Gem, HitCause, MAX_FIGHTERS, type Vector } from "@matchblade/sim";
import { JEWELS } from "../art/gems.ts";
import type { Actor } from "./interpolation.ts";
import { PARTICLES } from "./particles.ts";
import { isMine, type Scene } from "./scene.ts";
import { PALE_SEAT_TINTS, TINT } from "./tints.ts";

const SHARDS_ICON = JEWELS[Gem.Shards];
const TOUGHNESS_ICON = JEWELS[Gem.Toughness];

/** The point on the target's side that faces its attacker. */
function impactPointOf(target: Actor, attacker: Actor | undefined): Vector {
  const dx = (attacker ?? target).x - target.x;
  const dz = (attacker ?? target).z - target.z;
  const share = (target.width * 0.4) / (Math.hypot(dx, dz) || 1);
  return { x: target.x + dx * share, y: target.y + Math.min(1.1, target.height * 0.55), z: target.z + dz * share };
}

/** The health that a hit took and, beneath it, what each layer of armour took, with that layer's gem. */
function showNumbers(scene: Scene, hit: EventOf<"hit">, victim: Actor, impact: Vector, concernsMe: boolean): void {
  const { floaters, now } = scene;
  const { by, shards, toughness, health } = hit;
  const onFighter = hit.target <= MAX_FIGHTERS;
  const scale = hit.cause === HitCause.Impalement ? 0.5 : concernsMe ? 0.8 : 0.6;
  // A boss's numbers keep off its face: each attacker has a row of its own, on the side that it strikes from.
  const onBoss = hit.target === BOSS_ID;
  const offsetX = (onBoss ? victim.width * 58 * (impact.x < victim.x ? -1 : 1) : 0) + (Math.random() - 0.5) * 20;
  const place = {
    x: onBoss ? victim.x : impact.x,
    y: onBoss ? victim.height * (concernsMe ? 0.85 : 0.1 + (by % MAX_FIGHTERS) * 0.15) : impact.y + 0.4,
    z: onBoss ? victim.z : impact.z,
    seconds: concernsMe ? 0.85 : 0.55,
    series: `${by} ${hit.target} ${hit.cause === HitCause.Impalement}`,
  };
  if (health > 0) {
    const tint = onFighter ? 0xff6a6a : concernsMe ? TINT.white : (PALE_SEAT_TINTS[by - 1] ?? TINT.white);
    floaters.add(now, { ...place, text: onFighter ? `-${health}` : String(health), tint, scale, offsetX });
  }
  if (!concernsMe) return;
  const armour = { ...place, scale: scale * 0.6, offsetY: scale * 32 };
  const apart = shards > 0 && toughness > 0 ? scale * 26 : 0;
  if (shards > 0)
    floaters.add(now, {
      ...armour,
      text: String(shards),
      tint: TINT.shards,
      icon: SHARDS_ICON,
      offsetX: offsetX - apart,
    });
  if (toughness > 0)
    floaters.add(now, {
      ...armour,
      text: String(toughness),
      tint: TINT.toughness,
      icon: TOUGHNESS_ICON,
      offsetX: offsetX + apart,
    });
}

export function showHit(scene: Scene, hit: EventOf<"hit">): void {
  const { particles, now } = scene;
  const { by, target, cause, shards, toughness, health } = hit;
  const victim = scene.actors.find(target);
  if (!victim) return;
  const impact = impactPointOf(victim, scene.actors.find(by));
  const { x, y, z } = impact;
  const onFighter = target <= MAX_FIGHTERS;
  const concernsMe = isMine(scene, by) || isMine(scene, target);
  // A player sees the numbers of their own blows and wounds only.
  if (concernsMe || !scene.local) showNumbers(scene, hit, victim, impact, concernsMe);
  if (cause === HitCause.Impalement) return;

  // Four blades land several blows a second, and a boss that blinked at each would strobe.
  if (target !== BOSS_ID || concernsMe || cause !== HitCause.Melee) victim.struckAt = now;
  const sparks = toughness > 0 ? TINT.toughness : onFighter ? TINT.danger : TINT.white;
  particles.emit(PARTICLES.sparks, sparks, x, y, z, { count: concernsMe ? 5 : 2 });
  if (concernsMe || onFighter) {
    const scale = cause === HitCause.Melee ? 0.75 : 1.2;
    particles.emit(PARTICLES.impact, onFighter ? TINT.danger : TINT.white, x, y, z, { scale });
    if (shards > 0) particles.emit(PARTICLES.shards, TINT.shards, x, y, z, { count: 3 });
  }
  const loudness = concernsMe ? 1 : 0.45;
  if (onFighter) scene.playSound("hurt", x, loudness);
  else scene.playSound(shards + toughness > health ? "armourHit" : "hit", x, loudness, 0.9 + Math.random() * 0.2);
  if (concernsMe) scene.shake(onFighter ? 0.45 : 0.12);
}
