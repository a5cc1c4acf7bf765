/** What each event looks and sounds like. */
import { BOSS_ID, ItemKind, MAX_FIGHTERS, NOBODY, Outcome, type RaidEvent, REFUSALS } from "@matchblade/sim";
import { rgb } from "../art/colour.ts";
import { BOMB } from "../art/items.ts";
import { MINION_PUPPETS } from "../art/minions.ts";
import { showHit } from "./hits.ts";
import { type Actor, byId } from "./interpolation.ts";
import { PARTICLES } from "./particles.ts";
import { isMine, middleX, middleZ, type Scene } from "./scene.ts";
import { GEM_TINTS, TINT } from "./tints.ts";
import { strike } from "./warnings.ts";
import type { WorldRenderer } from "./world-renderer.ts";

/** A major pentatonic scale, climbed by each cascade. */
const CASCADE_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];

/** A player is told of their own doings; someone who watches, of everyone's. */
function isOfInterest(scene: Scene, creature: number): boolean {
  return !scene.local || isMine(scene, creature);
}

function shout(scene: Scene, actor: Actor, text: string, tint: number, seconds = 1.1): void {
  scene.floaters.add(scene.now, { text, tint, x: actor.x, y: actor.height + 0.2, z: actor.z, seconds });
}

function onCreature(scene: Scene, world: WorldRenderer, event: RaidEvent, actor: Actor): void {
  const { particles, now } = scene;
  const { x, z } = actor;
  const chest = actor.y + actor.height * 0.5;
  switch (event.kind) {
    case "refused":
      if (!isMine(scene, event.by)) break;
      if (REFUSALS[event.reason]?.startsWith("swap")) world.gems.takeBack(scene);
      scene.playSound("refused");
      break;
    case "passed":
      if (isMine(scene, event.by)) scene.playSound("pass");
      break;
    case "bombLobbed":
      actor.lobbedAt = now;
      world.bombs.arrive(scene, { id: event.bomb, startAt: now, from: { x, z } });
      scene.playSound("lob", x);
      break;
    case "bombTaken":
      if (event.by > MAX_FIGHTERS) shout(scene, actor, "Stolen!", TINT.summons);
      else if (isOfInterest(scene, event.by))
        scene.floaters.add(now, { text: `+${event.damage}`, tint: TINT.gold, x, y: chest, z, scale: 0.9, icon: BOMB });
      particles.emit(PARTICLES.twinkle, TINT.gold, x, 0.2, z, { count: 4 });
      scene.playSound(event.by > MAX_FIGHTERS ? "stolen" : "pickup", x, isMine(scene, event.by) ? 1 : 0.5);
      break;
    case "tumorDeflected": {
      const atX = (middleX(scene, event.tile) * 2 + x) / 3;
      const atZ = (middleZ(scene, event.tile) * 2 + z) / 3;
      particles.emit(PARTICLES.sparks, TINT.flame, atX, 0.6, atZ, { count: 8 });
      if (isMine(scene, event.by))
        scene.floaters.add(now, { text: "Clang!", tint: TINT.muted, x: atX, y: 0.8, z: atZ, seconds: 0.6 });
      scene.playSound("deflect", atX, isMine(scene, event.by) ? 1 : 0.4);
      break;
    }
    case "immune":
      if (isOfInterest(scene, event.by)) shout(scene, actor, "Immune", TINT.gold, 0.7);
      scene.playSound("immune", x, isMine(scene, event.by) ? 1 : 0.3);
      break;
    case "thrown":
      actor.threwAt = now;
      scene.playSound("throw", x, isMine(scene, event.by) ? 1 : 0.5);
      break;
    case "impaled":
      if (event.head === 1) shout(scene, actor, "Turned!", TINT.white);
      scene.playSound("impale", x);
      break;
    case "pinned":
      shout(scene, actor, "Pinned!", TINT.gold);
      particles.emit(PARTICLES.ring, TINT.gold, x, 0, z, { scale: actor.width + 0.4 });
      scene.playSound("pin", x);
      break;
    case "pulledOut":
      particles.emit(PARTICLES.twinkle, TINT.good, x, chest, z, { count: 6 });
      scene.playSound("pullOut", x);
      break;
    case "tossed":
      scene.actors.of(event.by).threwAt = now;
      scene.playSound("lob", x, 1, 0.7);
      break;
    case "rubbleTaken":
      scene.playSound("land", x, 1, 1.5);
      break;
    case "downed":
      particles.emit(PARTICLES.ring, TINT.danger, x, 0, z, { scale: 1.6 });
      scene.playSound("downed", x);
      break;
    case "revived":
      particles.emit(PARTICLES.ring, TINT.good, x, 0, z, { scale: 1.6 });
      particles.emit(PARTICLES.twinkle, TINT.good, x, 0.4, z, { count: 16, scale: 1.4 });
      scene.playSound("revived", x);
      break;
    case "minionSpawned":
      actor.bornAt = now;
      particles.emit(PARTICLES.dust, TINT.summons, x, 0.2, z, { count: 8, scale: 1.5 });
      scene.playSound("chitter", x, 1, 0.7);
      break;
  }
}

/** The creature at which an event is shown. */
function subjectOf(event: RaidEvent): number {
  return "target" in event ? event.target : "creature" in event ? event.creature : "by" in event ? event.by : NOBODY;
}

export function react(scene: Scene, world: WorldRenderer, events: readonly RaidEvent[]): void {
  const blasts = events.filter((event) => event.kind === "blast");
  const heartHits = events.filter((event) => event.kind === "heartHit");
  if (blasts.length > 0) world.bombs.blast(scene, blasts);
  if (heartHits.length > 0) world.boss.heartHit(scene, heartHits);
  for (const event of events) reactTo(scene, world, event);
}

function reactTo(scene: Scene, world: WorldRenderer, event: RaidEvent): void {
  const { particles, now } = scene;
  const { gems, tumors, bombs, boss } = world;
  const x = "tile" in event ? middleX(scene, event.tile) : 0;
  const z = "tile" in event ? middleZ(scene, event.tile) : 0;
  switch (event.kind) {
    case "swap":
      gems.swapped(scene, event.from, event.to);
      break;
    case "match":
      if (event.size > 3)
        particles.emit(PARTICLES.ring, GEM_TINTS[event.gem], x, 0, z, {
          scale: event.size * 0.35,
          delay: gems.popDelay(scene),
        });
      if (event.size > 4 && isOfInterest(scene, event.by))
        scene.floaters.add(now, { text: `x${event.size}!`, tint: TINT.gold, x, y: 1.6, z, scale: 1.2, seconds: 1.1 });
      scene.playSound(
        event.size > 3 ? "bigMatch" : "match",
        x,
        isMine(scene, event.by) ? 1 : 0.55,
        CASCADE_PITCHES[Math.min(event.cascade, 5)],
      );
      break;
    case "gemCleared":
      gems.cleared(scene, event.tile, event.gem);
      break;
    case "slide":
      gems.slid(scene, event.column, event.holes);
      scene.playSound("slide", event.column);
      break;
    case "reshuffle":
      gems.reshuffled(scene);
      scene.playSound("reshuffle");
      break;
    case "turnEnded":
      scene.playSound("turn");
      break;
    case "bombMade":
      bombs.arrive(scene, { id: event.bomb, startAt: now + gems.popDelay(scene) });
      scene.playSound("fuse", x);
      break;
    case "tumorSown":
      tumors.sown(scene, event.tile, event.tier);
      break;
    case "tumorDamaged":
      tumors.damaged(scene, event.tile, event.tier);
      break;
    case "tumorLayerBroken":
      tumors.layerBroken(scene, event.tile, event.tier);
      break;
    case "tumorDestroyed":
      particles.emit(PARTICLES.twinkle, TINT.growth, x, 0.3, z, { count: 10, scale: 1.3 });
      break;
    case "hit":
      showHit(scene, event);
      break;
    case "itemLanded":
      particles.emit(event.itemKind === ItemKind.Rubble ? PARTICLES.debris : PARTICLES.sparks, TINT.dust, x, 0.4, z, {
        count: 5,
      });
      scene.playSound("land", x, 1, 1.3);
      break;
    case "minionDied": {
      const { colour } = MINION_PUPPETS[scene.actors.minionKind(event.minionKind).look];
      const place = scene.actors.find(event.creature) ?? { x, z };
      particles.emit(PARTICLES.debris, rgb(colour), place.x, 0.4, place.z, { count: 9 });
      particles.emit(PARTICLES.dust, TINT.white, place.x, 0.3, place.z, { count: 7, scale: 1.6 });
      scene.playSound("squish", x);
      break;
    }
    case "struck": {
      const warning = byId(scene.view.warnings, event.warning) ?? byId(scene.previous.warnings, event.warning);
      if (warning) strike(scene, warning);
      break;
    }
    case "crashed":
      particles.emit(PARTICLES.impact, TINT.flame, x, 0.8, z, { scale: 2.4 });
      particles.emit(PARTICLES.debris, TINT.dust, x, 0.6, z, { count: 14, scale: 1.3 });
      shout(scene, scene.actors.of(BOSS_ID), "Dazed!", TINT.gold);
      scene.playSound("crash", x);
      scene.shake(0.7);
      break;
    case "staggered": {
      const actor = scene.actors.of(BOSS_ID);
      particles.emit(PARTICLES.shards, TINT.flame, actor.x, actor.height / 2, actor.z, { count: 26, scale: 1.9 });
      particles.emit(PARTICLES.ring, TINT.heart, actor.x, 0, actor.z, { scale: 4 });
      scene.playSound("stagger", actor.x);
      scene.shake(0.6);
      break;
    }
    case "rose":
    case "phaseBegan":
    case "enraged":
      boss.roar(scene);
      break;
    case "ended":
      if (event.outcome === Outcome.Victory) boss.die(scene);
      scene.playSound(event.outcome === Outcome.Victory ? "victory" : "defeat");
      break;
    default: {
      const actor = scene.actors.find(subjectOf(event));
      if (actor) onCreature(scene, world, event, actor);
    }
  }
}
